use sjoslag_game::Foul;
use sjoslag_rules::Clash;

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayError {
    NotNow,
    NothingLifted,
    NoRoomToTurn,
    Misplaced(Clash),
    Foul(Foul),
}

impl From<Foul> for PlayError {
    fn from(foul: Foul) -> Self {
        Self::Foul(foul)
    }
}
