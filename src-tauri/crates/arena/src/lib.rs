//! Measures the computer players, and lets outside referees play them. See `docs/arena.md`.

pub mod bench;
pub mod bot;
pub mod calibration;
pub mod duel;
pub mod head_start;
pub mod hider;
pub mod rules_text;
mod sailor;
pub mod series;
pub mod speed;
mod statistics;
pub mod voyage;
