//! Adding another device's settings to these, and taking that back. In each function, `veterans` are the
//! players who have a finished game.

use std::sync::Arc;

use sjoslag_rules::Dice;

use super::{Household, Settings};
use crate::options::Options;
use crate::play::{PlayerId, SavedGames};
use crate::players::{Player, Roster};

impl Household {
    /// The players who have a name, or have played. The others make way for an import.
    pub fn in_use(&self, veterans: &[PlayerId]) -> Vec<Player> {
        let is_in_use = |player: &&Player| player.is_named() || self.has_played(player.id, veterans);
        self.settings.roster.players().iter().filter(is_in_use).cloned().collect()
    }

    /// Takes in the players who are `brought`, and the own rules and head starts that the device lacks.
    pub fn admit(&mut self, file: &Settings, brought: &[PlayerId], veterans: &[PlayerId]) {
        let in_use = self.in_use(veterans);
        let Settings { options, roster, scoreboard } = &mut self.settings;
        let comers: Vec<Player> =
            file.roster.players().iter().filter(|it| brought.contains(&it.id)).cloned().collect();
        if in_use.is_empty()
            && let Some(theirs) = Roster::stored(comers.clone(), file.roster.chosen())
        {
            // A device that nobody has used becomes like the other.
            *options = Options { own_rules: std::mem::take(&mut options.own_rules), ..file.options.clone() };
            *roster = theirs;
        }
        options.admit_rules(&file.options.own_rules);
        comers.iter().for_each(|comer| roster.admit(comer));
        roster.make_room(|player| !brought.contains(&player.id) && !in_use.contains(player));
        *scoreboard = [Vec::from(file.scoreboard.clone()), Vec::from(scoreboard.clone())].concat().into();
    }

    /// Takes back the difference between `before` and `after` an import, but nothing that was done since.
    pub fn take_back(&mut self, before: &Self, after: &Self, veterans: &[PlayerId], dice: &mut Dice) {
        let all = [before, after, &*self];
        let saved = taken_back(all.map(|it| it.saved.0.clone()), |active| active.entry().id);
        let sightings = taken_back(all.map(|it| it.sightings.iter().cloned().collect()), Clone::clone);
        let [before, after, now] = all.map(|it| it.settings.clone());
        let all = [&before, &after, &now];
        let mut players = taken_back(all.map(|it| it.roster.players().to_vec()), |player| player.id);
        let own_rules = taken_back(all.map(|it| it.options.own_rules.clone()), |own| own.name.clone());
        let scores = taken_back(all.map(|it| Vec::from(it.scoreboard.clone())), |(seats, _)| *seats);

        self.saved = SavedGames(saved);
        self.sightings = Arc::new(sightings.into_iter().collect());
        for player in now.roster.players().iter().filter(|player| self.has_played(player.id, veterans)) {
            if players.iter().all(|other| other.id != player.id) {
                players.push(player.clone());
            }
        }
        let stays = players.iter().any(|player| player.id == now.roster.chosen().first);
        let chosen = if stays { &now } else { &before }.roster.chosen();
        let roster = Roster::stored(players, chosen).unwrap_or_else(|| Roster::new(dice));
        // A saved game that comes back may be of a player who has been removed since.
        let is_removed = |id| after.roster.get(id).is_some() && roster.get(id).is_none();
        self.saved.discard(|active| active.seats().players().any(is_removed));
        let options = Options { own_rules, ..before.options.with_changes(&after.options, &now.options) };
        self.settings = Settings { options, roster, scoreboard: scores.into() };
    }

    /// If there are too many players, those who are not in use leave.
    pub fn make_room(&mut self, veterans: &[PlayerId]) {
        let in_use = self.in_use(veterans);
        self.settings.roster.make_room(|player| !in_use.contains(player));
    }

    fn has_played(&self, player: PlayerId, veterans: &[PlayerId]) -> bool {
        veterans.contains(&player) || self.saved.0.iter().any(|active| active.seats().has(player))
    }
}

/// Each item as it was before an import, unless it has been changed, added or removed since.
fn taken_back<T: Clone + PartialEq, K: PartialEq>(
    [before, after, now]: [Vec<T>; 3],
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let find = |items: &[T], item: &T| items.iter().find(|other| key(other) == key(item)).cloned();
    let displaced = before.iter().filter(|item| find(&after, item).or(find(&now, item)).is_none()).cloned();
    let restored = |item: &T| if after.contains(item) { find(&before, item) } else { Some(item.clone()) };
    displaced.chain(now.iter().filter_map(restored)).collect()
}
