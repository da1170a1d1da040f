//! Scores, statistics and habits belong to people.

use sjoslag_game::Side::{First, Second};

use crate::store::frozen::sample;
use crate::support::*;

fn rename(device: &mut Device, side: Side, name: &str) -> Result<(), Refusal> {
    let Profile { id, look, .. } = device.view.chosen[side];
    device.try_act(Change::EditPlayer { player: id, name: name.into(), look: look.unwrap() })
}

/// At the menu, after Blå has beaten Rød once.
fn blue_leads() -> Device {
    let mut device = Device::new();
    device.name_players("Blå", "Rød");
    device.start_another(for_two(false, tiny()));
    device.win();
    device.act(Go::Menu);
    device
}

#[test]
fn wins_follow_the_people_through_swaps_renames_and_newcomers() {
    let mut device = blue_leads();
    device.act(Change::Choose { side: First, player: device.player(1) });
    assert_eq!((device.score(), device.chosen_names()), ((0, 1), ["Rød", "Blå"]));
    device.add_player("Grå", First);
    assert_eq!((device.score(), device.stats().totals.games), ((0, 0), 0));
    device.act(
        [(First, device.player(0)), (Second, device.player(1))]
            .map(|(side, player)| Change::Choose { side, player }),
    );
    device.name_players("Blå", "Rosa");
    assert_eq!((device.score(), device.view.players.len()), ((1, 0), 3));
    assert_eq!(device.stats().games.games[0].terms.sides.second, SideName::Named { name: "Rosa".into() });
}

#[test]
fn a_name_is_one_tidy_line_of_twenty_characters_in_any_script() {
    let named = |name: &str| {
        let mut device = Device::new();
        rename(&mut device, First, name).map(|()| device.chosen_names()[0].to_owned())
    };
    assert_eq!(named("\u{feff}  Blå \r\n hval\u{202e}\t").unwrap(), "Blå hval");
    for name in ["<b>x</b> & \"y\"".to_owned(), "船".repeat(20), "👩‍👩‍👧".repeat(20)] {
        assert_eq!(named(&name).unwrap(), name);
    }
    assert_eq!(
        [21, 1 << 20].map(|length| named(&"a".repeat(length))),
        [const { Err(Refusal::NameTooLong) }; 2]
    );
}

#[test]
fn one_name_for_two_or_an_invisible_one_is_refused() {
    let mut device = blue_leads();
    let (before, look) = (device.disk.files(), device.free_look());
    let same = ["Blå", " BLÅ ", "Bla\u{30a}", "Bl\u{212b}", "Ｂｌå", "Bl\u{200b}å"]
        .map(|name| (name, Refusal::NameTaken));
    let invisible =
        ["\u{200b}", "\u{3164}", "\u{2800} \u{ad}", "\u{fe0f}"].map(|name| (name, Refusal::NameInvisible));
    for (name, refusal) in same.into_iter().chain(invisible) {
        let added = device.try_act(Change::AddPlayer { name: name.into(), look, side: First });
        assert_eq!(
            [added, rename(&mut device, Second, name)],
            [Err(refusal.clone()), Err(refusal)],
            "{name}"
        );
    }
    device.refuses(Change::AddPlayer { name: " ".into(), look, side: First }, Refusal::NameInvisible);
    assert_eq!(device.disk.files(), before);
    device.add_player("Bla", First);
    device.add_player("Groß", First);
    assert_eq!(rename(&mut device, Second, "GROSS"), Err(Refusal::NameTaken));
}

#[test]
fn a_device_has_one_to_eight_players_with_a_look_each() {
    let mut device = Device::new();
    let taken = Look { emblem: Emblem::Fish, ..device.free_look() };
    device.refuses(Change::AddPlayer { name: "3".into(), look: taken, side: First }, Refusal::LookTaken);
    (1..=8).for_each(|number| _ = device.add_player(&number.to_string(), First));
    let ninth = Change::AddPlayer { name: "9".into(), look: device.free_look(), side: First };
    device.refuses(ninth, Refusal::TooManyPlayers);

    let first = device.player(0);
    while let [Profile { id, .. }, _, ..] = device.view.players[..] {
        device.act(Change::RemovePlayer { player: id });
    }
    let last = device.view.players[0].id;
    assert_eq!((device.view.chosen.first.id, device.view.chosen.second.id), (last, PlayerId::GUEST));
    device.refuses(Change::RemovePlayer { player: last }, Refusal::LastPlayer);
    device.refuses(Change::Choose { side: First, player: first }, Refusal::NoSuchPlayer);
}

#[test]
fn an_unnamed_player_who_has_never_played_makes_way() {
    for sides in [[First; 3], [First, Second, Second]] {
        let mut device = Device::new();
        for (name, side) in ["Blå", "Rød", "Grå"].into_iter().zip(sides) {
            device.add_player(name, side);
            assert!(device.chosen_names().contains(&name));
        }
        assert_eq!(device.restarted().names(), ["Blå", "Rød", "Grå"]);
        assert!(!device.chosen_names().contains(&""));
    }
    let traces: [fn(&mut Device); 3] =
        [|it| it.lose_games(1), |it| it.play_sea("2026-12-28"), |it| it.start_with(|_| ())];
    for leave_trace in traces {
        let mut device = Device::new();
        leave_trace(&mut device);
        ["Blå", "Rød"].iter().for_each(|name| _ = device.add_player(name, First));
        assert_eq!(device.names(), ["1", "Blå", "Rød"]);
    }
}

#[test]
fn wins_against_people_are_counted_apart_and_outlast_a_reset() {
    let mut device = blue_leads();
    device.act(Change::ResetScores { player: device.player(0), rival: None });
    assert_eq!(
        [0, 1].map(|place| device.stats_of(device.player(place)).wins_against_people),
        [Some(1), Some(0)]
    );
}

#[test]
fn a_guest_leaves_no_record() {
    let mut device = Device::open(sample("v1"), 1);
    device.act(Change::Choose { side: First, player: PlayerId::GUEST });
    for opponent in [Opponent::Computer, Opponent::Person] {
        device.choose_options(Options { opponent, rules: tiny(), ..device.view.options.clone() });
        let before = device.exported();
        device.act(Go::Start { discard: false });
        while device.view.last_shot.is_none() {
            if let Screen::Battle(battle) = &device.view.screen
                && battle.news_count > 0
            {
                assert_eq!(battle.controls.cost_of_giving_up, LeavingCost::UncountedLoss);
            }
            device.step_to_win();
        }
        assert_eq!(
            (device.finished().terms.is_counted, device.score(), device.exported()),
            (false, (0, 0), before)
        );
        device.act(Go::Menu);
    }
}

#[test]
fn admiral_remembers_and_forgets_each_player_apart_and_across_restarts() {
    let (disk, mut seeds) = (Disk::default(), 0..);
    let mut shots_to_lose = |place, forget: bool| {
        let mut device = Device::open(disk.clone(), seeds.next().unwrap());
        device.choose(device.player(place));
        forget.then(|| device.act(Change::ForgetHabits));
        device.start_another(against(Level::Admiral, Setup::default()));
        device.act(["B2", "F4", "A7", "G9", "D10"].map(|text| Place::Put { cell: cell(text) }));
        let dice = &mut sjoslag_rules::dice(1, 0);
        while device.step_at_random(dice) {}
        device.finished().waters.first.shots.len()
    };
    (0..4).for_each(|_| _ = shots_to_lose(0, false));
    assert!(shots_to_lose(1, false) > 30 && shots_to_lose(1, true) > 30);
    assert!(shots_to_lose(0, false) <= 19 && shots_to_lose(0, true) > 30);
}

#[test]
fn a_reset_touches_only_its_own_scores() {
    let mut device = blue_leads();
    for player in [device.player(1), device.player(0)] {
        device.act(Change::Choose { side: First, player });
        device.lose_games(1);
    }
    let scores =
        |device: &Device| [device.player(0), device.player(1)].map(|it| device.stats_of(it).scores.len());
    let mut other = Device::open(device.disk.copy(), 2);
    other.act(Change::ResetScores {
        player: device.player(1),
        rival: Some(Seat::Person { player: device.player(0) }),
    });
    device.act(Change::ResetScores { player: device.player(0), rival: None });
    assert_eq!((scores(&other), scores(&device)), ([1, 1], [0, 1]));
}

#[test]
fn a_removal_leaves_the_others_figures_and_their_games_with_the_one_who_went() {
    let mut device = Device::open(sample("v1"), 1);
    let [gone, other] = [0, 1].map(|place| device.player(place));
    let before = device.stats_of(other);
    device.act(Change::RemovePlayer { player: gone });

    let device = device.restarted();
    let after = device.stats_of(other);
    assert_eq!((after.totals, after.games.games.len(), after.scores), (before.totals, 2, vec![]));
    assert_eq!((device.stats_of(gone).totals.games, device.menu().unfinished.len()), (0, 0));
    assert_eq!(device.exported()["games"].as_array().unwrap().len(), 2);
}
