//! Where the player is, and what each command does there. Every change is saved before it is shown.

mod changing;
mod going;
mod past_games;
mod playing;

use std::sync::Arc;

use sjoslag_ai::Computer;
use sjoslag_rules::Dice;

use super::Action;
use crate::options::{Language, RulesDraft};
use crate::play::ActiveGame;
use crate::refusal::Refusal;
use crate::screen::{Battle, Menu, RulesEditor, Screen, View};
use crate::store::{Archive, SavedState};

pub(super) struct Session {
    pub saved: SavedState,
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
    /// A fleet is placed for somebody else to hunt. It is no game, and is not saved.
    Challenge(Box<ActiveGame>),
    /// The saved game that was played last is open. Its `computer` is kept from the first turn on, so
    /// that Admiral studies the player only once.
    Game {
        computer: Option<Arc<Computer>>,
    },
}

impl Session {
    pub fn new(saved: SavedState, dice: Dice) -> Self {
        Self { saved, previewed: None, state: State::Menu, revision: 0, dice, system_language: Language::En }
    }

    pub fn open(&mut self, system_language: Language) -> View {
        self.system_language = system_language;
        self.saved.start_with(system_language.letters());
        let before = self.open_game().map(ActiveGame::screen_kind);
        self.saved.games_mut().cover();
        if before == self.open_game().map(ActiveGame::screen_kind) { self.view() } else { self.next_view() }
    }

    pub fn act(&mut self, revision: u32, action: Action) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        match action {
            Action::Go(to) => self.go(to).map(|()| self.next_view()),
            Action::Place(step) => self.place(step).map(|()| self.next_view()),
            Action::Move(step) => self.make_move(step).map(|()| self.view_after_move()),
        }
    }

    /// Saves, and gives the view as it is then.
    fn view(&mut self) -> View {
        self.saved.sync();
        let screen = match (&self.state, self.open_game()) {
            (_, Some(active)) => Screen::in_game(active, &self.saved),
            (State::RulesEditor(draft), _) => Screen::Rules(RulesEditor::new(draft, &self.saved.settings())),
            _ => Screen::Menu(Box::new(Menu::new(&self.saved))),
        };
        View::new(self.revision, screen, &self.saved, self.open_game(), self.system_language)
    }

    /// A view on which actions from the earlier ones are stale.
    fn next_view(&mut self) -> View {
        self.revision = self.revision.wrapping_add(1);
        self.view()
    }

    fn view_after_move(&mut self) -> View {
        let view = self.next_view();
        let last_shot = self.open_game().and_then(|game| Battle::at_last_shot(game, &self.saved.settings()));
        View { last_shot, ..view }
    }

    fn open_game(&self) -> Option<&ActiveGame> {
        match &self.state {
            State::Menu | State::RulesEditor(_) => None,
            State::Challenge(challenge) => Some(challenge),
            State::Game { .. } => self.saved.game(),
        }
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }
}
