//! Games and hunts, from placing to the result.

mod challenges;
mod head_start;
mod placing;
mod playing;
mod random_games;
mod remarks;
mod results;
mod saved_games;
mod screens;
mod seas;
mod secrecy;
mod ship_names;
mod status;
mod two_players;
