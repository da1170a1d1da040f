//! Moves in the open game, by the player and by the computer.

use std::sync::Arc;

use sjoslag_ai::{Computer, Memory};
use sjoslag_hunt::Day;
use sjoslag_rules::{Answer, Cell, Dice};

use super::{Session, State};
use crate::app::{Move, Place};
use crate::play::{ActiveGame, Turn};
use crate::refusal::Refusal;
use crate::screen::{Mark, View};

impl Session {
    pub(super) fn place(&mut self, step: Place) -> Result<(), Refusal> {
        let last = match (step, self.open_game()) {
            (Place::UseLastFleet, Some(active)) => self.store.household.last_fleet(active),
            _ => None,
        };
        self.play(|active, dice| {
            let (draft, rules) = active.placing()?;
            match step {
                Place::Lift { piece, grip } => draft.lift(rules, piece, grip)?,
                Place::Put { cell } => draft.put(rules, cell)?,
                Place::Release => draft.release(),
                Place::Rotate => draft.rotate(rules)?,
                Place::Random => draft.randomise(rules, dice),
                Place::Clear => draft.clear(),
                Place::Undo => draft.undo()?,
                Place::UseLastFleet => draft.take_over(last.ok_or(Refusal::NotNow)?),
                Place::Ready => active.ready()?,
            }
            Ok(())
        })
    }

    pub(super) fn make_move(&mut self, step: Move, today: Day) -> Result<(), Refusal> {
        let is_unbegun = |game: &&ActiveGame| !game.has_begun() && !game.entry().is_invitation();
        // A game that is given up before its first shot counts for nobody.
        if let Move::GiveUp { .. } = step
            && let Some(id) = self.open_game().filter(is_unbegun).map(|game| game.entry().id)
        {
            self.store.household.saved.discard(|active| active.entry().id == id);
            self.state = State::Menu;
            return Ok(());
        }
        if step == Move::TakeBack
            && let Some(mut active) = self.open_game().filter(|game| game.is_finished()).cloned()
        {
            active.take_back()?;
            return Ok(self.store.reopen(&active)?);
        }
        self.play(|active, _| match step {
            // A slip of the finger must not cost a star, so a tap on a marked cell only takes the mark back.
            Move::Aim { cell } | Move::Shoot { cell } if active.marked().contains(cell) => {
                active.mark_water(cell)
            }
            Move::Aim { cell } => active.aim(cell),
            Move::Fire => active.fire(active.aimed().to_vec(), today),
            Move::Shoot { cell } => active.fire(vec![cell], today),
            Move::Sonar { cell } => active.use_sonar(cell),
            Move::Mark { cell } => active.mark_water(cell),
            Move::Hint => active.ask_for_step(),
            Move::EndTurn => active.end_turn(),
            Move::Starts { side } => active.agree_on(side),
            Move::Hear { mark, wreck } => active.hear(match mark {
                Mark::Miss => Answer::Miss,
                Mark::Hit => Answer::Hit,
                Mark::Mine => Answer::Mine,
                Mark::Sunk => Answer::Sunk(wreck.map_or_else(|| active.only_wreck(), Ok)?),
            }),
            Move::TakeBack => active.take_back(),
            Move::SkipToResult => active.fire_all_recorded(),
            Move::GiveUp { side } => active.give_up(side),
        })
    }

    /// What the computer needs for its turn, so that it can think with no lock held.
    pub fn computer_turn(&mut self, revision: u32) -> Result<(Arc<Computer>, Turn), Refusal> {
        self.check_revision(revision)?;
        let active = self.open_game().ok_or(Refusal::NotNow)?;
        let turn = active.computer_turn()?;
        if let State::Game { computer: Some(computer) } = &self.state {
            return Ok((Arc::clone(computer), turn));
        }
        let memory =
            if active.entry().is_scored() { self.memory_for(active.seats()) } else { Memory::default() };
        let (_, computer) = active.computer(&memory).ok_or(Refusal::NotNow)?;
        let computer = Arc::new(computer);
        self.state = State::Game { computer: Some(Arc::clone(&computer)) };
        Ok((computer, turn))
    }

    pub fn computer_fires(&mut self, revision: u32, volley: Vec<Cell>) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        self.play(|active, _| active.computer_fires(volley))?;
        Ok(self.view_after_move())
    }

    pub fn ask_for_hint(&mut self, revision: u32) -> Result<Turn, Refusal> {
        self.check_revision(revision)?;
        let turn = self.play(|active, _| active.ask_for_hint())?;
        self.store.save();
        Ok(turn)
    }

    pub(super) fn play<T>(
        &mut self,
        make: impl FnOnce(&mut ActiveGame, &mut Dice) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match &mut self.state {
            State::Menu | State::RulesEditor(_) => Err(Refusal::NotNow),
            State::Game { .. } => self.store.household.play(|active| make(active, &mut self.dice)),
        }
    }
}
