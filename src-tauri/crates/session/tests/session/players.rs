//! Scores, statistics and habits belong to people.

use sjoslag_game::Side::{First, Second};

use crate::store::frozen::{EXPORT_WITH_PLAYERS, upgraded};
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
    device.act(Change::Choose { side: First, player: PlayerId::TWO });
    assert_eq!((device.score(), device.chosen_names()), ((0, 1), ["Rød", "Blå"]));
    device.add_player("Grå", First);
    assert_eq!((device.score(), device.stats().totals.games), ((0, 0), 0));
    device.act(
        [(First, PlayerId::ONE), (Second, PlayerId::TWO)]
            .map(|(side, player)| Change::Choose { side, player }),
    );
    device.name_players("Blå", "Rosa");
    assert_eq!((device.score(), device.view.players.len()), ((1, 0), 3));
    assert_eq!(device.stats().games[0].terms.sides.second, SideName::Named { name: "Rosa".into() });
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
    (3..=8).for_each(|number| _ = device.add_player(&number.to_string(), First));
    let ninth = Change::AddPlayer { name: "9".into(), look: device.free_look(), side: First };
    device.refuses(ninth, Refusal::TooManyPlayers);

    while let [Profile { id, .. }, _, ..] = device.view.players[..] {
        device.act(Change::RemovePlayer { player: id });
    }
    let last = device.view.players[0].id;
    assert_eq!((device.view.chosen.first.id, device.view.chosen.second.id), (last, PlayerId::GUEST));
    device.refuses(Change::RemovePlayer { player: last }, Refusal::LastPlayer);
    device.refuses(Change::Choose { side: First, player: PlayerId::ONE }, Refusal::NoSuchPlayer);
}

#[test]
fn a_guest_leaves_no_record() {
    let mut device = Device::open(upgraded(), 1);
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
    let (disk, mut seeds) = (FakeDisk::default(), 0..);
    let mut shots_to_lose = |player, forget: bool| {
        let mut device = Device::open(disk.clone(), seeds.next().unwrap());
        device.choose(player);
        forget.then(|| device.act(Change::ForgetHabits));
        device.start_another(against(Level::Admiral, Setup::default()));
        device.act(["B2", "F4", "A7", "G9", "D10"].map(|text| Place::Put { cell: cell(text) }));
        let dice = &mut sjoslag_rules::dice(1, 0);
        while device.step_at_random(dice) {}
        device.finished().waters.first.shots.len()
    };
    (0..4).for_each(|_| _ = shots_to_lose(PlayerId::ONE, false));
    assert!(shots_to_lose(PlayerId::TWO, false) > 30 && shots_to_lose(PlayerId::TWO, true) > 30);
    assert!(shots_to_lose(PlayerId::ONE, false) <= 19 && shots_to_lose(PlayerId::ONE, true) > 30);
}

#[test]
fn a_reset_touches_only_its_own_scores() {
    let mut device = blue_leads();
    for player in [PlayerId::TWO, PlayerId::ONE] {
        device.act(Change::Choose { side: First, player });
        device.lose_games(1);
    }
    let scores = |device: &Device| [PlayerId::ONE, PlayerId::TWO].map(|it| device.stats_of(it).scores.len());
    let mut other = Device::open(device.disk.copy(), 2);
    other.act(Change::ResetScores {
        player: PlayerId::TWO,
        rival: Some(Seat::Person { player: PlayerId::ONE }),
    });
    device.act(Change::ResetScores { player: PlayerId::ONE, rival: None });
    assert_eq!((scores(&other), scores(&device)), ([1, 1], [0, 1]));
}

#[test]
fn a_removal_that_is_cut_anywhere_is_whole_or_not_made() {
    for steps in 0.. {
        let disk = upgraded();
        let mut device = Device::open(disk.clone(), 1);
        let (before, others) = (device.exported(), device.stats_of(PlayerId::TWO));
        disk.fail_after(Some(steps));
        let _ = device.try_act(Change::RemovePlayer { player: PlayerId::ONE });

        let restarted = Device::open(disk.copy(), 2);
        let (after, unfinished) = (restarted.exported(), restarted.menu().unfinished.len());
        if restarted.view.players.len() == 2 {
            assert_eq!((after, unfinished), (before, 1));
            continue;
        }
        let (kept, gone) = (restarted.stats_of(PlayerId::TWO), restarted.stats_of(PlayerId::ONE));
        assert_eq!((kept.totals, kept.games.len(), gone.totals.games, unfinished), (others.totals, 2, 0, 0));
        assert_eq!(restarted.tally(), Tally { scoreboard: 0, history: 14, habits: 0 });
        assert_eq!(after["history"]["data"]["games"].as_array().unwrap().len(), 2);
        if !disk.was_cut() {
            return assert!(steps > 15 && after["settings"]["removed"] == serde_json::json!([]));
        }
    }
}

#[test]
fn an_import_brings_its_players_and_a_saved_game_stays_with_its_people() {
    let mut device = blue_leads();
    let before = device.view.players.clone();
    device.name_players("Lilla", "Rosa");
    device.act((Go::Start { discard: false }, Place::Random));
    device.act(Go::Menu);
    assert_eq!(device.preview(EXPORT_WITH_PLAYERS.as_bytes()).unwrap().file.players.len(), 3);
    device.act(Change::Import);

    let mut device = Device::open(device.disk, 2);
    device.act(Resume);
    assert_eq!((device.view.players.len(), device.chosen_names()[0]), (3, "Blå"));
    assert_eq!(device.handover().terms.sides.first, SideName::Named { name: "Lilla".into() });
    device.act(Change::UndoImport);
    assert_eq!(
        (device.view.players.len(), device.view.players[1].look, device.score()),
        (2, before[1].look, (1, 0))
    );
}

#[test]
fn a_keen_player_does_not_push_the_others_games_out_of_the_history() {
    let mut device = Device::new();
    device.lose_games(1);
    // Many games are quicker to write than to play.
    let players =
        [PlayerId::ONE, PlayerId::TWO, device.add_player("3", Second), device.add_player("4", Second)];
    device.disk.edit("history.json", |file| {
        let (game, totals) = (file["data"]["games"][0].take(), file["data"]["totals"][0].take());
        let with = |mut value: serde_json::Value, path: &str, number: u32| {
            *value.pointer_mut(path).unwrap() = number.into();
            value
        };
        let owners =
            [3, 200, 200, 197].into_iter().zip(players).flat_map(|(games, player)| vec![player.0; games]);
        file["data"]["games"] = owners
            .zip(0..)
            .map(|(player, id)| with(with(game.clone(), "/players/first", player), "/id", id))
            .collect();
        file["data"]["totals"] =
            players.iter().map(|it| with(with(totals.clone(), "/player", it.0), "/games", 300)).collect();
    });
    let mut device = Device::open(device.disk, 2);
    device.act(Change::Choose { side: First, player: players[3] });
    device.lose_games(5);
    let mut listed = players.map(|player| Device::open(device.disk.copy(), 3).stats_of(player).games.len());
    assert_eq!((listed[0], listed[3], device.stats().games[199].number), (3, 200, 106));
    listed.sort_unstable();
    assert_eq!(listed, [3, 198, 199, 200]);
}

#[test]
fn players_whom_an_import_leaves_out_can_still_tell_their_turns_apart() {
    let mut device = Device::new();
    device.add_player("Lilla", First);
    device.start_with(|options| (options.opponent, options.rules) = (Opponent::Person, tiny()));
    let mut other = Device::open(FakeDisk::default(), 2);
    other.act(Change::RemovePlayer { player: PlayerId::TWO });
    device.import(&other.export().unwrap());
    device.win();
    device.act(Go::PlayAgain);
    let Terms { sides, is_counted, .. } = device.placing().terms.clone();
    let names =
        BySide { first: SideName::Named { name: "Lilla".into() }, second: SideName::Numbered { number: 2 } };
    assert_eq!((sides, is_counted, device.tally()), (names, false, Tally::all(0)));
}

#[test]
fn a_players_lost_totals_are_summed_again() {
    let disk = upgraded();
    disk.edit("history.json", |file| file["data"]["totals"] = serde_json::json!([]));
    let device = Device::open(disk, 1);
    assert_eq!((device.stats().totals.games, device.reopened().notices.len()), (14, 1));
}
