//! An import adds: who is who, and what is never lost or doubled.

use super::frozen::{OLDER_EXPORTS, frozen, sample};
use super::households::{begin_a_game, export_of, household};
use crate::support::*;

fn fates_of(device: &Device, export: &[u8]) -> Vec<Option<Fate>> {
    device.preview(export).unwrap().arrivals.iter().map(|it| it.fate).collect()
}

fn same(player: PlayerId) -> Option<Fate> {
    Some(Fate::Same { player })
}

#[test]
fn a_new_device_becomes_like_the_old_one_with_its_unfinished_games() {
    let mut old = Device::open(sample("players"), 1);
    old.act(Change::ResetScores {
        player: old.player(2),
        rival: Some(Seat::Computer { level: Level::Easy }),
    });
    old.act(Change::ForgetHabits);
    old.play_sea("2026-12-28");
    old.hunt(sea("2026-12-29", "2026-12-29"));
    old.miss(2);
    old.act(Go::Menu);

    let mut new = Device::open(Disk::default(), 2);
    let before = new.disk.files();
    let ImportPreview { games, new_games, unfinished, .. } = new.preview(&old.export().unwrap()).unwrap();
    assert_eq!((games, new_games, unfinished, new.disk.files()), (7, 7, 3, before));
    new.import(&old.export().unwrap());
    new.refuses(Change::Import { fates: vec![Fate::New; 3] }, Refusal::NotNow);
    let new = new.restarted();
    assert_eq!(
        (new.everything().0, new.everything().1, new.menu()),
        (old.everything().0, old.everything().1, old.menu())
    );
}

#[test]
fn a_device_in_use_keeps_its_options_and_gains_the_other_rules() {
    let [mut here, mut there] = [1, 2].map(|seed| household(seed, &["Blå"], 1));
    for (device, size) in [(&mut here, 1), (&mut there, 2)] {
        device.act((RuleEdit::Size(size), Change::SaveRules { name: "Dam".into(), replace: false }));
    }
    there.act(Setting::Theme(Theme::Dark));
    let before = here.view.options.clone();
    (0..2).for_each(|_| here.import(&there.export().unwrap()));
    let own: Vec<_> =
        here.view.options.own_rules.iter().map(|own| (own.name.as_str(), own.setup.size)).collect();
    assert_eq!((own, here.view.options.theme), (vec![("Dam", 6), ("Dam 2", 7)], Theme::System));
    here.act([Change::UndoImport, Change::UndoImport]);
    assert_eq!(here.view.options, before);
}

#[test]
fn the_same_id_or_else_the_same_name_is_the_same_person() {
    let mut here = household(1, &["Blå", "Rød"], 0);
    let mut there = Device::open(Disk::default(), 2);
    there.import(&here.export().unwrap());
    there.name_players("Mamma", "Rød");
    there.act(Change::RemovePlayer { player: there.player(1) });
    there.add_player(" RØD ", Side::Second);
    there.add_player("Blå", Side::Second);
    there.lose_games(1);

    let export = there.export().unwrap();
    assert_eq!(fates_of(&here, &export), [same(here.player(0)), same(here.player(1)), Some(Fate::New)]);
    here.import(&export);
    assert_eq!(
        (here.names(), here.games_of_each()),
        (["Blå", "Rød", "Blå 2"].map(String::from).into(), vec![1, 0, 0])
    );
}

#[test]
fn a_namesake_can_be_brought_as_somebody_else() {
    let (mut here, export) = (household(1, &["Blå"], 1), export_of(2, &["Blå"], 2));
    here.preview(&export).unwrap();
    here.act(Change::Import { fates: vec![Fate::New] });
    here.import(&export);
    assert_eq!(
        (here.names(), here.games_of_each()),
        (["Blå", "2", "Blå 2"].map(String::from).into(), vec![1, 0, 2])
    );
}

#[test]
fn it_asks_who_an_unnamed_player_is_and_remembers_the_answer() {
    let (mut here, export) = (household(1, &["Blå", ""], 1), export_of(2, &["", ""], 2));
    let [blue, unnamed] = [0, 1].map(|place| Fate::Same { player: here.player(place) });
    let arrival = here.preview(&export).unwrap().arrivals.remove(0);
    assert_eq!(
        (arrival.fate, arrival.games, arrival.choices),
        (None, 2, vec![blue, unnamed, Fate::New, Fate::LeftOut])
    );
    here.refuses(Change::Import { fates: vec![] }, Refusal::NotNow);
    here.refuses(Change::Import { fates: vec![blue, blue] }, Refusal::TwoAsOne);
    here.act(Change::Import { fates: vec![Fate::New, blue] });
    assert_eq!(
        (here.names(), here.games_of_each()),
        (["Blå", "2", "1"].map(String::from).into(), vec![3, 1, 2])
    );

    here.name_players("Mamma", "Pappa");
    assert_eq!(fates_of(&here, &export), [same(here.player(2)), same(here.player(0))]);
}

#[test]
fn with_more_than_eight_it_asks_whom_to_bring() {
    let mut here = household(1, &["a", "b", "c", "d", "e", "f"], 0);
    let mut there = household(2, &["g", "h", "i"], 1);
    there.act(Change::Choose { side: Side::Second, player: there.player(2) });
    there.start_another(for_two(true, tiny()));
    there.win();
    there.act(Go::PlayAgain);
    let export = there.export().unwrap();
    assert_eq!(here.preview(&export).unwrap().room, 2);
    here.refuses(Change::Import { fates: vec![Fate::New; 3] }, Refusal::TooManyPlayers);
    here.act(Change::Import { fates: vec![Fate::New, Fate::New, Fate::LeftOut] });
    assert_eq!((&here.games_of_each()[6..], here.menu().unfinished.len()), (&[2, 1][..], 0));
    assert_eq!(here.stats_of(here.called("g")).games.games[0].terms.sides.second, named("i"));

    // The third can come later, and finds the game for two.
    here.act(Change::RemovePlayer { player: here.player(0) });
    here.import(&export);
    assert_eq!((&here.games_of_each()[5..], here.menu().unfinished.len()), (&[2, 1, 2][..], 1));
    assert_eq!(here.stats_of(here.called("i")).scores, there.stats_of(there.player(2)).scores);
}

#[test]
fn an_unnamed_player_who_has_never_played_makes_way() {
    let mut here = household(1, &["a"], 1);
    here.import(&export_of(2, &["b", "c", "d", "e", "f", "g", "h"], 0));
    assert_eq!(here.names().concat(), "abcdefgh");
    here.act(Change::UndoImport);
    assert_eq!(here.names().len(), 2);
}

#[test]
fn the_same_file_twice_or_back_and_forth_doubles_nothing() {
    let [mut one, mut other] =
        [(1, ["Blå", ""]), (2, ["Rød", "Blå"])].map(|(seed, names)| household(seed, &names, 2));
    begin_a_game(&mut one);
    begin_a_game(&mut other);
    let mut seen = Vec::new();
    for _ in 0..3 {
        other.import(&one.export().unwrap());
        one.import(&other.export().unwrap());
        seen.push([one.everything(), other.everything()]);
    }
    assert!(seen[0] == seen[1] && seen[1] == seen[2]);
    assert_eq!((one.games_of_each(), other.games_of_each()), (vec![4, 2, 2], vec![2, 4, 2]));
    assert_eq!((one.menu().unfinished.len(), one.score()), (2, (0, 4)));

    for export in OLDER_EXPORTS.map(frozen) {
        one.import(&export);
        let once = one.everything();
        one.import(&export);
        assert_eq!(one.everything(), once);
    }
}

#[test]
fn a_devices_own_older_export_adds_nothing_to_it() {
    let mut device = Device::open(sample("players"), 1);
    device.name_players("Mamma", "Pappa");
    let before = device.everything().0;
    device.import(&frozen("players/export.json"));
    assert_eq!(device.everything().0, before);
}

#[test]
fn unfinished_games_stay_with_their_own_people_when_another_household_is_imported() {
    let mut here = Device::open(sample("v1"), 1);
    let (game, blue) = (here.menu().unfinished[0].id, here.player(0));
    here.import(&frozen("transfer-v1/export.json"));
    here.choose(here.called("Grønn"));
    here.act(Go::Resume { game });
    here.act(GiveUp);
    assert_eq!(here.finished().terms.people.first.as_ref().unwrap().id, blue);
    assert_eq!(
        (here.names().concat(), here.games_of_each()),
        ("BlåКрасныйGrønnGul".into(), vec![15, 2, 2, 0])
    );
}

#[test]
fn two_older_exports_with_a_player_1_bring_two_people_unless_the_names_agree() {
    let mut here = Device::new();
    OLDER_EXPORTS.iter().for_each(|export| here.import(&frozen(export)));
    // "Grønn" is player 1 in the first and the third, and "Blå" in the second.
    assert_eq!(
        (here.names(), here.games_of_each()),
        (["Grønn", "Gul", "Blå", "Lilla"].map(String::from).into(), vec![6, 5, 5, 1])
    );
}

#[test]
fn a_game_that_is_carried_on_elsewhere_comes_back_as_far_as_it_has_come() {
    let mut here = household(1, &["Blå"], 0);
    let game = begin_a_game(&mut here);
    let (begun, mut there) = (here.export().unwrap(), Device::open(Disk::default(), 2));
    there.import(&begun);
    there.act(Go::Resume { game });
    there.advance();
    here.import(&there.export().unwrap());
    here.import(&begun);
    assert_eq!((here.game(), here.menu().unfinished.len()), (there.game(), 1));

    there.win();
    here.import(&there.export().unwrap());
    here.import(&begun);
    assert_eq!((here.score(), here.menu().unfinished.len()), ((1, 0), 0));
    here.act([Change::UndoImport, Change::UndoImport]);
    assert_eq!((here.score(), here.menu().unfinished[0].id), ((0, 0), game));
}

#[test]
fn a_game_that_has_gone_two_ways_counts_as_two() {
    let mut here = household(1, &["Blå"], 0);
    let game = begin_a_game(&mut here);
    let mut there = Device::open(Disk::default(), 2);
    there.import(&here.export().unwrap());
    there.act((Go::Resume { game }, GiveUp));
    here.act(Go::Resume { game });
    here.advance();
    here.import(&there.export().unwrap());
    here.act(Go::Resume { game });
    here.win();
    assert!(here.finished().best.unwrap().is_new);
    there.import(&here.export().unwrap());
    here.import(&there.export().unwrap());
    for device in [here, there] {
        let opened = |game: &PastGame| device.app.past_game(game.id).unwrap().gave_up;
        assert_eq!(
            (device.score(), device.stats().games.games.iter().map(opened).collect()),
            ((1, 1), vec![false, true])
        );
    }
}

#[test]
fn a_reset_score_and_a_cleared_memory_do_not_come_back_with_an_import() {
    let mut device = Device::open(sample("v1"), 1);
    device.lose_games(1);
    let backup = device.export().unwrap();
    device.act([Change::ResetScores { player: device.player(0), rival: None }, Change::ForgetHabits]);
    device.lose_games(1);
    device.import(&backup);
    let learned = device.career(device.player(0))["memory"].as_array().unwrap().len();
    assert_eq!((device.score(), device.stats().scores.len(), learned), ((0, 1), 1, 1));
}

#[test]
fn the_preview_counts_the_games_that_a_removed_player_had_with_the_others() {
    let mut device = household(1, &["Blå", "Rød", "Grå"], 0);
    device.lose_games(9);
    for _ in 0..4 {
        device.start_another(for_two(true, tiny()));
        device.win();
    }
    device.act((Go::Menu, Change::RemovePlayer { player: device.view.chosen.second.id }));
    assert_eq!(Device::open(Disk::default(), 2).preview(&device.export().unwrap()).unwrap().games, 13);
}

#[test]
fn a_finished_sea_is_not_shown_to_an_imported_player_who_has_not_hunted_it() {
    let mut device = Device::new();
    device.play_sea("2026-12-29");
    let game = device.finished().id;
    device.import(&frozen("transfer-v1/export.json"));
    device.choose(device.called("Grønn"));
    device.refuses(Resume, Refusal::Spoiler);
    assert_eq!(device.app.past_game(game), Err(Refusal::Spoiler));
}

#[test]
fn an_import_in_a_game_for_two_uncovers_no_board() {
    let mut device = Device::start(for_two(false, tiny()), 1);
    device.act([Place::Random, Place::Ready]);
    let handover = device.handover().clone();
    device.import(&export_of(2, &["Blå"], 1));
    device.act((Resume, Change::UndoImport));
    device.act(Resume);
    assert_eq!(device.handover(), &handover);
}
