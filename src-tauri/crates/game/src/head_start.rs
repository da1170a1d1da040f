//! Extra turns for the weaker side.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Rules, Setup};

use crate::{Action, Game, Side};

/// `side` fires first, and the other side owes it `turns` turns, as it would for mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct HeadStart {
    pub side: Side,
    pub turns: u8,
}

impl HeadStart {
    /// A head start is offered after so many losses running.
    pub const LOSSES: u8 = 3;

    pub fn most_turns(setup: &Setup) -> u8 {
        if setup.salvo { 5 } else { 20 }
    }

    /// With no more turns than `setup` allows. Nothing if it has none.
    pub fn within(self, setup: &Setup) -> Option<Self> {
        Some(Self { turns: self.turns.min(Self::most_turns(setup)), ..self }).filter(|it| it.turns > 0)
    }

    /// What makes the match even if `side` is so many turns `behind`, or ahead if negative. It may have no turns.
    pub fn evening_out(side: Side, behind: f64, setup: &Setup) -> Self {
        let most = f64::from(Self::most_turns(setup));
        // Whoever has the head start also fires first, which is worth half a turn, so this rounds towards none.
        let turns = behind.clamp(-most, most) as i8;
        Self { side: if turns < 0 { side.other() } else { side }, turns: turns.unsigned_abs() }
    }

    /// What makes the match even for a `loser` who is so many turns `behind`, if that helps them more than
    /// the head start `in_force`. It may be a shorter one for the other side, down to no turns.
    pub fn offer(loser: Side, behind: f64, setup: &Setup, in_force: Option<Self>) -> Option<Self> {
        let help = |it: Self| i16::from(it.turns) * if it.side == loser { 1 } else { -1 };
        Some(Self::evening_out(loser, behind, setup)).filter(|&even| help(even) > in_force.map_or(0, help))
    }
}

impl Game {
    /// A game that `starter` opens, unless the other side has a head start.
    pub fn with_head_start(rules: Rules, starter: Side, head_start: Option<HeadStart>) -> Self {
        let Some(HeadStart { side, turns }) = head_start.and_then(|wish| wish.within(rules.setup())) else {
            return Self::new(rules, starter);
        };
        let mut game = Self::new(rules, side);
        game.apply(side, Action::HeadStart(turns)).expect("it is within the limit, and comes first");
        game
    }
}
