//! Who plays each side, and all that follows from it.

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_hunt::LetterId;
use specta::Type;

use super::{BySide, PlayerId};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Seat {
    /// Somebody at this device.
    Person {
        player: PlayerId,
    },
    Computer {
        level: Level,
    },
    /// A fleet that is hunted, and never fires.
    Hunted,
    Rival(Rival),
}

/// Somebody who is elsewhere. They are no player of this device, and have a score for each way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Rival {
    pub id: PlayerId,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Duel,
    OwnBoards,
}

impl Rival {
    /// Whoever may answer an invitation.
    pub(crate) const ANYBODY: Self = Self { id: PlayerId::GUEST, way: Way::Duel };

    pub(crate) fn in_duel(id: LetterId) -> Self {
        Self { id: PlayerId(id.into()), way: Way::Duel }
    }
}

impl Seat {
    pub(crate) fn player(self) -> Option<PlayerId> {
        if let Self::Person { player } = self { Some(player) } else { None }
    }

    /// Of a person, here or elsewhere.
    pub(crate) fn person(self) -> Option<PlayerId> {
        self.player().or(self.rival().map(|rival| rival.id))
    }

    pub(crate) fn rival(self) -> Option<Rival> {
        if let Self::Rival(rival) = self { Some(rival) } else { None }
    }

    pub(crate) fn level(self) -> Option<Level> {
        if let Self::Computer { level } = self { Some(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seats {
    by_side: BySide<Seat>,
    /// Both people see the screen all through the battle.
    at_table: bool,
}

impl Seats {
    /// Unless two share the device, only the first of `players` takes part.
    pub fn new(mode: Mode, players: BySide<PlayerId>) -> Self {
        let mut by_side = BySide::from_fn(|side| Seat::Person { player: players[side] });
        match mode {
            Mode::Computer { level } => by_side.second = Seat::Computer { level },
            Mode::Hunt => by_side.second = Seat::Hunted,
            Mode::Rival(rival) => by_side.second = Seat::Rival(rival),
            Mode::PassAndPlay | Mode::Table => {}
        }
        Self { by_side, at_table: mode == Mode::Table }
    }

    pub fn both(self) -> BySide<Seat> {
        self.by_side
    }

    pub fn player(self, side: Side) -> Option<PlayerId> {
        self.by_side[side].player()
    }

    pub fn players(self) -> impl Iterator<Item = PlayerId> {
        Side::BOTH.into_iter().filter_map(move |side| self.player(side))
    }

    pub fn side_of(self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn has(self, player: PlayerId) -> bool {
        self.side_of(player).is_some()
    }

    pub fn is_hunt(self) -> bool {
        self.by_side.second == Seat::Hunted
    }

    pub fn rival(self) -> Option<Rival> {
        self.by_side.second.rival()
    }

    pub fn way(self) -> Option<Way> {
        self.rival().map(|rival| rival.way)
    }

    /// The same people, whatever their seats, the level and the mode, and both hunts or neither.
    pub fn is_same_kind(self, other: Self) -> bool {
        (self.is_hunt(), self.rival()) == (other.is_hunt(), other.rival())
            && self.players().all(|player| other.has(player))
            && other.players().all(|player| self.has(player))
    }

    pub fn computer(self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.by_side[side].level()?)))
    }

    /// In the order in which they place their fleets.
    pub fn people(self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |&side| self.player(side).is_some())
    }

    /// The side of a person who has the device to themselves.
    pub fn only_person(self) -> Option<Side> {
        self.people().next().filter(|_| !self.share_device())
    }

    /// The person's side and the level, in a game against the computer.
    pub fn against_computer(self) -> Option<(Side, Level)> {
        self.computer().map(|(side, level)| (side.other(), level))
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
}

/// The seats, whoever the people in them are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Mode {
    /// The computer is the second side.
    Computer {
        level: Level,
    },
    PassAndPlay,
    /// The device lies between the players, and no fleet is shown.
    Table,
    /// The first side fires at a fleet, and nobody fires back.
    #[default]
    Hunt,
    /// The rival is the second side.
    Rival(Rival),
}

impl Mode {
    pub fn level(self) -> Option<Level> {
        if let Self::Computer { level } = self { Some(level) } else { None }
    }
}

impl From<Seats> for Mode {
    fn from(seats: Seats) -> Self {
        match seats.by_side.second {
            Seat::Computer { level } => Self::Computer { level },
            Seat::Hunted => Self::Hunt,
            Seat::Rival(rival) => Self::Rival(rival),
            Seat::Person { .. } if seats.share_screen() => Self::Table,
            Seat::Person { .. } => Self::PassAndPlay,
        }
    }
}
