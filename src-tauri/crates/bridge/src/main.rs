//! Serves a real session to the UI in a browser: one JSON request in, one JSON reply out, a line each.
//!
//! Usage: `sjoslag-bridge FOLDER SEED LOCALE`. It is never shipped. It has no file dialogs: an export
//! goes to `export.json` in the folder, and an import comes from there. It has no log, and what
//! is copied goes nowhere.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, stdin};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sjoslag_session::{
    Action, App, Change, Day, Folder, HuntRequest, Level, Options, PlayerId, Refusal, Setup, Side,
};

#[derive(Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "snake_case")]
enum Request {
    Bootstrap {},
    Cover {},
    Act { revision: u32, action: Action },
    Advance { revision: u32 },
    SetOptions { options: Options },
    Change { change: Change },
    CheckRules { setup: Setup },
    Hint { revision: u32 },
    Hunt { revision: u32, request: HuntRequest, discard: bool },
    Calendar { player: PlayerId, today: Day },
    LevelShots { code: String, level: Level },
    PastGame { game: u32 },
    Review { game: u32, side: Side, from: u32 },
    Stats {},
    PlayerStats { player: PlayerId },
    Lessons { player: PlayerId },
    ExportData {},
    PreviewImport {},
    ThirdPartyNotices {},
    CopyText {},
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, seed, locale] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: sjoslag-bridge FOLDER SEED LOCALE".into());
    };
    let app = App::open(Folder::new(folder), seed.parse()?, locale);
    for line in stdin().lock().lines() {
        let reply = match serde_json::from_str(&line?) {
            Ok(request) => answer(&app, request, &Path::new(folder).join("export.json")),
            Err(error) => json!({ "Err": error.to_string() }),
        };
        println!("{reply}");
    }
    Ok(())
}

fn answer(app: &App, request: Request, export: &Path) -> Value {
    fn reply(result: Result<impl Serialize, Refusal>) -> Value {
        json!(result)
    }
    match request {
        Request::Bootstrap {} => reply(Ok(app.bootstrap())),
        Request::Cover {} => reply(Ok(app.cover())),
        Request::Act { revision, action } => reply(app.act(revision, action)),
        Request::Advance { revision } => reply(app.advance(revision)),
        Request::SetOptions { options } => reply(app.set_options(options)),
        Request::Change { change } => reply(app.change(change)),
        Request::CheckRules { setup } => reply(app.check_rules(setup)),
        Request::Hint { revision } => reply(app.hint(revision)),
        Request::Hunt { revision, request, discard } => reply(app.hunt(revision, request, discard)),
        Request::Calendar { player, today } => reply(Ok(app.calendar(player, today))),
        Request::LevelShots { code, level } => reply(app.level_shots(&code, level)),
        Request::PastGame { game } => reply(app.past_game(game)),
        Request::Review { game, side, from } => reply(app.review(game, side, from)),
        Request::Stats {} => reply(Ok(app.stats())),
        Request::PlayerStats { player } => reply(Ok(app.player_stats(player))),
        Request::Lessons { player } => reply(Ok(app.lessons(player))),
        Request::ExportData {} => reply(
            app.export()
                .and_then(|bytes| fs::write(export, bytes).map_err(Refusal::picked_file))
                .map(|()| true),
        ),
        Request::PreviewImport {} => {
            reply(File::open(export).map_err(Refusal::picked_file).and_then(|file| app.preview_import(file)))
        }
        Request::CopyText {} => reply(Ok(())),
        Request::ThirdPartyNotices {} => reply(Ok(include_str!("../../../../THIRD-PARTY-NOTICES.txt"))),
    }
}
