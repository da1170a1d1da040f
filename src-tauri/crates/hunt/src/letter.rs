//! The three letters of a duel. Each is sent as a code, which is also how it is written and read as text.
//! They hold fleets and shots that are secret, so they have no TypeScript type.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use sjoslag_rules::{Cell, Setup, Ship};

use crate::mixing::mix;

/// What a person or an invitation is known by, from 1 to [`Letter::IDS`].
pub type LetterId = u32;

#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Letter {
    /// The duel's.
    pub invitation: LetterId,
    pub sender: LetterId,
    /// As [`crate::duel_setup`] gives it.
    pub setup: Setup,
    pub body: Body,
}

/// A name is as it was sent, and may be any text. Ships are longest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// Without an `answerer` it is for anybody.
    Invitation {
        answerer: Option<LetterId>,
        name: String,
        ships: Vec<Ship>,
    },
    Answer {
        name: String,
        ships: Vec<Ship>,
        shots: Shots,
    },
    /// For the `answerer` whose answer has this `seal`.
    Result {
        answerer: LetterId,
        seal: u32,
        shots: Shots,
        rematch: Option<Rematch>,
    },
}

/// One side's shots: different cells of the board, oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shots {
    pub cells: Vec<Cell>,
    pub gave_up: bool,
}

/// The next invitation, under the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rematch {
    pub invitation: LetterId,
    pub ships: Vec<Ship>,
}

impl Letter {
    pub const IDS: u32 = 1 << 25;
    pub(crate) const SEALS: u32 = 1 << 15;

    /// The id that follows from any `number`.
    pub fn id_from(number: u64) -> LetterId {
        1 + (mix([number]) % u64::from(Self::IDS)) as u32
    }

    /// The lot that tells who fires first.
    pub fn inviter_starts(invitation: LetterId) -> bool {
        mix([invitation.into()]).is_multiple_of(2)
    }

    /// Tells an answer from any other that the same person could give, so that no result is set against the wrong one.
    pub fn seal(ships: &[Ship], shots: &[Cell]) -> u32 {
        let cells = ships.iter().flat_map(|ship| ship.cells()).chain(shots.iter().copied());
        (mix(cells.flat_map(|cell| [cell.row(), cell.column()]).map(u64::from)) % u64::from(Self::SEALS))
            as u32
    }
}
