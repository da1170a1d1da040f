//! Writes fail and the app is killed at random, through play, import, undo and removal. A count of our own
//! must agree with the app's: no game is lost, and none is counted twice.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;
use sjoslag_rules::{Dice, dice};

use super::households::household;
use crate::support::*;

/// Each named player's games, with the number of the import that brought each, or 0.
#[derive(Clone, Debug, PartialEq)]
struct Count {
    games: BTreeMap<String, BTreeMap<GameId, usize>>,
    /// For each import that can be undone, the players that it brought.
    imports: Vec<BTreeSet<String>>,
}

impl Count {
    fn agrees_with(&self, device: &Device) -> bool {
        let has_own = |(name, games): (&String, &BTreeMap<GameId, usize>)| {
            let player = device.called(name);
            let (stats, listed) = (device.stats_of(player), device.listed(player, GameList::Battles));
            let scored: u32 = stats.scores.iter().map(|score| score.wins.first + score.wins.second).sum();
            let ids: BTreeSet<GameId> = listed.iter().map(|game| game.id).collect();
            ids.iter().eq(games.keys())
                && [listed.len() as u32, stats.totals.games, scored] == [games.len() as u32; 3]
        };
        let imports = device.disk.select("SELECT json(count(*)) FROM imports").remove(0);
        device.names().into_iter().collect::<BTreeSet<_>>().iter().eq(self.games.keys())
            && imports == self.imports.len()
            && self.games.iter().all(has_own)
    }
}

fn games_on(device: &Device) -> BTreeMap<String, Vec<GameId>> {
    let ids =
        |name: &str| device.listed(device.called(name), GameList::Battles).iter().map(|it| it.id).collect();
    device.names().into_iter().map(|name| (name.clone(), ids(&name))).collect()
}

/// Makes the disk fail somewhere in `action`, or not at all. Gives whether the action was taken.
fn under_faults(device: &mut Device, dice: &mut Dice, action: impl Steps) -> bool {
    device.disk.fail_after(dice.random_ratio(2, 3).then(|| dice.random_range(0..45) as isize));
    match device.try_act(action) {
        Ok(()) => true,
        Err(refusal) => matches!(refusal, Refusal::Files(_)).then_some(false).unwrap(),
    }
}

/// Gives the count as it is if the action goes through, and whether the app took it.
fn act_at_random(device: &mut Device, count: &Count, files: &[Device], dice: &mut Dice) -> (Count, bool) {
    let (mut next, name) = (count.clone(), device.names().choose(dice).unwrap().clone());
    let is_taken = match dice.random_range(0..10) {
        0..2 => {
            let (file, number) = (files.choose(dice).unwrap(), count.imports.len() + 1);
            next.imports
                .push(file.names().into_iter().filter(|name| !count.games.contains_key(name)).collect());
            for (name, games) in games_on(file) {
                let known = next.games.entry(name).or_default();
                games.into_iter().for_each(|id| _ = known.entry(id).or_insert(number));
            }
            let arrivals = device.preview(&file.export().unwrap()).unwrap().arrivals;
            under_faults(
                device,
                dice,
                Change::Import { fates: arrivals.iter().map(|it| it.fate.unwrap()).collect() },
            )
        }
        2..4 if !count.imports.is_empty() => {
            let brought = next.imports.pop().unwrap();
            next.games
                .values_mut()
                .for_each(|games| games.retain(|_, import| *import != count.imports.len()));
            next.games.retain(|name, games| !(brought.contains(name) && games.is_empty()));
            under_faults(device, dice, Change::UndoImport)
        }
        4 if name != "a" => {
            next.games.remove(&name);
            next.imports.iter_mut().for_each(|brought| _ = brought.remove(&name));
            under_faults(device, dice, Change::RemovePlayer { player: device.called(&name) })
        }
        _ => {
            device.choose(device.called(&name));
            device.start_with(|it| (it.level, it.rules) = (Level::Easy, tiny()));
            device.act(([Place::Random, Place::Ready], Move::Shoot { cell: cell("A1") }));
            let id = GameId(device.disk.last_game()["played"]["id"].as_i64().unwrap());
            next.games.get_mut(&name).unwrap().insert(id, 0);
            under_faults(device, dice, (GiveUp, Go::Menu))
        }
    };
    (next, is_taken)
}

fn run(seed: u64) -> [usize; 2] {
    let dice = &mut dice(seed, 0);
    let files = [(1, ["a", "c"]), (2, ["c", "d"]), (3, ["b", "e"])]
        .map(|(it, names)| household(1000 + it, &names, 2));
    let mut device = household(seed, &["a", "b"], 0);
    let mut count =
        Count { games: ["a", "b"].map(|name| (name.into(), BTreeMap::new())).into(), imports: Vec::new() };
    let mut kills = [0, 0];
    for step in 0..50 {
        let (next, is_taken) = act_at_random(&mut device, &count, &files, dice);
        let was_shown_as_saved = is_taken && device.is_saved();
        if dice.random() {
            device = device.restarted();
            let went_through = next.agrees_with(&device);
            assert!(went_through || !was_shown_as_saved, "seed {seed}, step {step}");
            kills[usize::from(went_through)] += 1;
            count = if went_through { next } else { count };
            // A game whose end was not saved is still there to be ended.
            if let Some(GameSummary { id, terms, .. }) = device.menu().unfinished.first().cloned() {
                device.act((Go::Resume { game: id }, (GiveUp, Go::Menu)));
                let SideName::Named { name } = terms.people.first.unwrap().name else { unreachable!() };
                assert_eq!(count.games.get_mut(&name).unwrap().insert(id, 0), None);
            }
        } else {
            device.disk.fail_after(None);
            device.act(Setting::Sound(!device.view.options.sound));
            count = if is_taken { next } else { count };
        }
        dice.random_ratio(1, 4).then(|| device.app.keep_good_copy());
        assert!(count.agrees_with(&device) && device.view.notices.is_empty(), "seed {seed}, step {step}");
    }
    kills
}

#[test]
fn no_game_is_lost_or_counted_twice() {
    let [too_soon, in_time] =
        (0..4).map(run).fold([0, 0], |sum, kills| [sum[0] + kills[0], sum[1] + kills[1]]);
    assert!(too_soon > 10 && in_time > 10, "the run was too tame to show much");
}

#[test]
#[ignore = "a wide sweep"]
fn no_game_is_lost_or_counted_twice_in_many_more_runs() {
    (4..150).for_each(|seed| _ = run(seed));
}
