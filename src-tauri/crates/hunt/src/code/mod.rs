//! Challenge codes. `docs/hunts.md` has the format.

mod content;
mod frame;
mod message;
mod number;

use serde::Serialize;
use sjoslag_rules::{Fleet, Rules, Setup, Ship};

use self::message::Piece;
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

/// The codes in a message.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Codes {
    /// Each once, in the order of the text, and as [`code_of`] writes them.
    pub sound: Vec<String>,
    /// What is wrong with another code in the text, if it has one.
    pub flaw: Option<BadCode>,
}

/// The code of a `fleet` that keeps these `rules`, in groups of four such as `2ABC-DEFG-HJKM`.
pub fn code_of(rules: &Rules, fleet: &Fleet) -> String {
    written(rules.setup(), fleet.ships())
}

fn written(setup: &Setup, ships: &[Ship]) -> String {
    let symbols = frame::wrap(content::write(setup, ships));
    let groups = symbols.chunks(frame::GROUP).map(|group| group.iter().map(|&it| message::letter(it)));
    groups.map(String::from_iter).collect::<Vec<_>>().join("-")
}

fn read(symbols: &[u8]) -> Result<(Setup, Vec<Ship>), BadCode> {
    frame::unwrap(symbols).and_then(content::read)
}

impl Codes {
    /// Refuses a text that is too long to look for codes in.
    pub fn check_length(text: &str) -> Result<(), BadCode> {
        if text.chars().nth(MAX_MESSAGE_LENGTH).is_some() { Err(BadCode::TooLong) } else { Ok(()) }
    }

    /// It fails unless the text has a sound code.
    pub fn find_in(text: &str) -> Result<Self, BadCode> {
        Self::check_length(text)?;
        let (pieces, mut codes) = (message::pieces(text), Self::default());
        // The pieces from `other_words` up to `at` are in no code.
        let (mut other_words, mut at, mut is_mistyped) = (0, 0, false);
        while at < pieces.len() {
            let Some((end, found)) = code_at(&pieces, at) else {
                at += 1;
                continue;
            };
            match found {
                Ok(code) if codes.sound.contains(&code) => {}
                Ok(code) => codes.sound.push(code),
                Err(flaw) => codes.flaw = codes.flaw.or(Some(flaw)),
            }
            is_mistyped |= message::resemble_code(&pieces[other_words..at]);
            (other_words, at) = (end, end);
        }
        is_mistyped |= message::resemble_code(&pieces[other_words..]);
        codes.flaw = codes.flaw.or(is_mistyped.then_some(BadCode::Mistyped));
        if codes.sound.is_empty() { Err(codes.flaw.unwrap_or(BadCode::Missing)) } else { Ok(codes) }
    }
}

/// The code that begins with piece number `first`, and where it ends. Nothing if no run from there passes the check.
fn code_at(pieces: &[Piece], first: usize) -> Option<(usize, Result<String, BadCode>)> {
    let (mut symbols, mut flawed) = (Vec::new(), None);
    for (piece, end) in pieces[first..].iter().zip(first + 1..) {
        let Some(more) = piece.symbols.as_ref().filter(|more| symbols.len() + more.len() <= frame::LONGEST)
        else {
            break;
        };
        symbols.extend(more);
        match read(&symbols) {
            Err(BadCode::Mistyped) => {}
            _ if is_part_of_longer_code(pieces, first, end) => {}
            Ok((setup, ships)) => return Some((end, Ok(written(&setup, &ships)))),
            Err(flaw) => flawed = Some((end, Err(flaw))),
        }
    }
    flawed
}

/// A dash may join a code to a word. But a few groups of a long code can pass the check by chance, and
/// must not be taken for a code of their own, even when the long one has a slip in it.
fn is_part_of_longer_code(pieces: &[Piece], first: usize, end: usize) -> bool {
    let start = pieces[..=first].iter().rposition(|piece| !piece.is_joined).unwrap_or(0);
    let stop = end + pieces[end..].iter().take_while(|piece| piece.is_joined).count();
    let whole: Vec<u8> =
        pieces[start..stop].iter().take(frame::LONGEST).flat_map(Piece::symbols_or_zeros).collect();
    if (start, stop) == (first, end)
        || whole.len() > frame::LONGEST
        || !whole.len().is_multiple_of(frame::GROUP)
    {
        return false;
    }
    let is_code_with = |mend: &dyn Fn(&mut [u8])| {
        let mut mended = whole.clone();
        mend(&mut mended);
        read(&mended).is_ok()
    };
    (0..whole.len()).any(|at| {
        (0..number::BASE as u8).any(|symbol| is_code_with(&|code| code[at] = symbol))
            || (0..at).any(|other| is_code_with(&|code| code.swap(at, other)))
    })
}

impl HiddenFleet {
    pub fn code(&self) -> String {
        code_of(&self.rules, &self.fleet)
    }

    /// From a code alone, such as one of [`Codes::sound`].
    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        let symbols: Vec<u8> = message::pieces(code).iter().flat_map(Piece::symbols_or_zeros).collect();
        read(&symbols).and_then(|(setup, ships)| Self::new(&setup, ships))
    }
}
