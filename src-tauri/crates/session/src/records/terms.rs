use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_rules::{Preset, Setup};
use specta::Type;

use super::Options;
use crate::play::{BySide, GameEntry, Mode, Seat, Seats};

/// Who plays, and by which rules.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Terms {
    pub mode: Mode,
    /// As they were typed. `sides` has what to call each side.
    pub names: BySide<String>,
    pub sides: BySide<SideName>,
    pub setup: Setup,
    pub preset: Option<Preset>,
    /// Who fires first, once that is settled.
    pub starter: Option<Side>,
}

/// What a side is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SideName {
    /// The only person at the device.
    You,
    Computer {
        level: Level,
    },
    Named {
        name: String,
    },
    /// "Player 1" or "Player 2".
    Numbered {
        number: u8,
    },
}

impl Terms {
    pub(crate) fn of(entry: &GameEntry) -> Self {
        Self::new(entry.seats, &entry.names, entry.game.rules().setup(), Some(entry.game.record().starter))
    }

    pub(crate) fn of_next_game(options: &Options) -> Self {
        Self::new(options.seats(), &options.names, &options.rules, None)
    }

    fn new(seats: Seats, names: &BySide<String>, setup: &Setup, starter: Option<Side>) -> Self {
        let sides = BySide::from_fn(|side| match seats.of(side) {
            Seat::Computer(level) => SideName::Computer { level },
            Seat::Person if seats.only_person() == Some(side) => SideName::You,
            Seat::Person if names[side].is_empty() => SideName::Numbered { number: side as u8 + 1 },
            Seat::Person => SideName::Named { name: names[side].clone() },
        });
        let (names, preset) = (names.clone(), Preset::of(setup));
        Self { mode: seats.into(), names, sides, setup: setup.clone(), preset, starter }
    }
}
