//! All that is kept between runs.
//!
//! A finished game waits in its own file until every other file has counted it. Whatever is asked
//! for here has the waiting games added, so the player sees the right figures meanwhile.

use std::borrow::Cow;

use sjoslag_ai::Memory;

use super::disk::{Disk, Outcome};
use super::erasure::Erasure;
use super::game_files::GameFiles;
use super::record_files::RecordFiles;
use super::{Archive, Notice, Settings, Storage};
use crate::career::History;
use crate::options::{Letters, Options};
use crate::play::{ActiveGame, GameEntry, PlayerId};
use crate::refusal::{Refusal, StorageError};

pub(crate) struct SavedState {
    disk: Disk,
    /// Whether it is known which files there are. Until then, none is read or written.
    folder: Outcome,
    told_of_folder: Option<Notice>,
    erasure: Erasure,
    games: GameFiles,
    records: RecordFiles,
    last_save: Outcome,
}

impl SavedState {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut saved = Self {
            disk: Disk::new(storage),
            folder: Err(StorageError::DiskError),
            told_of_folder: None,
            erasure: Erasure::new(),
            games: GameFiles::default(),
            records: RecordFiles::new(),
            last_save: Ok(()),
        };
        saved.sync();
        saved
    }

    /// Reads what could not be read before, and writes what has changed or could not be written.
    pub fn sync(&mut self) {
        self.last_save = self.open_folder().and_then(|()| {
            let Self { disk, erasure, games, records, .. } = self;
            erasure.go_on(disk);
            games.load(disk);
            records.load(disk);
            let removed = &records.settings.value().removed;
            if !removed.is_empty() {
                games.forget(removed);
                // The settings decide a removal. The other files follow, in this run or a later one.
                records.settings.save(disk)?;
            }
            // Nothing is counted before the game itself is stored.
            let stored = games.save(disk).and(records.save(disk));
            let stored = stored.and_then(|()| records.finish_removals(disk, games.check_read().is_ok()));
            stored.and(games.settle(disk, |disk, due| records.count(disk, due)))
        });
    }

    /// Why the last [`SavedState::sync`] left something unsaved.
    pub fn storage_error(&self) -> Option<StorageError> {
        self.last_save.err()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.disk.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.disk.notices.clear();
    }

    pub fn options(&self) -> &Options {
        &self.records.settings.value().options
    }

    /// The column letters, for as long as the device has no settings.
    pub fn start_with(&mut self, letters: Letters) {
        self.records.settings.start_with(letters);
    }

    /// Makes a choice in the settings, which needs no file to be read. One that is refused changes nothing.
    pub fn update_settings(
        &mut self,
        change: impl FnOnce(&mut Settings) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut changed = self.records.settings.value().clone();
        change(&mut changed)?;
        self.records.settings.update(|settings| std::mem::replace(settings, changed) != *settings);
        Ok(())
    }

    pub fn update_options(&mut self, change: impl FnOnce(&mut Options)) {
        self.records.settings.update(|Settings { options, .. }| {
            let before = options.clone();
            change(options);
            *options != before
        });
    }

    /// The game that was played last.
    pub fn game(&self) -> Option<&ActiveGame> {
        self.games.in_hand()
    }

    pub fn games(&self) -> &GameFiles {
        &self.games
    }

    pub fn games_mut(&mut self) -> &mut GameFiles {
        &mut self.games
    }

    /// Makes a move in the game. Unless it is refused, the game is written at the next sync.
    pub fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.games.change(make).unwrap_or(Err(Refusal::NotNow))
    }

    /// `wish`, or the next id that no known game has. A game with an old id would not be counted.
    pub fn free_id(&mut self, wish: u32) -> u32 {
        let _ = self.records.load_history(&mut self.disk);
        let (history, settings) = (self.records.history.value(), self.records.settings.value());
        let is_taken =
            |id| history.counted.has(id) || settings.counted.has(id) || self.games.get(id).is_some();
        (0..).map(|step| wish.wrapping_add(step)).find(|&id| !is_taken(id)).unwrap_or(wish)
    }

    pub fn settings(&self) -> Cow<'_, Settings> {
        let mut settings = Cow::Borrowed(self.records.settings.value());
        self.waiting().for_each(|game| _ = settings.to_mut().add(game, self.records.history.value()));
        settings
    }

    /// If the file cannot be read, the player is told.
    pub fn load_history(&mut self) {
        let _ = self.records.load_history(&mut self.disk);
    }

    /// Until the file has been read, it has only the waiting games.
    pub fn history(&self) -> Cow<'_, History> {
        let mut history = Cow::Borrowed(self.records.history.value());
        self.waiting().for_each(|game| _ = history.to_mut().add(game));
        history
    }

    /// The history, if it has been read. Without it, nothing can be said of a player's last or best game.
    pub fn known_history(&self) -> Option<Cow<'_, History>> {
        self.records.history.is_read().then(|| self.history())
    }

    pub fn read_ahead(&mut self) {
        if !self.records.history.is_read() && RecordFiles::has_history(&self.disk) {
            self.load_history();
        }
    }

    /// If the file cannot be read, the player is told, and it has only the waiting games.
    pub fn memory(&mut self, player: PlayerId) -> Memory {
        let _ = self.records.load_habits(&mut self.disk);
        let mut habits = self.records.habits.value().clone();
        self.waiting().for_each(|game| _ = habits.add(game, self.records.history.value()));
        habits.memories.remove(&player).unwrap_or_default()
    }

    /// All but the unfinished games. It fails unless all of it can be read.
    pub fn archive(&mut self) -> Outcome<Archive> {
        self.load_records()?;
        let mut archive = self.records.archive();
        self.waiting().for_each(|game| archive.add(game));
        Ok(archive)
    }

    /// The waiting games are counted first, so that they do not come on top of the change.
    pub fn change_scores(&mut self, change: impl FnOnce(&mut Settings)) -> Outcome {
        self.sync();
        self.folder.and(self.records.settings.check_read())?;
        let mut changed = self.settings().into_owned();
        change(&mut changed);
        self.records.settings.update(|settings| std::mem::replace(settings, changed) != *settings);
        Ok(())
    }

    /// Of the first chosen player.
    pub fn forget_habits(&mut self) -> Outcome {
        self.sync();
        self.folder.and(self.records.settings.check_read()).and(self.records.load_habits(&mut self.disk))?;
        let waiting: Vec<GameEntry> = self.waiting().cloned().collect();
        self.records.habits.update(|habits| {
            waiting.iter().for_each(|game| _ = habits.add(game, self.records.history.value()));
            habits.memories.remove(&self.records.settings.value().roster.chosen().first);
            true
        });
        Ok(())
    }

    pub fn import(&mut self, archive: Archive) -> Outcome {
        self.prepare_for_other_players()?;
        self.records.import(&mut self.disk, archive)
    }

    pub fn can_undo_import(&self) -> bool {
        self.records.settings.value().games_at_import.is_some()
    }

    /// False if there is no import to undo.
    pub fn undo_import(&mut self) -> Outcome<bool> {
        self.prepare_for_other_players()?;
        self.records.undo_import(&mut self.disk)
    }

    pub fn erase(&mut self) -> Outcome {
        let present = self.disk.list()?;
        self.dismiss_notices();
        self.erasure = Erasure::begin(&mut self.disk, &present);
        (self.folder, self.told_of_folder) = (Ok(()), None);
        (self.games, self.records) = (GameFiles::default(), RecordFiles::new());
        Ok(())
    }

    pub fn is_erasing(&self) -> bool {
        self.erasure.is_unfinished()
    }

    /// An import or a removal changes which games are counted, so none may be in doubt.
    pub fn settle_everything(&mut self) -> Outcome {
        self.load_records()?;
        self.sync();
        self.last_save.and(self.games.check_read())
    }

    /// An imported player may have the id of another person here, who must still be the one that a
    /// saved game's hand-over names.
    fn prepare_for_other_players(&mut self) -> Outcome {
        self.settle_everything()?;
        self.games.fix_names(&self.records.settings.value().roster);
        self.games.save(&mut self.disk)
    }

    /// The finished games that count, and are not yet settled.
    fn waiting(&self) -> impl Iterator<Item = &GameEntry> {
        self.games.waiting().filter(|game| self.records.settings.value().roster.counts(game.seats))
    }

    fn load_records(&mut self) -> Outcome {
        self.sync();
        self.folder?;
        self.records.load_all(&mut self.disk)
    }

    fn open_folder(&mut self) -> Outcome {
        if self.folder.is_err() {
            let listed = self.disk.list();
            let notice = listed.as_ref().err().map(|&cause| Notice::CannotRead { file: None, cause });
            self.disk.tell(&mut self.told_of_folder, notice);
            self.folder = listed.and_then(|present| {
                self.erasure.load(&mut self.disk, &present)?;
                self.games.find(&present);
                self.disk.clear_leftovers();
                Ok(())
            });
        }
        self.folder
    }
}
