//! Worked examples of turn order. Both sides hide the same way:
//!
//! ```text
//!    A B C D E
//! 1  ■ ■ · · ·
//! 3  ■ · · · ■
//! 5  * * * · ·    * is a mine, where the rules have three
//! ```

use sjoslag_game::Side::{First, Second};
use sjoslag_game::{Action, Event, Foul, Game, HeadStart, Outcome, Side};
use sjoslag_rules::{Answer, Cell, Clash, FleetError, Layout, Rules, Setup};
use strum::VariantArray;

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn game(setup: Setup) -> Game {
    game_with(setup, None)
}

fn game_with(setup: Setup, head_start: Option<HeadStart>) -> Game {
    let mines = cells("A5 B5 C5")[..setup.mines as usize].to_vec();
    let layout = Layout { ships: ["A1-B1", "A3", "E3"].map(|ship| ship.parse().unwrap()).into(), mines };
    let rules = Rules::new(Setup { size: 5, fleet: vec![2, 1, 1], ..setup }).unwrap();
    let mut game = Game::with_head_start(rules, First, head_start);
    Side::BOTH.into_iter().for_each(|side| game.apply(side, Action::Place(layout.clone())).unwrap());
    game
}

fn play(game: &mut Game, volleys: &[(Side, &str)]) {
    for &(side, volley) in volleys {
        assert_eq!(game.apply(side, Action::Fire(cells(volley))), Ok(()), "{side:?} fires {volley}");
    }
}

#[test]
fn turns_alternate_even_after_a_hit() {
    let mut game = game(Setup::default());
    play(&mut game, &[(First, "A1"), (Second, "C3"), (First, "B1")]);
    assert_eq!(game.turn(), Some(Second));
}

#[test]
fn a_run_of_hits_keeps_the_turn_and_can_end_the_game() {
    let mut game = game(Setup { hit_shoots_again: true, ..Setup::default() });
    play(
        &mut game,
        &[(First, "A1"), (First, "D4"), (Second, "A3"), (Second, "E3"), (Second, "A1"), (Second, "B1")],
    );
    assert_eq!(game.outcome(), Some(Outcome { winner: Second, gave_up: false }));
    assert_eq!(game.apply(Second, Action::Fire(cells("C3"))), Err(Foul::GameOver));
}

#[test]
fn a_mine_ends_a_run_and_costs_the_next_turn() {
    let mut game = game(Setup { mines: 3, hit_shoots_again: true, ..Setup::default() });
    play(&mut game, &[(First, "A1"), (First, "A5"), (Second, "D1")]);
    assert_eq!(game.events().last(), Some(&Event::Skipped(First)));
    play(&mut game, &[(Second, "D2"), (First, "D1")]);
}

#[test]
fn when_both_owe_both_pay() {
    let mut game = game(Setup { mines: 3, ..Setup::default() });
    play(&mut game, &[(First, "A5"), (Second, "A5")]);
    assert_eq!(game.events()[2..], [Event::Skipped(First), Event::Skipped(Second)]);
    assert_eq!(game.turn(), Some(First));
}

#[test]
fn a_salvo_owes_a_turn_for_each_mine() {
    let mut game = game(Setup { mines: 3, salvo: true, ..Setup::default() });
    play(&mut game, &[(First, "A5 B5 D5"), (Second, "A5 D1 D2")]);
    assert_eq!(game.events()[2..], [Event::Skipped(First), Event::Skipped(Second), Event::Skipped(First)]);
    assert_eq!(game.turn(), Some(Second));
}

#[test]
fn a_salvo_has_a_shot_for_each_own_ship_and_stops_at_the_last_sinking() {
    let mut game = game(Setup { salvo: true, ..Setup::default() });
    play(&mut game, &[(First, "A3 E3 A1")]);
    assert_eq!(game.apply(Second, Action::Fire(cells("C1 C2"))), Err(Foul::ShotCount(1)));
    play(&mut game, &[(Second, "C1"), (First, "D1 B1 D2")]);
    assert_eq!(game.outcome().unwrap().winner, First);
    assert_eq!(game.chart(First).shots().len(), 5);
}

#[test]
fn a_salvo_shrinks_to_the_cells_that_are_left() {
    let mut game = game(Setup { salvo: true, ..Setup::default() });
    let water: Vec<Cell> =
        (game.rules().board() - game.fleet(First).unwrap().layout().hulls()).iter().collect();
    for volley in water.chunks(3) {
        Side::BOTH.into_iter().for_each(|side| game.apply(side, Action::Fire(volley.to_vec())).unwrap());
    }
    play(&mut game, &[(First, "A1 A3 E3"), (Second, "A1")]);
    assert_eq!(game.volley_size(First), 1);
}

#[test]
fn a_foul_changes_nothing() {
    let mut game = game(Setup { no_touching: true, ..Setup::default() });
    play(&mut game, &[(First, "A3"), (Second, "C3")]);
    let before = game.clone();
    let cell = |text| cells(text)[0];
    for (side, volley, foul) in [
        (Second, "D4", Foul::OutOfTurn),
        (First, "A3", Foul::AlreadyShot(cell("A3"))),
        (First, "B4", Foul::SureWater(cell("B4"))),
        (First, "F1", Foul::OffBoard(cell("F1"))),
        (First, "", Foul::ShotCount(1)),
    ] {
        assert_eq!(game.apply(side, Action::Fire(cells(volley))), Err(foul));
        assert_eq!(game, before);
    }
}

#[test]
fn a_head_start_opens_the_game_and_is_owed_as_for_mines() {
    let head_start = Some(HeadStart { side: Second, turns: 2 });
    let mut game = game_with(Setup::default(), head_start);
    play(&mut game, &[(Second, "C1"), (Second, "C2"), (Second, "C3"), (First, "C1"), (Second, "C4")]);
    assert_eq!((game.head_start(), Game::replay(game.record().clone())), (head_start, Ok(game)));

    // A mine costs one of the extra turns.
    let mut game = game_with(Setup { mines: 3, ..Setup::default() }, head_start);
    play(&mut game, &[(Second, "A5"), (Second, "C2"), (First, "C1")]);
}

#[test]
fn a_head_start_has_a_limit_and_comes_first() {
    let salvo = Setup { salvo: true, ..Setup::default() };
    let wish = |turns| Some(HeadStart { side: First, turns });
    assert_eq!(game_with(Setup::default(), wish(21)).head_start(), wish(20));
    assert_eq!(game_with(salvo.clone(), wish(21)).head_start(), wish(5));
    assert_eq!(game_with(salvo.clone(), wish(0)).head_start(), None);

    assert_eq!(game(salvo.clone()).apply(First, Action::HeadStart(1)), Err(Foul::OutOfTurn));
    let mut fresh = Game::new(Rules::new(salvo).unwrap(), First);
    assert_eq!(fresh.apply(Second, Action::HeadStart(1)), Err(Foul::OutOfTurn));
    assert_eq!(fresh.apply(First, Action::HeadStart(6)), Err(Foul::HeadStart(5)));
}

#[test]
fn an_offer_helps_the_loser_more_than_the_head_start_in_force() {
    let to = |side, turns| Some(HeadStart { side, turns });
    let offer = |behind, in_force| HeadStart::offer(Second, behind, &Setup::default(), in_force);
    assert_eq!(
        [7.4, 90.0, 0.9, -3.0].map(|behind| offer(behind, None)),
        [to(Second, 7), to(Second, 20), None, None]
    );
    assert_eq!([9.0, 7.0].map(|behind| offer(behind, to(Second, 7))), [to(Second, 9), None]);
    assert_eq!(
        [-3.0, 0.0, -12.0].map(|behind| offer(behind, to(First, 10))),
        [to(First, 3), to(Second, 0), None]
    );
    assert_eq!(HeadStart::offer(Second, 9.0, &sjoslag_rules::Preset::Salvo.setup(), None), to(Second, 5));
}

#[test]
fn in_a_hunt_one_side_fires_every_shot_and_has_no_fleet() {
    for &preset in sjoslag_rules::Preset::VARIANTS {
        let rules = preset.rules();
        let layout = sjoslag_rules::Fleet::random(&rules, &mut sjoslag_rules::dice(1, 0)).layout().clone();
        let mut game = Game::hunt(rules.clone(), layout.clone()).unwrap();
        for (side, action) in [
            (Side::First, Action::Place(layout.clone())),
            (Side::Second, Action::Hide(layout.clone())),
            (Side::Second, Action::Fire(vec![Cell::new(0, 0)])),
            (Side::Second, Action::GiveUp),
        ] {
            assert_eq!(game.apply(side, action), Err(Foul::OutOfTurn));
        }
        while game.outcome().is_none() {
            assert_eq!(game.turn(), Some(Side::First));
            let volley = game.chart(Side::First).targets().iter().take(game.volley_size(Side::First));
            game.apply(Side::First, Action::Fire(volley.collect())).unwrap();
        }
        assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(Side::First));
        assert_eq!(Game::replay(game.record().clone()), Ok(game));
        assert_eq!(
            Game::new(rules, Side::First).apply(Side::First, Action::Hide(layout)),
            Err(Foul::OutOfTurn)
        );
    }
}

#[test]
fn nothing_lies_on_an_island_and_a_shot_at_one_costs_nothing() {
    let mut game = game(Setup { islands: cells("C1 A2"), no_touching: true, ..Setup::default() });
    let before = game.clone();
    assert_eq!(game.apply(First, Action::Fire(cells("C1"))), Err(Foul::Island(cells("C1")[0])));
    assert_eq!(game, before);
    play(&mut game, &[(First, "A1"), (Second, "E5"), (First, "B1")]);
    assert_eq!(game.chart(First).sure_water(), cells("B2 C2").into_iter().collect());

    let rules = Rules::new(Setup { mines: 1, fleet: vec![2], ..game.rules().setup().clone() }).unwrap();
    for (ship, mine, aground) in [("B1-C1", "E5", "B1-C1"), ("A1-B1", "A2", "A2")] {
        let layout = Layout { ships: vec![ship.parse().unwrap()], mines: cells(mine) };
        let refusal = Foul::Fleet(FleetError::Misplaced(aground.parse().unwrap(), Clash::OnIsland));
        assert_eq!(Game::new(rules.clone(), First).apply(First, Action::Place(layout)), Err(refusal));
    }
}

#[test]
fn the_sonar_counts_ship_cells_hit_or_not_and_costs_no_shot() {
    let mut game = game(Setup { mines: 3, ..Setup::default() });
    play(&mut game, &[(First, "A1"), (Second, "E5")]);
    let mut sound = |side, cell| game.apply(side, Action::Sonar(cells(cell)[0]));
    assert_eq!([sound(First, "A1"), sound(First, "B5")], [Ok(()); 2]);
    assert_eq!(sound(First, "B2"), Err(Foul::AlreadySounded), "a square by the edge slides in");
    assert_eq!(sound(First, "F1"), Err(Foul::OffBoard(cells("F1")[0])));
    assert_eq!(sound(Second, "C3"), Err(Foul::OutOfTurn));
    assert_eq!(game.chart(First).clues().iter().map(|clue| clue.ship_cells).collect::<Vec<_>>(), [3, 1]);
    assert_eq!((game.turn(), game.shots_fired(First)), (Some(First), 1));
    assert_eq!(Game::replay(game.record().clone()), Ok(game));
}

#[test]
fn counts_open_a_hunt_and_their_given_cells_are_no_shots() {
    let mut battle = game(Setup { no_touching: true, ..Setup::default() });
    let mut hunt =
        Game::hunt(battle.rules().clone(), battle.fleet(Second).unwrap().layout().clone()).unwrap();
    assert_eq!(battle.apply(First, Action::Counts(Vec::new())), Err(Foul::OutOfTurn));
    for given in ["A1 B1 A3 E3", "A1 A1", "F1"] {
        assert_eq!(hunt.apply(First, Action::Counts(cells(given))), Err(Foul::OutOfTurn), "{given}");
    }
    assert_eq!(hunt.apply(First, Action::Counts(cells("E3"))), Ok(()));
    let chart = hunt.chart(First);
    assert_eq!(
        chart.clues().iter().map(|clue| clue.ship_cells).collect::<Vec<_>>(),
        [2, 0, 2, 0, 0, 2, 1, 0, 0, 1]
    );
    assert_eq!(chart.sensible_targets(), cells("A1 B1 A3 B3").into_iter().collect());
    assert_eq!((hunt.shots_fired(First), chart.wrecks().len()), (0, 1));
    assert_eq!(hunt.apply(First, Action::Counts(Vec::new())), Err(Foul::OutOfTurn));
}

/// The first side's fleet is as in the other tests, and the second's is elsewhere.
fn on_own_boards(setup: Setup) -> Game {
    let mut record = game(setup).record().clone();
    record.actions[1].1 = Action::PlaceElsewhere;
    Game::replay(record).unwrap()
}

#[test]
fn a_salvo_at_a_fleet_that_is_elsewhere_waits_for_each_answer_and_ends_at_the_last_sinking() {
    let mut game = on_own_boards(Setup { salvo: true, ..Setup::default() });
    let sunk = |ship: &str| Action::Answer(Answer::Sunk(ship.parse().unwrap()));
    assert_eq!(game.apply(Second, Action::Answer(Answer::Miss)), Err(Foul::OutOfTurn));
    play(&mut game, &[(First, "A1 C3 E5")]);
    assert_eq!(game.apply(First, Action::Fire(cells("A2 A3 A4"))), Err(Foul::OutOfTurn));
    assert_eq!(game.apply(First, Action::Answer(Answer::Miss)), Err(Foul::OutOfTurn));
    assert_eq!(game.apply(Second, sunk("A1-B1")), Err(Foul::FalseAnswer));
    for (answer, left) in [(Action::Answer(Answer::Hit), "C3 E5"), (sunk("C3"), "E5"), (sunk("E5"), "")] {
        assert_eq!((game.turn(), game.events()), (Some(First), &[][..]));
        game.apply(Second, answer).unwrap();
        assert_eq!(game.unanswered(), cells(left));
    }
    play(&mut game, &[(Second, "B2"), (First, "A2 B4 B5")]);
    game.apply(Second, sunk("A1-A2")).unwrap();
    assert_eq!(
        (game.outcome(), game.unanswered()),
        (Some(Outcome { winner: First, gave_up: false }), &[][..])
    );
}

#[test]
fn a_side_that_holds_its_fire_is_hunted_whoever_starts() {
    let mut hunt = game(Setup::default());
    hunt.apply(First, Action::HoldFire).unwrap();
    play(&mut hunt, &[(Second, "E5"), (Second, "A1")]);
    assert_eq!((hunt.hunted(), hunt.apply(Second, Action::HoldFire)), (Some(First), Err(Foul::OutOfTurn)));

    let mut begun = game(Setup::default());
    play(&mut begun, &[(First, "E5")]);
    for mut game in [begun, on_own_boards(Setup::default())] {
        assert_eq!(game.apply(Second, Action::HoldFire), Err(Foul::OutOfTurn));
    }
}
