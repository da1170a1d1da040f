//! Taking in a message. A chat quotes and repeats, so every letter in it is judged by the duels that the device has.

use sjoslag_game::Side;
use sjoslag_hunt::{BadCode, Body, Codes, Letter, LetterId, Rematch, Shots};
use sjoslag_rules::Ship;

use super::Session;
use crate::play::{ActiveGame, BySide, Duel, GameId, NewGame, Rival, ScreenKind};
use crate::players::stored_name;
use crate::refusal::Refusal;

/// Of one message. Each may need a search for a layout, and the rest are taken when it is entered again.
const MOST_NEW_LETTERS: usize = 16;

/// The game that a letter leads to, and the rematch that comes after it.
type Arrival = (ActiveGame, Option<ActiveGame>);

impl Session {
    /// One new letter opens its duel, and several lead to the menu, which lists them.
    pub(super) fn open_message(&mut self, text: &str, despite_flaw: bool) -> Result<(), Refusal> {
        let Codes { letters, challenges, mut flaw } = Codes::find_in(text)?;
        let (mut arrivals, mut refusals): (Vec<Arrival>, _) = (Vec::new(), Vec::new());
        for letter in &letters {
            match self.arrival_of(letter) {
                Ok((game, rematch)) => {
                    match arrivals.iter_mut().find(|(it, _)| it.entry().id == game.entry().id) {
                        Some((_, earlier)) => *earlier = earlier.take().or(rematch),
                        None => arrivals.push((game, rematch)),
                    }
                }
                Err(Refusal::BadCode(cause)) => flaw = flaw.or(Some(cause)),
                Err(Refusal::Rules(_)) => flaw = flaw.or(Some(BadCode::Unplayable)),
                Err(refusal) => refusals.push(refusal),
            }
            if arrivals.len() == MOST_NEW_LETTERS {
                break;
            }
        }
        // One's own letter is most often only quoted.
        refusals.sort_by_key(|it| (!matches!(it, Refusal::ReadBefore(_)), *it == Refusal::OwnLetter));
        match flaw {
            _ if arrivals.is_empty() && !challenges.is_empty() => self.hunt_challenge(challenges, flaw),
            Some(flaw) if arrivals.is_empty() => Err(flaw.into()),
            None if arrivals.is_empty() => Err(refusals.swap_remove(0)),
            Some(flaw) if !despite_flaw => Err(Refusal::BesideFlaw(flaw)),
            _ => self.take_in(arrivals),
        }
    }

    fn take_in(&mut self, arrivals: Vec<Arrival>) -> Result<(), Refusal> {
        let are_several = arrivals.len() > 1;
        self.go_to_menu()?;
        for game in arrivals.into_iter().flat_map(|(game, rematch)| rematch.into_iter().chain([game])) {
            // An invitation to one rival has done its work once they answer.
            let number = |it: &ActiveGame| (it.seats(), it.duel().map(|duel| duel.invitation));
            self.store
                .household
                .saved
                .discard(|old| old.entry().is_invitation() && number(old) == number(&game));
            let has_given_up = game.game().hunted() == Some(Side::First);
            self.take_up(game);
            if has_given_up {
                self.play(|active, _| active.fire_all_recorded())?;
            }
        }
        if are_several { self.go_to_menu() } else { Ok(()) }
    }

    /// It changes nothing yet.
    fn arrival_of(&mut self, letter: &Letter) -> Result<Arrival, Refusal> {
        let (roster, rival) = (&self.settings().roster, Rival::in_duel(letter.sender));
        match &letter.body {
            _ if letter.sender == roster.letter_id(roster.chosen().first) => Err(Refusal::OwnLetter),
            Body::Invitation { .. } if self.own_invitation(letter).is_some() => Err(Refusal::OwnLetter),
            Body::Invitation { answerer, name, ships } => {
                let player = answerer.map_or(Some(roster.chosen().first), |id| roster.known_as(id));
                let (player, own_id) =
                    player.map(|it| (it, roster.letter_id(it))).ok_or(Refusal::LetterForAnother)?;
                self.check_unread(Duel::game_id(letter.invitation, own_id, Side::Second))?;
                let new = self.against_rival(player, rival, &stored_name(name), letter.setup.clone())?;
                Ok((self.answering(new, letter.invitation, own_id, ships)?, None))
            }
            Body::Answer { name, ships, shots } => Ok((self.answered(letter, name, ships, shots)?, None)),
            Body::Result { answerer, seal, shots, rematch } => {
                let [id, mirrored] =
                    [Side::Second, Side::First].map(|it| Duel::game_id(letter.invitation, *answerer, it));
                let found = self.find_duel(id).filter(|it| it.seats().rival() == Some(rival));
                let duel = found.filter(|it| *it.game().rules().setup() == letter.setup);
                let duel = duel.ok_or_else(|| self.refusal_for_stranger(mirrored))?;
                let is_new = !duel.is_watched() && !duel.is_finished();
                let battle = is_new.then(|| duel.with_result(*seal, shots)).transpose()?;
                let rematch = rematch.as_ref().map(|it| self.rematch_after(&duel, it)).transpose()?.flatten();
                match (battle, rematch) {
                    (Some(battle), rematch) => Ok((battle, rematch)),
                    (None, rematch) => Ok((rematch.ok_or(Refusal::ReadBefore(id.0))?, None)),
                }
            }
        }
    }

    fn answering(
        &mut self,
        new: NewGame,
        invitation: LetterId,
        own_id: LetterId,
        ships: &[Ship],
    ) -> Result<ActiveGame, Refusal> {
        let (duel, fleets) = (
            Duel::new(invitation, own_id, Side::Second),
            BySide { first: Vec::new(), second: ships.to_vec() },
        );
        let active = ActiveGame::duelling(new, duel, fleets, &mut self.dice)?;
        Ok(active.with_id(Duel::game_id(invitation, own_id, Side::Second)))
    }

    /// Nothing if it has been taken in before.
    fn rematch_after(
        &mut self,
        last: &ActiveGame,
        Rematch { invitation, ships }: &Rematch,
    ) -> Result<Option<ActiveGame>, Refusal> {
        let (new, own_id) = self.as_before(last)?;
        let rematch = self.answering(new, *invitation, own_id, ships)?;
        Ok((!self.store.has_game(rematch.entry().id)).then_some(rematch))
    }

    /// The battle is for the player who invited, whoever is chosen now.
    fn answered(
        &mut self,
        letter: &Letter,
        name: &str,
        ships: &[Ship],
        shots: &Shots,
    ) -> Result<ActiveGame, Refusal> {
        let [id, mirrored] = Side::BOTH.map(|it| Duel::game_id(letter.invitation, letter.sender, it));
        self.check_unread(id)?;
        let invitation = self.own_invitation(letter).cloned();
        let invitation = invitation.ok_or_else(|| self.refusal_for_stranger(mirrored))?;
        let (player, duel) =
            invitation.seats().player(Side::First).zip(invitation.duel()).ok_or(Refusal::NotNow)?;
        let new = self.against_rival(
            player,
            Rival::in_duel(letter.sender),
            &stored_name(name),
            letter.setup.clone(),
        )?;
        let fleets = BySide { first: invitation.game().ships_as_placed(Side::First), second: ships.to_vec() };
        let duel = Duel { carrier: None, ..duel.clone() };
        ActiveGame::duelling(new, duel, fleets, &mut self.dice)?.with_id(id).against(shots)
    }

    /// Of any player of the device.
    fn own_invitation(&self, letter: &Letter) -> Option<&ActiveGame> {
        self.store.household.saved.all().find(|it| {
            it.screen_kind() == ScreenKind::Letter
                && it.entry().is_invitation()
                && it.duel().is_some_and(|duel| duel.invitation == letter.invitation)
                && *it.game().rules().setup() == letter.setup
        })
    }

    fn check_unread(&mut self, game: GameId) -> Result<(), Refusal> {
        if self.store.has_game(game) { Err(Refusal::ReadBefore(game.0)) } else { Ok(()) }
    }

    /// For a letter that no duel waits for. It came from here if the device has the `senders` game.
    fn refusal_for_stranger(&mut self, senders: GameId) -> Refusal {
        if self.store.has_game(senders) { Refusal::OwnLetter } else { Refusal::LetterForAnother }
    }
}
