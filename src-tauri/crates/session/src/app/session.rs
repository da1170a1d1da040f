//! Moves between the menu and a game. Every change is saved before its screen is handed out.

use std::sync::Arc;

use sjoslag_ai::{Computer, Level, Memory};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Chart, Dice, Rules};

use crate::play::active_game::{ActiveGame, GameEntry, ScreenKind};
use crate::store::saved_state::SavedState;
use crate::{Action, Language, Mode, Options, Refusal, Screen, View};

pub(crate) struct Session {
    pub saved: SavedState,
    dice: Dice,
    system_language: Language,
    revision: u32,
    at_menu: bool,
    /// The opponent of this game, kept so that Admiral studies the player only once.
    computer: Option<Arc<Computer>>,
}

/// All that a turn is thought out from: a chart, and how many shots it has.
pub(crate) type Turn = (Chart, usize);

impl Session {
    pub fn new(saved: SavedState, dice: Dice, system_language: Language) -> Self {
        Self { saved, dice, system_language, revision: 0, at_menu: true, computer: None }
    }

    pub fn view(&self) -> View {
        let settings = self.saved.settings();
        let (screen, mode) = match self.open_game() {
            Some(active) => (Screen::of(active), active.played.mode),
            None => (Screen::menu(&settings.options, self.saved.active()), settings.options.mode()),
        };
        View {
            revision: self.revision,
            screen,
            score: settings.scoreboard.of(mode),
            options: settings.options.clone(),
            language: settings.options.language.unwrap_or(self.system_language),
            notices: self.saved.notices().to_vec(),
            unsaved: self.saved.is_unsaved(),
        }
    }

    pub fn cover(&mut self) -> View {
        let screen_kind = self.open_game().map(ActiveGame::screen_kind);
        self.saved.cover();
        if screen_kind != self.open_game().map(ActiveGame::screen_kind) {
            self.revision = self.revision.wrapping_add(1);
        }
        self.view()
    }

    pub fn set_options(&mut self, options: Options) -> View {
        self.saved.settings_mut().options = options;
        self.saved.save();
        self.view()
    }

    pub fn act(&mut self, revision: u32, action: Action) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        match (action, self.open_game().cloned()) {
            (Action::DismissNotices, _) => self.saved.dismiss_notices(),
            (Action::ResetScoreboard, _) => self.saved.settings_mut().scoreboard = Default::default(),
            (Action::ForgetHabits, _) => {
                self.saved.forget_habits();
                self.computer = None;
            }
            (Action::EraseEverything, _) => self.saved.erase(),
            (Action::Start { discard }, None) => self.start_over(discard)?,
            (Action::Continue, None) if self.saved.active().is_some() => {
                self.saved.cover();
                self.at_menu = false;
            }
            (_, None) => return Err(Refusal::NotNow),
            (Action::Menu, Some(_)) => self.at_menu = true,
            (Action::PlayAgain, Some(active)) if active.screen_kind() == ScreenKind::Finished => {
                self.start(active.game().rules().clone(), active.played.mode);
            }
            // A game left before its first shot counts for nobody.
            (Action::GiveUp, Some(active)) if !active.has_begun() => self.saved.set_active(None),
            (_, Some(mut active)) => {
                active.act(action, &mut self.dice)?;
                self.saved.set_active(Some(active));
            }
        }
        Ok(self.next_view())
    }

    /// What the computer needs for its turn, so that it can think with no lock held.
    pub fn computer_turn(&mut self, revision: u32) -> Result<(Arc<Computer>, Turn), Refusal> {
        let (active, turn) = self.turn_against_computer(revision, Side::Second)?;
        if self.computer.is_none() {
            self.computer = active.computer(&self.memory_for(active.played.mode)).map(Arc::new);
        }
        Ok((self.computer.clone().ok_or(Refusal::NotNow)?, turn))
    }

    pub fn computer_fires(&mut self, revision: u32, volley: Vec<Cell>) -> Result<View, Refusal> {
        let (mut active, _) = self.turn_against_computer(revision, Side::Second)?;
        active.fire(Side::Second, volley)?;
        self.saved.set_active(Some(active));
        Ok(self.next_view())
    }

    /// Counts a hint, and gives what it is worked out from.
    pub fn hinted_turn(&mut self, revision: u32) -> Result<Turn, Refusal> {
        let (mut active, turn) = self.turn_against_computer(revision, Side::First)?;
        active.count_hint();
        self.saved.set_active(Some(active));
        self.saved.save();
        Ok(turn)
    }

    pub fn finished_game(&mut self, id: u32) -> Result<GameEntry, Refusal> {
        let is_it = |played: &&GameEntry| played.id == id && played.game.outcome().is_some();
        let last = self.saved.active().map(|active| &active.played).filter(is_it).cloned();
        last.or_else(|| self.saved.history().games.iter().rfind(is_it).cloned()).ok_or(Refusal::NoSuchGame)
    }

    fn open_game(&self) -> Option<&ActiveGame> {
        self.saved.active().filter(|_| !self.at_menu)
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }

    fn next_view(&mut self) -> View {
        self.saved.save();
        self.revision = self.revision.wrapping_add(1);
        self.view()
    }

    fn turn_against_computer(&self, revision: u32, shooter: Side) -> Result<(ActiveGame, Turn), Refusal> {
        self.check_revision(revision)?;
        let active =
            self.open_game().filter(|active| active.played.mode.level().is_some()).ok_or(Refusal::NotNow)?;
        let game = active.game();
        if game.turn() != Some(shooter) {
            return Err(Refusal::OutOfTurn);
        }
        Ok((active.clone(), (game.chart(shooter).clone(), game.volley_size(shooter))))
    }

    fn start_over(&mut self, discard: bool) -> Result<(), Refusal> {
        let options = &self.saved.settings().options;
        let (rules, mode) = (Rules::new(options.rules.clone())?, options.mode());
        if let Some(mut old) =
            self.saved.active().filter(|old| old.screen_kind() != ScreenKind::Finished).cloned()
        {
            if !discard {
                return Err(Refusal::GameInProgress);
            }
            if old.is_at_stake() {
                old.give_up()?;
                self.saved.set_active(Some(old));
            }
        }
        self.start(rules, mode);
        Ok(())
    }

    fn start(&mut self, rules: Rules, mode: Mode) {
        // The old game must be counted before its file is used again.
        self.saved.save();
        let names = if mode.level().is_none() {
            self.saved.settings().options.names.clone()
        } else {
            Default::default()
        };
        let active = ActiveGame::new(rules, mode, names, &self.memory_for(mode), &mut self.dice);
        self.saved.set_active(Some(active));
        (self.at_menu, self.computer) = (false, None);
    }

    fn memory_for(&mut self, mode: Mode) -> Memory {
        if mode.level() == Some(Level::Admiral) { self.saved.memory().clone() } else { Memory::default() }
    }
}
