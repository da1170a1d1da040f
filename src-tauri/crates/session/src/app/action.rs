use serde::Deserialize;
use sjoslag_game::Side;
use sjoslag_hunt::Day;
use sjoslag_rules::{Cell, Ship};
use specta::Type;

use crate::play::GameId;
use crate::screen::Mark;

/// What a player does on a screen. None names the viewer: the session knows who holds the device.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Go(Go),
    Place(Place),
    Move(Move),
}

/// Going to another screen.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Go {
    /// From the editor, rules that are left unplayable give way to those from before it was opened.
    Menu,
    RulesEditor,
    /// A new game by the options. The same players' unfinished game is only thrown away with `discard`.
    Start {
        discard: bool,
    },
    /// Opens one of the menu's saved games, or a finished duel.
    Resume {
        game: GameId,
    },
    PlayAgain,
    /// After a win against a level: a game under the same rules against the next, which is then the chosen one.
    NextOpponent,
    /// Opens a day's sea for the first chosen player, or goes on with their hunt of it.
    Sea {
        day: Day,
    },
    /// Takes in every new letter in `text`, which may be a whole message, or else opens its challenge. A letter
    /// beside a code that cannot be read is only taken `despite_flaw`.
    #[serde(rename_all = "camelCase")]
    Message {
        text: String,
        despite_flaw: bool,
    },
    /// Begins a battle or a puzzle of the voyage for the first chosen player, or goes on with their try at it.
    Voyage {
        battle: String,
    },
    /// Places a fleet for an invitation, or goes on with one that is half placed.
    NewDuel,
    /// Leaves the hand-over.
    TakeDevice,
}

/// Placing a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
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
    Undo,
    /// Places the fleet as the same person did in their last game that these rules allow.
    UseLastFleet,
    Ready,
}

/// A move in a battle or a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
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
    /// Uses the sonar on the square round a cell.
    Sonar {
        cell: Cell,
    },
    /// In a battle of counts: marks a cell as water, or takes that mark back.
    Mark {
        cell: Cell,
    },
    /// In a battle of counts: asks for the next step that needs no guess.
    Hint,
    EndTurn,
    /// On own boards: `side` fires first.
    Starts {
        side: Side,
    },
    /// On own boards: the answer to the shot that is called. A `wreck` is only needed where it was asked for.
    Hear {
        mark: Mark,
        wreck: Option<Ship>,
    },
    /// On own boards: takes back the last thing that was entered, even if it ended the game.
    TakeBack,
    /// Ends the watching of a duel.
    SkipToResult,
    /// Only at a table and on own boards can `side` be anybody but the viewer.
    GiveUp {
        side: Side,
    },
}
