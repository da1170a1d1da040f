use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use sjoslag_rules::{Cell, CellSet, Chart, Fleet, Rules, dice};
use strum::VariantArray;

use crate::habits::Habits;
use crate::heat::any_of;
use crate::{Memory, admiral, density, novice};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, specta::Type,
)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Admiral,
}

impl Level {
    /// The mean shots to sink a uniformly random classic fleet, as measured in `docs/computer.md`.
    pub fn classic_mean(self) -> f64 {
        match self {
            Self::Easy => 95.3,
            Self::Medium => 61.9,
            Self::Hard => 44.6,
            Self::Admiral => 43.9,
        }
    }
}

/// A computer player for one game. What it does follows from its seed, its memory and the chart
/// alone, so asking again, even after a restart, gives the same move.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    rules: Rules,
    memory: Memory,
    seed: u64,
    /// Worked out at the first shot, so that making a player costs nothing.
    habits: OnceLock<Habits>,
}

impl Computer {
    /// Only Admiral uses the `memory`.
    pub fn new(level: Level, rules: &Rules, memory: &Memory, seed: u64) -> Self {
        let memory = if level == Level::Admiral { memory.on_board(rules) } else { Memory::default() };
        Self { level, rules: rules.clone(), memory, seed, habits: OnceLock::new() }
    }

    pub fn hide(&self) -> Fleet {
        let dice = &mut dice(self.seed, 0);
        match self.level {
            Level::Admiral => admiral::hide(&self.rules, &self.memory, dice),
            _ => Fleet::random(&self.rules, dice),
        }
    }

    /// `count` different cells to fire at together, or all that are left if those are fewer.
    pub fn aim(&self, chart: &Chart, count: usize) -> Vec<Cell> {
        let dice = &mut dice(self.seed, 1 + chart.shots().len() as u64);
        let mut volley = match self.level {
            Level::Easy => novice::at_random(chart, count, dice),
            Level::Medium => novice::near_hits(chart, count, dice),
            Level::Hard => density::aim(chart, count, dice),
            Level::Admiral => {
                let habits = self.habits.get_or_init(|| Habits::learn(&self.rules, &self.memory));
                admiral::aim(chart, habits, count, dice)
            }
        };
        // A salvo must be full even when too few cells can hold a ship.
        for pool in [chart.sensible_targets(), chart.targets()] {
            while volley.len() < count
                && let Some(cell) = any_of(pool - volley.iter().copied().collect::<CellSet>(), dice)
            {
                volley.push(cell);
            }
        }
        volley
    }
}
