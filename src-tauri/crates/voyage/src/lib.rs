//! The voyage: short battles that each bring one idea, and the puzzles that follow them. All are data, in
//! `data/voyage.json`. The player is always the first side.
//!
//! ```
//! use sjoslag_game::{Action, Game, Side};
//! use sjoslag_rules::dice;
//! use sjoslag_voyage::VOYAGE;
//!
//! let battle = VOYAGE.battles().next().unwrap();
//! let mut game = Game::new(battle.rules(), Side::First);
//! battle.prepare(&mut game, &mut dice(1, 0));
//!
//! let orders = battle.orders();
//! while game.outcome().is_none() {
//!     let pointed = orders.guide.unwrap().cells(game.chart(Side::First));
//!     game.apply(Side::First, Action::Fire(pointed.iter().collect()))?;
//! }
//! assert!(orders.goal.stars_won(&game, 0) >= 1);
//! # Ok::<(), sjoslag_game::Foul>(())
//! ```

mod battle;
mod goal;
mod guide;
mod logbook;
mod puzzle;
mod route;

pub use battle::{Battle, Opponent, Orders};
pub use goal::{Goal, Measure, Tally};
pub use guide::Guide;
pub use logbook::{Logbook, Standing};
pub use puzzle::{Puzzle, Recipe};
pub use route::{VOYAGE, Voyage, Waters};
