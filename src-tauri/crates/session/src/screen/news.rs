//! What happened in a battle, as one viewer may know it.

use serde::{Deserialize, Serialize};
use sjoslag_game::{Event, Side};
use sjoslag_rules::{Answer, Cell, Ship, ShipClass, Shot};
use specta::Type;
use strum::VariantArray;

use super::ShipNames;
use crate::play::GameEntry;

/// From the least grave to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Miss,
    Hit,
    Mine,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ShotReport {
    pub cell: Cell,
    pub mark: Mark,
    pub wreck: Option<Ship>,
    /// Which ship was struck, if the viewer may know.
    pub ship: Option<ShipNews>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", content = "class", rename_all = "camelCase")]
pub enum ShipNews {
    OwnShipHit(ShipClass),
    OwnShipSunk(ShipClass),
    ShipSunk(ShipClass),
}

/// One side's shots, of one volley or of several in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Shots {
    pub by: Side,
    pub reports: Vec<ShotReport>,
    pub gravest: Mark,
    /// How many got each mark, the gravest first.
    pub tally: Vec<(Mark, u32)>,
    /// The ships that sank, or else those that are known to be hit.
    pub worst: Vec<ShipNews>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    Fired(Shots),
    Skipped { by: Side },
}

impl ShotReport {
    /// `names` are of the fleet that was fired at. A hit names the ship only if that fleet `is_shown`.
    pub(super) fn new(&Shot { cell, answer }: &Shot, names: &ShipNames, is_shown: bool) -> Self {
        let class = names.at(cell);
        let (mark, wreck, ship) = match answer {
            Answer::Miss => (Mark::Miss, None, None),
            Answer::Mine => (Mark::Mine, None, None),
            Answer::Hit => (Mark::Hit, None, class.filter(|_| is_shown).map(ShipNews::OwnShipHit)),
            Answer::Sunk(wreck) if is_shown => (Mark::Sunk, Some(wreck), class.map(ShipNews::OwnShipSunk)),
            Answer::Sunk(wreck) => (Mark::Sunk, Some(wreck), class.map(ShipNews::ShipSunk)),
        };
        Self { cell, mark, wreck, ship }
    }
}

impl Shots {
    /// All that `by` has fired in `news`. Nothing if that is no shot.
    pub(super) fn gathered(by: Side, news: &[News]) -> Option<Self> {
        let volleys = news.iter().filter_map(News::shots).filter(|shots| shots.by == by);
        Self::new(by, volleys.flat_map(|shots| shots.reports.clone()).collect())
    }

    fn new(by: Side, reports: Vec<ShotReport>) -> Option<Self> {
        let marked = |mark: Mark| reports.iter().filter(move |shot| shot.mark == mark);
        let counts = Mark::VARIANTS.iter().rev().map(|&mark| (mark, marked(mark).count() as u32));
        let tally: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
        let gravest = tally.first()?.0;
        let worst = marked(if gravest == Mark::Sunk { Mark::Sunk } else { Mark::Hit });
        Some(Self { by, gravest, tally, worst: worst.filter_map(|shot| shot.ship).collect(), reports })
    }
}

impl News {
    /// `shown` is the side whose fleet is on the screen.
    pub(super) fn new(event: &Event, entry: &GameEntry, shown: Option<Side>) -> Option<Self> {
        match event {
            Event::Fired(by, shots) => {
                let (names, is_shown) = (ShipNames::new(entry, by.other()), shown == Some(by.other()));
                Shots::new(*by, shots.iter().map(|shot| ShotReport::new(shot, &names, is_shown)).collect())
                    .map(Self::Fired)
            }
            Event::Skipped(by) => Some(Self::Skipped { by: *by }),
            Event::Sounded(..) => None,
        }
    }

    /// The last volley of `side` and all that followed it, or everything if it has not fired.
    pub(super) fn since_volley_of(side: Side, entry: &GameEntry, shown: Option<Side>) -> Vec<Self> {
        let events = entry.game.events();
        let last_volley =
            events.iter().rposition(|event| matches!(event, Event::Fired(by, _) if *by == side));
        events[last_volley.unwrap_or(0)..].iter().filter_map(|event| Self::new(event, entry, shown)).collect()
    }

    pub(super) fn by(&self) -> Side {
        let (Self::Fired(Shots { by, .. }) | Self::Skipped { by }) = self;
        *by
    }

    pub(super) fn shots(&self) -> Option<&Shots> {
        if let Self::Fired(shots) = self { Some(shots) } else { None }
    }
}
