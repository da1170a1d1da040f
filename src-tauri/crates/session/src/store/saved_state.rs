//! All that is kept between runs, and the order of writes that counts each game once.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sjoslag_ai::{Encounter, Memory};
use sjoslag_game::Side;

use super::disk::{Disk, Stored};
use super::settings::Settings;
use crate::play::active_game::ActiveGame;
use crate::records::history::History;
use crate::records::scoreboard::Counted;
use crate::{Notice, Storage};

/// The files, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Game,
    Settings,
    History,
    Habits,
}

/// What Admiral has seen of the player, in games against any level.
#[derive(Default, Serialize, Deserialize)]
struct Habits {
    games: Memory,
    counted: Counted,
}

impl Stored for Habits {
    const FILE: &str = "habits.json";
}

impl Stored for History {
    const FILE: &str = "history.json";
    const MAX_MEBIBYTES: u64 = 16;

    fn is_sound(&self) -> bool {
        self.games.iter().all(|played| played.game.outcome().is_some())
    }
}

impl Stored for ActiveGame {
    const FILE: &str = "game.json";

    fn is_sound(&self) -> bool {
        ActiveGame::is_sound(self)
    }
}

pub(crate) struct SavedState {
    disk: Disk,
    settings: Settings,
    active: Option<ActiveGame>,
    /// Read at first use, so that start-up does not grow with them.
    history: Option<History>,
    habits: Option<Habits>,
    unwritten: BTreeSet<Part>,
    failed_to_erase: bool,
}

impl SavedState {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut disk = Disk::new(storage);
        let ((settings, needs_writing), active) = (disk.load_settings(), disk.load());
        let unwritten = needs_writing.then_some(Part::Settings).into_iter().collect();
        let mut saved =
            Self { disk, settings, active, history: None, habits: None, unwritten, failed_to_erase: false };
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

    pub fn active(&self) -> Option<&ActiveGame> {
        self.active.as_ref()
    }

    pub fn set_active(&mut self, active: Option<ActiveGame>) {
        self.unwritten.insert(Part::Game);
        self.active = active;
    }

    /// The hand-over is not stored, so this needs no write.
    pub fn cover(&mut self) {
        self.active.iter_mut().for_each(ActiveGame::cover);
    }

    pub fn history(&mut self) -> &History {
        self.history.get_or_insert_with(|| self.disk.load().unwrap_or_default())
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
            self.disk.erase(&[ActiveGame::FILE, Habits::FILE, History::FILE, Settings::FILE]).is_err();
        (self.settings, self.active) = Default::default();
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
        let unsettled =
            self.active().filter(|active| active.game().outcome().is_some() && !active.settled).cloned();
        unsettled.iter().for_each(|active| self.count(active));
        self.write();
        if let Some(active) = unsettled.filter(|_| self.unwritten.is_empty()) {
            self.set_active(Some(active.into_settled()));
            self.write();
        }
    }

    fn count(&mut self, active: &ActiveGame) {
        let (played, game) = (&active.played, active.game());
        if let Some(outcome) = game.outcome().filter(|_| self.settings.counted.admit(played.id)) {
            let wins = &mut self.settings_mut().scoreboard.of_mut(played.mode)[outcome.winner];
            *wins = wins.saturating_add(1);
        }

        self.history.get_or_insert_with(|| self.disk.load().unwrap_or_default()).add(played);
        self.unwritten.insert(Part::History);

        if let Some(fleet) = game.fleet(Side::First).filter(|_| played.mode.level().is_some())
            && self.habits().counted.admit(played.id)
        {
            let incoming = game.chart(Side::First).shots().iter().map(|shot| shot.cell);
            self.habits().games.remember(Encounter::new(game.chart(Side::Second), fleet.ships(), incoming));
            self.unwritten.insert(Part::Habits);
        }
    }

    fn habits(&mut self) -> &mut Habits {
        self.habits.get_or_insert_with(|| self.disk.load().unwrap_or_default())
    }

    fn write(&mut self) {
        let disk = &mut self.disk;
        self.unwritten.retain(|part| {
            let written = match (part, &self.active) {
                (Part::Game, Some(active)) => disk.save(active),
                (Part::Game, None) => disk.remove(ActiveGame::FILE),
                (Part::Settings, _) => disk.save_settings(&self.settings),
                (Part::History, _) => self.history.iter().try_for_each(|history| disk.save(history)),
                (Part::Habits, _) => self.habits.iter().try_for_each(|habits| disk.save(habits)),
            };
            written.is_err()
        });
    }
}
