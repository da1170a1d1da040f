//! The people who use the device: their names, their looks, and who sits down next.

mod look;
mod name;
mod profile;
mod roster;

pub use look::{Colour, Emblem, Look};
pub(crate) use name::{
    MAX_NAME_LENGTH, free_name, is_same_name, is_visible, rival_called, stored_name, tidy_name,
};
pub use profile::{Profile, SideName};
pub(crate) use roster::{Player, Roster};
