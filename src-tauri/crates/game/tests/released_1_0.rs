//! A program written against release 1.0. It must build and pass in every later one: never edit it.

use sjoslag_game::{Action, Event, Foul, Game, Outcome, Record, Side};
use sjoslag_rules::{Answer, Cell, FleetError, Layout, Rules, Setup, Shot};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn fire(text: &str) -> Action {
    Action::Fire(vec![cell(text)])
}

fn placed() -> Game {
    let setup = Setup { size: 5, fleet: vec![1, 1], no_touching: true, mines: 1, ..Setup::default() };
    let mut game = Game::new(Rules::new(setup).unwrap(), Side::Second);
    let refusal = game.apply(Side::First, Action::Place(Layout::default()));
    assert_eq!(refusal, Err(Foul::Fleet(FleetError::WrongShips)));
    for side in Side::BOTH {
        let ships = ["A1", "E5"].map(|ship| ship.parse().unwrap()).into();
        game.apply(side, Action::Place(Layout { ships, mines: vec![cell("C3")] })).unwrap();
    }
    game
}

#[test]
fn a_whole_game_and_its_record() {
    let (mut game, [first, second]) = (placed(), Side::BOTH);
    assert_eq!((game.turn(), game.volley_size(second), first.other()), (Some(second), 1, second));
    assert_eq!((game.rules().size(), game.fleet(first).unwrap().ships().len()), (5, 2));
    game.apply(second, fire("C3")).unwrap();
    game.apply(first, fire("A1")).unwrap();
    assert_eq!(game.events()[0], Event::Fired(second, vec![Shot { cell: cell("C3"), answer: Answer::Mine }]));
    assert_eq!((&game.events()[2], game.chart(first).afloat()), (&Event::Skipped(second), &[1][..]));

    assert_eq!(game.check_target(second, cell("A1")), Err(Foul::OutOfTurn));
    assert_eq!(game.check_target(first, cell("F1")), Err(Foul::OffBoard(cell("F1"))));
    assert_eq!(game.check_target(first, cell("A1")), Err(Foul::AlreadyShot(cell("A1"))));
    assert_eq!(game.check_target(first, cell("B2")), Err(Foul::SureWater(cell("B2"))));
    assert_eq!(game.apply(first, Action::Fire(Vec::new())), Err(Foul::ShotCount(1)));

    game.apply(first, fire("E5")).unwrap();
    assert!(matches!(game.outcome(), Some(Outcome { winner: Side::First, gave_up: false, .. })));
    assert_eq!(game.apply(second, Action::GiveUp), Err(Foul::GameOver));

    let actions = game.record().actions.clone();
    let record = Record { rules: game.rules().clone(), starter: second, actions };
    assert_eq!(Game::replay(record.clone()), Ok(game.clone()));
    assert_eq!(Game::try_from(Record::from(game.clone())), Ok(game));
}

#[test]
fn giving_up() {
    let mut game = placed();
    game.apply(Side::First, Action::GiveUp).unwrap();
    assert!(matches!(game.outcome(), Some(Outcome { winner: Side::Second, gave_up: true, .. })));
}
