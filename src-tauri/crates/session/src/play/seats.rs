//! Who plays each side, and all that follows from it.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::Side;
use specta::Type;

use super::BySide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Somebody at this device.
    Person,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seats {
    by_side: BySide<Seat>,
    /// Both people see the screen all through the battle.
    at_table: bool,
}

/// Whose score and statistics a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matchup {
    AgainstComputer { player: Side, level: Level },
    TwoPeople,
}

impl Seats {
    pub fn against_computer(level: Level) -> Self {
        Self { by_side: BySide { first: Seat::Person, second: Seat::Computer(level) }, at_table: false }
    }

    pub fn for_two(at_table: bool) -> Self {
        Self { by_side: BySide::from_fn(|_| Seat::Person), at_table }
    }

    pub fn of(self, side: Side) -> Seat {
        self.by_side[side]
    }

    pub fn computer(self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match self.of(side) {
            Seat::Computer(level) => Some((side, level)),
            Seat::Person => None,
        })
    }

    /// In the order in which they place their fleets.
    pub fn people(self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |&side| self.of(side) == Seat::Person)
    }

    /// The side of a person who has the device to themselves.
    pub fn only_person(self) -> Option<Side> {
        self.people().next().filter(|_| !self.share_device())
    }

    pub fn matchup(self) -> Matchup {
        match self.computer() {
            Some((side, level)) => Matchup::AgainstComputer { player: side.other(), level },
            None => Matchup::TwoPeople,
        }
    }

    /// Whoever looks at the screen may be the wrong person.
    pub fn share_device(self) -> bool {
        self.people().count() > 1
    }

    /// In the battle, nobody's fleet is shown and nobody is handed the device.
    pub fn share_screen(self) -> bool {
        self.at_table
    }

    /// The device is handed over after each turn.
    pub fn pass_device(self) -> bool {
        self.share_device() && !self.share_screen()
    }

    /// Between two people a hint would be unfair.
    pub fn allow_hints(self) -> bool {
        matches!(self.matchup(), Matchup::AgainstComputer { .. })
    }
}

/// The seats in short, as replies name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mode {
    /// The computer is the second side.
    Computer {
        level: Level,
    },
    PassAndPlay,
    /// The device lies between the players, and no fleet is shown.
    Table,
}

impl Mode {
    pub fn level(self) -> Option<Level> {
        if let Self::Computer { level } = self { Some(level) } else { None }
    }
}

impl From<Mode> for Seats {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Computer { level } => Self::against_computer(level),
            Mode::PassAndPlay => Self::for_two(false),
            Mode::Table => Self::for_two(true),
        }
    }
}

impl From<Seats> for Mode {
    fn from(seats: Seats) -> Self {
        match seats.matchup() {
            Matchup::AgainstComputer { level, .. } => Self::Computer { level },
            Matchup::TwoPeople if seats.share_screen() => Self::Table,
            Matchup::TwoPeople => Self::PassAndPlay,
        }
    }
}
