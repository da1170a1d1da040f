//! The fleets that come from outside a game: each day's, and those in the codes of duels and challenges. They must
//! be the same on every device and in every release, so `tests/frozen` holds them to fixed vectors.
//!
//! ```
//! use sjoslag_hunt::{Codes, HiddenFleet};
//!
//! let hidden = HiddenFleet::for_day("2028-02-29".parse()?);
//! assert!((17..=100).contains(&hidden.par()));
//!
//! let message = format!("Find my ships! {}", hidden.code().to_lowercase());
//! assert_eq!(HiddenFleet::from_code(&Codes::find_in(&message)?.challenges[0])?, hidden);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod daily;
mod day;
mod hidden_fleet;
mod letter;
mod mixing;
mod places;

pub use code::{BadCode, Codes, MAX_MESSAGE_LENGTH, code_of};
pub use daily::setup_on;
pub use day::{BadDay, Day};
pub use hidden_fleet::{HiddenFleet, duel_setup};
pub use letter::{Body, Letter, LetterId, Rematch, Shots};
