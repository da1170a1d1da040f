//! What makes a game a duel. The player is its first side on each device, and the rival its second.
//!
//! ```text
//! inviter    places, and waits                    fights the answerer's recorded shots
//! answerer                     places, and hunts                                        watches both sides' shots
//! ```

use serde::{Deserialize, Serialize};
use sjoslag_game::{Action, Foul, Game, Side};
use sjoslag_hunt::{Letter, LetterId, duel_setup};
use sjoslag_rules::{Cell, Layout, Rules, Ship};

use super::{BySide, GameId, fingerprint};

/// It holds shots that are still to come, so it has no TypeScript type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Duel {
    pub invitation: LetterId,
    /// What the rival knows the player by.
    pub own_id: LetterId,
    pub inviter: Side,
    /// All the shots of a side that has fired them beforehand. If they run out, it has given up.
    pub recorded: BySide<Option<Vec<Cell>>>,
    /// The result of the duel before, which carries this invitation.
    pub carrier: Option<Letter>,
}

impl Duel {
    pub fn new(invitation: LetterId, own_id: LetterId, inviter: Side) -> Self {
        Self { invitation, own_id, inviter, recorded: BySide::default(), carrier: None }
    }

    /// It follows from the letters, so a letter that comes twice finds its game.
    pub fn game_id(invitation: LetterId, answerer: LetterId, inviter: Side) -> GameId {
        GameId(fingerprint(format!("duel {invitation} {answerer} {}", inviter as u8)))
    }

    /// The battle before its first shot, with those fleets that are there.
    pub fn battle(&self, rules: &Rules, fleets: BySide<Vec<Ship>>) -> Result<Game, Foul> {
        let inviter_starts = Letter::inviter_starts(self.invitation);
        let mut game =
            Game::new(rules.clone(), if inviter_starts { self.inviter } else { self.inviter.other() });
        for side in [self.inviter, self.inviter.other()].into_iter().filter(|&side| !fleets[side].is_empty())
        {
            game.apply(side, Action::Place(Layout { ships: fleets[side].clone(), mines: Vec::new() }))?;
        }
        Ok(game)
    }

    /// Nothing unless the side that is to fire has recorded its shots.
    pub fn next_move(&self, game: &Game) -> Option<(Side, Action)> {
        let shooter = game.turn()?;
        let next = self.recorded[shooter].as_ref()?.get(game.chart(shooter).shots().len());
        Some((shooter, next.map_or(Action::GiveUp, |&cell| Action::Fire(vec![cell]))))
    }

    /// Makes the recorded moves, until the end or until the player is to fire.
    pub fn play_out(&self, game: &mut Game) -> Result<(), Foul> {
        while let Some((side, action)) = self.next_move(game) {
            game.apply(side, action)?;
        }
        Ok(())
    }

    /// The end of a game in which only the `hunter` fires, if all its recorded shots can be fired.
    pub fn hunt_by(&self, hunter: Side, game: &Game) -> Option<Game> {
        let mut hunt = self.battle(game.rules(), BySide::from_fn(|side| game.ships_as_placed(side))).ok()?;
        hunt.apply(hunter.other(), Action::HoldFire).and_then(|()| self.play_out(&mut hunt)).ok()?;
        (Some(&cells_shot(&hunt, hunter)) == self.recorded[hunter].as_ref()).then_some(hunt)
    }

    /// Whether play could have led to this, in `game`.
    pub fn suits(&self, game: &Game) -> bool {
        let BySide { first: own, second: theirs } = BySide::from_fn(|side| self.recorded[side].is_some());
        let has_fleet = |side| game.fleet(side).is_some();
        let is_at_a_stage = match (self.inviter, own, theirs) {
            (Side::First, false, false) => !has_fleet(Side::Second),
            (Side::First, false, true) => game.hunted() != Some(Side::Second),
            (Side::Second, false, false) => {
                has_fleet(Side::Second) && game.hunted() == has_fleet(Side::First).then_some(Side::Second)
            }
            (Side::Second, true, true) => game.hunted().is_none(),
            _ => false,
        };
        let follows_record = |side| {
            let is_true = |all: &Vec<Cell>| {
                all.starts_with(&cells_shot(game, side)) && self.hunt_by(side, game).is_some()
            };
            self.recorded[side].as_ref().is_none_or(is_true)
        };
        is_at_a_stage
            && [self.invitation, self.own_id].iter().all(|id| (1..=Letter::IDS).contains(id))
            && *game.rules().setup() == duel_setup(game.rules().setup())
            && self.carrier.as_ref().is_none_or(|letter| letter.setup == *game.rules().setup())
            && Side::BOTH.into_iter().all(follows_record)
    }
}

pub(super) fn cells_shot(game: &Game, shooter: Side) -> Vec<Cell> {
    game.chart(shooter).shots().iter().map(|shot| shot.cell).collect()
}
