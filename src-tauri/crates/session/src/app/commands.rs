//! The one list of commands. Tauri, the bridge and the TypeScript bindings all follow from it.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use sjoslag_game::Side;
use sjoslag_hunt::Day;
use specta::Type;

use super::{Action, App, Change, Knock, Task};
use crate::career::Calendar;
use crate::coach::{Hint, Lessons, Review};
use crate::play::{GameId, PlayerId};
use crate::refusal::Refusal;
use crate::screen::{Finished, GamePage, Statistics, View};
use crate::store::{GameList, ImportPreview};

macro_rules! commands {
    ($($command:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        /// A command with its arguments, as the web view sends it.
        #[derive(Deserialize, Type)]
        #[serde(tag = "command", content = "args")]
        #[allow(non_camel_case_types, reason = "each is named after its method")]
        pub enum Request {
            $($command { $($argument: $type),* }),*
        }

        /// What each command answers with, for TypeScript.
        #[derive(Serialize, Type)]
        pub struct Replies {
            $(pub $command: $reply),*
        }

        impl App {
            /// Calls the method that has the command's name, and gives its reply as JSON.
            pub fn answer(&self, request: Request) -> Result<Box<RawValue>, Refusal> {
                let reply = match request {
                    $(Request::$command { $($argument),* } => to_raw_value::<$reply>(&self.$command($($argument),*)?)),*
                };
                reply.map_err(|_| Refusal::Broken)
            }
        }
    };
}

commands! {
    // These give the next view.
    open() -> View;
    act(revision: u32, today: Day, action: Action) -> View;
    advance(revision: u32) -> View;
    change(change: Change) -> View;

    // These answer a question, and leave the screen as it is.
    hint(revision: u32) -> Hint;
    statistics(player: PlayerId) -> Statistics;
    past_games(player: PlayerId, list: GameList, from: u32) -> GamePage;
    calendar(player: PlayerId, today: Day) -> Calendar;
    lessons(player: PlayerId) -> Option<Lessons>;
    past_game(game: GameId) -> Finished;
    review(game: GameId, side: Side, from: u32) -> Review;

    // These reach outside the game.
    export(title: String) -> bool;
    preview_import(title: String) -> Option<ImportPreview>;
    copy_text(text: String) -> ();
    copy_log() -> ();
    paste() -> String;
    share_text(text: String) -> ();
    take_shared() -> Option<String>;
    knock(knock: Knock) -> ();
    touched() -> ();
    log_failure(task: Task, place: Option<(u32, u32)>) -> ();
    announce(text: String) -> ();
}
