//! The three files that count games, and the orders of writes that keep them in agreement.

use super::disk::{Disk, Outcome};
use super::file::File;
use super::formats::PendingImport;
use super::lazy_file::LazyFile;
use super::settings_file::SettingsFile;
use super::{Archive, Settings};
use crate::career::{Habits, History};
use crate::play::GameEntry;

const HISTORY: &str = "history.json";
const HABITS: &str = "habits.json";
const IMPORT: &str = "import.json";
const UNDO: &str = "undo-import.json";

pub(super) struct RecordFiles {
    pub settings: SettingsFile,
    pub history: LazyFile<History>,
    pub habits: LazyFile<Habits>,
    /// While this file is there, it stands for the three others.
    import: File,
    under_way: Option<Replacement>,
}

/// What is replacing the three files, until `import.json` is gone.
enum Replacement {
    Import { previous: Box<Archive> },
    Undo,
}

impl RecordFiles {
    pub fn new() -> Self {
        let (history, habits) = (LazyFile::new(HISTORY), LazyFile::new(HABITS));
        Self { settings: SettingsFile::new(), history, habits, import: File::new(IMPORT), under_way: None }
    }

    /// Reads the settings, and tries again whatever could not be read before.
    pub fn load(&mut self, disk: &mut Disk) {
        if self.import.needs_reading()
            && let Ok(Some(pending)) = self.import.load(disk)
        {
            self.take_over(pending);
        }
        if self.import.check_read().is_ok() {
            self.settings.load(disk);
            self.history.load_again(disk);
            self.habits.load_again(disk);
        }
    }

    pub fn load_history(&mut self, disk: &mut Disk) -> Outcome {
        self.import.check_read().and_then(|()| self.history.load(disk))
    }

    pub fn has_history(disk: &Disk) -> bool {
        disk.list().is_ok_and(|present| present.iter().any(|name| name == HISTORY))
    }

    pub fn load_habits(&mut self, disk: &mut Disk) -> Outcome {
        self.import.check_read().and_then(|()| self.habits.load(disk))
    }

    pub fn load_all(&mut self, disk: &mut Disk) -> Outcome {
        self.load_history(disk).and(self.load_habits(disk)).and(self.settings.check_read())
    }

    pub fn archive(&self) -> Archive {
        let (settings, history) = (self.settings.value().clone(), self.history.value().clone());
        Archive { settings, history, habits: self.habits.value().clone() }
    }

    pub fn save(&mut self, disk: &mut Disk) -> Outcome {
        self.settings.save(disk).and(self.habits.save(disk)).and(self.history.save(disk))?;
        match &self.under_way {
            Some(Replacement::Import { previous }) => {
                File::unwanted(UNDO).save_and_read_back(disk, &**previous)?
            }
            Some(Replacement::Undo) => disk.remove(UNDO)?,
            None => return Ok(()),
        }
        self.import.remove(disk)?;
        self.under_way = None;
        Ok(())
    }

    /// Counts finished games in every file, or gives false if they must wait for one to be read.
    ///
    /// Each file declines a game that it has, so this can be cut and done again. The history comes
    /// last, so a game that it has is in them all.
    pub fn count(&mut self, disk: &mut Disk, games: &[&GameEntry]) -> Outcome<bool> {
        if self.under_way.is_some() || self.load_all(disk).is_err() {
            return Ok(false);
        }
        let roster = &self.settings.value().roster;
        let games: Vec<_> = games.iter().filter(|game| roster.counts(game.seats)).collect();
        for game in &games {
            self.settings.update(|settings| settings.add(game, self.history.value()));
            self.habits.update(|habits| habits.add(game, self.history.value()));
        }
        self.settings.save(disk).and(self.habits.save(disk))?;
        games.iter().for_each(|game| self.history.update(|history| history.add(game)));
        self.history.save(disk)?;
        // The shorter lists can wait for the next write.
        let counted = &self.history.value().counted;
        self.settings.update(|settings| {
            settings.counted.leave_older_to(counted);
            false
        });
        self.habits.update(|habits| {
            habits.counted.leave_older_to(counted);
            false
        });
        if self.games_since_import().is_some_and(|games| games >= History::GAMES) {
            disk.remove(UNDO)?;
            self.forget_import(disk)?;
        }
        Ok(true)
    }

    /// Takes removed players out of the history and the habits. They stay on the settings' list until
    /// those have been written, and `are_games_done`.
    pub fn finish_removals(&mut self, disk: &mut Disk, are_games_done: bool) -> Outcome {
        let removed = self.settings.value().removed.clone();
        if removed.is_empty() || self.load_all(disk).is_err() {
            return Ok(());
        }
        for &player in &removed {
            self.history.update(|history| history.forget(player));
            self.habits.update(|habits| habits.memories.remove(&player).is_some());
        }
        self.habits.save(disk).and(self.history.save(disk))?;
        self.settings.update(|settings| are_games_done && !std::mem::take(&mut settings.removed).is_empty());
        self.settings.save(disk)
    }

    /// Replaces all three files, or none. They must be read and saved first.
    pub fn import(&mut self, disk: &mut Disk, mut next: Archive) -> Outcome {
        next.settings.games_at_import = Some(next.history.added);
        self.replace_all(disk, next, Some(self.archive()))
    }

    /// Brings back what the import replaced, with the games since. False if nothing is kept.
    pub fn undo_import(&mut self, disk: &mut Disk) -> Outcome<bool> {
        let Some(games_since) = self.games_since_import() else { return Ok(false) };
        // It is only read when asked for, so the refusal tells of any storage error, and no notice.
        let notices = disk.notices.len();
        let loaded = File::new(UNDO).load::<Archive>(disk).inspect_err(|_| disk.notices.truncate(notices));
        let Some(mut previous) = loaded? else {
            return self.forget_import(disk).map(|()| false);
        };
        self.history.value().latest(games_since).for_each(|game| previous.add(game));
        previous.settings.games_at_import = None;
        self.replace_all(disk, previous, None).map(|()| true)
    }

    fn games_since_import(&self) -> Option<usize> {
        Some(self.history.value().added.saturating_sub(self.settings.value().games_at_import?) as usize)
    }

    fn forget_import(&mut self, disk: &mut Disk) -> Outcome {
        self.settings.update(|settings| settings.games_at_import.take().is_some());
        self.settings.save(disk)
    }

    /// One rename decides it. The rest is done by [`RecordFiles::save`], in this run or a later one.
    fn replace_all(&mut self, disk: &mut Disk, mut next: Archive, previous: Option<Archive>) -> Outcome {
        next.settings = Settings { saves: self.settings.value().saves, ..next.settings };
        let pending = PendingImport { next, previous };
        self.import.save_and_read_back(disk, &pending)?;
        self.take_over(pending);
        Ok(())
    }

    fn take_over(&mut self, PendingImport { next, previous }: PendingImport) {
        self.settings.replace(next.settings);
        self.history = LazyFile::replacing(HISTORY, next.history);
        self.habits = LazyFile::replacing(HABITS, next.habits);
        self.under_way =
            Some(previous.map_or(Replacement::Undo, |it| Replacement::Import { previous: it.into() }));
    }
}
