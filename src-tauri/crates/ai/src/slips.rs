//! Tells a wasted shot by rules of thumb that a child can follow, so bad luck never makes one.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Cell, CellSet, Chart, Direction, Ship, Shot};

use crate::Heat;
use crate::coach::searching_shots;
use crate::density::hard_choices;

/// A cell beside a miss is a sound choice if ships fit it in this share of the ways of the best cell.
const SOUND: f64 = 0.7;

/// Why a shot was wasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Slip {
    /// A ship was hit and afloat, and no shot of the turn went beside a hit.
    LeftAHit,
    /// It went beside hits in a row, while the row could have gone on.
    OffTheLine,
    /// No ship that is afloat has a place there.
    NoRoom,
    /// It searched right beside an earlier search's miss, with better cells open.
    BesideAMiss,
}

/// The cells that are worth a shot, by the chart before a turn.
pub struct Leads {
    /// Where some ship that is afloat could lie.
    room: CellSet,
    beside_hits: CellSet,
    /// Beside a hit, or as likely to have the rest of its ship.
    on_the_trail: CellSet,
    /// Where a row of hits could go on.
    line_ends: CellSet,
    beside_lone_hits: CellSet,
    too_close: CellSet,
}

impl Leads {
    pub fn new(chart: &Chart) -> Self {
        let hits = chart.hits();
        // The last ship must have all the hits.
        let places = chart.afloat().iter().flat_map(|&length| chart.places(length));
        let places: Vec<Ship> =
            places.filter(|ship| chart.afloat().len() > 1 || (hits - ship.body()).is_empty()).collect();
        let heat = Heat::covering(places.iter().map(|&ship| (ship, 1.0)));
        let room: CellSet = chart.targets().iter().filter(|&cell| heat[cell] > 0.0).collect();
        let beside_hits = hits.with_sides() & chart.targets();
        let pairs = Ship::all_within(hits, 2);
        let lone_hits = hits - pairs.flat_map(Ship::cells).collect();
        Self {
            room,
            beside_hits,
            on_the_trail: beside_hits | hard_choices(chart),
            line_ends: line_ends(&places, hits) & room,
            beside_lone_hits: lone_hits.with_sides(),
            too_close: too_close(chart, &heat, room),
        }
    }

    /// Where to go on with the ships that are hit. Empty if none is.
    pub fn follow_ups(&self) -> CellSet {
        if self.line_ends.is_empty() { self.beside_hits & self.room } else { self.line_ends }
    }

    /// Where to search, with no ship hit.
    pub fn searches(&self) -> CellSet {
        self.room - self.too_close
    }

    /// For each wasted shot of one turn, the first of the `watched` slips that it makes. Nobody would call a
    /// hit wasted, however it was aimed.
    pub fn slips(&self, volley: &[Shot], watched: &[Slip]) -> Vec<Slip> {
        let fired: CellSet = volley.iter().map(|shot| shot.cell).collect();
        let missed: CellSet =
            volley.iter().filter(|shot| !shot.answer.struck_ship()).map(|shot| shot.cell).collect();
        // A salvo can have more shots than there are cells worth one.
        let passed_up = |cells: CellSet| !(cells - fired).is_empty();
        let makes = |cell: Cell, slip: Slip| match slip {
            Slip::LeftAHit => {
                Some(cell) == missed.first() && passed_up(self.beside_hits) && !fired.meets(self.on_the_trail)
            }
            Slip::OffTheLine => {
                (self.beside_hits - self.line_ends - self.beside_lone_hits).contains(cell)
                    && passed_up(self.line_ends)
            }
            Slip::NoRoom => !self.room.contains(cell) && passed_up(self.room),
            Slip::BesideAMiss => self.too_close.contains(cell) && passed_up(self.searches()),
        };
        missed.iter().filter_map(|cell| watched.iter().copied().find(|&slip| makes(cell, slip))).collect()
    }
}

/// The cells that a ship could have next to two hits, in line with them.
fn line_ends(places: &[Ship], hits: CellSet) -> CellSet {
    let bodies = places.iter().map(|ship| ship.body());
    let in_line =
        bodies.filter(|&body| Direction::BOTH.iter().any(|&way| !(body & hits).starts(2, way).is_empty()));
    in_line.fold(CellSet::EMPTY, |ends, body| ends | ((body & hits).with_sides() & body))
}

/// A ship of 1 slips through any pattern, so every cell is then worth its shot.
fn too_close(chart: &Chart, heat: &Heat, room: CellSet) -> CellSet {
    if !chart.hits().is_empty() || chart.afloat().contains(&1) {
        return CellSet::EMPTY;
    }
    let misses = searching_shots(chart).filter(|shot| !shot.answer.struck_ship()).map(|shot| shot.cell);
    let best = room.iter().map(|cell| heat[cell]).fold(0.0, f64::max);
    (misses.collect::<CellSet>().with_sides() & room)
        .iter()
        .filter(|&cell| heat[cell] < SOUND * best)
        .collect()
}
