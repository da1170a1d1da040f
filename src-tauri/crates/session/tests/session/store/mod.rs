//! The stored data, on good days and bad ones.

mod damage;
mod faults;
pub mod frozen;
mod households;
mod importing;
mod kills;
mod merging;
mod mutations;
mod older_files;
mod refused_files;
mod undoing;
