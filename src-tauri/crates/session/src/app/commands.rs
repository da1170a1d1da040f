use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_game::Side;
use sjoslag_hunt::{Day, HiddenFleet};
use sjoslag_rules::{Preset, Rules, Setup, dice};
use specta::Type;

use super::session::Session;
use super::{Action, Change, HuntRequest, Refusal};
use crate::career::Calendar;
use crate::coach::{Hint, Lessons, Review, Reviewer};
use crate::options::{CheckedOptions, Language, Options};
use crate::play::PlayerId;
use crate::screen::Statistics;
use crate::screen::{Finished, View};
use crate::store::{ExportSummary, MAX_EXPORT_BYTES, SavedState, Storage, read_export, write_export};

/// The commands. Each may block, on the disk or to think, but thinking never holds up the others.
pub struct App {
    session: Mutex<Session>,
    /// The last review that was asked for: its game, its side, and how far it has come.
    review: Mutex<Option<(u32, Side, Reviewer)>>,
}

/// What an import would bring, and what it would replace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ImportPreview {
    pub file: ExportSummary,
    pub device: ExportSummary,
}

impl App {
    /// `seed` must be unguessable: every draw of this run follows from it. `system_locale` may be a list,
    /// as for [`Language::from_locales`].
    pub fn open(storage: impl Storage + 'static, seed: u64, system_locale: &str) -> Self {
        let session = Session::new(
            SavedState::open(Box::new(storage)),
            dice(seed, 0),
            Language::from_locales(system_locale),
        );
        Self { session: Mutex::new(session), review: Mutex::new(None) }
    }

    /// Takes the system's languages anew, for the next view.
    pub fn follow_system(&self, system_locale: &str) {
        self.session().follow_system(Language::from_locales(system_locale));
    }

    /// Reads the history now and not at its first use. It is for a thread that would otherwise wait.
    pub fn read_ahead(&self) {
        self.session().read_ahead();
    }

    /// The view for a page that has just loaded. Anybody may be looking, so boards are covered.
    pub fn bootstrap(&self) -> View {
        self.cover()
    }

    /// Hides a two-player game behind the hand-over.
    pub fn cover(&self) -> View {
        self.session().cover()
    }

    pub fn act(&self, revision: u32, action: Action) -> Result<View, Refusal> {
        self.session().act(revision, action)
    }

    /// Lets the computer fire one volley.
    pub fn advance(&self, revision: u32) -> Result<View, Refusal> {
        let (computer, turn) = self.session().computer_turn(revision)?;
        let volley = computer.aim(&turn.chart, turn.shots);
        self.session().computer_fires(revision, volley)
    }

    pub fn set_options(&self, options: Options) -> Result<View, Refusal> {
        let before = self.session().options().clone();
        let options = CheckedOptions::new(options, &before)?;
        self.session().set_options(options)
    }

    pub fn change(&self, change: Change) -> Result<View, Refusal> {
        self.session().change(change)
    }

    /// Whether these rules can be played, and which preset they are.
    pub fn check_rules(&self, setup: Setup) -> Result<Option<Preset>, Refusal> {
        Ok(Preset::matching(Rules::new(setup)?.setup()))
    }

    pub fn hint(&self, revision: u32) -> Result<Hint, Refusal> {
        let turn = self.session().ask_for_hint(revision)?;
        Ok(Hint::new(&turn))
    }

    /// Opens a hunt for the first chosen player, or goes on with theirs if it is of the same fleet. Another
    /// that they have begun is only thrown away with `discard`.
    pub fn hunt(&self, revision: u32, request: HuntRequest, discard: bool) -> Result<View, Refusal> {
        let (hunt, hidden) = request.find()?;
        self.session().hunt(revision, hunt, &hidden, discard)
    }

    /// A player's results on the days that can be hunted `today`.
    pub fn calendar(&self, player: PlayerId, today: Day) -> Calendar {
        self.session().calendar(player, today)
    }

    /// How many shots `level` takes to sink the fleet of a challenge.
    pub fn level_shots(&self, code: &str, level: Level) -> Result<u32, Refusal> {
        Ok(HiddenFleet::find_in(code)?.shots_of(level))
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

    /// The first chosen player's.
    pub fn stats(&self) -> Statistics {
        self.session().statistics(None)
    }

    pub fn player_stats(&self, player: PlayerId) -> Statistics {
        self.session().statistics(Some(player))
    }

    /// What Admiral has learned of a player. `None` if it remembers no game of theirs.
    pub fn lessons(&self, player: PlayerId) -> Option<Lessons> {
        let memory = self.session().memory_of(player);
        Lessons::new(&memory)
    }

    /// A file with everything but the unfinished games.
    pub fn export(&self) -> Result<Vec<u8>, Refusal> {
        Ok(write_export(self.session().archive()?))
    }

    /// Reads an export, and changes nothing until [`Action::Import`].
    pub fn preview_import(&self, file: impl Read) -> Result<ImportPreview, Refusal> {
        self.session().offer_import(None);
        let mut bytes = Vec::new();
        file.take(MAX_EXPORT_BYTES + 1).read_to_end(&mut bytes).map_err(Refusal::picked_file)?;
        let archive = read_export(&bytes).map_err(|cause| Refusal::BadExport { cause })?;
        let mut session = self.session();
        let preview = ImportPreview { file: archive.summary(), device: session.archive()?.summary() };
        session.offer_import(Some(archive));
        Ok(preview)
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
