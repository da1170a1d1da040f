//! Whom and what a player has met. Only the games themselves tell, so no baseline has any of this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sjoslag_ai::Form;
use sjoslag_game::Side;

use crate::play::{FleetName, GameEntry, GameId, Rival, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Met {
    rivals: Vec<Rivalry>,
    /// For each code that has been hunted to its end, the first such hunt.
    pub codes: BTreeMap<String, GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rivalry {
    rival: Seat,
    games: u32,
    wins: u32,
    form: Form,
    /// With somebody who is elsewhere: the last game, and the last name that they gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<(GameId, String)>,
}

impl Met {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds a finished game that the player had on `side`.
    pub fn add(&mut self, entry: &GameEntry, side: Side) {
        let (game, rival) = (&entry.game, entry.seats.both()[side.other()]);
        if let Some(FleetName::Code(code)) = entry.fleet_name() {
            self.codes.entry(code).or_insert(entry.id);
        } else if entry.is_scored() {
            let known = self.rivals.extract_if(.., |known| known.rival == rival).next();
            let mut it =
                known.unwrap_or(Rivalry { rival, games: 0, wins: 0, form: Form::default(), last: None });
            let has_won = game.outcome().is_some_and(|outcome| outcome.winner == side);
            (it.games, it.wins) = (it.games.saturating_add(1), it.wins.saturating_add(has_won.into()));
            it.form.add(game.rules(), &game.volleys(side), &game.volleys(side.other()));
            if entry.seats.rival().is_some() {
                let given = Some(entry.names.second.clone()).filter(|name| !name.is_empty());
                it.last = Some((entry.id, given.or(it.last.map(|(_, name)| name)).unwrap_or_default()));
            }
            self.rivals.push(it);
        }
    }

    /// Those who are elsewhere, with the last game and their name. The last met comes first.
    pub fn elsewhere(&self) -> impl Iterator<Item = (Rival, &(GameId, String))> {
        self.rivals.iter().rev().filter_map(|known| known.rival.rival().zip(known.last.as_ref()))
    }

    pub fn form_against(&self, rival: Seat) -> Option<&Form> {
        self.rivals.iter().find(|known| known.rival == rival).map(|known| &known.form)
    }

    /// Nothing unless all of the player's so many `games` against people are known. Older releases dropped games.
    pub fn wins_against_people(&self, games: u32) -> Option<u32> {
        let people = || self.rivals.iter().filter(|known| known.rival.person().is_some());
        let sum = |figure: fn(&Rivalry) -> u32| people().map(figure).fold(0, u32::saturating_add);
        (sum(|it| it.games) >= games).then(|| sum(|it| it.wins))
    }
}
