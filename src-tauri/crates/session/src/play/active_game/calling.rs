//! Own boards: the rival's fleet is elsewhere, so the player enters what is called and answered aloud.

use sjoslag_game::{Action, Game, Record, Side};
use sjoslag_rules::{Answer, Cell, Ship};

use super::{ActiveGame, ScreenKind};
use crate::play::Way;
use crate::play::aims::Aims;
use crate::refusal::Refusal;

impl ActiveGame {
    pub fn is_on_own_boards(&self) -> bool {
        self.seats().way() == Some(Way::OwnBoards)
    }

    /// Two devices could not draw the same lot, so the players say who starts.
    pub fn agree_on(&mut self, starter: Side) -> Result<(), Refusal> {
        if !self.is_on_own_boards() || self.screen_kind() != ScreenKind::Battle {
            return Err(Refusal::NotNow);
        }
        let mut record = Record { starter, ..self.game().record().clone() };
        record.actions.push((Side::Second, Action::PlaceElsewhere));
        self.entry.game = Game::replay(record)?;
        Ok(())
    }

    /// The player's shot that waits for its answer. A salvo is called once all of it is aimed.
    pub fn called(&self) -> Option<Cell> {
        let game = self.game();
        let is_aimed = !game.unanswered().is_empty() || self.aimed().len() == game.volley_size(Side::First);
        let is_called = self.is_on_own_boards() && game.turn() == Some(Side::First) && is_aimed;
        self.aimed().first().copied().filter(|_| is_called)
    }

    /// The wreck that the called shot has made, unless the answers leave several.
    pub fn only_wreck(&self) -> Result<Ship, Refusal> {
        let wrecks = self.game().chart(Side::First).wrecks_by(self.called().ok_or(Refusal::NotNow)?);
        match wrecks[..] {
            [] => Err(Refusal::FalseAnswer),
            [wreck] => Ok(wreck),
            _ => Err(Refusal::WhichWreck(wrecks)),
        }
    }

    pub fn hear(&mut self, answer: Answer) -> Result<(), Refusal> {
        if !self.game().chart(Side::First).allows(self.called().ok_or(Refusal::NotNow)?, answer) {
            return Err(Refusal::FalseAnswer);
        } else if self.game().unanswered().is_empty() {
            self.fire_as(Side::First, self.aimed().to_vec())?;
        }
        Ok(self.entry.game.apply(Side::Second, Action::Answer(answer))?)
    }

    pub fn can_take_back(&self) -> bool {
        self.game().elsewhere().is_some()
    }

    /// Takes back the last thing that was entered. The player's own shot is then called again.
    pub fn take_back(&mut self) -> Result<(), Refusal> {
        if !self.can_take_back() {
            return Err(Refusal::NotNow);
        } else if self.shooter() == Side::Second && !self.aimed().is_empty() {
            self.aims.take_back_last();
            return Ok(());
        }
        let mut record = self.game().record().clone();
        let aimed = match record.actions.pop() {
            Some((Side::Second, Action::Fire(cells))) => cells[..cells.len().saturating_sub(1)].to_vec(),
            Some((_, Action::Answer(_))) => match record.actions.pop_if(|(side, _)| *side == Side::First) {
                Some((_, Action::Fire(cells))) => cells,
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        self.entry.game = Game::replay(record)?;
        self.aims = Aims::restore(aimed, self.game(), self.shooter()).unwrap_or_default();
        Ok(())
    }
}
