//! Inviting to a duel, and what is done in one beside firing.

use rand::RngExt;
use sjoslag_game::Side;
use sjoslag_hunt::{Body, Letter, LetterId, duel_setup};
use sjoslag_rules::{Rules, Setup};

use super::Session;
use crate::play::{ActiveGame, BySide, Duel, GameId, Mode, NewGame, PlayerId, Rival, ScreenKind, Seats};
use crate::refusal::Refusal;
use crate::screen::View;

impl Session {
    pub(super) fn new_duel(&mut self) -> Result<(), Refusal> {
        let (player, setup) =
            (self.settings().roster.chosen().first, duel_setup(&self.settings().options.rules));
        let new = self.against_rival(player, Rival::ANYBODY, "", setup)?;
        let is_draft =
            |old: &ActiveGame| old.screen_kind() == ScreenKind::Placing && *old.game().rules() == new.rules;
        match self.unfinished_at(new.seats, is_draft) {
            Some(id) => self.resume(id),
            None => self.invite(new, self.settings().roster.letter_id(player), None),
        }
    }

    /// Goes on with an invitation that is already out between the two. A new one rides on the result.
    pub(super) fn rematch(&mut self) -> Result<(), Refusal> {
        let last = self.open_game().ok_or(Refusal::NotNow)?;
        let is_invited =
            |old: &ActiveGame| old.entry().is_invitation() || old.screen_kind() == ScreenKind::Placing;
        if let Some(id) = self.unfinished_at(last.seats(), is_invited) {
            return self.resume(id);
        }
        let (new, own_id) = self.as_before(last)?;
        let carrier = last.letter("").filter(|letter| matches!(letter.body, Body::Result { .. }));
        self.invite(new, own_id, carrier)
    }

    fn invite(&mut self, new: NewGame, own_id: LetterId, carrier: Option<Letter>) -> Result<(), Refusal> {
        let duel = Duel { carrier, ..Duel::new(Letter::id_from(self.dice.random()), own_id, Side::First) };
        let active = ActiveGame::duelling(new, duel, BySide::default(), &mut self.dice)?;
        self.begin(active);
        Ok(())
    }

    fn unfinished_at(&self, seats: Seats, is_wanted: impl Fn(&ActiveGame) -> bool) -> Option<GameId> {
        self.store.household.saved.unfinished_of(seats).find(|old| is_wanted(old)).map(|old| old.entry().id)
    }

    /// The rules are searched for anew, since those of a finished game hold a fleet that "Random" could take after.
    pub(super) fn against_rival(
        &self,
        player: PlayerId,
        rival: Rival,
        name: &str,
        setup: Setup,
    ) -> Result<NewGame, Refusal> {
        let seats = Seats::new(Mode::Rival(rival), BySide::from_fn(|_| player));
        let mut new = self.new_game(seats, Rules::new(setup)?);
        new.names.second = name.into();
        Ok(new)
    }

    /// Another duel between the two of the `last`, and what the rival knows the player by.
    pub(super) fn as_before(&self, last: &ActiveGame) -> Result<(NewGame, LetterId), Refusal> {
        let ((player, rival), duel) = last
            .seats()
            .player(Side::First)
            .zip(last.seats().rival())
            .zip(last.duel())
            .ok_or(Refusal::NotNow)?;
        let setup = last.game().rules().setup().clone();
        Ok((self.against_rival(player, rival, &last.entry().names.second, setup)?, duel.own_id))
    }

    /// In hand, or else among the finished games.
    pub(super) fn find_duel(&mut self, id: GameId) -> Option<ActiveGame> {
        let in_hand = self.store.household.saved.get(id).cloned();
        let found = in_hand.or_else(|| ActiveGame::reopened(self.store.finished_game(id).ok()??));
        found.filter(|active| active.duel().is_some())
    }

    pub fn is_in_duel(&self) -> bool {
        self.open_game().is_some_and(|open| open.duel().is_some())
    }

    pub fn fire_recorded(&mut self, revision: u32) -> Result<View, Refusal> {
        self.check_revision(revision)?;
        self.play(|active, _| active.fire_recorded())?;
        Ok(self.view_after_move())
    }

    /// A result that has carried the invitation is sent with it.
    pub(super) fn mark_as_sent(&mut self) -> Result<(), Refusal> {
        let carrier = self.play(|active, _| {
            active.mark_as_sent();
            Ok(active.duel().and_then(|duel| duel.carrier.clone()).filter(|_| active.is_sent()))
        })?;
        if carrier.is_some() {
            self.store.household.saved.discard(|old| old.is_finished() && old.letter("") == carrier);
        }
        Ok(())
    }
}
