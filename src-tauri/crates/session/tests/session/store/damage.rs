//! Damage to the database or the store plugin's file costs no more than it must.

use std::fs;

use rand::RngExt;
use serde_json::json;
use sjoslag_rules::dice;

use super::households::{begin_a_game, export_of, household};
use super::older_files::with_200_games;
use crate::support::*;

const PAGE: usize = 4096;

fn damaged(had_copy: bool) -> Notice {
    Notice::Damaged { kept: "sjoslag.damaged-1.db".into(), had_copy }
}

/// Five games are in the good copy, and two more only in the database.
fn with_a_copy() -> Device {
    let mut device = household(1, &["Blå"], 5);
    device.app.keep_good_copy();
    device.lose_games(2);
    device.act(Setting::Theme(Theme::Dark));
    begin_a_game(&mut device);
    device.disk.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    device
}

fn add_noise(disk: &Disk, name: &str, page: usize) {
    let mut bytes = disk.files().remove(name).unwrap();
    dice(page as u64, 0).fill(&mut bytes[page * PAGE..][..PAGE]);
    disk.put(name, bytes);
}

#[test]
fn the_options_and_the_scores_are_read_from_the_plugin() {
    let device = household(1, &["Blå"], 1);
    device.disk.edit(PREFERENCES, |file| {
        (file["options"]["theme"], file["scoreboard"][0][1]["wins"]["first"]) = (json!("dark"), json!(7));
    });
    let restarted = device.restarted();
    assert_eq!((restarted.view.options.theme, restarted.score()), (Theme::Dark, (7, 1)));
}

#[test]
fn an_empty_torn_or_stale_plugin_file_is_refilled() {
    let mut device = household(1, &["Blå"], 1);
    let stale = device.disk.files().remove(PREFERENCES).unwrap();
    device.lose_games(1);
    device.act(Setting::Theme(Theme::Dark));
    let whole = device.disk.files().remove(PREFERENCES).unwrap();
    let unplayable = String::from_utf8_lossy(&whole).replace("\"size\":5", "\"size\":500");
    for bytes in [b"{}", &whole[..whole.len() / 2], &stale, b"", unplayable.as_bytes()] {
        let disk = device.disk.copy();
        disk.put(PREFERENCES, bytes);
        let restarted = Device::open(disk, 2);
        assert_eq!((&restarted.view.options, restarted.score()), (&device.view.options, (0, 2)));
        assert_eq!((&restarted.disk.files()[PREFERENCES], restarted.view.notices), (&whole, vec![]));
    }
}

#[test]
fn noise_on_any_page_opens_the_good_copy_keeps_the_damaged_one_and_tells_the_cost() {
    let sound = with_a_copy().disk;
    for page in 0..sound.files()[DATABASE].len() / PAGE {
        let disk = sound.copy();
        add_noise(&disk, DATABASE, page);
        let noisy = disk.files().remove(DATABASE).unwrap();
        let device = Device::open(disk, 2);
        // What the start does not read is checked at the first quiet moment.
        device.app.keep_good_copy();
        assert_eq!(device.reopened().notices, [damaged(true), Notice::GamesLost { games: 2 }], "page {page}");
        assert_eq!(device.disk.files()["sjoslag.damaged-1.db"], noisy);
        let restarted = device.restarted();
        assert_eq!(restarted.view.screen, device.reopened().screen, "page {page}");
        assert_eq!((restarted.score(), restarted.games_of_each()), ((0, 5), vec![5, 0]));
        assert_eq!((restarted.view.options.theme, restarted.view.notices), (Theme::Dark, vec![]));
    }
}

#[test]
fn damage_that_is_met_in_play_costs_nothing_that_is_in_hand() {
    let mut device = with_a_copy();
    let game = device.menu().unfinished[0].id;
    device.add_player("Rød", Side::First);
    let win = device.win_a_game(0).id;
    let db = device.disk.database();
    let page: u32 =
        db.query_row("SELECT rootpage FROM sqlite_schema WHERE name = 'games'", [], |it| it.get(0)).unwrap();
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    add_noise(&device.disk, DATABASE, page as usize - 1);

    device.stats();
    assert_eq!(device.reopened().notices, [damaged(true), Notice::GamesLost { games: 2 }]);
    assert_eq!(device.stats().games.games[0].id, win);
    let restarted = device.restarted();
    assert_eq!((restarted.games_of_each(), restarted.menu().unfinished[0].id), (vec![5, 1], game));
}

#[test]
fn a_database_that_is_gone_comes_back_from_the_copy_and_with_no_copy_the_options_stay() {
    let gone = with_a_copy().disk.copy();
    fs::remove_file(gone.path(DATABASE)).unwrap();
    assert_eq!(Device::open(gone, 2).view.notices, [damaged(true), Notice::GamesLost { games: 2 }]);

    let both = with_a_copy().disk.copy();
    [DATABASE, "sjoslag.good.db"].iter().for_each(|name| add_noise(&both, name, 0));
    let view = Device::open(both, 2).view;
    let second = Notice::Damaged { kept: "sjoslag.damaged-2.db".into(), had_copy: false };
    assert_eq!(
        (view.options.theme, view.notices),
        (Theme::Dark, vec![second, Notice::GamesLost { games: 7 }])
    );
}

#[test]
fn a_log_that_has_lost_its_end_is_told_of() {
    let mut device = with_a_copy();
    device.act((Resume, GiveUp));
    let disk = device.disk.copy();
    add_noise(&disk, "sjoslag.db-wal", 1);
    let device = Device::open(disk, 2);
    assert_eq!((device.score(), device.view.notices), ((0, 7), vec![Notice::GamesLost { games: 1 }]));
}

#[test]
fn one_damaged_record_among_200_costs_only_itself() {
    let device = Device::open(with_200_games(), 1);
    for damage in ["CAST(x'ff00' AS TEXT)", "replace(entry, '\"volleys\":\"', '\"volleys\":\"1:T20 ')"] {
        let disk = device.disk.copy();
        disk.database().execute(&format!("UPDATE games SET entry = {damage} WHERE id = 490"), []).unwrap();
        let device = Device::open(disk, 2);
        let (stats, listed) = (device.stats(), device.listed(device.player(0), GameList::Battles));
        assert_eq!((listed.len(), stats.totals.games, stats.games.has_damaged), (199, 500, true));
        assert_eq!(Device::new().preview(&device.export().unwrap()).unwrap().games, 199);
    }
}

#[test]
fn an_import_mends_a_damaged_record() {
    let mut device = household(1, &["Blå"], 2);
    let (before, backup) = (device.stats(), device.export().unwrap());
    device.disk.database().execute("UPDATE games SET entry = 'x'", []).unwrap();
    device.import(&backup);
    assert_eq!(device.stats(), before);
}

#[test]
fn damaged_sums_are_worked_out_again_and_a_damaged_saved_game_costs_only_itself() {
    let mut device = household(1, &["Blå", "Rød"], 2);
    for place in [0, 1] {
        device.choose(device.player(place));
        begin_a_game(&mut device);
    }
    let damage = "UPDATE players SET career = 'x'; UPDATE saved_games SET game = 'x' WHERE place = 0";
    device.disk.database().execute_batch(damage).unwrap();
    let restarted = device.restarted();
    assert_eq!(
        (restarted.stats(), &restarted.menu().unfinished[..]),
        (device.stats(), &device.menu().unfinished[..1])
    );
    assert_eq!(
        (restarted.restarted().view.notices, restarted.view.notices),
        (vec![], vec![Notice::SavedGameDamaged])
    );
}

#[test]
fn an_import_whose_row_is_damaged_still_gives_its_games_back() {
    let mut device = household(1, &["Blå"], 1);
    device.import(&export_of(2, &["Blå"], 2));
    device.disk.database().execute("UPDATE imports SET before = 'x'", []).unwrap();
    device.act(Change::UndoImport);
    assert_eq!((device.games_of_each(), device.view.notices), (vec![1, 0], vec![]));
}

/// The benchmark has the times.
#[test]
fn games_under_crowded_rules_are_read_with_no_search_for_a_layout() {
    let rules = Setup { size: 14, fleet: [[4; 12], [3; 12]].concat(), no_touching: true, ..Setup::default() };
    assert!(sjoslag_rules::Rules::new(rules.clone()).is_err(), "a search must fail, or this shows nothing");
    let ships: Vec<&str> =
        "A1-D1 A3-D3 A5-D5 N1-N4 L1-L4 J1-J4 K14-N14 K12-N12 K10-N10 A11-A14 C11-C14 E11-E14 \
        F1-H1 F3-H3 F5-H5 N6-N8 L6-L8 J6-J8 G14-I14 G12-I12 G10-I10 A7-A9 C7-C9 E7-E9"
            .split(' ')
            .collect();
    let disk = with_200_games();
    disk.edit("history.json", |file| {
        let place = json!({ "place": { "ships": ships } });
        let actions =
            json!([["second", place], ["first", place], ["first", { "fire": ["A1"] }], ["first", "giveUp"]]);
        for game in file["data"]["games"].as_array_mut().unwrap() {
            game["record"] = json!({ "rules": rules, "starter": "first", "actions": actions });
        }
    });
    let device = Device::open(disk, 1).restarted();
    assert_eq!(
        (device.listed(device.player(0), GameList::Battles).len(), device.view.notices),
        (200, vec![])
    );
}
