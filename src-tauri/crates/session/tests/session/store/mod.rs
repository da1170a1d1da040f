//! The stored files, on good days and bad ones.

mod bad_days;
mod by_hand;
mod cuts;
mod damage;
mod erasing;
pub mod frozen;
mod mutations;
mod put_back;
mod transfer;
mod unreadable;
