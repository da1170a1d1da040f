//! What happened in a battle, as both sides saw it.

use serde::Serialize;
use sjoslag_game::{Event, Game, Side};
use sjoslag_rules::{Answer, Cell, Ship, Shot};
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ShotReport {
    pub cell: Cell,
    pub mark: Mark,
    pub wreck: Option<Ship>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Miss,
    Hit,
    Sunk,
    Mine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    Fired { by: Side, shots: Vec<ShotReport> },
    Skipped { by: Side },
}

impl ShotReport {
    pub(super) fn new(&Shot { cell, answer }: &Shot) -> Self {
        let (mark, wreck) = match answer {
            Answer::Miss => (Mark::Miss, None),
            Answer::Hit => (Mark::Hit, None),
            Answer::Sunk(wreck) => (Mark::Sunk, Some(wreck)),
            Answer::Mine => (Mark::Mine, None),
        };
        Self { cell, mark, wreck }
    }
}

impl News {
    pub(super) fn new(event: &Event) -> Self {
        match event {
            Event::Fired(by, shots) => {
                Self::Fired { by: *by, shots: shots.iter().map(ShotReport::new).collect() }
            }
            Event::Skipped(by) => Self::Skipped { by: *by },
        }
    }

    /// The last volley of `side` and all that followed it, or everything if it has not fired.
    pub(super) fn since_volley_of(side: Side, game: &Game) -> Vec<Self> {
        let events = game.events();
        let last_volley =
            events.iter().rposition(|event| matches!(event, Event::Fired(by, _) if *by == side));
        events[last_volley.unwrap_or(0)..].iter().map(Self::new).collect()
    }

    pub(super) fn by(&self) -> Side {
        let (Self::Fired { by, .. } | Self::Skipped { by }) = self;
        *by
    }
}
