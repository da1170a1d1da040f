use sjoslag_game::Side;

use super::record::{restore_any, store_entry};
use super::version::{Number, Stored};
use super::{v1, v3};
use crate::play::{ActiveGame, Progress};
use crate::store::json::Flaws;

pub struct SavedGame {
    pub active: ActiveGame,
    /// The finished game is safely in the scoreboard, the history and Admiral's memory.
    pub is_settled: bool,
    /// The game with the highest was played last.
    pub order: u32,
}

impl Stored for SavedGame {
    type Latest = v3::GameFile;

    fn to_file(&self) -> v3::GameFile {
        let Progress { seed, holder, places, aimed, hinted_at } = self.active.progress();
        let data = v3::Game {
            played: store_entry(self.active.entry()),
            seed: seed.into(),
            holder: v1::Side::from(holder).into(),
            draft: places.into(),
            aimed: aimed.into(),
            hinted_at: hinted_at.into(),
            settled: self.is_settled.into(),
            order: self.order.into(),
        };
        v3::GameFile { version: Number, data }
    }

    /// Only the record is needed to play on.
    fn from_file(v3::GameFile { data, .. }: v3::GameFile, flaws: &mut Flaws) -> Option<Self> {
        let entry = restore_any(data.played)?;
        let progress = Progress {
            seed: flaws.take("seed", data.seed).unwrap_or(entry.id.into()),
            holder: flaws
                .take("holder", data.holder)
                .map(Side::from)
                .or(entry.game.turn())
                .unwrap_or(Side::First),
            places: flaws.take("draft", data.draft).unwrap_or_default(),
            aimed: flaws.take("aimed", data.aimed).unwrap_or_default(),
            hinted_at: flaws.take("hintedAt", data.hinted_at).flatten(),
        };
        let active = ActiveGame::restore(entry, progress.clone())?;
        if active.progress() != progress {
            flaws.note("progress");
        }
        let is_possible = |is_settled: bool| (!is_settled || active.is_finished()).then_some(is_settled);
        Some(Self {
            is_settled: flaws.take_checked("settled", data.settled, is_possible) == Some(true),
            order: flaws.take("order", data.order).unwrap_or(0),
            active,
        })
    }
}
