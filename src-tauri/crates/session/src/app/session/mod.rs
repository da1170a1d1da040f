//! Where the player is, and what each command does there. Every change is saved before it is shown.

mod changing;
mod duelling;
mod going;
mod hunting;
mod letters;
mod past_games;
mod playing;
mod voyaging;

use std::sync::Arc;

use sjoslag_ai::Computer;
use sjoslag_hunt::Day;
use sjoslag_rules::Dice;

use super::{Action, ScreenWishes};
use crate::career::Scoreboard;
use crate::household::{Household, Settings};
use crate::options::{Language, Options, RulesDraft};
use crate::play::ActiveGame;
use crate::players::Roster;
use crate::refusal::{Refusal, StorageError};
use crate::screen::{Battle, Menu, RulesEditor, Screen, View};
use crate::store::{Archive, Storage, Store};

pub(super) struct Session {
    pub store: Store,
    /// The export that was last previewed.
    pub previewed: Option<Archive>,
    state: State,
    revision: u32,
    dice: Dice,
    system_language: Language,
}

enum State {
    Menu,
    RulesEditor(RulesDraft),
    /// The saved game that was played last is open. Its `computer` is kept from the first turn on, so
    /// that Admiral studies the player only once.
    Game {
        computer: Option<Arc<Computer>>,
    },
}

impl Session {
    /// `for_ids` draws the players of a new device.
    pub fn new(
        storage: Arc<dyn Storage>,
        system_language: Language,
        dice: Dice,
        mut for_ids: Dice,
    ) -> Result<Self, StorageError> {
        let options = Options::for_new_device(system_language);
        let fresh =
            Settings { options, roster: Roster::new(&mut for_ids), scoreboard: Scoreboard::default() };
        let store = Store::open(storage, Household::new(fresh))?;
        Ok(Self { store, previewed: None, state: State::Menu, revision: 0, dice, system_language })
    }

    pub fn open(&mut self, system_language: Language) -> View {
        self.system_language = system_language;
        let before = self.open_game().map(ActiveGame::screen_kind);
        self.store.household.saved.last_mut().into_iter().for_each(ActiveGame::cover);
        if before == self.open_game().map(ActiveGame::screen_kind) { self.view() } else { self.next_view() }
    }

    pub fn act(&mut self, revision: u32, today: Day, action: Action) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        match action {
            Action::Go(to) => self.go(to, today).map(|()| self.next_view()),
            Action::Place(step) => self.place(step).map(|()| self.next_view()),
            Action::Move(step) => self.make_move(step, today).map(|()| self.view_after_move()),
        }
    }

    pub fn screen_wishes(&self) -> ScreenWishes {
        let open = self.open_game();
        ScreenWishes {
            theme: self.settings().options.theme,
            has_secret: open.is_some_and(|game| game.may_show_secret() || game.entry().is_invitation()),
            stays_awake: open.is_some_and(ActiveGame::keeps_screen_on),
        }
    }

    /// Saves, and gives the view as it is then.
    fn view(&mut self) -> View {
        self.store.save();
        let screen = match (&self.state, self.open_game()) {
            (_, Some(active)) => Screen::in_game(active, &self.store.household),
            (State::RulesEditor(draft), _) => Screen::Rules(RulesEditor::new(draft, self.settings())),
            _ => Screen::Menu(Box::new(Menu::new(&self.store.household))),
        };
        View::new(self.revision, screen, &self.store, self.open_game(), self.system_language)
    }

    /// A view on which actions from the earlier ones are stale.
    fn next_view(&mut self) -> View {
        self.revision = self.revision.wrapping_add(1);
        self.view()
    }

    fn view_after_move(&mut self) -> View {
        let view = self.next_view();
        let last_shot = self.open_game().and_then(|game| Battle::at_last_shot(game, &self.store.household));
        View { last_shot, ..view }
    }

    fn settings(&self) -> &Settings {
        &self.store.household.settings
    }

    fn open_game(&self) -> Option<&ActiveGame> {
        match &self.state {
            State::Menu | State::RulesEditor(_) => None,
            State::Game { .. } => self.store.household.saved.last(),
        }
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }
}
