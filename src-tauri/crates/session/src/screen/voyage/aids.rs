use serde::Serialize;
use sjoslag_ai::{Reason, Slip};
use sjoslag_rules::Cell;
use specta::Type;

use crate::play::ActiveGame;

/// What a battle of the voyage shows beside the shots. It all follows from what the player knows.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Aids {
    /// Those that sinking the fleet can still bring.
    pub stars: u8,
    /// What is counted against them so far, by the goal's measure.
    pub count: u32,
    /// Why the player's last turn wasted a shot, if it did.
    pub slip: Option<Slip>,
    pub sonars_left: u8,
    /// The cells that the guide or the hint points out.
    pub lit: Vec<Cell>,
    /// Why they are sure, if it is a hint.
    pub reason: Option<Reason>,
    /// As water, by the player.
    pub marked: Vec<Cell>,
}

impl Aids {
    pub(crate) fn new(active: &ActiveGame) -> Option<Self> {
        let (orders, chart, step) =
            (active.orders()?, active.game().chart(active.viewer()), active.hinted_step());
        let tally = orders.goal.tally(active.game(), active.entry().hints);
        let guided = orders.guide.filter(|_| !active.is_finished()).map(|guide| guide.cells(chart));
        let lit = step.map(|step| step.cells).or(guided).unwrap_or_default() & chart.targets();
        Some(Self {
            stars: tally.stars,
            count: tally.count,
            slip: tally.last_slip,
            sonars_left: active.sonars_left(),
            lit: lit.iter().collect(),
            reason: step.map(|step| step.reason),
            marked: active.marked().iter().collect(),
        })
    }
}
