use serde::Serialize;
use sjoslag_rules::{MAX_LENGTH, MAX_MINES, MAX_SHIPS, MAX_SIZE, MIN_SIZE};

use crate::career::{History, Medal};
use crate::options::OwnRules;
use crate::play::Hunt;
use crate::players::{MAX_NAME_LENGTH, Roster};

/// The limits that the UI shows.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub min_size: u8,
    pub max_size: u8,
    pub ships: u8,
    pub ship_length: u8,
    pub mines: u8,
    pub name_length: u8,
    pub own_rules: u8,
    pub players: u8,
    pub games_kept: u32,
    pub games_kept_in_all: u32,
    pub games_learned_from: u32,
    pub days_back: u8,
    pub message_length: u32,
    pub sharp_shots: u32,
    pub days_under_par: u32,
}

impl Limits {
    pub const ALL: Self = Self {
        min_size: MIN_SIZE,
        max_size: MAX_SIZE,
        ships: MAX_SHIPS,
        ship_length: MAX_LENGTH,
        mines: MAX_MINES,
        name_length: MAX_NAME_LENGTH as u8,
        own_rules: OwnRules::MAX as u8,
        players: Roster::MAX_PLAYERS as u8,
        games_kept: History::GAMES as u32,
        games_kept_in_all: History::GAMES_IN_ALL as u32,
        games_learned_from: sjoslag_ai::Memory::GAMES as u32,
        days_back: Hunt::DAYS_BACK,
        message_length: sjoslag_hunt::MAX_MESSAGE_LENGTH as u32,
        sharp_shots: Medal::SHARP_SHOTS,
        days_under_par: Medal::DAYS_UNDER_PAR,
    };
}
