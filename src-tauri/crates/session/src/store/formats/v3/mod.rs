//! Version 3 of each file that has one. Frozen: a change of format goes into a later version.

mod settings;

pub use settings::{Colour, Emblem, HeadStart, Options, Player, Rival, Score, SettingsFile};
