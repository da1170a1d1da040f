//! The players of a device, and which of them sit down next.

use serde::{Deserialize, Serialize};
use sjoslag_game::Side;
use sjoslag_hunt::{Letter, LetterId};
use sjoslag_rules::Dice;

use super::{Look, free_name, is_same_name, is_visible, stored_name, tidy_name};
use crate::play::{BySide, MAX_ID, PlayerId, Seats, draw_id};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: String,
    /// One with no name is "Player 1", "Player 2" and so on, whoever else is removed.
    pub number: u8,
    pub look: Look,
}

impl Player {
    pub fn new(id: PlayerId, name: String, look: Look) -> Self {
        Self { id, name, number: 1, look }
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }
}

/// It has at least one player, and two different people are chosen, of whom one may be the guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoster")]
pub(crate) struct Roster {
    players: Vec<Player>,
    chosen: BySide<PlayerId>,
}

#[derive(Deserialize)]
struct UncheckedRoster {
    players: Vec<Player>,
    chosen: BySide<PlayerId>,
}

impl TryFrom<UncheckedRoster> for Roster {
    type Error = &'static str;

    fn try_from(UncheckedRoster { players, chosen }: UncheckedRoster) -> Result<Self, Self::Error> {
        Self::stored(players, chosen).ok_or("no device can have these players")
    }
}

impl Roster {
    pub const MAX_PLAYERS: usize = 8;
    /// Undoing an import never drops a player who has played, so a device may come to have more.
    const MAX_STORED: usize = 64;

    /// The two unnamed players of a new device.
    pub fn new(dice: &mut Dice) -> Self {
        let chosen = BySide::from_fn(|_| PlayerId(draw_id(dice)));
        Self::from_players(
            Side::BOTH.map(|side| Player::new(chosen[side], String::new(), Look::default())),
            chosen,
        )
    }

    /// Players from a file. An older release allowed two of one name, so they stay until one is renamed.
    pub fn stored(players: Vec<Player>, chosen: BySide<PlayerId>) -> Option<Self> {
        let is_sound = (1..=Self::MAX_STORED).contains(&players.len())
            && players.iter().all(|player| (1..=MAX_ID).contains(&player.id.0));
        let players = players.into_iter().map(|player| Player { name: stored_name(&player.name), ..player });
        is_sound.then(|| Self::from_players(players, chosen))
    }

    fn from_players(players: impl IntoIterator<Item = Player>, chosen: BySide<PlayerId>) -> Self {
        let mut roster = Self { players: Vec::new(), chosen };
        players.into_iter().for_each(|player| roster.put(player));
        roster.fill_seats();
        roster
    }

    /// The same players under other ids. One who becomes the guest is left out.
    pub fn with_ids(&self, new_id: impl Fn(PlayerId) -> PlayerId) -> Self {
        let players = self.players.iter().map(|player| Player { id: new_id(player.id), ..player.clone() });
        Self::from_players(players, BySide::from_fn(|side| new_id(self.chosen[side])))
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

    /// A player who is gone keeps the name that they had `before`.
    pub fn names_at(&self, seats: Seats, before: &BySide<String>) -> BySide<String> {
        let player = |side| seats.player(side).and_then(|id| self.get(id));
        BySide::from_fn(|side| player(side).map_or(&before[side], |player| &player.name).clone())
    }

    /// What a rival in a duel knows a player by. Each device's guest is somebody else.
    pub fn letter_id(&self, id: PlayerId) -> LetterId {
        let guest = || self.players.first().map_or(0, |player| !player.id.0);
        Letter::id_from(if id == PlayerId::GUEST { guest() } else { id.0 } as u64)
    }

    pub fn known_as(&self, id: LetterId) -> Option<PlayerId> {
        self.players
            .iter()
            .map(|player| player.id)
            .chain([PlayerId::GUEST])
            .find(|&it| self.letter_id(it) == id)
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

    pub fn free_id(&self, dice: &mut Dice) -> PlayerId {
        let id = PlayerId(draw_id(dice));
        if self.can_sit(id) { self.free_id(dice) } else { id }
    }

    /// For one more, if somebody is `leaving`.
    pub fn has_room(&self, leaving: Option<PlayerId>) -> bool {
        self.players.len() < Self::MAX_PLAYERS + usize::from(leaving.is_some())
    }

    /// The new player takes the seat on `side`, and whoever is `leaving` makes way.
    pub fn add(&mut self, player: Player, side: Side, leaving: Option<PlayerId>) -> Result<(), Refusal> {
        if !self.has_room(leaving) {
            return Err(Refusal::TooManyPlayers);
        }
        let id = player.id;
        self.put_checked(player)?;
        self.choose(side, id)?;
        leaving.map_or(Ok(()), |leaving| self.remove(leaving))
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

    /// Takes in a player from another device, whether or not there is room. One who is here already
    /// stays as they are, unless they have no name yet.
    pub fn admit(&mut self, comer: &Player) {
        let player = self.get(comer.id).unwrap_or(comer).clone();
        let is_taken = |name: &str| comer.is_named() && self.is_name_taken(name, comer.id);
        if !self.get(comer.id).is_some_and(Player::is_named) {
            self.put(Player { name: free_name(&comer.name, is_taken), ..player });
        }
    }

    /// While there are too many players, those for whom `is_blank` holds leave, the last first.
    pub fn make_room(&mut self, is_blank: impl Fn(&Player) -> bool) {
        while self.players.len() > Self::MAX_PLAYERS
            && let Some(at) = self.players.iter().rposition(&is_blank)
        {
            self.players.remove(at);
        }
        self.fill_seats();
    }

    fn is_name_taken(&self, name: &str, beside: PlayerId) -> bool {
        self.players.iter().any(|player| player.id != beside && is_same_name(&player.name, name))
    }

    fn put_checked(&mut self, Player { id, name, number, look }: Player) -> Result<(), Refusal> {
        let name = tidy_name(&name)?;
        // One who has no name yet may go on without.
        let is_new_name = self.get(id).is_none_or(|player| player.name != name);
        if is_new_name && !is_visible(&name) {
            return Err(Refusal::NameInvisible);
        } else if is_new_name && self.is_name_taken(&name, id) {
            return Err(Refusal::NameTaken);
        } else if self.looks_beside(id).iter().any(|taken| taken.clashes_with(look)) {
            return Err(Refusal::LookTaken);
        }
        self.put(Player { id, name, number: self.get(id).map_or(number, |known| known.number), look });
        Ok(())
    }

    /// Replaces the player with this id, or adds one. No two get the same look, or the same number.
    fn put(&mut self, mut player: Player) {
        player.look = player.look.apart_from(&self.looks_beside(player.id));
        let unnamed = || self.players.iter().filter(|other| other.id != player.id && !other.is_named());
        let is_free = |number: &u8| unnamed().all(|other| other.number != *number);
        player.number = [player.number].into_iter().chain(1..=u8::MAX).find(is_free).unwrap_or(0);
        if let Some(known) = self.players.iter_mut().find(|known| known.id == player.id) {
            *known = player;
        } else if player.id != PlayerId::GUEST {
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
