//! What the session asks of a phone's screen, what it takes from other apps, and what a backup needs.

use sjoslag_hunt::{BadCode, MAX_MESSAGE_LENGTH};

use crate::support::*;

const MESSAGE: &str = "Kode: 25ae-hn47-qnsr\r\nLykke til! 🚢";

/// Whether there is a secret, and whether the screen stays on, as the phone was last told.
fn wishes(device: &Device) -> (bool, bool) {
    let wishes = device.shell.wishes.lock().unwrap().take().unwrap();
    (wishes.has_secret, wishes.stays_awake)
}

fn saved_games(device: &Device) -> Vec<serde_json::Value> {
    device.disk.select("SELECT game FROM saved_games")
}

#[test]
fn a_game_for_two_keeps_the_screen_on_and_its_fleets_out_of_pictures_until_the_result() {
    for is_at_table in [false, true] {
        let mut device = Device::start(for_two(is_at_table, tiny()), 1);
        while !matches!(device.view.screen, Screen::Finished(_)) {
            let is_open_to_both = is_at_table && device.game().turn().is_some();
            assert_eq!(wishes(&device), (!is_open_to_both, true));
            device.step_to_win();
        }
        assert_eq!(wishes(&device), (false, false));
    }
}

#[test]
fn a_touch_renews_the_wish_and_the_menu_ends_it() {
    let mut device = Device::in_battle(for_two(false, tiny()), 1);
    wishes(&device);
    device.app.touched().unwrap();
    assert_eq!(wishes(&device), (true, true));
    device.act(Go::Menu);
    assert_eq!(wishes(&device), (false, false));
}

#[test]
fn alone_only_the_fleet_of_an_invitation_is_a_secret() {
    let mut device = Device::in_battle(against(Level::Easy, tiny()), 1);
    assert_eq!(wishes(&device), (false, false));
    device.hunt(code(MESSAGE));
    assert_eq!(wishes(&device), (false, false));
    device.act(([Go::Menu, Go::NewDuel], [Place::Random, Place::Ready]));
    assert_eq!(wishes(&device), (true, false));
}

#[test]
fn a_shared_code_opens_from_any_screen_and_costs_no_game() {
    let stages: [fn(&mut Device); 9] = [
        |device| device.act(Go::RulesEditor),
        |device| device.act((Go::Start { discard: false }, Place::Random)),
        |device| *device = Device::in_battle(against(Level::Easy, tiny()), 1),
        |device| *device = Device::in_battle(for_two(false, tiny()), 1),
        |device| *device = Device::in_battle(for_two(true, tiny()), 1),
        |device| device.hunt(sea("2026-12-28", "2026-12-28")),
        |device| device.hunt(code("2SS5-BNG3-Q4RV")),
        |device| device.act((Go::NewDuel, Place::Random)),
        |device| device.act((Go::NewDuel, [Place::Random, Place::Ready])),
    ];
    for set_stage in stages {
        let mut device = Device::new();
        set_stage(&mut device);
        let (view, games) = (device.view.clone(), saved_games(&device));
        device.refuses(message("Hei!"), Refusal::BadCode(BadCode::Missing));
        assert_eq!((&device.view, &saved_games(&device)), (&view, &games));

        device.app.share_text(MESSAGE.into()).unwrap();
        let text = device.app.take_shared().unwrap().unwrap();
        assert_eq!(device.app.take_shared(), Ok(None));
        device.act(message(&text));
        device.win();
        assert_eq!(device.finished().code.as_deref(), Some("25AE-HN47-QNSR"));
        assert!(games.iter().all(|game| saved_games(&device).contains(game)), "{:?}", view.screen);
    }
}

#[test]
fn a_code_that_is_shared_twice_is_one_hunt_and_outlasts_a_look_at_the_sea() {
    let mut device = Device::new();
    for wish in
        [code(MESSAGE), code(MESSAGE), sea("2026-12-27", "2026-12-28"), sea("2026-12-28", "2026-12-28")]
    {
        device.hunt(wish);
    }
    device.act(Go::Menu);
    let hunts: Vec<_> = device.menu().unfinished.iter().map(|game| game.terms.hunt).collect();
    assert!(
        matches!(hunts[..], [Some(Hunt::Sea { is_late: false, .. }), Some(Hunt::Challenge)]),
        "{hunts:?}"
    );
}

#[test]
fn a_text_that_is_pasted_or_shared_is_given_as_it_is_or_refused_with_the_cause() {
    let Device { app, shell, .. } = Device::new();
    let paste = |text: Option<&str>| {
        *shell.clipboard.lock().unwrap() = text.map(String::from);
        app.paste()
    };
    let (longest, too_long) = ("🚢".repeat(MAX_MESSAGE_LENGTH), "a".repeat(MAX_MESSAGE_LENGTH + 1));
    for text in [MESSAGE, &longest] {
        assert_eq!(paste(Some(text)).as_deref(), Ok(text));
    }
    assert_eq!([None, Some(""), Some(" \r\n")].map(paste), [const { Err(Refusal::NothingToPaste) }; 3]);
    assert_eq!(paste(Some(&too_long)), Err(Refusal::BadCode(BadCode::TooLong)));
    app.share_text(too_long).unwrap();
    assert_eq!(app.take_shared(), Err(Refusal::BadCode(BadCode::TooLong)));
}

#[test]
fn the_files_that_android_backs_up_are_enough_for_every_score_and_game() {
    let rules = include_str!("../../../../gen/android/app/src/main/res/xml/data_extraction_rules.xml");
    let mut old = Device::in_battle(against(Level::Hard, tiny()), 1);
    old.win();
    old.hunt(code(MESSAGE));
    old.miss(2);
    let backup = old.disk.files().into_iter().filter(|(name, _)| rules.contains(&format!("path=\"{name}\"")));
    let new = Device::open(Disk::with(backup), 2);
    assert_eq!((new.everything(), new.score(), &new.view.notices), (old.everything(), (1, 0), &Vec::new()));
}
