use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use sjoslag_rules::{Answer, Chart, Dice, Fleet, Rules, dice};

use super::*;

fn at_the_start(rules: Setup, rival: &str, seed: u64) -> Device {
    let mut device = phone("", seed);
    device.choose_options(for_two(false, rules));
    device.act((Setting::OwnBoards(true), Change::NameRival { name: rival.into() }));
    device.act((Go::Start { discard: false }, [Place::Random, Place::Ready]));
    device
}

fn hear(mark: Mark) -> Move {
    Move::Hear { mark, wreck: None }
}

fn aim(at: &str) -> Move {
    Move::Aim { cell: cell(at) }
}

const OWN_START: Move = Move::Starts { side: Side::First };

/// One volley, entered on both devices. The shooter sometimes mishears an answer, and the other a cell.
fn call_volley(shooter: &mut Device, other: &mut Device, dice: &mut Dice) {
    let Battle { targets, volley_size, waters, .. } = shooter.battle().clone();
    assert_eq!(other.battle().targets, targets);
    let cells: Vec<Cell> = targets.sample(dice, volley_size as usize).copied().collect();
    if dice.random_ratio(1, 8) {
        other.act([Move::Aim { cell: *targets.choose(dice).unwrap() }, Move::TakeBack]);
    }
    for &cell in &cells {
        shooter.act(Move::Aim { cell });
        other.act(Move::Aim { cell });
    }
    let shown = other.view.last_shot.as_deref().unwrap_or_else(|| other.battle());
    for &ShotReport { cell, mark, wreck, .. } in &shown.waters.first.shots[waters.second.shots.len()..] {
        if dice.random_ratio(1, 8) && shooter.try_act(hear(*Mark::VARIANTS.choose(dice).unwrap())).is_ok() {
            *shooter = Device::resume(shooter.disk.copy(), dice.random());
            shooter.act(Move::TakeBack);
        }
        assert_eq!(shooter.battle().status.next, Next::Answer { cell });
        if let Err(refusal) = shooter.try_act(hear(mark)) {
            assert!(
                matches!(&refusal, Refusal::WhichWreck(wrecks) if wrecks.contains(&wreck.unwrap())),
                "{refusal:?}"
            );
            shooter.act(Move::Hear { mark, wreck });
        }
    }
}

#[test]
fn two_devices_reach_the_same_end_under_any_rules_though_they_mishear() {
    let presets = [Preset::Classic, Preset::Russian, Preset::Minefield, Preset::Salvo].map(Preset::setup);
    let random = (0..30).map(|seed| random_rules(&mut dice(seed, 1)));
    for (rules, seed) in presets.into_iter().chain(random).zip(0..) {
        let dice = &mut dice(seed, 0);
        let [mut one, mut other] = [0, 1].map(|nth| at_the_start(rules.clone(), "", 2 * seed + nth));
        one.act(OWN_START);
        other.act(Move::Starts { side: Side::Second });
        while let Screen::Battle(battle) = &one.view.screen {
            let (shooter, target) =
                if battle.phase == Phase::Aim { (&mut one, &mut other) } else { (&mut other, &mut one) };
            call_volley(shooter, target, dice);
        }
        assert_agree(&one, &other);
        assert_eq!([one.stats().totals.games, other.stats().totals.games], [1, 1]);
    }
}

#[test]
fn no_true_answer_is_refused_in_a_thousand_games() {
    for seed in 0..1000 {
        let dice = &mut dice(seed, 0);
        let preset = Preset::VARIANTS.get(dice.random_range(0..24));
        let rules = Rules::new(preset.map_or_else(|| random_rules(dice), |it| it.setup())).unwrap();
        let (fleet, mut chart) = (Fleet::random(&rules, dice), Chart::new(&rules));
        while !chart.afloat().is_empty() {
            // A salvo may go on into water that its own sinking has made sure.
            let volley = chart.targets().iter().sample(dice, if rules.setup().salvo { 5 } else { 1 });
            for cell in volley {
                let answer = fleet.answer(&chart, cell);
                match answer {
                    Answer::Sunk(wreck) => {
                        assert!(chart.wrecks_by(cell).contains(&wreck), "{wreck} in {chart:?}")
                    }
                    _ => assert!(chart.allows(cell, answer), "{cell} in {chart:?}"),
                }
                chart.mark(cell, answer).unwrap();
            }
        }
    }
}

#[test]
fn a_false_answer_is_refused_and_going_back_leads_to_the_start() {
    let mut device = at_the_start(small(), "Ola", 1);
    let start = device.battle().clone();
    assert_eq!(
        (start.status.next, start.terms.starter, &start.targets[..]),
        (Next::WhoStarts, None, &[][..])
    );
    device.refuses(Move::TakeBack, Refusal::NotNow);
    device.act(OWN_START);
    device.refuses(hear(Mark::Miss), Refusal::NotNow);
    device.act([aim("A1"), hear(Mark::Hit), aim("E5"), aim("B1"), hear(Mark::Miss), aim("E4"), aim("A2")]);
    [Mark::Miss, Mark::Mine].into_iter().for_each(|mark| device.refuses(hear(mark), Refusal::FalseAnswer));
    assert_eq!(device.app.hint(device.view.revision), Err(Refusal::NotNow));

    let mut next = Vec::new();
    while device.try_act(Move::TakeBack).is_ok() {
        next.push(device.battle().status.next);
    }
    let (listen, answer) = (Next::Listen { shots: 1 }, |at| Next::Answer { cell: cell(at) });
    assert_eq!(next, [listen, answer("B1"), listen, answer("A1"), Next::WhoStarts]);
    assert_eq!(*device.battle(), start);
}

#[test]
fn a_wreck_is_only_asked_for_where_several_are_possible() {
    let mut device = at_the_start(Setup { hit_shoots_again: true, ..small() }, "Ola", 1);
    device.act([OWN_START, aim("A1"), hear(Mark::Hit), aim("B1"), hear(Mark::Hit), aim("C1")]);
    let wrecks = ["A1-C1", "B1-C1"].map(|ship| ship.parse().unwrap());
    device.refuses(hear(Mark::Sunk), Refusal::WhichWreck(wrecks.into()));
    device.refuses(Move::Hear { mark: Mark::Sunk, wreck: "C1-C2".parse().ok() }, Refusal::FalseAnswer);
    device.act([
        Move::Hear { mark: Mark::Sunk, wreck: Some(wrecks[1]) },
        aim("A2"),
        hear(Mark::Hit),
        aim("A3"),
        hear(Mark::Sunk),
    ]);
    assert_eq!(places_of(&device.finished().fleets.second), ["A1-A3".parse().unwrap(), wrecks[1]]);
}

#[test]
fn a_game_counts_against_its_rivals_name_until_its_last_shot_is_taken_back() {
    let win = [OWN_START, aim("A1"), hear(Mark::Hit), aim("A2"), hear(Mark::Sunk)];
    let mut device = at_the_start(Setup { hit_shoots_again: true, ..tiny() }, " Åse ", 1);
    device.act(win);
    assert_eq!((device.score(), &device.finished().terms.sides.second), ((1, 0), &named("Åse")));
    assert_eq!(device.app.review(device.finished().id, Side::First, 0).unwrap().steps[0].cell, cell("A1"));
    device.act(Move::TakeBack);
    let mut device = Device::resume(device.disk.copy(), 2);
    assert_eq!((device.score(), device.stats().totals.games, &device.view.notices), ((0, 0), 0, &vec![]));
    device.act([hear(Mark::Miss), Move::GiveUp { side: Side::Second }]);

    for (name, score) in [("a\u{30a}SE", (2, 0)), ("Ola", (1, 0)), ("", (1, 0))] {
        device.act((Go::Menu, Change::NameRival { name: name.into() }));
        device.act(((Go::Start { discard: false }, [Place::Random, Place::Ready]), win));
        assert_eq!(device.score(), score);
    }
    device.refuses(Change::NameRival { name: "x".repeat(21) }, Refusal::NameTooLong);
    device.refuses(Change::HeadStart { side: Side::First, turns: 1 }, Refusal::BadHeadStart(20));
    let mut other = phone("", 3);
    other.import(&device.export().unwrap());
    assert_eq!((other.stats().scores.len(), other.stats()), (3, device.stats()));
}
