//! The status is true, and ends with who does what now.

use proptest::prelude::*;
use sjoslag_game::Side::{First, Second};
use sjoslag_rules::dice;

use crate::support::*;

fn with_mines(mines: u32) -> Setup {
    Setup { mines, ..Preset::Quick.setup() }
}

fn shoot_mine(device: &mut Device) {
    let mine = device.game().fleet(device.battle().viewer.other()).unwrap().layout().mines[0];
    device.act(Move::Shoot { cell: mine });
}

fn pass(device: &mut Device) {
    device.act((Move::EndTurn, Go::TakeDevice));
}

fn told(device: &Device) -> (Vec<Side>, Vec<Note>, Next) {
    let Status { shots, notes, next } = device.battle().status.clone();
    (shots.iter().map(|shots| shots.by).collect(), notes, next)
}

fn fire(side: Side, again: bool) -> Next {
    Next::Fire { side, again, salvo: None }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_names_the_shooter_and_the_salvo_and_never_says_that_the_shooter_skips(seed: u64, opponent in 0..3usize, has_head_start: bool) {
        let dice = &mut dice(seed, 0);
        let rules = random_rules(dice);
        let options = if opponent == 0 { against(Level::Easy, rules.clone()) } else { for_two(opponent == 2, rules.clone()) };
        let mut device = Device::open(Disk::default(), seed);
        device.choose_options(options);
        device.act(Change::HeadStart { side: First, turns: 4 * u8::from(has_head_start) });
        device.act(Go::Start { discard: false });
        for _ in 0..80 {
            device.step_at_random(dice);
            let Screen::Battle(battle) = &device.view.screen else { continue };
            let game = device.game();
            let shooter = game.turn().unwrap();
            match battle.status.next {
                Next::Fire { side, salvo, .. } => {
                    prop_assert_eq!((side, salvo), (shooter, rules.salvo.then(|| game.volley_size(side) as u32)));
                }
                next => prop_assert_eq!((next, battle.phase), (Next::EndTurn, Phase::EndTurn)),
            }
            for note in &battle.status.notes {
                match *note {
                    Note::Skip { skip: Skip::Owes { side, turns } } | Note::Skip { skip: Skip::Skips { side, more: turns } } => prop_assert!(side != shooter && turns == u32::from(game.owed(side))),
                    Note::Skip { skip: Skip::Skipped { .. } } => prop_assert!(false, "only a hand-over tells of it"),
                    Note::LastShip { owner } => prop_assert_eq!(battle.waters[owner].ships.iter().filter(|ship| !ship.is_sunk).count(), 1),
                    Note::Skip { skip: Skip::Cancel { in_full } } => {
                        let has_hit_mine = |owner| battle.waters[owner].shots.iter().any(|shot: &ShotReport| shot.mark == Mark::Mine);
                        prop_assert!(has_hit_mine(First) && has_hit_mine(Second));
                        prop_assert!(!in_full || game.owed(shooter.other()) == 0);
                    }
                    Note::Starter => prop_assert!(game.events().is_empty()),
                    Note::HeadStart { side, turns } => prop_assert_eq!((side, turns), (shooter, u32::from(game.owed(shooter.other())) + 1)),
                    Note::Touching | Note::WasSeen | Note::FiresLater => prop_assert!(false, "only a hunt opens with it"),
                    Note::Lesson | Note::Sounding { .. } => prop_assert!(false, "only the voyage has {note:?}"),
                    Note::MineInHeadStart => prop_assert!(has_head_start && battle.status.shots[0].reports.iter().any(|shot| shot.mark == Mark::Mine)),
                }
            }
        }
    }
}

#[test]
fn a_skip_is_told_until_it_is_paid() {
    let mut device = Device::in_battle(against(Level::Easy, with_mines(1)), 1);
    assert_eq!(told(&device), (vec![], vec![Note::Starter], fire(First, false)));
    shoot_mine(&mut device);
    assert_eq!(
        told(&device),
        (vec![First], vec![Note::Skip { skip: Skip::Owes { side: First, turns: 1 } }], fire(Second, false))
    );
    device.advance();
    assert_eq!(
        told(&device),
        (
            vec![First, Second],
            vec![Note::Skip { skip: Skip::Skips { side: First, more: 0 } }],
            fire(Second, true)
        )
    );
    device.advance();
    assert_eq!(told(&device), (vec![First, Second], vec![], fire(First, false)));
}

#[test]
fn each_skip_for_two_mines_is_told_with_what_is_left_and_so_do_the_hand_overs() {
    let mut device = Device::in_battle(for_two(false, Setup { salvo: true, ..with_mines(2) }), 1);
    let layout = device.game().fleet(Second).unwrap().layout().clone();
    layout.mines.iter().chain([&layout.ships[0].start()]).for_each(|&cell| device.act(Move::Aim { cell }));
    device.act([Move::Fire, Move::EndTurn]);
    assert_eq!(device.handover().skips, [Skip::Owes { side: First, turns: 2 }]);
    device.act(Go::TakeDevice);

    let own = device.game().fleet(First).unwrap().layout().clone();
    let mut water = device
        .battle()
        .targets
        .clone()
        .into_iter()
        .filter(|it| !own.hulls().contains(*it) && !own.mines.contains(it));
    for more in [Some(1), Some(0), None] {
        water.by_ref().take(3).for_each(|cell| device.act(Move::Aim { cell }));
        device.act(Move::Fire);
        assert_eq!(
            told(&device).1,
            Vec::from_iter(more.map(|more| Note::Skip { skip: Skip::Skips { side: First, more } }))
        );
    }
    device.act(Move::EndTurn);
    assert_eq!(device.handover().skips, [Skip::Skipped { side: First, turns: 2 }]);
}

#[test]
fn two_mines_in_a_row_cancel_for_both_players() {
    let cancel = || vec![Note::Skip { skip: Skip::Cancel { in_full: true } }];
    let mut device = Device::in_battle(for_two(false, with_mines(1)), 1);
    shoot_mine(&mut device);
    pass(&mut device);
    assert_eq!(
        told(&device),
        (vec![First], vec![Note::Skip { skip: Skip::Owes { side: First, turns: 1 } }], fire(Second, false))
    );
    shoot_mine(&mut device);
    assert_eq!(told(&device), (vec![Second], cancel(), Next::EndTurn));
    pass(&mut device);
    assert_eq!(told(&device), (vec![Second], cancel(), fire(First, false)));
    device.step_to_win();
    pass(&mut device);
    assert_eq!(told(&device), (vec![First], vec![], fire(Second, false)));

    let mut table = Device::in_battle(for_two(true, with_mines(1)), 1);
    (0..2).for_each(|_| shoot_mine(&mut table));
    assert_eq!(told(&table), (vec![Second], cancel(), fire(First, false)));
}

#[test]
fn a_sinking_stays_first_through_the_computers_miss_and_the_last_ship_is_made_known() {
    let mut device = Device::in_battle(against(Level::Easy, Setup { fleet: vec![1, 1], ..with_mines(0) }), 1);
    device.step_to_win();
    device.advance();
    assert_eq!(
        told(&device),
        (vec![First, Second], vec![Note::LastShip { owner: Second }], fire(First, false))
    );
    assert!(device.battle().recap.is_empty());
}

#[test]
fn a_hit_that_shoots_again_says_so_against_any_opponent() {
    let rules = || Setup { hit_shoots_again: true, ..with_mines(0) };
    for options in [against(Level::Easy, rules()), for_two(false, rules()), for_two(true, rules())] {
        let mut device = Device::in_battle(options, 1);
        device.step_to_win();
        assert_eq!(told(&device), (vec![First], vec![], fire(First, true)));
    }
}

#[test]
fn a_salvo_is_summed_up_with_the_gravest_first_and_only_the_owner_learns_which_ship_is_hit() {
    let rules = Setup { fleet: vec![3, 2, 2, 2], salvo: true, ..with_mines(0) };
    let mut device = Device::in_battle(for_two(false, rules), 1);
    let ships = device.game().fleet(Second).unwrap().ships().to_vec();
    ships[1].cells().chain(ships[0].cells().take(2)).for_each(|cell| device.act(Move::Aim { cell }));
    device.act(Move::Fire);
    let shots = device.battle().status.shots[0].clone();
    assert_eq!(
        (shots.tally, shots.worst),
        (vec![(Mark::Sunk, 1), (Mark::Hit, 3)], vec![ShipNews::ShipSunk(ShipClass::TwoDecker)])
    );
    assert_eq!(shots.reports.iter().flat_map(|shot| shot.ship).count(), 1);

    pass(&mut device);
    let shots = &device.battle().status.shots[0];
    assert_eq!(shots.worst, [ShipNews::OwnShipSunk(ShipClass::TwoDecker)]);
    assert!(shots.reports.iter().any(|shot| shot.ship == Some(ShipNews::OwnShipHit(ShipClass::ThreeDecker))));
}
