use proptest::prelude::*;
use rand::RngExt;
use sjoslag_ai::{Fault, Fortune, Grade};
use sjoslag_rules::{Shot, dice};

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

fn check_verdicts(steps: &[Step], shots: &[Shot]) {
    for (step, shot) in steps.iter().zip(shots) {
        let (chance, best) = (f64::from(step.chance), f64::from(step.best_chance));
        // Each is rounded by up to half a thousandth.
        let is_true = match step.grade {
            Grade::Best => chance + 1.0 >= 0.97 * best,
            Grade::Good => (0.7 * best - 1.0..0.97 * best + 1.0).contains(&chance),
            Grade::Pattern | Grade::Weak => chance > 0.0 && chance - 1.0 < 0.7 * best,
            Grade::Impossible => chance == 0.0 && best > 0.0,
        };
        let likelier = step.chances.iter().filter(|&&other| other > step.best_chance).count();
        let known_hits = shots[..step.answers_known as usize].iter().filter(|it| it.answer.struck_ship());
        assert!(
            is_true
                && likelier < step.salvo.as_ref().map_or(1, |salvo| salvo.cells.len()) + known_hits.count(),
            "{step:?}"
        );
        assert_ne!(step.chance, if shot.answer.struck_ship() { 0 } else { 1000 }, "{step:?}");
    }
}

fn check_story(steps: &[Step], summary: &ReviewSummary, shots: &[Shot]) {
    let story = summary.story;
    let Some(luck) = story.luck else { return assert!(steps.is_empty()) };
    let is_poor = |step: &Step| matches!(step.grade, Grade::Weak | Grade::Impossible);
    let poor = steps.iter().filter(|step| is_poor(step)).count() as u32;
    if let Some(praise) = story.praise {
        assert!(!is_poor(&steps[praise.step as usize]), "{story:?}");
        assert!(2 * praise.shots > praise.of && praise.of - praise.shots <= poor, "{story:?}");
    }
    assert_eq!(story.habit.is_some(), !summary.costliest.is_empty());
    // Only a salvo can excuse a poor shot.
    assert!(story.habit.is_some() || steps.iter().all(|step| !is_poor(step) || step.salvo.is_some()));
    if let Some(habit) = story.habit {
        let step = &steps[habit.step as usize];
        assert!(is_poor(step) && (1..=poor).contains(&habit.times), "{story:?}");
        assert_eq!(habit.kind == Fault::NoRoom, step.chance == 0, "{story:?}");
    }
    let is_hit = shots[luck.step as usize].answer.struck_ship();
    match 10 * i64::from(summary.hits) - i64::from(summary.expected_hits_in_tenths) {
        10.. => assert!(luck.kind == Fortune::Good && is_hit),
        ..=-10 => assert!(luck.kind == Fortune::Bad && !is_hit),
        _ => assert_eq!(luck.kind, Fortune::Even),
    }
}

proptest! {
    #![proptest_config(seeded(8))]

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

    #[test]
    fn following_the_hint_earns_full_skill_and_no_rebuke(seed: u64) {
        let rules = random_rules(&mut dice(seed, 0));
        prop_assume!(rules.size <= 10);
        let mut device = Device::in_battle(against(Level::Easy, rules), seed);
        loop {
            let best = device.app.hint(device.view.revision).map(|hint| hint.best).unwrap_or_default();
            if !device.step(|battle| best[best.len() - 1 - battle.aimed.len()]) {
                break;
            }
        }
        let (steps, summary) = whole_review(&device, Side::First);
        prop_assert!(steps.iter().all(|step| step.grade == Grade::Best && step.best == step.cell));
        prop_assert_eq!((summary.skill, summary.costliest, summary.story.habit), (1000, vec![], None));
    }

    #[test]
    fn a_review_agrees_with_its_numbers(seed: u64) {
        let dice = &mut dice(seed, 0);
        let rules = random_rules(dice);
        prop_assume!(rules.size <= 10);
        let mut device = Device::in_battle(against(Level::Medium, rules), seed);
        while device.step_at_random(dice) {}
        for side in [Side::First, Side::Second] {
            let (steps, summary) = whole_review(&device, side);
            check_verdicts(&steps, device.game().chart(side).shots());
            check_story(&steps, &summary, device.game().chart(side).shots());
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
    let id = GameId(device.disk.last_game()["played"]["id"].as_i64().unwrap());
    assert_eq!(device.app.past_game(id), Err(Refusal::NoSuchGame));
    assert_eq!(device.app.review(id, Side::First, 0), Err(Refusal::NoSuchGame));
    assert_eq!(device.app.hint(device.view.revision), Err(Refusal::NotNow));
}

#[test]
fn statistics_count_all_games_and_list_them_a_page_at_a_time() {
    let mut device = Device::start(
        against(Level::Easy, Setup { size: 5, fleet: vec![2], hit_shoots_again: true, ..Setup::default() }),
        1,
    );
    for game in 1..=45 {
        device.act(Place::Put { cell: cell("A1") });
        if game == 40 {
            device.act(Place::Ready);
            device.step_to_win();
            device.act(GiveUp);
        }
        device.win();
        device.act(Go::PlayAgain);
    }
    let device = device.restarted();
    let Statistics { totals, rows, maps, games, .. } = device.stats();
    assert_eq!((totals.games, totals.wins, totals.streak, totals.best_streak), (45, 44, 5, 39));
    assert_eq!((rows.len(), rows[0].fewest_shots, rows[0].mean_shots_in_tenths), (1, Some(2), Some(20)));
    assert_eq!((games.games.len(), games.next), (20, Some(20)));
    assert!(
        device.listed(device.player(0), GameList::Battles).iter().map(|game| game.number).eq((1..=45).rev())
    );
    assert_eq!(maps.unwrap().hiding[..3], [1000, 1000, 0]);
}
