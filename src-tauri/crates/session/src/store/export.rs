//! The file that takes a device's data to another.

use std::sync::Arc;

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::careers::BaselineRow;
use super::contents::Contents;
use super::database::column;
use super::games::FinishedGame;
use super::record::SavedGame;
use super::{Outcome, Settings, import_json};
use crate::career::Scoreboard;
use crate::options::Options;
use crate::play::{BySide, MAX_ID, PlayerId};
use crate::players::{Player, Roster, is_tidy};
use crate::refusal::BadExport;

/// About 150,000 classic games.
pub(crate) const MAX_EXPORT_BYTES: u64 = 128 << 20;
const MAX_PLAYERS: usize = 64;
const FORMAT: &str = "sjoslag-export";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Export<T> {
    format: String,
    version: u64,
    data: T,
}

/// All that a device has. Sums are left out, since they follow from the baselines and the games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Archive {
    pub(super) options: Options,
    pub(super) players: Vec<Player>,
    pub(super) chosen: BySide<PlayerId>,
    pub(super) scoreboard: Scoreboard,
    pub(super) saved: Vec<SavedGame>,
    pub(super) baselines: Vec<BaselineRow>,
    pub(super) games: Vec<FinishedGame>,
}

impl Archive {
    /// With no baselines and no finished games.
    pub(super) fn new(Contents { settings, saved, .. }: &Contents) -> Self {
        let Settings { options, roster, scoreboard } = settings.clone();
        let (players, chosen) = (roster.players().to_vec(), roster.chosen());
        let saved = saved.0.iter().map(|active| SavedGame::new(active)).collect();
        Self { options, players, chosen, scoreboard, saved, baselines: Vec::new(), games: Vec::new() }
    }

    /// Makes these the device's settings and saved games. With no players, it keeps those that it has.
    pub(super) fn apply(self, contents: &mut Contents) {
        let Self { options, players, chosen, scoreboard, saved, .. } = self;
        let roster = Roster::stored(players, chosen).unwrap_or_else(|| contents.settings.roster.clone());
        contents.settings = Settings { options, roster, scoreboard };
        contents.saved.0 = saved.iter().filter_map(SavedGame::restore).map(Arc::new).collect();
    }

    pub(super) fn with_ids(mut self, new_id: impl Fn(PlayerId) -> PlayerId) -> Self {
        self.players.iter_mut().for_each(|player| player.id = new_id(player.id));
        self.chosen = BySide::from_fn(|side| new_id(self.chosen[side]));
        self.scoreboard = self.scoreboard.with_ids(&new_id);
        for BaselineRow { player, sums, .. } in &mut self.baselines {
            (*player, sums.scoreboard) = (new_id(*player), sums.scoreboard.with_ids(&new_id));
        }
        let finished = self.games.iter_mut().map(|game| &mut game.played);
        for entry in self.saved.iter_mut().map(|game| &mut game.played).chain(finished) {
            entry.players = BySide::from_fn(|side| entry.players[side].map(&new_id));
        }
        self
    }

    /// Unlike the game's own data, an export is taken whole or not at all.
    pub fn from_export(bytes: &[u8]) -> Result<Self, BadExport> {
        if bytes.len() as u64 > MAX_EXPORT_BYTES {
            return Err(BadExport::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let archive = match serde_json::from_str::<Export<Option<serde::de::IgnoredAny>>>(&text) {
            _ if text.trim().is_empty() => Err(BadExport::Empty),
            _ if !text.contains(FORMAT) => Err(BadExport::Foreign),
            Err(error) if error.is_eof() => Err(BadExport::Cut),
            Ok(Export { format, .. }) if format != FORMAT => Err(BadExport::Foreign),
            Ok(Export { version, .. }) if version > VERSION => Err(BadExport::Newer),
            Ok(Export { version: 1, .. }) if !is_garbled => import_json::read_export(parse(&text)?),
            Ok(_) if !is_garbled => parse(&text).map(|export: Export<Self>| export.data),
            _ => Err(BadExport::Damaged { part: None }),
        }?;
        archive.first_flaw().map_or(Ok(archive), |part| Err(BadExport::Damaged { part: Some(part.into()) }))
    }

    fn first_flaw(&self) -> Option<&'static str> {
        let is_player = |player: &Player| {
            let has_own_id = self.players.iter().filter(|other| other.id == player.id).count() == 1;
            has_own_id && (1..=MAX_ID).contains(&player.id.0) && is_tidy(&player.name)
        };
        let is_game = |game: &FinishedGame| {
            [game.key, game.finished_at].iter().all(|it| (0..=MAX_ID).contains(it))
                && game.played.restore().is_some()
        };
        let parts = [
            ("options", self.options.is_sound()),
            (
                "players",
                (1..=MAX_PLAYERS).contains(&self.players.len()) && self.players.iter().all(is_player),
            ),
            ("scoreboard", self.scoreboard.is_sound()),
            ("saved", self.saved.iter().all(|game| game.restore().is_some_and(|it| !it.is_finished()))),
            ("baselines", self.baselines.iter().all(|row| row.sums.career.is_sound())),
            ("games", self.games.iter().all(is_game)),
        ];
        parts.into_iter().find(|(_, is_sound)| !is_sound).map(|(part, _)| part)
    }
}

pub(super) fn write(db: &Connection, contents: &Contents) -> Outcome<Vec<u8>> {
    let mut data = Archive { baselines: BaselineRow::all(db)?, ..Archive::new(contents) };
    data.saved.retain(|game| game.played.restore().is_none());
    for key in column(db, "SELECT key FROM games ORDER BY finished_at, key", [])? {
        // One damaged game would have the whole file refused.
        data.games.extend(FinishedGame::read(db, key)?.filter(|game| game.played.restore().is_some()));
    }
    Ok(serde_json::to_vec(&Export { format: FORMAT.into(), version: VERSION, data })
        .map_err(std::io::Error::from)?)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, BadExport> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| {
        BadExport::Damaged { part: Some(error.path().to_string().chars().take(80).collect()) }
    })
}
