//! A method for each command. Any may block, on the disk or to think, but thinking never holds up the others.

use std::io::{self, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_hunt::{Day, HiddenFleet};
use sjoslag_rules::dice;
use specta::Type;

use super::session::Session;
use super::{Action, Change, Shell};
use crate::career::Calendar;
use crate::coach::{Hint, Lessons, Review, Reviewer};
use crate::options::Language;
use crate::play::PlayerId;
use crate::refusal::Refusal;
use crate::screen::{Finished, Statistics, View};
use crate::store::{ExportSummary, MAX_EXPORT_BYTES, SavedState, Storage, read_export, write_export};

pub struct App {
    session: Mutex<Session>,
    /// The last review that was asked for: its game, its side, and how far it has come.
    review: Mutex<Option<(u32, Side, Reviewer)>>,
    shell: Box<dyn Shell>,
}

/// What an import would bring, and what it would replace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ImportPreview {
    pub file: ExportSummary,
    pub device: ExportSummary,
}

/// What the web view was doing when something failed.
#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    Open,
    Cover,
    Advance,
    Act,
    Hint,
    Statistics,
    Lessons,
    Calendar,
    LevelShots,
    Review,
    Export,
    Import,
    Copy,
    CopyLog,
    Draw,
}

impl App {
    /// `seed` must be unguessable: every draw of this run follows from it.
    pub fn new(storage: impl Storage + 'static, shell: impl Shell + 'static, seed: u64) -> Self {
        let session = Session::new(SavedState::open(Box::new(storage)), dice(seed, 0));
        Self { session: Mutex::new(session), review: Mutex::new(None), shell: Box::new(shell) }
    }

    /// Reads the history now and not at its first use. It is for a thread that would otherwise wait.
    pub fn read_ahead(&self) {
        self.session().saved.read_ahead();
    }

    /// The view for a page that has just loaded or been hidden. Anybody may be looking, so a game for two
    /// goes behind the hand-over.
    pub fn open(&self) -> Result<View, Refusal> {
        let language = Language::from_locales(&self.shell.locales());
        let view = self.session().open(language);
        Ok(self.with_theme(view))
    }

    pub fn act(&self, revision: u32, action: Action) -> Result<View, Refusal> {
        let view = self.session().act(revision, action)?;
        Ok(self.with_theme(view))
    }

    /// Lets the computer fire one volley.
    pub fn advance(&self, revision: u32) -> Result<View, Refusal> {
        let (computer, turn) = self.session().computer_turn(revision)?;
        let volley = computer.aim(&turn.chart, turn.shots);
        self.session().computer_fires(revision, volley)
    }

    pub fn change(&self, change: Change) -> Result<View, Refusal> {
        let view = self.session().change(change)?;
        Ok(self.with_theme(view))
    }

    /// The game counts it, once a turn.
    pub fn hint(&self, revision: u32) -> Result<Hint, Refusal> {
        let turn = self.session().ask_for_hint(revision)?;
        Ok(Hint::new(&turn))
    }

    pub fn statistics(&self, player: PlayerId) -> Result<Statistics, Refusal> {
        let saved = &mut self.session().saved;
        saved.load_history();
        Ok(Statistics::new(player, &saved.history(), &saved.settings()))
    }

    /// A player's results on the days that can be hunted `today`.
    pub fn calendar(&self, player: PlayerId, today: Day) -> Result<Calendar, Refusal> {
        let saved = &mut self.session().saved;
        saved.load_history();
        Ok(Calendar::new(player, today, &saved.history()))
    }

    /// What Admiral has learned of a player. Nothing if it remembers no game of theirs.
    pub fn lessons(&self, player: PlayerId) -> Result<Option<Lessons>, Refusal> {
        let memory = self.session().saved.memory(player);
        Ok(Lessons::new(&memory))
    }

    pub fn past_game(&self, game: u32) -> Result<Finished, Refusal> {
        self.session().past_game(game)
    }

    /// The next steps, from number `from`, in the review of a finished game. Ask until it has a summary.
    pub fn review(&self, game: u32, side: Side, from: u32) -> Result<Review, Refusal> {
        let mut review = self.review.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = self.session().finished_game(game)?;
        review.take_if(|(known_game, known_side, _)| (*known_game, *known_side) != (game, side));
        let (_, _, reviewer) = review.get_or_insert_with(|| {
            let known = self.session().known_to_opponent(&entry, side);
            (game, side, Reviewer::new(&entry.game, side, &known))
        });
        Ok(reviewer.more(from as usize))
    }

    /// How many shots `level` takes to sink the fleet of a challenge.
    pub fn level_shots(&self, code: String, level: Level) -> Result<u32, Refusal> {
        Ok(HiddenFleet::find_in(&code)?.shots_of(level))
    }

    /// Saves everything but the unfinished games where the player says. False if they cancel.
    pub fn export(&self, title: String) -> Result<bool, Refusal> {
        let bytes = write_export(self.session().saved.archive()?);
        self.shell.save_file(title, &bytes).map_err(in_picked_file)
    }

    /// Reads the export that the player picks, and changes nothing until [`Change::Import`].
    pub fn preview_import(&self, title: String) -> Result<Option<ImportPreview>, Refusal> {
        let Some(file) = self.shell.open_file(title).map_err(in_picked_file)? else { return Ok(None) };
        self.session().previewed = None;
        let mut bytes = Vec::new();
        file.take(MAX_EXPORT_BYTES + 1).read_to_end(&mut bytes).map_err(in_picked_file)?;
        let archive = read_export(&bytes).map_err(Refusal::BadExport)?;
        let mut session = self.session();
        let preview = ImportPreview { file: archive.summary(), device: session.saved.archive()?.summary() };
        session.previewed = Some(archive);
        Ok(Some(preview))
    }

    pub fn copy_text(&self, text: String) -> Result<(), Refusal> {
        self.shell.copy(text).map_err(|_| Refusal::Broken)
    }

    pub fn copy_log(&self) -> Result<(), Refusal> {
        self.copy_text(self.shell.error_report())
    }

    /// `place` is a line and a column in the page's script. No text is taken, so no name can come with it.
    pub fn log_failure(&self, task: Task, place: Option<(u32, u32)>) -> Result<(), Refusal> {
        let place = place.map(|place| format!(" at {place:?}")).unwrap_or_default();
        log::error!("page: {task:?} failed{place}");
        Ok(())
    }

    pub fn announce(&self, text: String) -> Result<(), Refusal> {
        self.shell.announce(text);
        Ok(())
    }

    fn with_theme(&self, view: View) -> View {
        self.shell.show_theme(view.options.theme);
        view
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn in_picked_file(error: io::Error) -> Refusal {
    Refusal::PickedFile(error.into())
}
