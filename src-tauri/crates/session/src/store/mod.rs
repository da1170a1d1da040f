//! All that is kept between runs. `docs/storage.md` has the files, and what each fault costs.
//!
//! An action changes the contents in memory, and [`Store::save`] writes the difference in one transaction.

mod careers;
mod contents;
mod database;
mod export;
mod folder;
mod games;
mod import;
mod import_json;
mod record;
mod saving;
mod settings;

use std::sync::{Arc, LazyLock};

use sjoslag_game::Side;
use sjoslag_rules::Dice;

pub(crate) use self::database::keep_good_copy;
pub(crate) use self::export::{Archive, MAX_EXPORT_BYTES};
pub use self::folder::{Entries, Storage, unless_missing};
pub use self::games::GameList;
pub use self::import::ImportPreview;
pub use self::saving::Notice;
pub(crate) use self::saving::Store;
pub(crate) use self::settings::Settings;
use crate::career::Career;
use crate::play::{ActiveGame, Draft, GameEntry, GameId, PlayerId, SavedGames, Seat};
use crate::players::{Arrival, Fate, Roster};
use crate::refusal::{Refusal, StorageError};

type Outcome<T = ()> = Result<T, StorageError>;

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.contents.settings
    }

    /// A change that is refused changes nothing.
    pub fn update_settings(
        &mut self,
        change: impl FnOnce(&mut Settings) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut changed = self.settings().clone();
        change(&mut changed).map(|()| self.contents.settings = changed)
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.contents.settings
    }

    /// Empty for the guest.
    pub fn career(&self, player: PlayerId) -> &Career {
        static EMPTY: LazyLock<Career> = LazyLock::new(Career::default);
        self.contents.careers.get(&player).map_or(&EMPTY, Arc::as_ref)
    }

    /// For the person who is placing, if they have a fleet that these rules allow.
    pub fn last_fleet(&self, active: &ActiveGame) -> Option<Draft> {
        self.career(active.seats().player(active.viewer())?).last_fleets.under(active.game().rules())
    }

    pub fn saved(&self) -> &SavedGames {
        &self.contents.saved
    }

    pub fn saved_mut(&mut self) -> &mut SavedGames {
        &mut self.contents.saved
    }

    /// Makes a move in the game that was played last, and counts the game if that ends it.
    pub fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let active = self.contents.saved.last_mut().ok_or(Refusal::NotNow)?;
        let (was_finished, made) = (active.is_finished(), make(active)?);
        if active.is_finished() && !was_finished {
            let entry = active.entry().clone();
            self.contents.count(entry);
        }
        Ok(made)
    }

    pub fn has_game(&mut self, id: GameId) -> Outcome<bool> {
        Ok(self.saved().get(id).is_some() || self.read(|db, _| games::has(db, id))?)
    }

    pub fn finished_game(&mut self, id: GameId) -> Outcome<Option<GameEntry>> {
        match self.saved().get(id).filter(|active| active.is_finished()) {
            Some(last) => Ok(Some(last.entry().clone())),
            None => self.read(|db, _| games::get(db, id)),
        }
    }

    pub fn page(
        &mut self,
        player: PlayerId,
        list: GameList,
        from: u32,
        count: u32,
    ) -> Outcome<Vec<Option<GameEntry>>> {
        self.read(|db, _| games::page(db, player, list, from, count))
    }

    pub fn games_before(&mut self, entry: &GameEntry, side: Side, count: u32) -> Outcome<Vec<GameEntry>> {
        self.read(|db, _| games::before(db, entry, side, count))
    }

    pub fn reset_scores(&mut self, player: PlayerId, rivals: &[Seat]) -> Outcome {
        self.transact(|db, contents| {
            rivals.iter().try_for_each(|&it| careers::reset_score(db, contents, player, it))
        })
    }

    pub fn forget_habits(&mut self, player: PlayerId) -> Outcome {
        self.transact(|db, contents| careers::forget_habits(db, contents, player))
    }

    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let mut settings = self.settings().clone();
        settings.roster.remove(player)?;
        settings.scoreboard.keep_only(|other| other != player);
        Ok(self.transact(|_, contents| {
            contents.settings = settings.clone();
            contents.saved.discard(|active| active.seats().has(player));
            Ok(())
        })?)
    }

    pub fn export(&mut self) -> Outcome<Vec<u8>> {
        self.transact(|_, _| Ok(()))?;
        self.read(export::write)
    }

    pub fn preview(&mut self, file: &Archive) -> Outcome<ImportPreview> {
        self.transact(|db, contents| import::preview(db, contents, file))
    }

    /// `fates` has one for each arrival in the preview.
    pub fn import(&mut self, file: &Archive, fates: &[Fate]) -> Result<(), Refusal> {
        let ImportPreview { arrivals, room, .. } = self.preview(file)?;
        let ids = Arrival::settle(&arrivals, fates, room as usize)?;
        Ok(self.transact(|db, contents| {
            let (before, number) = (Archive::new(contents), import::begin(db)?);
            import::merge(db, contents, file, &ids, Some(number))?;
            careers::recount(db, contents)?;
            import::end(db, number, &before, &Archive::new(contents))
        })?)
    }

    pub fn can_undo_import(&self) -> bool {
        self.contents.can_undo_import
    }

    pub fn undo_import(&mut self, dice: &mut Dice) -> Outcome {
        let spare = Roster::new(dice);
        self.transact(|db, contents| {
            import::undo(db, contents, &spare).and_then(|()| careers::recount(db, contents))
        })
    }
}
