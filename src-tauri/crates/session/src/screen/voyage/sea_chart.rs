use serde::Serialize;
use sjoslag_ai::Level;
use sjoslag_voyage::{Battle, Opponent, VOYAGE};
use specta::Type;

use crate::household::Household;

/// The voyage of the first chosen player.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SeaChart {
    pub waters: Vec<(Level, Vec<Stop>)>,
    pub puzzles: Vec<Stop>,
    /// The number of the battle that the player has come to. Nothing once they are home.
    pub boat: Option<u32>,
    pub stars: u32,
    /// The player has finished no game of any kind.
    pub is_newcomer: bool,
}

/// A battle or a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub id: String,
    pub number: Option<u32>,
    /// Of its board.
    pub size: u32,
    pub landmark: Option<Landmark>,
    /// Of the best try.
    pub stars: u8,
    pub wins: u32,
    pub is_open: bool,
    /// A try is unfinished, and goes on where it was.
    pub is_begun: bool,
}

/// What sets a battle apart at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Animal,
    Pirate,
    Sonar,
    Counts,
}

impl SeaChart {
    pub(crate) fn new(household: &Household) -> Self {
        let player = household.settings.roster.chosen().first;
        let career = household.career(player);
        let logbook = &career.voyage;
        let stop = |battle @ Battle { id, .. }: &Battle| Stop {
            id: id.clone(),
            number: VOYAGE.number_of(id),
            size: battle.map.len() as u32,
            landmark: Landmark::of(battle),
            stars: logbook.standing(id).stars,
            wins: logbook.standing(id).wins,
            is_open: household.may_sail(player, id),
            is_begun: household.saved.try_at(id, player).is_some(),
        };
        Self {
            waters: VOYAGE
                .waters
                .iter()
                .map(|it| (it.level, it.battles.iter().map(stop).collect()))
                .collect(),
            puzzles: VOYAGE.puzzles.iter().map(stop).collect(),
            boat: logbook.next_battle().and_then(|battle| VOYAGE.number_of(&battle.id)),
            stars: logbook.stars(),
            is_newcomer: career.is_newcomer(),
        }
    }
}

impl Landmark {
    fn of(battle: &Battle) -> Option<Self> {
        match battle.opponent {
            Some(Opponent { is_pirate: true, .. }) => Some(Self::Pirate),
            Some(_) => Some(Self::Animal),
            None if battle.counts.is_some() => Some(Self::Counts),
            None => (battle.sonars > 0).then_some(Self::Sonar),
        }
    }
}
