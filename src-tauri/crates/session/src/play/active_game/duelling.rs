//! A duel at this device: the game that a letter leads to, its recorded shots, and the letter that it ends on.

use sjoslag_ai::Memory;
use sjoslag_game::{Action, Game, Side};
use sjoslag_hunt::{BadCode, Body, Letter, LetterId, Rematch, Shots};
use sjoslag_rules::{Dice, Ship};

use super::{ActiveGame, NewGame, ScreenKind};
use crate::play::duel::cells_shot;
use crate::play::{BySide, Duel, Rival};
use crate::refusal::Refusal;

impl ActiveGame {
    /// `new` has a rival's seat, and a fleet that is not yet placed is empty.
    pub fn duelling(
        new: NewGame,
        duel: Duel,
        fleets: BySide<Vec<Ship>>,
        dice: &mut Dice,
    ) -> Result<Self, Refusal> {
        let mut active = Self::new(new, &Memory::default(), dice);
        active.entry.game = duel.battle(active.game().rules(), fleets)?;
        active.entry.duel = Some(duel);
        Ok(active)
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.entry.duel.as_ref()
    }

    /// The inviter's battle against the `shots` of an answer. One who gave up has lost, and gets no shot back.
    pub fn against(mut self, Shots { cells, gave_up }: &Shots) -> Result<Self, Refusal> {
        let duel = self.entry.duel.as_mut().ok_or(Refusal::NotNow)?;
        duel.recorded.second = Some(cells.clone());
        let hunt = duel.hunt_by(Side::Second, &self.entry.game);
        hunt.filter(|hunt| has_given_up(hunt) == *gave_up).ok_or(BadCode::ImpossibleShots)?;
        if *gave_up {
            self.entry.game.apply(Side::First, Action::HoldFire)?;
        }
        Ok(self)
    }

    /// The answerer's battle, to be watched from its start, with the `shots` of the result.
    pub fn with_result(&self, seal: u32, Shots { cells, gave_up }: &Shots) -> Result<Self, Refusal> {
        let (hunt, duel) = (self.game(), self.duel().ok_or(Refusal::NotNow)?);
        let own = cells_shot(hunt, Side::First);
        if self.screen_kind() != ScreenKind::Letter || seal != Letter::seal(ships_of(hunt, Side::First), &own)
        {
            return Err(Refusal::LetterForAnother);
        }
        let duel =
            Duel { recorded: BySide { first: Some(own), second: Some(cells.clone()) }, ..duel.clone() };
        let start = duel.battle(hunt.rules(), BySide::from_fn(|side| hunt.ships_as_placed(side)))?;
        let mut end = start.clone();
        duel.play_out(&mut end).map_err(|_| BadCode::ImpossibleShots)?;
        if cells_shot(&end, Side::Second) != *cells || has_given_up(&end) != *gave_up {
            return Err(BadCode::ImpossibleShots.into());
        }
        let mut watched = self.clone();
        (watched.entry.game, watched.entry.duel) = (start, Some(duel));
        Ok(watched)
    }

    /// Both sides' shots are recorded, so the player only looks on.
    pub fn is_watched(&self) -> bool {
        self.duel().is_some_and(|duel| duel.recorded.first.is_some())
    }

    pub fn fire_recorded(&mut self) -> Result<(), Refusal> {
        let (side, action) =
            self.duel().and_then(|duel| duel.next_move(self.game())).ok_or(Refusal::NotNow)?;
        Ok(self.entry.game.apply(side, action)?)
    }

    /// Until the end, or until the player is to fire.
    pub fn fire_all_recorded(&mut self) -> Result<(), Refusal> {
        self.require_screen(ScreenKind::Battle)?;
        Ok(self.entry.duel.as_ref().ok_or(Refusal::NotNow)?.play_out(&mut self.entry.game)?)
    }

    /// What the player, who is called `name`, has to send as the duel stands.
    pub fn letter(&self, name: &str) -> Option<Letter> {
        let (game, duel, rival) = (self.game(), self.duel()?, self.seats().rival()?);
        let answerer = (rival != Rival::ANYBODY).then_some(rival.id.0 as LetterId);
        let (name, ships) = (name.to_owned(), ships_of(game, Side::First).to_vec());
        let shots = Shots { cells: cells_shot(game, Side::First), gave_up: has_given_up(game) };
        let body = match (duel.inviter, game.hunted(), &duel.recorded.second) {
            _ if ships.is_empty() || game.turn().is_some() => return None,
            (Side::First, None, None) => Body::Invitation { answerer, name, ships },
            (Side::Second, Some(_), _) => Body::Answer { name, ships, shots },
            (Side::First, None, Some(theirs)) => {
                let seal = Letter::seal(ships_of(game, Side::Second), theirs);
                Body::Result { answerer: answerer?, seal, shots, rematch: None }
            }
            _ => return None,
        };
        let (invitation, setup) = (duel.invitation, game.rules().setup().clone());
        match (duel.carrier.clone(), body) {
            (Some(mut carrier), Body::Invitation { ships, .. }) => {
                let Body::Result { rematch, .. } = &mut carrier.body else { return None };
                *rematch = Some(Rematch { invitation, ships });
                Some(carrier)
            }
            (_, body) => Some(Letter { invitation, sender: duel.own_id, setup, body }),
        }
    }

    /// The letter has been handed to another app, or copied.
    pub fn is_sent(&self) -> bool {
        self.is_sent
    }

    pub fn mark_as_sent(&mut self) {
        self.is_sent = self.letter("").is_some();
    }

    pub fn owes_letter(&self) -> bool {
        !self.is_sent && self.letter("").is_some()
    }

    /// A duel in mid-battle is given up instead, so that the rival hears of it.
    pub fn can_be_removed(&self) -> bool {
        self.duel().is_some() && self.screen_kind() != ScreenKind::Battle
    }
}

fn ships_of(game: &Game, owner: Side) -> &[Ship] {
    game.fleet(owner).map_or(&[], |fleet| fleet.ships())
}

fn has_given_up(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.gave_up)
}
