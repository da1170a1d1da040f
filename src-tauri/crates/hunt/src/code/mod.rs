//! Codes, and finding them in a message. `docs/codes.md` has the format.

mod challenge;
mod content;
mod frame;
mod letter;
mod message;
mod number;

use serde::Serialize;

pub use self::challenge::code_of;
use self::message::Piece;
use crate::Letter;

/// The longest text that a code is looked for in, in characters.
pub const MAX_MESSAGE_LENGTH: usize = 10_000;

/// Why a text gives nothing to play.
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
    #[error("the shots in the code could not have been fired")]
    ImpossibleShots,
}

/// The codes in a message: each once, and in the order of the text.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Codes {
    pub letters: Vec<Letter>,
    /// As [`code_of`] writes them.
    pub challenges: Vec<String>,
    /// What is wrong with another code in the text, if it has one.
    pub flaw: Option<BadCode>,
}

/// A run of pieces that passes the check: where it ends, and what it holds.
type Found<T> = Option<(usize, Result<T, BadCode>)>;

impl Codes {
    /// Refuses a text that is too long to look for codes in.
    pub fn check_length(text: &str) -> Result<(), BadCode> {
        if text.chars().nth(MAX_MESSAGE_LENGTH).is_some() { Err(BadCode::TooLong) } else { Ok(()) }
    }

    /// It fails unless the text has a sound code.
    pub fn find_in(text: &str) -> Result<Self, BadCode> {
        Self::check_length(text)?;
        let (pieces, mut codes, mut is_mistyped) = (message::pieces(text), Self::default(), false);
        // Letters go first, since a few of their many groups could pass for a challenge.
        for rest in take_out(&pieces, letter_at, &mut codes.letters, &mut codes.flaw) {
            let words = take_out(rest, challenge_at, &mut codes.challenges, &mut codes.flaw);
            is_mistyped |= words.into_iter().any(message::resemble_code);
        }
        // A part of a mistyped code can pass the check too, and must not make it a newer one.
        codes.flaw = is_mistyped.then_some(BadCode::Mistyped).or(codes.flaw);
        let is_empty = codes.letters.is_empty() && codes.challenges.is_empty();
        if is_empty { Err(codes.flaw.unwrap_or(BadCode::Missing)) } else { Ok(codes) }
    }
}

/// Notes what `code_at` finds among the `pieces`, and gives the runs that are left.
fn take_out<'a, T: PartialEq>(
    pieces: &'a [Piece],
    code_at: fn(&[Piece], usize) -> Found<T>,
    sound: &mut Vec<T>,
    flaw: &mut Option<BadCode>,
) -> Vec<&'a [Piece]> {
    let (mut left, mut from, mut at) = (Vec::new(), 0, 0);
    while at < pieces.len() {
        let Some((end, found)) = code_at(pieces, at) else {
            at += 1;
            continue;
        };
        match found {
            Ok(code) if sound.contains(&code) => {}
            Ok(code) => sound.push(code),
            Err(cause) => *flaw = flaw.or(Some(cause)),
        }
        left.push(&pieces[from..at]);
        (from, at) = (end, end);
    }
    left.push(&pieces[from..]);
    left
}

fn letter_at(pieces: &[Piece], first: usize) -> Found<Letter> {
    let mut symbols = Vec::new();
    for (piece, end) in pieces[first..].iter().zip(first + 1..) {
        symbols.extend(piece.symbols.as_ref()?);
        if symbols.len() > frame::HEAD_LENGTH && symbols.len() >= frame::letter_length(&symbols)? {
            return Some((end, letter::read(&symbols))).filter(|(_, it)| *it != Err(BadCode::Mistyped));
        }
    }
    None
}

/// A challenge does not tell its length, so each run from piece number `first` is tried.
fn challenge_at(pieces: &[Piece], first: usize) -> Found<String> {
    let (mut symbols, mut flawed) = (Vec::new(), None);
    for (piece, end) in pieces[first..].iter().zip(first + 1..) {
        let Some(more) = piece.symbols.as_ref().filter(|more| symbols.len() + more.len() <= frame::LONGEST)
        else {
            break;
        };
        symbols.extend(more);
        match challenge::read(&symbols) {
            Err(BadCode::Mistyped) => {}
            _ if is_part_of_longer_code(pieces, first, end) => {}
            Ok((setup, ships)) => return Some((end, Ok(challenge::written(&setup, &ships)))),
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
        challenge::read(&mended).is_ok() || letter::read(&mended).is_ok()
    };
    (0..whole.len()).any(|at| {
        (0..number::BASE as u8).any(|symbol| is_code_with(&|code| code[at] = symbol))
            || (0..at).any(|other| is_code_with(&|code| code.swap(at, other)))
    })
}
