//! A code's symbols as people write them, among other words.

use super::frame::{GROUP, SHORTEST, Version};

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// What is typed for a symbol by mistake, or on a Cyrillic keyboard.
const LOOK_ALIKES: [(&str, &str); 2] = [("OIL", "011"), ("АВЕКМНОРСТУХІЗ", "ABEKMH0PCTYX13")];

/// In groups of four, such as `2ABC-DEFG-HJKM`.
pub(super) fn written(symbols: &[u8]) -> String {
    let groups = symbols.chunks(GROUP).map(|group| group.iter().map(|&it| character(it)));
    groups.map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// Of a text that is one code and nothing else.
pub(super) fn symbols(code: &str) -> Vec<u8> {
    pieces(code).iter().flat_map(Piece::symbols_or_zeros).collect()
}

fn character(symbol: u8) -> char {
    ALPHABET[usize::from(symbol)].into()
}

/// Letters and digits with nothing between them: a word, or a group of a code.
pub(super) struct Piece {
    typed: Vec<char>,
    /// Nothing if a character is no symbol.
    pub symbols: Option<Vec<u8>>,
    /// Only a dash stands between it and the piece before.
    pub is_joined: bool,
}

impl Piece {
    /// With a zero for each character that is no symbol.
    pub fn symbols_or_zeros(&self) -> impl Iterator<Item = u8> {
        self.typed.iter().map(|&typed| symbol(typed).unwrap_or(0))
    }
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let seen: String = text.chars().map(plain_width).filter(|&it| !is_unseen(it)).collect();
    let words = seen.split(|it: char| !it.is_alphanumeric() && !is_dash(it));
    let parts = words.flat_map(|word| word.split(is_dash).filter(|part| !part.is_empty()).enumerate());
    let piece = |(at, part): (usize, &str)| Piece {
        typed: part.chars().collect(),
        symbols: part.chars().map(symbol).collect(),
        is_joined: at > 0,
    };
    parts.map(piece).collect()
}

/// Whether a code was probably meant somewhere among `pieces`. A time, a date or a link is none.
pub(super) fn resemble_code(pieces: &[Piece]) -> bool {
    let dashed = |groups: &[Piece]| groups[1..].iter().all(|group| group.is_joined);
    let is_in_groups = |groups: &[Piece]| {
        let whole = groups.iter().filter(|group| group.typed.len() == GROUP).count();
        let mixed = groups.iter().filter(|group| is_mixed(&group.typed)).count();
        let is_shouted = groups.iter().flat_map(|group| &group.typed).all(|it| !it.is_lowercase());
        let has_shape = whole >= 2 && groups.iter().all(|group| group.typed.len().abs_diff(GROUP) <= 1);
        let has_letter = groups.iter().flat_map(|group| &group.typed).any(|it| it.is_alphabetic());
        has_shape
            && has_letter
            && match dashed(groups) {
                true => mixed > 0 || is_shouted || begins_as_code(&groups[0].typed),
                false => mixed > 1 || (is_shouted && begins_as_code(&groups[0].typed)),
            }
    };
    let is_run_together = |parts: &[Piece]| {
        let typed: Vec<char> = parts.iter().flat_map(|part| part.typed.clone()).collect();
        let is_all_there_is = parts.len() == pieces.len() && (parts.len() == 1 || begins_as_code(&typed));
        let is_code_alone = begins_as_code(&typed)
            && parts.iter().any(|part| part.typed.len() > GROUP + 1 && is_mixed(&part.typed));
        typed.len() >= SHORTEST - 1 && is_mixed(&typed) && (is_all_there_is || is_code_alone)
    };
    let is_cut_short = |groups: &[Piece]| {
        let is_group = |group: &Piece| group.typed.len() == GROUP && is_mixed(&group.typed);
        dashed(groups) && begins_as_code(&groups[0].typed) && groups.iter().all(is_group)
    };
    let is_spelt_out = pieces.iter().all(|piece| piece.typed.len() <= 2) && is_run_together(pieces);
    pieces.windows(SHORTEST / GROUP).any(is_in_groups)
        || pieces.windows(2).any(is_cut_short)
        || pieces.chunk_by(|_, next| next.is_joined).filter(|word| word.len() <= 2).any(is_run_together)
        || is_spelt_out
}

fn is_mixed(typed: &[char]) -> bool {
    typed.iter().any(char::is_ascii_digit) && typed.iter().any(|it| it.is_alphabetic())
}

fn begins_as_code(typed: &[char]) -> bool {
    Version::CHALLENGES.iter().any(|&version| typed.first() == Some(&character(version as u8)))
}

fn symbol(typed: char) -> Option<u8> {
    let upper = typed.to_uppercase().next()?;
    let mut pairs = LOOK_ALIKES.iter().flat_map(|(typed, meant)| typed.chars().zip(meant.chars()));
    let meant = pairs.find(|&(look_alike, _)| look_alike == upper).map_or(upper, |(_, meant)| meant);
    ALPHABET.iter().position(|&known| char::from(known) == meant).map(|at| at as u8)
}

/// East Asian keyboards type wide forms of the same letters and digits.
fn plain_width(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - u32::from('！')) as u8 + b'!'),
        _ => typed,
    }
}

fn is_dash(typed: char) -> bool {
    matches!(typed, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_unseen(typed: char) -> bool {
    matches!(typed, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}
