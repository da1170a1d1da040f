//! Moves between the menu and a game. Every change is saved before its screen is handed out.

use std::sync::Arc;

use sjoslag_ai::{Computer, Level, Memory};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Chart, Dice, Rules};

use crate::keep::Keep;
use crate::sitting::{Played, Sitting, Stage};
use crate::{Action, Language, Mode, Options, Refusal, Screen, View};

pub(crate) struct Session {
    pub keep: Keep,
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
    pub fn new(keep: Keep, dice: Dice, system_language: Language) -> Self {
        Self { keep, dice, system_language, revision: 0, at_menu: true, computer: None }
    }

    pub fn view(&self) -> View {
        let settings = self.keep.settings();
        let (screen, mode) = match self.open_game() {
            Some(sitting) => (Screen::of(sitting), sitting.played.mode),
            None => (Screen::menu(&settings.options, self.keep.sitting()), settings.options.mode()),
        };
        View {
            revision: self.revision,
            screen,
            score: settings.scoreboard.of(mode),
            options: settings.options.clone(),
            language: settings.options.language.unwrap_or(self.system_language),
            notices: self.keep.notices().to_vec(),
            unsaved: self.keep.is_unsaved(),
        }
    }

    pub fn cover(&mut self) -> View {
        let stage = self.open_game().map(Sitting::stage);
        self.keep.cover();
        if stage != self.open_game().map(Sitting::stage) {
            self.revision = self.revision.wrapping_add(1);
        }
        self.view()
    }

    pub fn set_options(&mut self, options: Options) -> View {
        self.keep.settings_mut().options = options;
        self.keep.save();
        self.view()
    }

    pub fn act(&mut self, revision: u32, action: Action) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        match (action, self.open_game().cloned()) {
            (Action::DismissNotices, _) => self.keep.dismiss_notices(),
            (Action::ResetScoreboard, _) => self.keep.settings_mut().scoreboard = Default::default(),
            (Action::ForgetHabits, _) => {
                self.keep.forget_habits();
                self.computer = None;
            }
            (Action::EraseEverything, _) => self.keep.erase(),
            (Action::Start { discard }, None) => self.start_over(discard)?,
            (Action::Continue, None) if self.keep.sitting().is_some() => {
                self.keep.cover();
                self.at_menu = false;
            }
            (_, None) => return Err(Refusal::NotNow),
            (Action::Menu, Some(_)) => self.at_menu = true,
            (Action::PlayAgain, Some(sitting)) if sitting.stage() == Stage::Finished => {
                self.start(sitting.game().rules().clone(), sitting.played.mode);
            }
            // A game left before its first shot counts for nobody.
            (Action::GiveUp, Some(sitting)) if !sitting.has_begun() => self.keep.set_sitting(None),
            (_, Some(mut sitting)) => {
                sitting.act(action, &mut self.dice)?;
                self.keep.set_sitting(Some(sitting));
            }
        }
        Ok(self.next_view())
    }

    /// What the computer needs for its turn, so that it can think with no lock held.
    pub fn computer_turn(&mut self, revision: u32) -> Result<(Arc<Computer>, Turn), Refusal> {
        let (sitting, turn) = self.turn_against_computer(revision, Side::Second)?;
        if self.computer.is_none() {
            self.computer = sitting.computer(&self.memory_for(sitting.played.mode)).map(Arc::new);
        }
        Ok((self.computer.clone().ok_or(Refusal::NotNow)?, turn))
    }

    pub fn computer_fires(&mut self, revision: u32, volley: Vec<Cell>) -> Result<View, Refusal> {
        let (mut sitting, _) = self.turn_against_computer(revision, Side::Second)?;
        sitting.fire(Side::Second, volley)?;
        self.keep.set_sitting(Some(sitting));
        Ok(self.next_view())
    }

    /// Counts a hint, and gives what it is worked out from.
    pub fn hinted_turn(&mut self, revision: u32) -> Result<Turn, Refusal> {
        let (mut sitting, turn) = self.turn_against_computer(revision, Side::First)?;
        sitting.count_hint();
        self.keep.set_sitting(Some(sitting));
        self.keep.save();
        Ok(turn)
    }

    pub fn finished_game(&mut self, id: u32) -> Result<Played, Refusal> {
        let is_it = |played: &&Played| played.id == id && played.game.outcome().is_some();
        let last = self.keep.sitting().map(|sitting| &sitting.played).filter(is_it).cloned();
        last.or_else(|| self.keep.history().games.iter().rfind(is_it).cloned()).ok_or(Refusal::NoSuchGame)
    }

    fn open_game(&self) -> Option<&Sitting> {
        self.keep.sitting().filter(|_| !self.at_menu)
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }

    fn next_view(&mut self) -> View {
        self.keep.save();
        self.revision = self.revision.wrapping_add(1);
        self.view()
    }

    fn turn_against_computer(&self, revision: u32, shooter: Side) -> Result<(Sitting, Turn), Refusal> {
        self.check_revision(revision)?;
        let sitting = self
            .open_game()
            .filter(|sitting| sitting.played.mode.level().is_some())
            .ok_or(Refusal::NotNow)?;
        let game = sitting.game();
        if game.turn() != Some(shooter) {
            return Err(Refusal::OutOfTurn);
        }
        Ok((sitting.clone(), (game.chart(shooter).clone(), game.volley_size(shooter))))
    }

    fn start_over(&mut self, discard: bool) -> Result<(), Refusal> {
        let options = &self.keep.settings().options;
        let (rules, mode) = (Rules::new(options.rules.clone())?, options.mode());
        if let Some(mut old) = self.keep.sitting().filter(|old| old.stage() != Stage::Finished).cloned() {
            if !discard {
                return Err(Refusal::GameInProgress);
            }
            if old.is_at_stake() {
                old.give_up()?;
                self.keep.set_sitting(Some(old));
            }
        }
        self.start(rules, mode);
        Ok(())
    }

    fn start(&mut self, rules: Rules, mode: Mode) {
        // The old game must be counted before its file is used again.
        self.keep.save();
        let names = if mode.level().is_none() {
            self.keep.settings().options.names.clone()
        } else {
            Default::default()
        };
        let sitting = Sitting::new(rules, mode, names, &self.memory_for(mode), &mut self.dice);
        self.keep.set_sitting(Some(sitting));
        (self.at_menu, self.computer) = (false, None);
    }

    fn memory_for(&mut self, mode: Mode) -> Memory {
        if mode.level() == Some(Level::Admiral) { self.keep.memory().clone() } else { Memory::default() }
    }
}
