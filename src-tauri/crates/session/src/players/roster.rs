//! The players of a device, and which of them sit down next.

use sjoslag_game::Side;

use super::{Look, is_same_name, is_visible, tidy_name};
use crate::play::{BySide, PlayerId, Seats};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// Empty for "Player 1" and "Player 2".
    pub name: String,
    pub look: Look,
}

/// It has at least one player, and two different people are chosen, of whom one may be the guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roster {
    players: Vec<Player>,
    chosen: BySide<PlayerId>,
}

impl Default for Roster {
    fn default() -> Self {
        let unnamed = |id| Player { id, name: String::new(), look: Look::default() };
        let mut roster =
            Self { players: Vec::new(), chosen: BySide { first: PlayerId::ONE, second: PlayerId::TWO } };
        [PlayerId::ONE, PlayerId::TWO].into_iter().for_each(|id| roster.put(unnamed(id)));
        roster
    }
}

impl Roster {
    pub const MAX_PLAYERS: usize = 8;

    /// Players from a file. Format 1 allowed two of one name, so they stay until one is renamed.
    pub fn stored(players: Vec<Player>, chosen: BySide<PlayerId>) -> Option<Self> {
        let mut roster = Self { players: Vec::new(), chosen };
        players.into_iter().for_each(|player| roster.put(player));
        roster.fill_seats();
        (!roster.players.is_empty()).then_some(roster)
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn chosen(&self) -> BySide<PlayerId> {
        self.chosen
    }

    /// Empty for one with no name, and for the guest.
    pub fn name_of(&self, id: PlayerId) -> String {
        self.get(id).map(|player| player.name.clone()).unwrap_or_default()
    }

    /// A player who is gone keeps the name that they had `before`.
    pub fn names_at(&self, seats: Seats, before: &BySide<String>) -> BySide<String> {
        let player = |side| seats.player(side).and_then(|id| self.get(id));
        BySide::from_fn(|side| player(side).map_or(&before[side], |player| &player.name).clone())
    }

    /// A game with a guest, or with a player who is gone, counts for nobody.
    pub fn counts(&self, seats: Seats) -> bool {
        seats.players().all(|id| self.get(id).is_some())
    }

    /// Whoever is taken from the other seat changes places.
    pub fn choose(&mut self, side: Side, id: PlayerId) -> Result<(), Refusal> {
        if !self.can_sit(id) {
            return Err(Refusal::NoSuchPlayer);
        } else if self.chosen[side.other()] == id {
            self.chosen = self.chosen.swapped();
        }
        self.chosen[side] = id;
        Ok(())
    }

    /// The first id from `drawn` on that nobody has.
    pub fn free_id(&self, drawn: u32) -> PlayerId {
        let mut ids = (0..).map(|step| PlayerId(drawn.wrapping_add(step)));
        ids.find(|&id| id > PlayerId::TWO && self.get(id).is_none()).unwrap_or(PlayerId(drawn))
    }

    pub fn add(&mut self, player: Player) -> Result<(), Refusal> {
        if self.players.len() >= Self::MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        self.put_checked(player)
    }

    pub fn edit(&mut self, player: Player) -> Result<(), Refusal> {
        self.get(player.id).ok_or(Refusal::NoSuchPlayer)?;
        self.put_checked(player)
    }

    pub fn remove(&mut self, id: PlayerId) -> Result<(), Refusal> {
        self.get(id).ok_or(Refusal::NoSuchPlayer)?;
        if self.players.len() == 1 {
            return Err(Refusal::LastPlayer);
        }
        self.players.retain(|player| player.id != id);
        self.fill_seats();
        Ok(())
    }

    /// These players, with what was added, edited or chosen between `before` and `after` done here too.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let mut roster = self.clone();
        for changed in after.players.iter().filter(|player| !before.players.contains(player)) {
            let mut player = changed.clone();
            if let (Some(was), Some(here)) = (before.get(player.id), self.get(player.id)) {
                player.name = if was.name == player.name { here.name.clone() } else { player.name };
                player.look = if was.look == player.look { here.look } else { player.look };
            }
            roster.put(player);
        }
        if before.chosen != after.chosen {
            roster.chosen = after.chosen;
            roster.fill_seats();
        }
        roster
    }

    fn put_checked(&mut self, Player { id, name, look }: Player) -> Result<(), Refusal> {
        let name = tidy_name(&name)?;
        // One who has no name yet may go on without.
        let is_new_name = self.get(id).is_none_or(|player| player.name != name);
        if is_new_name && !is_visible(&name) {
            return Err(Refusal::NameInvisible);
        } else if is_new_name && self.players.iter().any(|it| it.id != id && is_same_name(&it.name, &name)) {
            return Err(Refusal::NameTaken);
        } else if self.looks_beside(id).iter().any(|taken| taken.clashes_with(look)) {
            return Err(Refusal::LookTaken);
        }
        self.put(Player { id, name, look });
        Ok(())
    }

    /// Replaces the player with this id, or adds one if there is room.
    fn put(&mut self, mut player: Player) {
        player.look = player.look.apart_from(&self.looks_beside(player.id));
        if let Some(known) = self.players.iter_mut().find(|known| known.id == player.id) {
            *known = player;
        } else if self.players.len() < Self::MAX_PLAYERS && player.id != PlayerId::GUEST {
            self.players.push(player);
        }
    }

    fn looks_beside(&self, id: PlayerId) -> Vec<Look> {
        self.players.iter().filter(|player| player.id != id).map(|player| player.look).collect()
    }

    fn can_sit(&self, id: PlayerId) -> bool {
        id == PlayerId::GUEST || self.get(id).is_some()
    }

    /// The first seat is filled first, since it is the one that plays the computer.
    fn fill_seats(&mut self) {
        let free = |beside| self.players.iter().map(|player| player.id).find(|&id| id != beside);
        let BySide { mut first, mut second } = self.chosen;
        if !self.can_sit(first) {
            first = free(second).unwrap_or(second);
        }
        if !self.can_sit(second) || second == first {
            second = free(first).unwrap_or(PlayerId::GUEST);
        }
        self.chosen = BySide { first, second };
    }
}
