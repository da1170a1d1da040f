//! Cells and ships as text, which is also how they are stored and sent.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, MAX_SIZE, Ship};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("{0:?} is not a cell from A1 to T20")]
    Cell(String),
    #[error("{0:?} is not a straight ship")]
    Crooked(String),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let (letter, number) = text.trim().split_at_checked(1)?;
            let column = letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A')?;
            let number = Some(number.trim_start()).filter(|number| !number.starts_with('+'))?;
            let row = number.parse::<u8>().ok()?.checked_sub(1)?;
            (row < MAX_SIZE && column < MAX_SIZE).then(|| Self::new(row, column))
        };
        read().ok_or_else(|| NotationError::Cell(excerpt(text)))
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length() {
            1 => write!(f, "{}", self.start()),
            _ => write!(f, "{}-{}", self.start(), self.end()),
        }
    }
}

impl FromStr for Ship {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (one, other) = text.split_once(['-', '–']).unwrap_or((text, text));
        Self::between(one.parse()?, other.parse()?).ok_or_else(|| NotationError::Crooked(excerpt(text)))
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
