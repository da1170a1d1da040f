use serde::Serialize;
use specta::Type;

use super::Cost;
use crate::play::ActiveGame;
use crate::records::{Opponent, Options, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// The game that "Start" would begin.
    pub terms: Terms,
    pub saved: Option<Saved>,
    /// What there is to choose about this opponent.
    pub choices: Vec<MenuChoice>,
    /// What "Start" would do to an unfinished game. The player must then be asked first, and
    /// "Continue" is the main action.
    pub cost_of_start: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum MenuChoice {
    Level,
    Names,
    TableMode,
}

/// The game that "Continue" opens.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub terms: Terms,
    pub is_finished: bool,
    /// Starting over would count as giving up.
    pub is_at_stake: bool,
}

impl Menu {
    pub(super) fn of(options: &Options, saved: Option<&ActiveGame>) -> Self {
        let unfinished = saved.filter(|active| !active.is_finished());
        Self {
            terms: Terms::of_next_game(options),
            saved: saved.map(|active| Saved {
                terms: Terms::of(active.entry()),
                is_finished: active.is_finished(),
                is_at_stake: active.is_at_stake(),
            }),
            choices: match options.opponent {
                Opponent::Computer => vec![MenuChoice::Level],
                Opponent::Person => vec![MenuChoice::Names, MenuChoice::TableMode],
            },
            cost_of_start: unfinished
                .map(|active| if active.is_at_stake() { Cost::Loss } else { Cost::Discard }),
        }
    }
}
