//! The computer players, and the odds that they and the coach share.
//!
//! This crate cannot name the referee, so no player can see a fleet. It is given a [`Chart`]: the
//! rules and the answers to its own shots.
//!
//! ```
//! use sjoslag_ai::{Computer, Level, Memory};
//! use sjoslag_rules::{Chart, Fleet, Preset, dice};
//!
//! let rules = Preset::Quick.rules();
//! let hidden = Fleet::random(&rules, &mut dice(1, 0));
//! let computer = Computer::new(Level::Admiral, &rules, &Memory::default(), 2);
//!
//! let mut chart = Chart::new(&rules);
//! while !chart.afloat().is_empty() {
//!     let cell = computer.aim(&chart, 1)[0];
//!     chart.mark(cell, hidden.answer(&chart, cell))?;
//! }
//! assert!(chart.shots().len() < 49);
//! # Ok::<(), sjoslag_rules::ChartError>(())
//! ```
//!
//! [`Chart`]: sjoslag_rules::Chart

mod admiral;
mod coach;
mod computer;
mod deduction;
mod density;
mod form;
mod habits;
mod heat;
mod learned;
mod novice;
mod odds;
mod slips;
mod story;

pub use coach::{Advice, Grade, Summary, Verdict};
pub use computer::{Computer, Level};
pub use deduction::{Deduction, Inference, Reason};
pub use density::hard_choices;
pub use form::Form;
pub use habits::{Encounter, Memory, people_leanings};
pub use heat::Heat;
pub use learned::{Habit, HabitKind, Learned, RepeatedHiding};
pub use odds::{Odds, Unexplainable};
pub use slips::{Leads, Slip};
pub use story::{CostlyHabit, Fault, Fortune, JudgedShot, Luck, Merit, Praise, Story};
