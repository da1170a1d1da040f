//! The referee: it holds both fleets, answers shots, and alone decides whose turn it is.
//!
//! ```
//! use sjoslag_game::{Action, Game, Side};
//! use sjoslag_rules::{Fleet, Preset, dice};
//!
//! let rules = Preset::Classic.rules();
//! let mut game = Game::new(rules.clone(), Side::First);
//! for side in Side::BOTH {
//!     let fleet = Fleet::random(&rules, &mut dice(7, side as u64));
//!     game.apply(side, Action::Place(fleet.layout().clone()))?;
//! }
//! game.apply(Side::First, Action::Fire(vec!["E7".parse()?]))?;
//! assert_eq!(game.turn(), Some(Side::Second));
//!
//! // A game is its record.
//! assert_eq!(Game::replay(game.record().clone())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod head_start;
mod record;
mod referee;
mod turns;

pub use head_start::HeadStart;
pub use record::{Action, Record, Side};
pub use referee::{Event, Foul, Game, Outcome};
