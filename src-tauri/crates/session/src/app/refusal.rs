use serde::Serialize;
use sjoslag_game::Foul;
use sjoslag_hunt::BadCode;
use sjoslag_rules::{Cell, Clash, RulesError};
use specta::Type;

use crate::options::OptionsError;
use crate::play::PlayError;
use crate::store::{BadExport, StorageError};

/// Why a command was refused. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Refusal {
    #[error("the screen has changed since")]
    Stale,
    #[error("that cannot be done on this screen")]
    NotNow,
    #[error("an unfinished game would be lost")]
    GameInProgress,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("{cause}")]
    Rules { cause: RulesError },
    #[error("a name is too long")]
    NameTooLong,
    #[error("own rules need a name")]
    NameMissing,
    #[error("too many own rules are kept")]
    TooManyOwnRules,
    #[error("a name has nothing visible in it")]
    NameInvisible,
    #[error("the name is in use")]
    NameTaken,
    #[error("the colour or the emblem is in use")]
    LookTaken,
    #[error("there is no room for another player")]
    TooManyPlayers,
    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("the last player cannot be removed")]
    LastPlayer,
    #[error("a head start is for a person, and has at most {most} turns")]
    BadHeadStart { most: u8 },
    #[error("the piece {cause}")]
    Misplaced { cause: Clash },
    #[error("no piece is lifted")]
    NothingLifted,
    #[error("there is no room to turn the ship")]
    NoRoomToTurn,
    #[error("the fleet is not complete")]
    FleetIncomplete,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("{cell} is off the board")]
    OffBoard { cell: Cell },
    #[error("{cell} is already shot")]
    AlreadyShot { cell: Cell },
    #[error("{cell} is sure water")]
    SureWater { cell: Cell },
    #[error("this turn has {shots} shots")]
    ShotCount { shots: u32 },
    #[error("{cause}")]
    BadCode { cause: BadCode },
    #[error("that day is yet to come, or too long ago")]
    DayOutOfReach,
    #[error("it would show a day's fleet that the chosen player has not hunted")]
    Spoiler,
    /// The game's own files are in the way.
    #[error("{cause}")]
    Files { cause: StorageError },
    /// The file that the player picked could not be read or written.
    #[error("{cause}")]
    PickedFile { cause: StorageError },
    #[error("{cause}")]
    BadExport { cause: BadExport },
    #[error("there is no import to undo")]
    NothingToUndo,
    /// A fault in the app, and not a rule.
    #[error("something went wrong")]
    Broken,
}

impl Refusal {
    pub fn picked_file(error: std::io::Error) -> Self {
        Self::PickedFile { cause: error.into() }
    }
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::GameOver => Self::NotNow,
            Foul::HeadStart(most) => Self::BadHeadStart { most },
            Foul::OutOfTurn => Self::OutOfTurn,
            Foul::Fleet(_) => Self::FleetIncomplete,
            Foul::ShotCount(shots) => Self::ShotCount { shots: shots as u32 },
            Foul::OffBoard(cell) => Self::OffBoard { cell },
            Foul::AlreadyShot(cell) => Self::AlreadyShot { cell },
            Foul::SureWater(cell) => Self::SureWater { cell },
        }
    }
}

impl From<RulesError> for Refusal {
    fn from(cause: RulesError) -> Self {
        Self::Rules { cause }
    }
}

impl From<BadCode> for Refusal {
    fn from(cause: BadCode) -> Self {
        Self::BadCode { cause }
    }
}

impl From<StorageError> for Refusal {
    fn from(cause: StorageError) -> Self {
        Self::Files { cause }
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::NotNow => Self::NotNow,
            PlayError::NothingLifted => Self::NothingLifted,
            PlayError::NoRoomToTurn => Self::NoRoomToTurn,
            PlayError::Misplaced(cause) => Self::Misplaced { cause },
            PlayError::Foul(foul) => foul.into(),
        }
    }
}

impl From<OptionsError> for Refusal {
    fn from(error: OptionsError) -> Self {
        match error {
            OptionsError::Rules(cause) => cause.into(),
            OptionsError::NameTooLong => Self::NameTooLong,
            OptionsError::NameMissing => Self::NameMissing,
            OptionsError::TooManyOwnRules => Self::TooManyOwnRules,
            OptionsError::NameInvisible => Self::NameInvisible,
            OptionsError::NameTaken => Self::NameTaken,
            OptionsError::LookTaken => Self::LookTaken,
            OptionsError::TooManyPlayers => Self::TooManyPlayers,
            OptionsError::NoSuchPlayer => Self::NoSuchPlayer,
            OptionsError::LastPlayer => Self::LastPlayer,
        }
    }
}
