//! Whole games under random rules. A move that the referee refuses fails the step that made it.

use proptest::prelude::*;
use serde_json::Value;
use sjoslag_game::Game;
use sjoslag_rules::{Answer, Cell, Ship, dice};

use crate::support::*;

fn play(options: impl Fn(Setup) -> Options, seed: u64) {
    let dice = &mut dice(seed, 0);
    let setup = random_rules(dice);
    let mut device = Device::start(options(setup.clone()), seed);
    let mut screens = vec![device.view.screen.clone()];
    while device.step_at_random(dice) {
        screens.push(device.view.screen.clone());
        assert!(screens.len() <= 8 * (setup.size * setup.size) as usize, "the game does not end");
    }
    assert_eq!(device.score().0 + device.score().1, 1);
    assert_eq!(Device::resume(device.disk.copy(), 0).view.screen, device.view.screen, "the record replays");
    let game = device.game();
    screens.iter().for_each(|screen| assert_holds_no_secret(screen, &game, device.view.options.table_mode));
}

/// Every cell or ship that a screen names, in any field, must be the viewer's own or a shot's answer.
fn assert_holds_no_secret(screen: &Screen, game: &Game, is_at_table: bool) {
    let mut known: Vec<String> = game.rules().land().iter().map(|cell| cell.to_string()).collect();
    let mut screen = screen.clone();
    match &mut screen {
        Screen::Finished(_) => return,
        Screen::Menu(_) | Screen::Rules(_) | Screen::Challenge(_) => {}
        Screen::Handover(handover) => {
            for shot in handover.fired.iter().flat_map(|fired| &fired.reports) {
                let chart = game.chart(handover.to.other());
                let answer = chart.shots().iter().find(|fired| fired.cell == shot.cell).unwrap().answer;
                known.push(shot.cell.to_string());
                if let Answer::Sunk(wreck) = answer {
                    known.push(wreck.to_string());
                }
            }
        }
        Screen::Placing(placing) => {
            let own = game.fleet(placing.viewer).unwrap().layout();
            known.extend(own.ships.iter().map(Ship::to_string).chain(own.mines.iter().map(Cell::to_string)));
            // There is a spot for every cell. `secrecy` shows that lists like this follow from what is known.
            placing.spots.clear();
        }
        Screen::Battle(battle) => {
            if !is_at_table {
                let own = game.fleet(battle.viewer).unwrap().layout();
                known.extend(
                    own.ships.iter().map(Ship::to_string).chain(own.mines.iter().map(Cell::to_string)),
                );
            }
            for owner in Side::BOTH {
                let waters = &mut battle.waters[owner];
                let fired: Vec<Cell> = game.chart(owner.other()).shots()[..waters.shots.len()]
                    .iter()
                    .map(|shot| shot.cell)
                    .collect();
                let ships = game.fleet(owner).unwrap().ships().iter();
                known.extend(
                    ships.filter(|ship| ship.cells().all(|cell| fired.contains(&cell))).map(Ship::to_string),
                );
                known.extend(fired.iter().map(Cell::to_string));
                // These follow from the answers alone.
                (waters.sure_water, waters.ruled_out) = Default::default();
            }
            (battle.targets, battle.aimed) = Default::default();
        }
    }
    let mut fields = vec![serde_json::to_value(&screen).unwrap()];
    while let Some(field) = fields.pop() {
        match field {
            Value::Array(items) => fields.extend(items),
            Value::Object(entries) => fields.extend(entries.into_values()),
            Value::String(text) if text.starts_with(char::is_uppercase) => {
                assert!(known.contains(&text), "{text} in {screen:?}")
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn against_easy(seed: u64) {
        play(|rules| against(Level::Easy, rules), seed);
    }

    #[test]
    fn against_medium(seed: u64) {
        play(|rules| against(Level::Medium, rules), seed ^ 1);
    }

    #[test]
    fn against_hard(seed: u64) {
        play(|rules| against(Level::Hard, rules), seed ^ 2);
    }

    #[test]
    fn against_admiral(seed: u64) {
        play(|rules| against(Level::Admiral, rules), seed ^ 3);
    }

    #[test]
    fn between_two_people(seed: u64, table_mode: bool) {
        play(|rules| for_two(table_mode, rules), seed);
    }
}
