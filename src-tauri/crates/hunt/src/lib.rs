//! The fleets that are hunted: each day's, and those in challenge codes. Both must be the same on every
//! device and in every release, so `tests/frozen` holds them to fixed vectors.
//!
//! ```
//! use sjoslag_hunt::{Codes, HiddenFleet};
//!
//! let hidden = HiddenFleet::for_day("2028-02-29".parse()?);
//! assert!((17..=100).contains(&hidden.par()));
//!
//! let message = format!("Find my ships! {}", hidden.code().to_lowercase());
//! assert_eq!(HiddenFleet::from_code(&Codes::find_in(&message)?.sound[0])?, hidden);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod daily;
mod day;
mod hidden_fleet;
mod mixing;
mod places;

pub use code::{BadCode, Codes, MAX_MESSAGE_LENGTH, code_of};
pub use daily::setup_on;
pub use day::{BadDay, Day};
pub use hidden_fleet::{HiddenFleet, hunt_setup};
