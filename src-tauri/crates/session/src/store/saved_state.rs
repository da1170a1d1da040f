//! All that is kept between runs, and the order of writes that counts each game once.

use std::collections::BTreeSet;

use sjoslag_ai::Memory;

use super::disk::{Disk, Stored};
use super::files::GameFile;
use super::settings_file::SETTINGS_FILE;
use super::{Notice, Storage};
use crate::play::{ActiveGame, GameEntry, PlayError};
use crate::records::{Habits, History, Settings};

/// The files, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Game,
    Settings,
    History,
    Habits,
}

pub(crate) struct SavedState {
    disk: Disk,
    settings: Settings,
    game: Option<GameFile>,
    /// Read at first use, so that start-up does not grow with them.
    history: Option<History>,
    habits: Option<Habits>,
    unwritten: BTreeSet<Part>,
    failed_to_erase: bool,
}

impl SavedState {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut disk = Disk::new(storage);
        let ((settings, needs_writing), game) = (disk.load_settings(), disk.load());
        let unwritten = needs_writing.then_some(Part::Settings).into_iter().collect();
        let mut saved =
            Self { disk, settings, game, history: None, habits: None, unwritten, failed_to_erase: false };
        saved.save();
        saved
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        self.unwritten.insert(Part::Settings);
        &mut self.settings
    }

    /// The game in progress, or the last one.
    pub fn game(&self) -> Option<&ActiveGame> {
        self.game.as_ref().map(|file| &file.active)
    }

    pub fn set_game(&mut self, game: Option<ActiveGame>) {
        self.unwritten.insert(Part::Game);
        self.game = game.map(|active| GameFile { active, is_settled: false });
    }

    /// Makes a move in the game. Unless it is refused, the game is written at the next save.
    pub fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        let result = make(&mut self.game.as_mut().ok_or(PlayError::NotNow)?.active)?;
        self.unwritten.insert(Part::Game);
        Ok(result)
    }

    /// The hand-over is not stored, so this needs no write.
    pub fn cover(&mut self) {
        self.game.iter_mut().for_each(|file| file.active.cover());
    }

    pub fn history(&mut self) -> &History {
        self.history_mut()
    }

    pub fn memory(&mut self) -> &Memory {
        &self.habits().games
    }

    pub fn forget_habits(&mut self) {
        self.habits().games = Memory::default();
        self.unwritten.insert(Part::Habits);
    }

    pub fn notices(&self) -> &[Notice] {
        &self.disk.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.disk.notices.clear();
    }

    pub fn is_unsaved(&self) -> bool {
        !self.unwritten.is_empty() || self.failed_to_erase
    }

    pub fn erase(&mut self) {
        // The game goes first, or a cut could leave it to be counted anew.
        self.failed_to_erase =
            self.disk.erase(&[GameFile::FILE, Habits::FILE, History::FILE, SETTINGS_FILE]).is_err();
        (self.settings, self.game) = Default::default();
        (self.history, self.habits) = (Some(History::default()), Some(Habits::default()));
        self.unwritten.clear();
        if self.failed_to_erase {
            self.unwritten.extend([Part::Game, Part::Settings, Part::History, Part::Habits]);
        }
        self.dismiss_notices();
    }

    /// Writes what has changed, and what failed to be written before.
    ///
    /// A finished game is written first, then counted in each other file, and only then marked as
    /// settled. After a cut it is counted again, and the files that already have it decline.
    pub fn save(&mut self) {
        let unsettled = self.game.as_ref().filter(|file| file.active.is_finished() && !file.is_settled);
        let Some(entry) = unsettled.map(|file| file.active.entry().clone()) else { return self.write() };
        self.count(&entry);
        self.write();
        if let Some(file) = self.game.as_mut().filter(|_| self.unwritten.is_empty()) {
            file.is_settled = true;
            self.unwritten.insert(Part::Game);
            self.write();
        }
    }

    fn count(&mut self, entry: &GameEntry) {
        if self.settings.add(entry) {
            self.unwritten.insert(Part::Settings);
        }
        self.history_mut().add(entry);
        self.unwritten.insert(Part::History);
        if Habits::seen_in(entry).is_some_and(|seen| self.habits().add(entry.id, seen)) {
            self.unwritten.insert(Part::Habits);
        }
    }

    fn history_mut(&mut self) -> &mut History {
        self.history.get_or_insert_with(|| self.disk.load().unwrap_or_default())
    }

    fn habits(&mut self) -> &mut Habits {
        self.habits.get_or_insert_with(|| self.disk.load().unwrap_or_default())
    }

    fn write(&mut self) {
        let disk = &mut self.disk;
        self.unwritten.retain(|part| {
            let written = match (part, &self.game) {
                (Part::Game, Some(file)) => disk.save(file),
                (Part::Game, None) => disk.remove(GameFile::FILE),
                (Part::Settings, _) => disk.save_settings(&self.settings),
                (Part::History, _) => self.history.iter().try_for_each(|history| disk.save(history)),
                (Part::Habits, _) => self.habits.iter().try_for_each(|habits| disk.save(habits)),
            };
            written.is_err()
        });
    }
}
