//! Admiral hides where this opponent has looked last, but never so surely that it can be guessed.

use rand::seq::IndexedRandom;
use sjoslag_rules::{Cell, Dice, Fleet, Rules, Ship, lean_layout};

use crate::{Heat, Memory};

/// How many times each ship is moved, starting from a uniform fleet.
const SWEEPS: usize = 4;
/// How strongly late places are favoured for the smallest ships and for the others, and early ones
/// for mines. The game lasts as long as the last ship does, and that is mostly the smallest.
const SMALLEST_CARE: f64 = 18.0;
const OTHERS_CARE: f64 = 9.0;
const MINE_CARE: f64 = 6.0;
/// How late a stranger is taken to reach the rim. It is mild, since a strong lean is ruinous once noticed.
const RIM_LATENESS: f64 = 0.1;
const GAMES_RECALLED: usize = 16;
/// How much a game counts beside the one after it.
const FADE: f64 = 0.9;

pub(crate) fn hide(rules: &Rules, memory: &Memory, dice: &mut Dice) -> Fleet {
    let searches = Searches::recall(rules, memory);
    let mut layout = Fleet::random(rules, dice).layout().clone();
    lean_layout(rules, &mut layout.ships, SWEEPS, dice, |ship, _| {
        let is_smallest = rules.lengths().last() == Some(&ship.length());
        (if is_smallest { SMALLEST_CARE } else { OTHERS_CARE } * searches.lateness(ship)).exp()
    });

    let water: Vec<Cell> = (rules.water() - layout.hulls()).iter().collect();
    let earliness =
        |&cell: &Cell| (-MINE_CARE * searches.lateness(Ship::new(cell, 1, Default::default()))).exp();
    let mines = water.sample_weighted(dice, rules.mines(), earliness).expect("the weights are positive");
    layout.mines = mines.copied().collect();
    Fleet::new(rules, layout).expect("every move keeps the fleet legal")
}

/// When the opponent reached each cell in earlier games, from 0 (first shot) to 1 (never).
struct Searches {
    size: u8,
    /// Each game with its weight.
    games: Vec<(f64, Heat)>,
}

impl Searches {
    fn recall(rules: &Rules, memory: &Memory) -> Self {
        let searches =
            memory.encounters().iter().rev().map(|game| &game.incoming).filter(|shots| !shots.is_empty());
        let games = searches.take(GAMES_RECALLED).zip(0..).map(|(shots, age)| {
            let mut reached = Heat::filled(1.0);
            // A game that ended early says less about the cells that were not reached.
            let whole_search = (shots.len() as f64).max(rules.water().len() as f64 * 0.5) * 1.1;
            shots.iter().zip(0..).for_each(|(&cell, at)| reached[cell] = f64::from(at) / whole_search);
            (FADE.powi(age), reached)
        });
        Self { size: rules.size(), games: games.collect() }
    }

    /// How late a ship here would have been found. A stranger is taken to reach the rim last.
    fn lateness(&self, ship: Ship) -> f64 {
        let on_rim =
            |cell: Cell| [cell.row(), cell.column()].iter().any(|&at| at == 0 || at == self.size - 1);
        let rim_share = ship.cells().filter(|&cell| on_rim(cell)).count() as f64 / f64::from(ship.length());
        let (mut sum, mut weights) = (RIM_LATENESS * rim_share, 1.0);
        for (weight, reached) in &self.games {
            sum += weight * ship.cells().map(|cell| reached[cell]).fold(1.0, f64::min);
            weights += weight;
        }
        sum / weights
    }
}
