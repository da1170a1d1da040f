use serde_json::{Value, json};
use sjoslag_rules::{MAX_LENGTH, MAX_MINES, MAX_SHIPS, MAX_SIZE, MIN_SIZE};
use sjoslag_voyage::{Goal, VOYAGE};

use crate::career::Medal;
use crate::options::OwnRules;
use crate::play::Hunt;
use crate::players::{MAX_NAME_LENGTH, Roster};

/// The limits that the UI shows.
pub fn limits() -> Value {
    json!({
        "minSize": MIN_SIZE,
        "maxSize": MAX_SIZE,
        "ships": MAX_SHIPS,
        "shipLength": MAX_LENGTH,
        "mines": MAX_MINES,
        "nameLength": MAX_NAME_LENGTH,
        "ownRules": OwnRules::MAX,
        "players": Roster::MAX_PLAYERS,
        "daysBack": Hunt::DAYS_BACK,
        "messageLength": sjoslag_hunt::MAX_MESSAGE_LENGTH,
        "sharpShots": Medal::SHARP_SHOTS,
        "stars": Goal::STARS,
        "voyageStars": VOYAGE.battles().count() * usize::from(Goal::STARS),
        "daysUnderPar": Medal::DAYS_UNDER_PAR,
    })
}
