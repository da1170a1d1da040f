//! Teaching by showing. A guide is given the chart alone, so it knows no more than the player.

use serde::{Deserialize, Serialize};
use sjoslag_ai::{Leads, hard_choices};
use sjoslag_rules::{CellSet, Chart, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Guide {
    /// A hand points at one good cell.
    Hand,
    /// The cells to try after a hit are lit. The next two light them too.
    FollowUp,
    /// One colour of a checkerboard is lit.
    Checkerboard,
    /// The cells where the longest ship can lie are lit.
    LongestShip,
}

impl Guide {
    pub fn cells(self, chart: &Chart) -> CellSet {
        let leads = Leads::new(chart);
        match self {
            Self::Hand => {
                leads.follow_ups().first().or_else(|| hard_choices(chart).first()).into_iter().collect()
            }
            _ if !chart.hits().is_empty() => leads.follow_ups(),
            Self::FollowUp => CellSet::EMPTY,
            Self::Checkerboard => {
                let colour = chart.shots().first().map_or(0, |shot| shot.cell.colour());
                leads.searches().iter().filter(|cell| cell.colour() == colour).collect()
            }
            Self::LongestShip => {
                let places = chart.afloat().first().into_iter().flat_map(|&length| chart.places(length));
                places.flat_map(Ship::cells).collect()
            }
        }
    }
}
