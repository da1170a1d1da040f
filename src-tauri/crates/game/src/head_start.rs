//! Extra turns for the weaker side, and how many would make a match close.

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Rules, Setup};

use crate::{Action, Game, Side};

/// `side` fires first, and the other side owes it `turns` turns, as it would for mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct HeadStart {
    pub side: Side,
    pub turns: u8,
}

/// How many plain turns one extra turn is worth. A salvo has a shot for each ship, and each counts
/// double, since the ships that it sinks make the other side's salvos smaller.
fn turn_worth(setup: &Setup) -> f64 {
    if setup.salvo { (2 * setup.fleet.len()) as f64 } else { 1.0 }
}

impl HeadStart {
    /// A head start is offered after so many losses running.
    pub const LOSSES: usize = 3;

    pub fn most_turns(setup: &Setup) -> u8 {
        if setup.salvo { 5 } else { 20 }
    }

    /// With no more turns than `setup` allows. Nothing if it has none.
    pub fn within(self, setup: &Setup) -> Option<Self> {
        Some(Self { turns: self.turns.min(Self::most_turns(setup)), ..self }).filter(|it| it.turns > 0)
    }

    /// The head start that would have made close games of those that `loser` lost by these
    /// [`Game::shortfall`]s. It is the winner's, if the winner had one that was merely too long.
    pub fn to_even_out(loser: Side, shortfalls: &[i32], setup: &Setup) -> Self {
        let total: f64 = shortfalls.iter().copied().map(f64::from).sum();
        let turns = (total / shortfalls.len().max(1) as f64 / turn_worth(setup)).round();
        let side = if turns < 0.0 { loser.other() } else { loser };
        Self { side, turns: (turns.abs() as u8).clamp(1, Self::most_turns(setup)) }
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

    /// The head start, in plain turns, that the loser of this game would have needed to draw level.
    /// It is negative if a shorter one for the winner would have done.
    pub fn shortfall(&self) -> Option<i32> {
        let (winner, setup) = (self.outcome()?.winner, self.rules().setup());
        let behind = (self.turns_to_go(winner.other()) - self.turns_to_go(winner)).max(0.0);
        let had =
            self.head_start().map_or(
                0.0,
                |HeadStart { side, turns }| {
                    if side == winner { -f64::from(turns) } else { f64::from(turns) }
                },
            );
        // One rout must not outweigh two close games.
        let most = 1.5 * f64::from(HeadStart::most_turns(setup)) * turn_worth(setup);
        Some((behind + had * turn_worth(setup)).min(most).round() as i32)
    }

    /// How many more plain turns `shooter` would need: at the pace of its hits so far, or by firing
    /// at random if that is quicker.
    fn turns_to_go(&self, shooter: Side) -> f64 {
        let (chart, setup) = (self.chart(shooter), self.rules().setup());
        let hits = chart.shots().iter().filter(|shot| shot.answer.struck_ship()).count() as f64;
        let missing = f64::from(setup.fleet.iter().sum::<u32>()) - hits;
        // One more of each, so that a side with no hit has a pace too.
        let so_far = (chart.shots().len() + 1) as f64 / (hits + 1.0);
        let at_random = (chart.targets().len() + 1) as f64 / (missing + 1.0);
        missing * (so_far.min(at_random) - f64::from(setup.hit_shoots_again))
    }
}
