//! Why a command was refused. The UI finds the words for each.

mod files;

use serde::Serialize;
use sjoslag_game::Foul;
use sjoslag_hunt::BadCode;
use sjoslag_rules::{Cell, Clash, RulesError, Ship};
use specta::Type;

pub use self::files::{BadExport, StorageError};

/// A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Refusal {
    /// The action was made on a screen that has changed since.
    Stale,
    /// That cannot be done on this screen.
    NotNow,
    /// An unfinished game would be lost.
    GameInProgress,
    NoSuchGame,
    Rules(RulesError),
    NameTooLong,
    NameMissing,
    TooManyOwnRules,
    NameInvisible,
    NameTaken,
    LookTaken,
    TooManyPlayers,
    NoSuchPlayer,
    /// The last player cannot be removed.
    LastPlayer,
    /// A head start is for a person, and has at most so many turns.
    BadHeadStart(u8),
    Misplaced(Clash),
    NothingLifted,
    NoRoomToTurn,
    FleetIncomplete,
    OutOfTurn,
    OffBoard(Cell),
    Island(Cell),
    AlreadyShot(Cell),
    SureWater(Cell),
    AlreadySounded,
    /// The battle of the voyage before it is not yet passed.
    BattleNotOpen,
    /// The turn has exactly so many shots.
    ShotCount(u32),
    BadCode(BadCode),
    /// The text has several codes that could be meant, or one beside another that has a `flaw`.
    WhichCode {
        codes: Vec<String>,
        flaw: Option<BadCode>,
    },
    /// The text has a new letter, but also a code with this flaw.
    BesideFlaw(BadCode),
    /// The letter has already led to the game with this id.
    ReadBefore(#[specta(type = u32)] i64),
    /// The letter belongs to no duel on this device.
    LetterForAnother,
    OwnLetter,
    /// No fleet could give that answer after the earlier ones.
    FalseAnswer,
    /// The shot may have sunk any of these.
    WhichWreck(Vec<Ship>),
    NothingToPaste,
    /// The day is yet to come, or too long ago.
    DayOutOfReach,
    /// It would show a fleet that the chosen player has not hunted.
    Spoiler,
    /// The game's own files could not be read or written.
    Files(StorageError),
    /// The file that the player picked could not be read or written.
    PickedFile(StorageError),
    /// The export did not read back as it was written.
    NotSavedWhole,
    BadExport(BadExport),
    /// Two players in an export are said to be the same player here.
    TwoAsOne,
    /// A fault in the app, and not a rule.
    Broken,
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::GameOver => Self::NotNow,
            Foul::HeadStart(most) => Self::BadHeadStart(most),
            Foul::FalseAnswer => Self::FalseAnswer,
            Foul::OutOfTurn => Self::OutOfTurn,
            Foul::Fleet(_) => Self::FleetIncomplete,
            Foul::ShotCount(shots) => Self::ShotCount(shots as u32),
            Foul::OffBoard(cell) => Self::OffBoard(cell),
            Foul::Island(cell) => Self::Island(cell),
            Foul::AlreadyShot(cell) => Self::AlreadyShot(cell),
            Foul::AlreadySounded => Self::AlreadySounded,
            Foul::SureWater(cell) => Self::SureWater(cell),
        }
    }
}

impl From<RulesError> for Refusal {
    fn from(cause: RulesError) -> Self {
        Self::Rules(cause)
    }
}

impl From<BadCode> for Refusal {
    fn from(cause: BadCode) -> Self {
        Self::BadCode(cause)
    }
}

impl From<StorageError> for Refusal {
    fn from(cause: StorageError) -> Self {
        Self::Files(cause)
    }
}
