//! The file that takes a device's data to another.

use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::careers::BaselineRow;
use super::database::column;
use super::entry::SavedGame;
use super::games::FinishedGame;
use super::{Outcome, Store, import_json};
use crate::household::{Household, Settings, Sightings};
use crate::play::{BySide, PlayerId, fingerprint};
use crate::refusal::BadExport;

/// About 150,000 classic games.
pub(crate) const MAX_EXPORT_BYTES: u64 = 128 << 20;
const FORMAT: &str = "sjoslag-export";
const VERSION: u64 = 5;

#[derive(Serialize, Deserialize)]
struct Export<T> {
    format: String,
    version: u64,
    data: T,
}

/// All that a device has. Sums are left out, since they follow from the baselines and the games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Archive {
    pub(super) settings: Settings,
    pub(super) saved: Vec<SavedGame>,
    pub(super) baselines: Vec<BaselineRow>,
    pub(super) games: Vec<FinishedGame>,
    #[serde(default, skip_serializing_if = "Sightings::is_empty")]
    pub(super) sightings: Sightings,
}

impl Archive {
    /// With no baselines and no finished games.
    pub(super) fn new(Household { settings, saved, sightings, .. }: &Household) -> Self {
        let saved = saved.0.iter().map(|active| SavedGame::new(active)).collect();
        let (settings, sightings) = (settings.clone(), Sightings::clone(sightings));
        Self { settings, saved, baselines: Vec::new(), games: Vec::new(), sightings }
    }

    /// With no sums.
    pub(super) fn household(&self) -> Household {
        let mut household = Household::new(self.settings.clone());
        household.saved.0.extend(self.saved.iter().filter_map(SavedGame::restore).map(Arc::new));
        household.sightings = Arc::new(self.sightings.clone());
        household
    }

    pub(super) fn with_ids(mut self, new_id: impl Fn(PlayerId) -> PlayerId) -> Self {
        for BaselineRow { player, sums, .. } in &mut self.baselines {
            (*player, sums.scoreboard) = (new_id(*player), sums.scoreboard.with_ids(&new_id));
        }
        let finished = self.games.iter_mut().map(|game| &mut game.played);
        for entry in self.saved.iter_mut().map(|game| &mut game.played).chain(finished) {
            entry.players = BySide::from_fn(|side| entry.players[side].map(&new_id));
        }
        let sightings = self.sightings.into_iter().map(|(player, fleet)| (new_id(player), fleet)).collect();
        Self { settings: self.settings.with_ids(new_id), sightings, ..self }
    }

    /// Unlike the game's own data, an export is taken whole or not at all.
    pub fn from_export(bytes: &[u8]) -> Result<Self, BadExport> {
        if bytes.len() as u64 > MAX_EXPORT_BYTES {
            return Err(BadExport::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let file: Self = match serde_json::from_str::<Export<Option<IgnoredAny>>>(&text) {
            _ if text.trim().is_empty() => Err(BadExport::Empty),
            _ if !text.contains(FORMAT) => Err(BadExport::Foreign),
            Err(error) if error.is_eof() => Err(BadExport::Cut),
            Ok(Export { format, .. }) if format != FORMAT => Err(BadExport::Foreign),
            Ok(Export { version, .. }) if version > VERSION => Err(BadExport::Newer),
            Ok(Export { version: 1, .. }) if !is_garbled => {
                import_json::from_export(parse(&text)?, fingerprint(&*text))
            }
            Ok(_) if !is_garbled => parse(&text).map(|export: Export<Self>| export.data),
            _ => Err(BadExport::Damaged { part: None }),
        }?;
        let parts = [
            ("settings", file.settings.is_sound()),
            ("saved", file.saved.iter().all(|game| game.restore().is_some_and(|it| !it.is_finished()))),
            ("baselines", file.baselines.iter().all(|row| row.sums.career.is_sound())),
            ("games", file.games.iter().all(FinishedGame::is_sound)),
        ];
        let flaw = parts.into_iter().find(|(_, is_sound)| !is_sound);
        flaw.map_or(Ok(file), |(part, _)| Err(BadExport::Damaged { part: Some(part.into()) }))
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, BadExport> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| BadExport::Damaged { part: Some(format!("{:.80}", error.path().to_string())) })
}

impl Store {
    /// It has the games that could not be saved too, since a full disk is a reason to export.
    pub fn export(&mut self) -> Outcome<Vec<u8>> {
        let mut data = Archive::new(&self.household);
        data.saved.retain(|game| game.played.restore().is_none());
        data.sightings.retain(|&(player, _)| player != PlayerId::GUEST);
        (data.baselines, data.games) = self.read(|db| {
            let keys = column(db, "SELECT key FROM games ORDER BY finished_at, key", [])?;
            let games = keys.into_iter().filter_map(|key| FinishedGame::read(db, key).transpose());
            Ok((BaselineRow::all(db)?, games.collect::<Outcome<_>>()?))
        })?;
        let unsaved = self.household.finished.iter().zip(self.folder.storage.now()..);
        data.games.extend(unsaved.map(|(entry, time)| FinishedGame::new(entry, time)));
        // One damaged game would have the whole file refused.
        data.games.retain(FinishedGame::is_sound);
        let export = Export { format: FORMAT.into(), version: VERSION, data };
        Ok(serde_json::to_vec(&export).map_err(std::io::Error::from)?)
    }
}
