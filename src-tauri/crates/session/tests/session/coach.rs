use proptest::prelude::*;
use rand::RngExt;
use sjoslag_rules::dice;
use sjoslag_session::*;

use crate::support::*;

fn whole_review(device: &Device, side: Side) -> (Vec<Step>, ReviewSummary) {
    let mut steps = Vec::new();
    loop {
        let part = device.app.review(device.finished().id, side, steps.len() as u32).unwrap();
        steps.extend(part.steps);
        if let Some(summary) = part.summary {
            return (steps, summary);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Two games share their opening, and then differ in the hidden fleet and in all later shots.
    #[test]
    fn a_verdict_does_not_depend_on_the_hidden_fleet_or_on_later_shots(seed: u64) {
        let dice = &mut dice(seed, 0);
        let rules = random_rules(dice);
        prop_assume!(rules.size <= 10);
        let mut device = Device::in_battle(against(Level::Easy, rules), seed);
        (0..dice.random_range(0..30)).for_each(|_| _ = device.step_at_random(dice));
        let disks = device.game().turn().and_then(|_| Some([with_another_fleet(&device, Side::Second, dice)?, device.disk.copy()]));
        prop_assume!(disks.is_some());

        let shared = device.game().chart(Side::First).shots().len();
        let [one, other] = disks.unwrap().map(|disk| {
            let mut device = Device::resume(disk, 0);
            while device.step_at_random(dice) {}
            whole_review(&device, Side::First).0
        });
        prop_assert_eq!(&one[..shared], &other[..shared]);
        if let (Some(one), Some(other)) = (one.get(shared), other.get(shared)) {
            prop_assert_eq!(&one.chances, &other.chances);
        }
    }
}

#[test]
fn a_hint_is_what_the_review_shows_and_counts_once_a_turn() {
    let mut device = Device::in_battle(Options::default(), 1);
    let hint = device.app.hint(device.view.revision).unwrap();
    assert_eq!(device.app.hint(device.view.revision).as_ref(), Ok(&hint));
    assert_eq!((hint.is_exact, hint.chances[0], hint.chances[44], hint.best[0]), (true, 80, 214, cell("E5")));
    device.win();
    assert_eq!(device.finished().hints, 1);
    let (steps, summary) = whole_review(&device, Side::First);
    assert_eq!((&steps[0].chances, steps.len(), summary.hits), (&hint.chances, 17, 17));
}

#[test]
fn there_is_no_review_before_the_end_and_no_hint_between_people() {
    let device = Device::in_battle(for_two(false, Setup::default()), 1);
    let id = device.disk.json("game.json")["data"]["played"]["id"].as_u64().unwrap() as u32;
    assert_eq!(device.app.past_game(id), Err(Refusal::NoSuchGame));
    assert_eq!(device.app.review(id, Side::First, 0), Err(Refusal::NoSuchGame));
    assert_eq!(device.app.hint(device.view.revision), Err(Refusal::NotNow));
}

#[test]
fn statistics_count_all_games_and_keep_the_last_200() {
    let mut device = Device::start(
        against(Level::Easy, Setup { size: 5, fleet: vec![2], hit_shoots_again: true, ..Setup::default() }),
        1,
    );
    for game in 1..=205 {
        device.act(Action::Put { cell: cell("A1") });
        if game == 200 {
            device.act(Action::Ready);
            device.step_to_win();
            device.act(Action::GiveUp);
        }
        device.win();
        device.act(Action::PlayAgain);
    }
    let Statistics { totals, rows, maps, games, .. } = Device::open(device.disk, 2).app.stats();
    assert_eq!((totals.games, totals.wins, totals.streak, totals.best_streak), (205, 204, 5, 199));
    assert_eq!((rows.len(), rows[0].fewest_shots, rows[0].mean_shots_in_tenths), (1, Some(2), Some(20)));
    assert_eq!((games.len(), games[0].number, games[199].number), (200, 205, 6));
    assert_eq!(maps.unwrap().hiding[..3], [1000, 1000, 0]);
}
