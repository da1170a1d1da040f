//! Three devices play and trade exports in random orders, and end up agreeing.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};
use sjoslag_rules::{Dice, dice};

use super::frozen::sample;
use super::households::household;
use crate::support::*;

/// By name, since one person may have another id on each device.
fn figures(device: &Device) -> BTreeMap<String, Value> {
    let name_of = |id| device.names()[device.view.players.iter().position(|it| it.id == id).unwrap()].clone();
    let of_player = |player| {
        let score = |RivalScore { rival, wins, .. }| match rival {
            Seat::Person { player } => (name_of(player), wins),
            computer => (format!("{computer:?}"), wins),
        };
        let scores: BTreeMap<_, _> = device.stats_of(player).scores.into_iter().map(score).collect();
        let ids = |list| device.listed(player, list).iter().map(|game| game.id).collect::<Vec<_>>();
        // One person has another id on each device.
        let with_name = |text: String, other: &Profile| {
            text.replace(&other.id.0.to_string(), &json!(name_of(other.id)).to_string())
        };
        let career = device.view.players.iter().fold(device.career(player).to_string(), with_name);
        json!([
            serde_json::from_str::<Value>(&career).unwrap(),
            scores,
            ids(GameList::Battles),
            ids(GameList::Hunts)
        ])
    };
    device.view.players.iter().map(|player| (name_of(player.id), of_player(player.id))).collect()
}

/// Gives the names of those who had a battle.
fn play_at_random(device: &mut Device, dice: &mut Dice) -> Vec<String> {
    let names: Vec<String> = device.names().sample(dice, 2).cloned().collect();
    device.choose(device.called(&names[0]));
    device.act(Change::Choose { side: Side::Second, player: device.called(&names[1]) });
    let (kind, today) = (dice.random_range(0..4), *["2026-12-21", "2026-12-28"].choose(dice).unwrap());
    match kind {
        0 => device.hunt(sea(today, today)),
        1 => device.start_another(for_two(true, tiny())),
        _ => device.start_another(against(*[Level::Easy, Level::Medium].choose(dice).unwrap(), tiny())),
    }
    while device.step_at_random(dice) {}
    device.act(Go::Menu);
    names[..[0, 2, 1, 1][kind]].into()
}

fn run(seed: u64) {
    let dice = &mut dice(seed, 0);
    // The first has sums from an older release. It has a saved game too, which is played to its end.
    let mut older = Device::resume(sample("v1"), 3 * seed);
    older.act((GiveUp, Go::Menu));
    let mut devices = [
        older,
        household(3 * seed + 1, &["Blå", "Gul"], 0),
        household(3 * seed + 2, &["Grå", "Gul", "Красный"], 0),
    ];
    let mut battles: BTreeMap<String, u32> = [("Blå".into(), 15), ("Красный".into(), 2)].into();
    let mut trades: Vec<(usize, usize)> = (0..3).flat_map(|from| (0..3).map(move |to| (from, to))).collect();
    for _ in 0..30 {
        let &(from, to) = trades.choose(dice).unwrap();
        // Clocks differ, and some are set back.
        CLOCK.set(CLOCK.get() + dice.random_range(-20_000..20_000));
        if dice.random_ratio(1, 4) {
            let export = devices[from].export().unwrap();
            devices[to].import(&export);
        } else {
            play_at_random(&mut devices[to], dice)
                .into_iter()
                .for_each(|name| *battles.entry(name).or_default() += 1);
        }
    }
    trades.shuffle(dice);
    for (from, to) in trades {
        let export = devices[from].export().unwrap();
        devices[to].import(&export);
    }
    let [first, second, third] = devices.each_ref().map(|device| figures(&device.restarted()));
    assert!(first == second && second == third, "seed {seed}");
    assert_eq!(first.len(), 4);
    battles
        .iter()
        .for_each(|(name, &games)| assert_eq!(first[name][0]["totals"]["games"], games, "seed {seed}"));
}

#[test]
fn three_devices_end_up_agreeing() {
    (0..4).for_each(run);
}

#[test]
#[ignore = "a wide sweep"]
fn three_devices_end_up_agreeing_in_many_more_runs() {
    (4..100).for_each(run);
}
