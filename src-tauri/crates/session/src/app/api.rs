//! A method for each command of the game. Any may block, on the disk or to think, but thinking never holds up
//! the others.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sjoslag_game::Side;
use sjoslag_hunt::Day;
use sjoslag_rules::dice;

use super::session::Session;
use super::{Action, Change, Shell};
use crate::career::Calendar;
use crate::coach::{Hint, Lessons, Review, Reviewer};
use crate::options::Language;
use crate::play::{GameId, PlayerId};
use crate::refusal::{Refusal, StorageError};
use crate::screen::{Finished, GamePage, Statistics, View};
use crate::store::{GameList, Storage, keep_good_copy};

pub struct App {
    /// Nothing until the stored data has been opened. Every command tries that again.
    session: Mutex<Option<Session>>,
    /// The last review that was asked for: its game, its side, and how far it has come.
    review: Mutex<Option<(GameId, Side, Reviewer)>>,
    /// Held while the database is copied, so that no copy outlives an erasure.
    copying: Mutex<()>,
    storage: Arc<dyn Storage>,
    pub(super) shell: Box<dyn Shell>,
    seed: u64,
    /// How many streams of the seed are in use. None is used twice, so no id is drawn twice.
    streams: AtomicU64,
}

impl App {
    /// `seed` must be unguessable: every draw of this run follows from it.
    pub fn new(storage: impl Storage + 'static, shell: impl Shell + 'static, seed: u64) -> Self {
        let (session, review, copying, streams) = Default::default();
        Self { session, review, copying, storage: Arc::new(storage), shell: Box::new(shell), seed, streams }
    }

    /// Opens the stored data now and not at the first command. It is for a thread that would otherwise wait.
    pub fn read_ahead(&self) {
        // The first command tries again, and tells of a failure.
        let _ = self.with_session(|_| Ok(()));
    }

    /// Checks the database and renews its good copy, if that is due. It is for a quiet moment, and holds up
    /// no command.
    pub fn keep_good_copy(&self) {
        let _copying = lock(&self.copying);
        let is_due = lock(&self.session).as_mut().is_some_and(|session| session.store.is_copy_due());
        if is_due && keep_good_copy(self.storage.folder()) == Err(StorageError::Damaged) {
            lock(&self.session).iter_mut().for_each(|session| session.store.check());
        }
    }

    /// The view for a page that has just loaded or been hidden. Anybody may be looking, so a game for two
    /// goes behind the hand-over.
    pub fn open(&self) -> Result<View, Refusal> {
        self.show(|session| Ok(session.open(self.system_language())))
    }

    /// `today` is the device's local date. The web view gives it, since that follows the time zone as it changes.
    pub fn act(&self, revision: u32, today: Day, action: Action) -> Result<View, Refusal> {
        self.show(|session| session.act(revision, today, action))
    }

    /// Lets the computer fire one volley, or a duel's next recorded shot fall.
    pub fn advance(&self, revision: u32) -> Result<View, Refusal> {
        if self.with_session(|session| Ok(session.is_in_duel()))? {
            return self.show(|session| session.fire_recorded(revision));
        }
        let (computer, turn) = self.with_session(|session| session.computer_turn(revision))?;
        let volley = computer.aim(&turn.chart, turn.shots);
        self.show(|session| session.computer_fires(revision, volley))
    }

    pub fn change(&self, change: Change) -> Result<View, Refusal> {
        if change == Change::EraseEverything {
            self.erase()?;
        }
        self.show(|session| session.change(change))
    }

    /// The game counts it, once a turn.
    pub fn hint(&self, revision: u32) -> Result<Hint, Refusal> {
        let turn = self.with_session(|session| session.ask_for_hint(revision))?;
        Ok(Hint::new(&turn))
    }

    /// With the first page of each list of games.
    pub fn statistics(&self, player: PlayerId) -> Result<Statistics, Refusal> {
        self.with_session(|session| Ok(Statistics::new(player, &mut session.store)?))
    }

    /// A page of a player's finished games, from number `from` in the list.
    pub fn past_games(&self, player: PlayerId, list: GameList, from: u32) -> Result<GamePage, Refusal> {
        self.with_session(|session| Ok(GamePage::new(player, list, from, &mut session.store)?))
    }

    /// A player's results on the days that can be hunted `today`.
    pub fn calendar(&self, player: PlayerId, today: Day) -> Result<Calendar, Refusal> {
        self.with_session(|Session { store, .. }| {
            let results = store.household.career(player).day_results.clone();
            Ok(Calendar::new(&results, today, |game| store.has_game(game)))
        })
    }

    /// What Admiral has learned of a player. Nothing if it remembers no game of theirs.
    pub fn lessons(&self, player: PlayerId) -> Result<Option<Lessons>, Refusal> {
        let memory =
            self.with_session(|session| Ok(session.store.household.career(player).memory.clone()))?;
        Ok(Lessons::new(&memory))
    }

    pub fn past_game(&self, game: GameId) -> Result<Finished, Refusal> {
        self.with_session(|session| session.past_game(game))
    }

    /// The next steps, from number `from`, in the review of a finished game. Ask until it has a summary.
    pub fn review(&self, game: GameId, side: Side, from: u32) -> Result<Review, Refusal> {
        let mut review = lock(&self.review);
        let entry = self.with_session(|session| session.finished_game(game))?;
        if entry.has_clues() {
            return Err(Refusal::NotNow);
        }
        let reviewer = match review.take() {
            Some((known_game, known_side, reviewer)) if (known_game, known_side) == (game, side) => reviewer,
            _ => {
                let known = self.with_session(|session| session.known_to_opponent(&entry, side))?;
                Reviewer::new(&entry.game, side, &known)
            }
        };
        Ok(review.insert((game, side, reviewer)).2.more(from as usize))
    }

    /// Ends the session whether or not all could be erased. The next command opens what is left.
    fn erase(&self) -> Result<(), Refusal> {
        let (_copying, mut session) = (lock(&self.copying), lock(&self.session));
        Ok(session.take().map_or_else(|| self.new_session(), Ok)?.store.erase()?)
    }

    fn show(&self, command: impl FnOnce(&mut Session) -> Result<View, Refusal>) -> Result<View, Refusal> {
        self.with_session(|session| {
            let view = command(session)?;
            self.tell_phone(session);
            Ok(View { is_on_phone: self.shell.phone().is_some(), ..view })
        })
    }

    /// The session is held meanwhile, so an older wish cannot overtake a newer one.
    pub(super) fn tell_phone(&self, session: &Session) {
        if let Some(phone) = self.shell.phone() {
            phone.follow(session.screen_wishes());
        }
    }

    pub(super) fn with_session<T>(
        &self,
        command: impl FnOnce(&mut Session) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match &mut *lock(&self.session) {
            Some(session) => command(session),
            closed => command(closed.insert(self.new_session()?)),
        }
    }

    fn new_session(&self) -> Result<Session, StorageError> {
        let [for_games, for_ids] =
            [(); 2].map(|()| dice(self.seed, self.streams.fetch_add(1, Ordering::Relaxed)));
        Session::new(Arc::clone(&self.storage), self.system_language(), for_games, for_ids)
    }

    fn system_language(&self) -> Language {
        Language::from_locales(&self.shell.locales())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
