use serde::Deserialize;
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Dice};
use specta::Type;

use crate::play::{ActiveGame, PlayError};

/// All that a player can do. None names the viewer: the session knows who holds the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    /// A new game by the options. The same players' unfinished game is only thrown away with `discard`.
    Start {
        discard: bool,
    },
    /// Opens the game that was played last.
    Continue,
    /// Opens one of the menu's saved games.
    Resume {
        game: u32,
    },
    Menu,
    PlayAgain,
    /// Places a fleet under the rules in hand, for somebody else to hunt.
    MakeChallenge,

    /// Picks up a piece by its cell number `grip`.
    Lift {
        piece: u8,
        grip: u8,
    },
    /// Puts down the lifted piece, or else the next one in the list.
    Put {
        cell: Cell,
    },
    /// Lets go of the lifted piece, which stays where it was.
    Release,
    Rotate,
    Random,
    Clear,
    /// Takes back the last change to the fleet that is being placed.
    Undo,
    /// Places the fleet as the same person did in their last game that these rules allow.
    UseLastFleet,
    Ready,

    TakeDevice,
    /// Aims at a cell, or takes that aim back.
    Aim {
        cell: Cell,
    },
    /// Fires at what is aimed at.
    Fire,
    /// Fires a single shot without aiming first.
    Shoot {
        cell: Cell,
    },
    EndTurn,
    GiveUp,
    /// For a table, where either player may be the one.
    GiveUpAs {
        side: Side,
    },

    DismissNotices,
    /// The first chosen player's scores against the computer, and the chosen pair's.
    ResetScoreboard,
    /// Admiral forgets the first chosen player.
    ForgetHabits,
    EraseEverything,
    /// Does nothing but what every action does: it tries again with any file that has failed.
    TryAgain,
    /// Replaces all but the saved games by the export that was last previewed.
    Import,
    UndoImport,
}

impl Action {
    /// Makes the move that this is. An action that is no move in a game is refused.
    pub(super) fn play(self, game: &mut ActiveGame, dice: &mut Dice) -> Result<(), PlayError> {
        match self {
            Self::Lift { piece, grip } => {
                game.placing().and_then(|(draft, rules)| draft.lift(rules, piece, grip))
            }
            Self::Put { cell } => game.placing().and_then(|(draft, rules)| draft.put(rules, cell)),
            Self::Release => game.placing().map(|(draft, _)| draft.release()),
            Self::Rotate => game.placing().and_then(|(draft, rules)| draft.rotate(rules)),
            Self::Random => game.placing().map(|(draft, rules)| draft.randomise(rules, dice)),
            Self::Clear => game.placing().map(|(draft, _)| draft.clear()),
            Self::Undo => game.placing().and_then(|(draft, _)| draft.undo()),
            Self::Ready => game.ready(),
            Self::TakeDevice => game.take_device(),
            Self::Aim { cell } => game.aim(cell),
            Self::Fire => game.fire(game.aimed().to_vec()),
            Self::Shoot { cell } => game.fire(vec![cell]),
            Self::EndTurn => game.end_turn(),
            Self::GiveUp => game.give_up(game.viewer()),
            Self::GiveUpAs { side } => game.give_up(side),
            _ => Err(PlayError::NotNow),
        }
    }
}
