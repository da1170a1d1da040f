//! Files as each format version wrote them. They must open in every later release: never edit them.

use sjoslag_rules::Starter;
use sjoslag_session::*;

use crate::support::*;

pub const V1: [(&str, &str); 4] = [
    ("settings.json", include_str!("../frozen/v1/settings.json")),
    ("game.json", include_str!("../frozen/v1/game.json")),
    ("history.json", include_str!("../frozen/v1/history.json")),
    ("habits.json", include_str!("../frozen/v1/habits.json")),
];

pub fn version_1() -> FakeDisk {
    let disk = FakeDisk::default();
    V1.iter().for_each(|(name, text)| disk.put(name, *text));
    disk
}

#[test]
fn version_1_settings() {
    let device = Device::open(version_1(), 1);
    let rules = Setup { mines: 2, salvo: true, starter: Starter::Lot, ..Setup::default() };
    let options = Options {
        language: Some(Language::Nb),
        theme: Theme::Dark,
        sound: false,
        haptics: false,
        confirm_shots: true,
        pace: Pace::Slow,
        letters: Letters::Cyrillic,
        names: BySide { first: "Blå".into(), second: "Красный".into() },
        own_rules: vec![OwnRules { name: "Hytta".into(), setup: rules.clone() }],
        ..against(Level::Admiral, rules)
    };
    assert_eq!((&device.view.options, device.view.notices.len()), (&options, 0));
    let score =
        |options| device.app.set_options(options).map(|view| (view.score.first, view.score.second)).unwrap();
    assert_eq!(
        Level::ALL.map(|level| score(against(level, Setup::default()))),
        [(3, 0), (1, 4), (2, 1), (0, 1)]
    );
    assert_eq!(score(for_two(false, Setup::default())), (1, 1));
}

#[test]
fn version_1_games_in_progress() {
    let device = Device::resume(version_1(), 1);
    let battle = device.battle();
    assert_eq!(
        format!("{:?}", battle.fleet.as_ref().unwrap()),
        "Pieces { ships: [E8-I8, A5-A8, C1-C3, G10-I10, B6-C6], mines: [E6, A10] }"
    );
    assert_eq!(battle.aimed, ["C7", "J10"].map(cell));
    assert_eq!((battle.waters.first.shots.len(), battle.waters.second.shots[8].mark), (10, Mark::Hit));

    let disk = FakeDisk::default();
    disk.put("game.json", include_str!("../frozen/v1/game-while-placing.json"));
    let device = Device::resume(disk, 1);
    let placing = device.placing();
    assert_eq!((placing.viewer, placing.terms.names.second.as_str()), (Side::Second, "Rød"));
    assert_eq!(placing.pieces[0].place, "B2-F2".parse().ok());
}

#[test]
fn version_1_history_and_habits() {
    let mut device = Device::resume(version_1(), 1);
    let Statistics { totals, games, .. } = device.app.stats();
    assert_eq!((totals.games, totals.two_player_games, totals.wins, totals.best_streak), (14, 2, 6, 3));
    assert_eq!(games.iter().filter(|game| device.app.past_game(game.id).is_ok()).count(), 14);

    device.act(Action::GiveUp);
    assert_eq!((device.finished().hints, device.view.notices.len()), (1, 0));
    let [old, new] = [version_1(), device.disk].map(|disk| disk.json("habits.json")["data"]["games"].take());
    assert_eq!(new.as_array().unwrap()[..12], old.as_array().unwrap()[..]);
}
