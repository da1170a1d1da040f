use serde::Serialize;
use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::{Cell, Fleet, Ship};
use specta::Type;

use super::ShotReport;

/// One side's waters, built from the answers alone.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Waters {
    /// Oldest first, each with the answer that it got then.
    pub shots: Vec<ShotReport>,
    pub sure_water: Vec<Cell>,
    /// Cells that may be fired at, though no ship can lie there: diagonal to a hit, where ships may not touch.
    pub ruled_out: Vec<Cell>,
    /// The shots of the last turn at these waters.
    pub latest: Vec<Cell>,
    pub afloat: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct ShownFleet {
    pub ships: Vec<Ship>,
    pub mines: Vec<Cell>,
}

impl Waters {
    pub(super) fn new(game: &Game, owner: Side) -> Self {
        let chart = game.chart(owner.other());
        Self {
            shots: chart.shots().iter().map(|shot| ShotReport::new(shot, None)).collect(),
            sure_water: chart.sure_water().iter().collect(),
            ruled_out: (chart.targets() - chart.sensible_targets()).iter().collect(),
            latest: match game.hunted() {
                Some(_) => chart.shots().last().map(|shot| shot.cell).into_iter().collect(),
                None => last_turn(game.events(), owner.other()),
            },
            afloat: chart.afloat().to_vec(),
        }
    }
}

/// The last shots that `shooter` fired with none of the other side's between them.
fn last_turn(events: &[Event], shooter: Side) -> Vec<Cell> {
    let volleys = events.iter().rev().filter_map(|event| match event {
        Event::Fired(by, shots) => Some((*by, shots)),
        Event::Skipped(_) => None,
    });
    let run = volleys.skip_while(|&(by, _)| by != shooter).take_while(|&(by, _)| by == shooter);
    run.flat_map(|(_, shots)| shots).map(|shot| shot.cell).collect()
}

impl ShownFleet {
    pub(super) fn new(fleet: &Fleet) -> Self {
        Self { ships: fleet.ships().to_vec(), mines: fleet.layout().mines.clone() }
    }
}
