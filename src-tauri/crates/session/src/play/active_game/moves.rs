//! What can be done in a game. A move that is refused changes nothing.

use sjoslag_game::{Action, Side};
use sjoslag_hunt::Day;
use sjoslag_rules::{Cell, Rules};

use super::{ActiveGame, ScreenKind, Turn};
use crate::play::aims::Aims;
use crate::play::{Draft, Hunt};
use crate::refusal::Refusal;

impl ActiveGame {
    pub fn cover(&mut self) {
        self.holder.cover(self.seats());
    }

    pub fn take_device(&mut self) -> Result<(), Refusal> {
        self.require_screen(ScreenKind::Handover).map(|()| self.holder.uncover())
    }

    /// The fleet that is being placed, with the rules that it must keep.
    pub fn placing(&mut self) -> Result<(&mut Draft, &Rules), Refusal> {
        self.require_screen(ScreenKind::Placing).map(|()| (&mut self.draft, self.entry.game.rules()))
    }

    pub fn ready(&mut self) -> Result<(), Refusal> {
        let (draft, rules) = self.placing()?;
        let fleet = Action::Place(draft.layout(rules));
        self.entry.game.apply(self.viewer(), fleet)?;
        if self.duel().is_some_and(|duel| duel.inviter == Side::Second) {
            self.entry.game.apply(Side::Second, Action::HoldFire)?;
        }
        // A new draft, since "Undo" must not bring this fleet back for the next person.
        self.draft = Draft::new(self.game().rules());
        self.holder.follow_placing(&self.entry);
        Ok(())
    }

    /// The shots that a rival calls are fired as soon as all are in.
    pub fn aim(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.require_battle()?;
        let shooter = self.shooter();
        self.aims.toggle(&self.entry.game, shooter, cell)?;
        if shooter != self.viewer() && self.aimed().len() == self.game().volley_size(shooter) {
            self.fire_as(shooter, self.aimed().to_vec())?;
        }
        Ok(())
    }

    pub fn fire(&mut self, volley: Vec<Cell>, today: Day) -> Result<(), Refusal> {
        self.require_battle()?;
        if self.is_on_own_boards() {
            return Err(Refusal::NotNow);
        }
        let is_first_shot = !self.has_begun();
        self.fire_as(self.viewer(), volley)?;
        if is_first_shot && let Some(Hunt::Sea { day, is_late, .. }) = &mut self.entry.hunt {
            *is_late = today > *day;
        }
        Ok(())
    }

    /// Notes that the hunter has seen the fleet elsewhere.
    pub fn mark_as_seen(&mut self) {
        self.entry.was_seen = true;
    }

    pub fn computer_fires(&mut self, volley: Vec<Cell>) -> Result<(), Refusal> {
        let (side, _) = self.seats().computer().ok_or(Refusal::NotNow)?;
        self.fire_as(side, volley)
    }

    pub fn end_turn(&mut self) -> Result<(), Refusal> {
        self.require_screen(ScreenKind::Battle)?;
        if !self.must_end_turn() {
            return Err(Refusal::NotNow);
        }
        self.holder.pass_to(self.viewer().other());
        Ok(())
    }

    pub fn can_either_give_up(&self) -> bool {
        self.seats().share_screen() || self.is_on_own_boards()
    }

    pub fn give_up(&mut self, side: Side) -> Result<(), Refusal> {
        self.require_battle()?;
        if side != self.viewer() && !self.can_either_give_up() {
            return Err(Refusal::NotNow);
        } else if self.duel().is_some() {
            // A result tells only the player's shots, so the rival's device sees them give up on their own turn.
            self.fire_all_recorded()?;
        }
        if !self.is_finished() {
            self.entry.game.apply(side, Action::GiveUp)?;
        }
        self.aims = Aims::default();
        Ok(())
    }

    /// Counts a hint, and gives what it is worked out from.
    pub fn ask_for_hint(&mut self) -> Result<Turn, Refusal> {
        if !self.allows_odds() {
            return Err(Refusal::NotNow);
        }
        let turn = self.turn_of(self.viewer())?;
        self.count_hint();
        Ok(turn)
    }

    pub(super) fn count_hint(&mut self) {
        let shots_fired = Some(self.game().chart(self.viewer()).shots().len() as u32);
        if std::mem::replace(&mut self.hinted_at, shots_fired) != shots_fired {
            self.entry.hints = self.entry.hints.saturating_add(1);
        }
    }

    pub(super) fn fire_as(&mut self, shooter: Side, volley: Vec<Cell>) -> Result<(), Refusal> {
        self.require_turn(shooter)?;
        self.entry.game.apply(shooter, Action::Fire(volley))?;
        self.aims = Aims::default();
        self.holder.follow_turn(&self.entry);
        self.award_stars();
        Ok(())
    }

    /// One that the player takes part in.
    fn require_battle(&self) -> Result<(), Refusal> {
        if self.is_watched() { Err(Refusal::NotNow) } else { self.require_screen(ScreenKind::Battle) }
    }

    pub(super) fn require_screen(&self, kind: ScreenKind) -> Result<(), Refusal> {
        if self.screen_kind() == kind { Ok(()) } else { Err(Refusal::NotNow) }
    }
}
