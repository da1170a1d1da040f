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
use super::{Notice, Obstacle, Storage};
use crate::play::{ActiveGame, PlayError};
use crate::records::{Archive, CheckedOptions, History, Scoreboard};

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
            folder: Err(Obstacle::DiskError),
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
            // Nothing is counted before the game itself is stored.
            let stored = games.save(disk).and(records.save(disk));
            stored.and(games.settle(disk, |disk, due| records.count(disk, due)))
        });
    }

    /// Why the last [`SavedState::sync`] left something unsaved.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.last_save.err()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.disk.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.disk.notices.clear();
    }

    pub fn options(&self) -> &CheckedOptions {
        &self.records.settings.value().options
    }

    pub fn set_options(&mut self, options: CheckedOptions) {
        self.records
            .settings
            .update(|settings| std::mem::replace(&mut settings.options, options) != settings.options);
    }

    /// The game in progress, or the last one.
    pub fn game(&self) -> Option<&ActiveGame> {
        self.games.in_hand()
    }

    pub fn games_mut(&mut self) -> &mut GameFiles {
        &mut self.games
    }

    /// Makes a move in the game. Unless it is refused, the game is written at the next sync.
    pub fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        self.games.change(make).unwrap_or(Err(PlayError::NotNow))
    }

    /// `wish`, or the next id that no known game has. A game with an old id would not be counted.
    pub fn free_id(&mut self, wish: u32) -> u32 {
        let _ = self.records.load_history(&mut self.disk);
        let (history, settings) = (self.records.history.value(), self.records.settings.value());
        let is_taken = |id| history.counted.has(id) || settings.counted.has(id) || self.games.has(id);
        (0..).map(|step| wish.wrapping_add(step)).find(|&id| !is_taken(id)).unwrap_or(wish)
    }

    pub fn scoreboard(&self) -> Scoreboard {
        let mut settings = Cow::Borrowed(self.records.settings.value());
        self.games.waiting().for_each(|game| _ = settings.to_mut().add(game, self.records.history.value()));
        settings.scoreboard
    }

    /// If the file cannot be read, the player is told, and it has only the waiting games.
    pub fn history(&mut self) -> Cow<'_, History> {
        let _ = self.records.load_history(&mut self.disk);
        self.history_in_hand()
    }

    /// The history, if it has been read. Without it, nothing can be said of a player's last or best game.
    pub fn known_history(&self) -> Option<Cow<'_, History>> {
        self.records.history.is_read().then(|| self.history_in_hand())
    }

    fn history_in_hand(&self) -> Cow<'_, History> {
        let mut history = Cow::Borrowed(self.records.history.value());
        self.games.waiting().for_each(|game| _ = history.to_mut().add(game));
        history
    }

    pub fn read_ahead(&mut self) {
        if RecordFiles::has_history(&self.disk) {
            self.history();
        }
    }

    /// As [`SavedState::history`].
    pub fn memory(&mut self) -> Memory {
        let _ = self.records.load_habits(&mut self.disk);
        let mut habits = self.records.habits.value().clone();
        self.games.waiting().for_each(|game| _ = habits.add(game, self.records.history.value()));
        habits.games
    }

    /// All but the unfinished games. It fails unless all of it can be read.
    pub fn archive(&mut self) -> Outcome<Archive> {
        self.load_records()?;
        let mut archive = self.records.archive();
        self.games.waiting().for_each(|game| archive.add(game));
        Ok(archive)
    }

    pub fn reset_scoreboard(&mut self) -> Outcome {
        self.sync();
        self.folder.and(self.records.settings.check_read())?;
        self.records.settings.update(|settings| {
            self.games.waiting().for_each(|game| _ = settings.add(game, self.records.history.value()));
            settings.scoreboard = Scoreboard::default();
            true
        });
        Ok(())
    }

    pub fn forget_habits(&mut self) -> Outcome {
        self.sync();
        self.folder.and(self.records.load_habits(&mut self.disk))?;
        self.records.habits.update(|habits| {
            self.games.waiting().for_each(|game| _ = habits.add(game, self.records.history.value()));
            habits.games = Memory::default();
            true
        });
        Ok(())
    }

    pub fn import(&mut self, archive: Archive) -> Outcome {
        self.settle_everything()?;
        self.records.import(&mut self.disk, archive)
    }

    pub fn can_undo_import(&self) -> bool {
        self.records.settings.value().games_at_import.is_some()
    }

    /// False if there is no import to undo.
    pub fn undo_import(&mut self) -> Outcome<bool> {
        self.settle_everything()?;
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

    /// An import replaces the files that say which games are counted, so none may be in doubt.
    fn settle_everything(&mut self) -> Outcome {
        self.load_records()?;
        self.sync();
        self.last_save.and(self.games.check_read())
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
