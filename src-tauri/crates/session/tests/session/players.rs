//! Scores, statistics and habits belong to people.

use sjoslag_game::Side::{First, Second};
use sjoslag_session::*;

use crate::frozen::{EXPORT_WITH_PLAYERS, upgraded};
use crate::support::*;

fn names(first: &str, second: &str) -> BySide<String> {
    BySide { first: first.into(), second: second.into() }
}

fn set_names(device: &mut Device, first: &str, second: &str) -> Result<(), Refusal> {
    device.view =
        device.app.set_options(Options { names: names(first, second), ..device.view.options.clone() })?;
    Ok(())
}

/// At the menu, after Blå has beaten Rød once.
fn blue_leads() -> Device {
    let mut device = Device::start(Options { names: names("Blå", "Rød"), ..for_two(false, tiny()) }, 1);
    device.win();
    device.act(Action::Menu);
    device
}

#[test]
fn wins_follow_the_people_through_swaps_renames_and_newcomers() {
    let mut device = blue_leads();
    set_names(&mut device, "rød", "Blå").unwrap();
    assert_eq!((device.score(), device.view.chosen.first.id), ((0, 1), PlayerId::TWO));
    device.change(Change::Choose { side: First, player: PlayerId::ONE });
    assert_eq!((device.score(), &device.view.options.names), ((1, 0), &names("Blå", "rød")));

    device.add_player("Grå", First);
    assert_eq!((device.score(), device.app.stats().totals.games), ((0, 0), 0));
    set_names(&mut device, "Blå", "Rosa").unwrap();
    assert_eq!((device.score(), device.view.players.len()), ((1, 0), 3));
    let terms = &device.app.stats().games[0].terms;
    assert_eq!(
        (&terms.names, &terms.sides.second),
        (&names("Blå", "Rød"), &SideName::Named { name: "Rosa".into() })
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
        let changes = [
            Change::AddPlayer { name: name.into(), look, side: First },
            Change::EditPlayer { player: PlayerId::TWO, name: name.into(), look },
        ];
        assert_eq!(
            changes.map(|change| device.try_change(change)),
            [Err(refusal.clone()), Err(refusal.clone())],
            "{name}"
        );
        assert_eq!(set_names(&mut device, "Blå", name), Err(refusal), "{name}");
    }
    assert_eq!(
        device.try_change(Change::AddPlayer { name: " ".into(), look, side: First }),
        Err(Refusal::NameInvisible)
    );
    assert_eq!(device.disk.files(), before);
    device.add_player("Bla", First);
    device.add_player("Groß", First);
    assert_eq!(set_names(&mut device, "Groß", "GROSS"), Err(Refusal::NameTaken));
}

#[test]
fn a_device_has_one_to_eight_players_with_a_look_each() {
    let mut device = Device::new();
    let taken = Look { emblem: Emblem::Fish, ..device.free_look() };
    assert_eq!(
        device.try_change(Change::AddPlayer { name: "3".into(), look: taken, side: First }),
        Err(Refusal::LookTaken)
    );
    (3..=8).for_each(|number| _ = device.add_player(&number.to_string(), First));
    let ninth = Change::AddPlayer { name: "9".into(), look: device.free_look(), side: First };
    assert_eq!(device.try_change(ninth), Err(Refusal::TooManyPlayers));

    while let [Profile { id, .. }, _, ..] = device.view.players[..] {
        device.change(Change::RemovePlayer { player: id });
    }
    let last = device.view.players[0].id;
    assert_eq!((device.view.chosen.first.id, device.view.chosen.second.id), (last, PlayerId::GUEST));
    assert_eq!(device.try_change(Change::RemovePlayer { player: last }), Err(Refusal::LastPlayer));
    assert_eq!(
        device.try_change(Change::Choose { side: First, player: PlayerId::ONE }),
        Err(Refusal::NoSuchPlayer)
    );
    set_names(&mut device, "8", "Ny").unwrap();
    assert_eq!(Device::open(device.disk, 2).view.players.len(), 2);
}

#[test]
fn a_guest_leaves_no_record() {
    let mut device = Device::open(upgraded(), 1);
    device.change(Change::Choose { side: First, player: PlayerId::GUEST });
    for opponent in [Opponent::Computer, Opponent::Person] {
        device.view = device
            .app
            .set_options(Options { opponent, rules: tiny(), ..device.view.options.clone() })
            .unwrap();
        let before = device.exported();
        device.act(Action::Start { discard: false });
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
        device.act(Action::Menu);
    }
}

#[test]
fn admiral_remembers_and_forgets_each_player_apart() {
    let mut device = Device::new();
    let mut shots_to_lose = |player, forget: bool| {
        let _ = device.try_act(Action::Menu);
        device.change(Change::Choose { side: First, player });
        forget.then(|| device.act(Action::ForgetHabits));
        device.start_another(against(Level::Admiral, Setup::default()));
        ["B2", "F4", "A7", "G9", "D10"]
            .into_iter()
            .for_each(|text| device.act(Action::Put { cell: cell(text) }));
        let dice = &mut sjoslag_rules::dice(1, 0);
        while device.step_at_random(dice) {}
        device.finished().waters.first.shots.len()
    };
    (0..4).for_each(|_| _ = shots_to_lose(PlayerId::ONE, false));
    assert!(shots_to_lose(PlayerId::TWO, false) > 30 && shots_to_lose(PlayerId::TWO, true) > 30);
    assert!(shots_to_lose(PlayerId::ONE, false) <= 19);
}

#[test]
fn a_reset_touches_only_its_own_scores() {
    let mut device = blue_leads();
    for player in [PlayerId::TWO, PlayerId::ONE] {
        device.change(Change::Choose { side: First, player });
        device.lose_games(1);
    }
    let scores =
        |device: &Device| [PlayerId::ONE, PlayerId::TWO].map(|it| device.app.player_stats(it).scores.len());
    let mut other = Device::open(device.disk.copy(), 2);
    other.change(Change::ResetScore { player: PlayerId::TWO, rival: Seat::Person { player: PlayerId::ONE } });
    device.act(Action::ResetScoreboard);
    assert_eq!((scores(&other), scores(&device)), ([1, 1], [0, 1]));
}

#[test]
fn a_removal_that_is_cut_anywhere_is_whole_or_not_made() {
    for steps in 0.. {
        let disk = upgraded();
        let mut device = Device::open(disk.clone(), 1);
        let (before, others) = (device.exported(), device.app.player_stats(PlayerId::TWO));
        disk.fail_after(Some(steps));
        let _ = device.try_change(Change::RemovePlayer { player: PlayerId::ONE });

        let restarted = Device::open(disk.copy(), 2);
        let (after, unfinished) = (restarted.exported(), restarted.menu().unfinished.len());
        if restarted.view.players.len() == 2 {
            assert_eq!((after, unfinished), (before, 1));
            continue;
        }
        let (kept, gone) = (restarted.app.stats(), restarted.app.player_stats(PlayerId::ONE));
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
    set_names(&mut device, "Lilla", "Rosa").unwrap();
    [Action::Start { discard: false }, Action::Random, Action::Menu]
        .into_iter()
        .for_each(|it| device.act(it));
    assert_eq!(device.app.preview_import(EXPORT_WITH_PLAYERS.as_bytes()).unwrap().file.players.len(), 3);
    device.act(Action::Import);

    let mut device = Device::open(device.disk, 2);
    device.act(Action::Continue);
    assert_eq!((device.view.players.len(), device.view.options.names.first.as_str()), (3, "Blå"));
    assert_eq!(device.handover().terms.sides.first, SideName::Named { name: "Lilla".into() });
    device.act(Action::UndoImport);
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
    device.change(Change::Choose { side: First, player: players[3] });
    device.lose_games(5);
    let mut listed =
        players.map(|player| Device::open(device.disk.copy(), 3).app.player_stats(player).games.len());
    assert_eq!((listed[0], listed[3], device.app.stats().games[199].number), (3, 200, 106));
    listed.sort_unstable();
    assert_eq!(listed, [3, 198, 199, 200]);
}

#[test]
fn players_whom_an_import_leaves_out_can_still_tell_their_turns_apart() {
    let mut device = Device::new();
    device.add_player("Lilla", First);
    device.start_with(|options| (options.opponent, options.rules) = (Opponent::Person, tiny()));
    let mut other = Device::open(FakeDisk::default(), 2);
    other.change(Change::RemovePlayer { player: PlayerId::TWO });
    device.import(&other.app.export().unwrap());
    device.win();
    device.act(Action::PlayAgain);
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
    assert_eq!((device.app.stats().totals.games, device.app.bootstrap().notices.len()), (14, 1));
}
