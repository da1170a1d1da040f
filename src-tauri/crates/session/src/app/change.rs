use serde::Deserialize;
use sjoslag_game::Side;
use specta::Type;

use crate::household::Fate;
use crate::options::{RuleEdit, Setting};
use crate::play::{GameId, PlayerId, Seat};
use crate::players::Look;

/// One change to what is chosen or stored. It holds on any screen, so it names no revision.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    Set {
        setting: Setting,
    },
    /// The editor shows rules that cannot be played, with the reason. Elsewhere they are refused.
    EditRules {
        edit: RuleEdit,
    },
    /// Keeps the chosen rules under a name. A name that other rules have is refused without `replace`.
    SaveRules {
        name: String,
        replace: bool,
    },
    DeleteRules {
        name: String,
    },

    /// The new player takes the seat on `side`. An unnamed player who has never played makes way.
    AddPlayer {
        name: String,
        look: Look,
        side: Side,
    },
    EditPlayer {
        player: PlayerId,
        name: String,
        look: Look,
    },
    /// With their scores, statistics, habits and saved games. Only from the menu.
    RemovePlayer {
        player: PlayerId,
    },
    /// Seats a player or the guest. One who sits on the other side changes places.
    Choose {
        side: Side,
        player: PlayerId,
    },
    /// Who has the other boards. The name may be empty.
    NameRival {
        name: String,
    },
    /// For the next games between the two sides on the screen. With no turns there is none.
    HeadStart {
        side: Side,
        turns: u8,
    },
    /// Turns down the head start that is offered, and keeps the one in force.
    DeclineHeadStart,

    /// The open duel's letter has been handed to another app, or copied.
    MarkAsSent,
    /// Takes a duel off the list. One that is finished still counts. Only from the menu.
    RemoveDuel {
        game: GameId,
    },

    /// Without a `rival`: against every level, and against whoever has the second seat.
    ResetScores {
        player: PlayerId,
        rival: Option<Seat>,
    },
    /// Admiral forgets the first chosen player.
    ForgetHabits,
    EraseEverything,
    /// Adds the export that was last previewed, with a fate for each of its arrivals.
    Import {
        fates: Vec<Fate>,
    },
    /// Takes back the last import that is not yet undone.
    UndoImport,
    DismissNotices,
    /// Only tries again to save, as every change does.
    TryAgain,
}
