//! Challenge codes. `docs/hunts.md` has the format.

mod content;
mod frame;
mod message;
mod number;

use serde::Serialize;
use sjoslag_rules::{Fleet, Rules};

use crate::HiddenFleet;

/// The longest text that a code is looked for in, in characters.
pub const MAX_MESSAGE_LENGTH: usize = 10_000;

/// Why a text gives no fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum BadCode {
    #[error("the text has more than {MAX_MESSAGE_LENGTH} characters")]
    TooLong,
    #[error("there is no code in the text")]
    Missing,
    #[error("a character of the code is wrong, missing or out of place")]
    Mistyped,
    #[error("the code is from a newer release")]
    Newer,
    #[error("the code holds no fleet that can be played")]
    Unplayable,
}

/// The code of a `fleet` that keeps these `rules`, in groups of four such as `2ABC-DEFG-HJKM`.
pub fn code_of(rules: &Rules, fleet: &Fleet) -> String {
    let symbols = frame::wrap(content::write(rules.setup(), fleet.ships()));
    let groups = symbols.chunks(frame::GROUP).map(|group| group.iter().map(|&it| message::letter(it)));
    groups.map(String::from_iter).collect::<Vec<_>>().join("-")
}

impl HiddenFleet {
    pub fn code(&self) -> String {
        code_of(&self.rules, &self.fleet)
    }

    /// The fleet of the first code in `text`, which may be a whole message.
    pub fn find_in(text: &str) -> Result<Self, BadCode> {
        if text.chars().nth(MAX_MESSAGE_LENGTH).is_some() {
            return Err(BadCode::TooLong);
        }
        let words = message::words(text);
        let mut cause = None;
        for symbols in message::runs(&words, frame::LONGEST) {
            match frame::unwrap(&symbols).and_then(content::read) {
                Ok((setup, ships)) => return Self::new(&setup, ships),
                Err(BadCode::Mistyped) => {}
                Err(other) => cause = cause.or(Some(other)),
            }
        }
        Err(cause.unwrap_or(if message::resembles_code(&words) {
            BadCode::Mistyped
        } else {
            BadCode::Missing
        }))
    }
}
