//! Who the players in an export are on this device.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::play::PlayerId;
use crate::players::{Player, Profile, is_same_name};
use crate::refusal::Refusal;

/// For each player in the file who is brought, their id on this device.
pub(crate) type Ids = BTreeMap<PlayerId, PlayerId>;

/// What becomes of a player in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fate {
    /// They are this player of the device.
    Same {
        player: PlayerId,
    },
    New,
    LeftOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Arrival {
    pub profile: Profile,
    /// How many of the file's finished games are theirs.
    pub games: u32,
    /// Only one if it is certain who they are.
    pub choices: Vec<Fate>,
    /// What is taken for granted. Without one, the player must say.
    pub fate: Option<Fate>,
}

impl Arrival {
    /// For each of `file`, with their games. A player of the device is the same person if they have the same
    /// id, or had the same seat in a game that both have (`shared`), or else if they have the same name.
    pub(crate) fn all(
        file: &[(&Player, u32)],
        device: &[Player],
        shared: &BTreeSet<(PlayerId, PlayerId)>,
    ) -> Vec<Self> {
        let mut same = BTreeMap::new();
        let mut pair_up = |is_same: &dyn Fn(&Player, &Player) -> bool, is_certain: bool| {
            for (comer, _) in file {
                let is_free = |here: &Player| same.values().all(|&(taken, _)| taken != here.id);
                if let Some(here) = device.iter().find(|here| is_free(here) && is_same(comer, here)) {
                    same.entry(comer.id).or_insert((here.id, is_certain));
                }
            }
        };
        pair_up(&|comer, here| comer.id == here.id, true);
        pair_up(&|comer, here| shared.contains(&(comer.id, here.id)), true);
        pair_up(&|comer, here| comer.is_named() && is_same_name(&comer.name, &here.name), false);

        let arrival = |&(comer, games): &(&Player, u32)| {
            let could_be = |here: &&Player| match same.get(&comer.id) {
                Some(&(player, _)) => player == here.id,
                None => !(comer.is_named() && here.is_named()) && same.values().all(|it| it.0 != here.id),
            };
            let mut choices: Vec<_> =
                device.iter().filter(could_be).map(|here| Fate::Same { player: here.id }).collect();
            let fate = match same.get(&comer.id) {
                Some(&(player, _)) => Some(Fate::Same { player }),
                None => (comer.is_named() || choices.is_empty()).then_some(Fate::New),
            };
            if !same.get(&comer.id).is_some_and(|&(_, is_certain)| is_certain) {
                choices.extend([Fate::New, Fate::LeftOut]);
            }
            Self { profile: comer.profile(), games, choices, fate }
        };
        file.iter().map(arrival).collect()
    }

    /// `fates` has one for each of `arrivals`, and
    /// the device has `room` for so many new players.
    pub(crate) fn settle(arrivals: &[Self], fates: &[Fate], room: usize) -> Result<Ids, Refusal> {
        if arrivals.len() != fates.len()
            || arrivals.iter().zip(fates).any(|(it, fate)| !it.choices.contains(fate))
        {
            return Err(Refusal::NotNow);
        } else if fates.iter().filter(|&&fate| fate == Fate::New).count() > room {
            return Err(Refusal::TooManyPlayers);
        }
        let ids: Ids = arrivals.iter().zip(fates).filter_map(|(it, &fate)| it.ids(fate)).collect();
        let is_one_to_one = ids.values().collect::<BTreeSet<_>>().len() == ids.len();
        if is_one_to_one { Ok(ids) } else { Err(Refusal::TwoAsOne) }
    }

    /// With nobody to ask, whoever is in doubt comes as a new player.
    pub(crate) fn unasked(arrivals: &[Self]) -> Ids {
        arrivals.iter().filter_map(|it| it.ids(it.fate.unwrap_or(Fate::New))).collect()
    }

    fn ids(&self, fate: Fate) -> Option<(PlayerId, PlayerId)> {
        match fate {
            Fate::Same { player } => Some((self.profile.id, player)),
            Fate::New => Some((self.profile.id, self.profile.id)),
            Fate::LeftOut => None,
        }
    }
}
