//! Moves between the menu and a game. Every change is saved before its screen is handed out.

mod hunting;
mod opening;

use std::sync::Arc;

use rand::RngExt;
use sjoslag_ai::{Computer, Memory};
use sjoslag_game::Side;
use sjoslag_rules::{Cell, Dice};

use super::{Action, Change, Refusal};
use crate::career::{known_to_opponent, last_fleet};
use crate::options::{CheckedOptions, Language};
use crate::play::{ActiveGame, BySide, GameEntry, PlayError, PlayerId, Turn};
use crate::screen::Statistics;
use crate::screen::{Battle, Finished, View};
use crate::store::{Archive, SavedState, Settings};

pub(super) struct Session {
    saved: SavedState,
    dice: Dice,
    system_language: Language,
    revision: u32,
    at_menu: bool,
    /// The challenge that is being made, over the menu. It is no game, and is not saved.
    challenge: Option<ActiveGame>,
    /// The opponent of this game, kept so that Admiral studies the player only once.
    computer: Option<Arc<Computer>>,
    /// The export that was last previewed.
    offered: Option<Archive>,
    /// As the last view had them.
    shown_options: CheckedOptions,
    shown_names: BySide<String>,
}

impl Session {
    pub fn new(mut saved: SavedState, dice: Dice, system_language: Language) -> Self {
        saved.start_with(system_language.letters());
        let (shown_options, shown_names) = (saved.options().clone(), saved.settings().roster.chosen_names());
        Self {
            saved,
            dice,
            system_language,
            revision: 0,
            at_menu: true,
            challenge: None,
            computer: None,
            offered: None,
            shown_options,
            shown_names,
        }
    }

    pub fn follow_system(&mut self, language: Language) {
        self.system_language = language;
        self.saved.start_with(language.letters());
    }

    pub fn cover(&mut self) -> View {
        let before = self.open_game().map(ActiveGame::screen_kind);
        self.saved.games_mut().cover();
        if before != self.open_game().map(ActiveGame::screen_kind) {
            self.revision = self.revision.wrapping_add(1);
        }
        self.saved_view()
    }

    pub fn options(&self) -> &CheckedOptions {
        self.saved.options()
    }

    /// Only what differs from the last view is changed: settings that could not be read may have come
    /// back since, and must not be wiped out unseen.
    pub fn set_options(&mut self, mut options: CheckedOptions) -> Result<View, Refusal> {
        let (typed, shown) = (options.take_names(), &self.shown_options);
        self.saved.update_settings(|settings| {
            let stored = settings.roster.chosen_names();
            let is_typed = |side: Side| typed[side] != self.shown_names[side];
            let names = BySide::from_fn(|side| if is_typed(side) { &typed } else { &stored }[side].clone());
            if names != stored {
                settings.roster.set_names(&names, || self.dice.random())?;
            }
            let has_come_back = settings.options != *shown;
            settings.options =
                if has_come_back { settings.options.with_changes(shown, &options) } else { options };
            Ok(())
        })?;
        Ok(self.saved_view())
    }

    pub fn change(&mut self, change: Change) -> Result<View, Refusal> {
        let open = self.open_game().map(ActiveGame::seats);
        change.make(&mut self.saved, open, &mut self.dice)?;
        Ok(self.saved_view())
    }

    pub fn act(&mut self, revision: u32, action: Action) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        match (action, self.open_game()) {
            (Action::DismissNotices, _) => self.saved.dismiss_notices(),
            (Action::ResetScoreboard, _) => self.saved.change_scores(Settings::reset_chosen_scores)?,
            (Action::ForgetHabits, _) => {
                self.saved.forget_habits()?;
                self.computer = None;
            }
            (Action::EraseEverything, _) => {
                self.saved.erase()?;
                self.saved.start_with(self.system_language.letters());
                (self.at_menu, self.challenge, self.offered) = (true, None, None);
            }
            (Action::TryAgain, _) => {}
            (Action::Import, _) => {
                self.saved.import(self.offered.clone().ok_or(Refusal::NotNow)?)?;
                (self.offered, self.computer) = (None, None);
            }
            (Action::UndoImport, _) => {
                self.saved.undo_import()?.then_some(()).ok_or(Refusal::NothingToUndo)?;
                self.computer = None;
            }
            (Action::MakeChallenge, _) => self.make_challenge()?,
            (Action::Start { discard }, None) => self.start_over(discard)?,
            (Action::Continue, None) => self.resume(self.saved.game().ok_or(Refusal::NotNow)?.entry().id)?,
            (Action::Resume { game }, None) => self.resume(game)?,
            (_, None) => return Err(Refusal::NotNow),
            (Action::Menu, Some(_)) => (self.at_menu, self.challenge) = (true, None),
            (Action::PlayAgain, Some(active)) if active.is_finished() && !active.seats().is_hunt() => {
                self.play_again(active.entry().clone())?
            }
            (Action::UseLastFleet, Some(_)) => {
                let last =
                    self.open_game().and_then(|active| last_fleet(&*self.saved.known_history()?, active));
                let last = last.ok_or(Refusal::NotNow)?;
                self.play(|active, _| active.placing().map(|(draft, _)| draft.take_over(last)))?;
            }
            // A game left before its first shot counts for nobody.
            (Action::GiveUp | Action::GiveUpAs { .. }, Some(active))
                if !active.has_begun() && self.challenge.is_none() =>
            {
                let id = active.entry().id;
                self.saved.games_mut().discard(id);
                self.at_menu = true;
            }
            (_, Some(_)) => {
                self.play(|active, dice| action.play(active, dice))?;
                return Ok(self.view_after_move());
            }
        }
        Ok(self.next_view())
    }

    /// What the computer needs for its turn, so that it can think with no lock held.
    pub fn computer_turn(&mut self, revision: u32) -> Result<(Arc<Computer>, Turn), Refusal> {
        let active = self.game_at(revision)?;
        let (turn, seats) = (active.computer_turn()?, active.seats());
        if self.computer.is_none() {
            let memory = self.memory_for(seats);
            self.computer = self.game_at(revision)?.computer(&memory).map(|(_, computer)| Arc::new(computer));
        }
        Ok((self.computer.clone().ok_or(Refusal::NotNow)?, turn))
    }

    pub fn computer_fires(&mut self, revision: u32, volley: Vec<Cell>) -> Result<View, Refusal> {
        self.game_at(revision)?;
        self.saved.play(|active| active.computer_fires(volley))?;
        Ok(self.view_after_move())
    }

    pub fn ask_for_hint(&mut self, revision: u32) -> Result<Turn, Refusal> {
        self.game_at(revision)?;
        let turn = self.play(|active, _| active.ask_for_hint())?;
        self.saved.sync();
        Ok(turn)
    }

    pub fn read_ahead(&mut self) {
        self.saved.read_ahead();
    }

    /// Of `player`, or else of the first chosen one.
    pub fn statistics(&mut self, player: Option<PlayerId>) -> Statistics {
        self.saved.load_history();
        let settings = self.saved.settings();
        Statistics::new(player.unwrap_or(settings.roster.chosen().first), &self.saved.history(), &settings)
    }

    pub fn memory_of(&mut self, player: PlayerId) -> Memory {
        self.saved.memory(player)
    }

    pub fn known_to_opponent(&mut self, entry: &GameEntry, side: Side) -> Memory {
        self.saved.read_ahead();
        let history = self.saved.known_history();
        history.map(|history| known_to_opponent(entry, side, &history)).unwrap_or_default()
    }

    pub fn past_game(&mut self, id: u32) -> Result<Finished, Refusal> {
        let entry = self.finished_game(id)?;
        self.saved.read_ahead();
        Finished::new(&entry, &self.saved.settings(), self.saved.known_history().as_deref())
            .ok_or(Refusal::NoSuchGame)
    }

    pub fn finished_game(&mut self, id: u32) -> Result<GameEntry, Refusal> {
        // The last game is found without reading the history.
        let last = self.saved.game().filter(|last| last.entry().id == id && last.is_finished());
        let found = last.map(|last| last.entry().clone());
        let found = found.or_else(|| {
            self.saved.load_history();
            self.saved.history().games.iter().rfind(|entry| entry.id == id).cloned()
        });
        let found = found.ok_or(Refusal::NoSuchGame)?;
        self.check_no_spoiler(&found).map(|()| found)
    }

    pub fn archive(&mut self) -> Result<Archive, Refusal> {
        Ok(self.saved.archive()?)
    }

    pub fn offer_import(&mut self, archive: Option<Archive>) {
        self.offered = archive;
    }

    fn saved_view(&mut self) -> View {
        self.saved.sync();
        self.shown_names = self.saved.settings().roster.chosen_names();
        self.shown_options.clone_from(self.saved.options());
        View::new(self.revision, &self.saved, self.open_game(), self.system_language)
    }

    fn next_view(&mut self) -> View {
        self.revision = self.revision.wrapping_add(1);
        self.saved_view()
    }

    fn view_after_move(&mut self) -> View {
        let view = self.next_view();
        View {
            last_shot: self
                .open_game()
                .and_then(|active| Battle::at_last_shot(active, &self.saved.settings())),
            ..view
        }
    }

    fn open_game(&self) -> Option<&ActiveGame> {
        self.challenge.as_ref().or(self.saved.game().filter(|_| !self.at_menu))
    }

    /// Makes a move in the open game.
    fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame, &mut Dice) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        match &mut self.challenge {
            Some(challenge) => make(challenge, &mut self.dice),
            None => self.saved.play(|active| make(active, &mut self.dice)),
        }
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// The open game, unless the screen has changed since `revision`.
    fn game_at(&self, revision: u32) -> Result<&ActiveGame, Refusal> {
        self.check_revision(revision)?;
        self.open_game().ok_or(Refusal::NotNow)
    }
}
