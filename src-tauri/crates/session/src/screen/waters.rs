use serde::Serialize;
use sjoslag_game::{Event, Side};
use sjoslag_rules::{Area, Cell, Clue, Ship, ShipClass};
use specta::Type;

use super::{ListedShip, ShipNames, ShotReport};
use crate::play::GameEntry;

/// One side's waters, built from the answers alone.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Waters {
    /// Oldest first, each with the answer that it got then.
    pub shots: Vec<ShotReport>,
    pub sure_water: Vec<Cell>,
    /// Cells that may be fired at, though no ship can lie there: diagonal to a hit where ships may not touch,
    /// or in an area whose ship cells are all found.
    pub ruled_out: Vec<Cell>,
    /// The shots of the last turn at these waters.
    pub latest: Vec<Cell>,
    pub ships: Vec<ListedShip>,
    /// Oldest first.
    pub clues: Vec<ShownClue>,
}

/// An area has so many ship cells, of which some are `found`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ShownClue {
    pub area: Area,
    pub all: u8,
    pub found: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct ShownFleet {
    pub ships: Vec<ShownShip>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct ShownShip {
    pub place: Ship,
    pub class: ShipClass,
}

impl Waters {
    pub(super) fn new(entry: &GameEntry, owner: Side) -> Self {
        let (game, names) = (&entry.game, ShipNames::new(entry, owner));
        let chart = game.chart(owner.other());
        let struck = chart.struck();
        let shown = |&Clue { area, cells, ship_cells }: &Clue| ShownClue {
            area,
            all: ship_cells as u8,
            found: (cells & struck).len() as u8,
        };
        Self {
            shots: chart.shots().iter().map(|shot| ShotReport::new(shot, &names, false)).collect(),
            sure_water: chart.sure_water().iter().collect(),
            ruled_out: (chart.targets() - chart.sensible_targets()).iter().collect(),
            latest: match game.hunted() {
                Some(_) => last_turn(game.events(), owner.other()).into_iter().take(1).collect(),
                None => last_turn(game.events(), owner.other()),
            },
            ships: names.listed(),
            clues: chart.clues().iter().map(shown).collect(),
        }
    }
}

/// The last shots that `shooter` fired with none of the other side's between them, the last volley first.
fn last_turn(events: &[Event], shooter: Side) -> Vec<Cell> {
    let volleys = events.iter().rev().filter_map(|event| match event {
        Event::Fired(by, shots) => Some((*by, shots)),
        Event::Skipped(_) | Event::Sounded(..) => None,
    });
    let run = volleys.skip_while(|&(by, _)| by != shooter).take_while(|&(by, _)| by == shooter);
    run.flat_map(|(_, shots)| shots).map(|shot| shot.cell).collect()
}

impl ShownFleet {
    /// Empty for a side that has no fleet. Of one that is elsewhere, only the wrecks are known.
    pub(super) fn new(entry: &GameEntry, owner: Side) -> Self {
        let names = ShipNames::new(entry, owner);
        let ships = names.places().map(|(place, class)| ShownShip { place, class });
        let mines = entry.game.fleet(owner).map(|fleet| fleet.layout().mines.clone());
        Self { ships: ships.collect(), mines: mines.unwrap_or_default() }
    }
}
