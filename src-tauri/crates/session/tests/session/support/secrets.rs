use serde_json::Value;
use sjoslag_game::Game;
use sjoslag_rules::Answer;

use super::*;

/// Every cell or ship that a screen names, in any field, must be the viewer's own or a shot's answer.
pub fn assert_holds_no_secret(screen: &Screen, game: &Game, is_at_table: bool) {
    let mut known: Vec<String> = game.rules().land().iter().map(|cell| cell.to_string()).collect();
    let mut screen = screen.clone();
    match &mut screen {
        Screen::Finished(_) | Screen::Letter(_) => return,
        Screen::Menu(_) | Screen::Rules(_) => {}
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
