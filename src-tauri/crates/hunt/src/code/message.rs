//! A code's symbols as people write them, among other words.

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// What is typed for a symbol by mistake, or on a Cyrillic keyboard.
const LOOK_ALIKES: [(&str, &str); 2] = [("OIL", "011"), ("АВЕКМНОРСТУХІЗ", "ABEKMH0PCTYX13")];

pub(super) fn letter(symbol: u8) -> char {
    ALPHABET[usize::from(symbol)].into()
}

/// The letters and digits of each word. A dash does not end a word, so no part of a code that has its
/// dashes is ever taken for a shorter one.
pub(super) fn words(text: &str) -> Vec<Vec<char>> {
    let kept: String = text.chars().map(plain_width).filter(|&it| !is_dash_or_unseen(it)).collect();
    let words = kept.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.chars().collect()).collect()
}

/// Every run of neighbouring words that is all symbols and has at most `longest`, in the order of the text.
pub(super) fn runs(words: &[Vec<char>], longest: usize) -> impl Iterator<Item = Vec<u8>> {
    let words: Vec<Option<Vec<u8>>> =
        words.iter().map(|word| word.iter().map(|&it| symbol(it)).collect()).collect();
    (0..words.len()).flat_map(move |first| {
        let grow = |run: &mut Vec<u8>, word: &Option<Vec<u8>>| {
            run.extend(word.as_ref()?);
            (run.len() <= longest).then(|| run.clone())
        };
        words[first..].iter().scan(Vec::new(), grow).collect::<Vec<_>>()
    })
}

/// Whether a code was probably meant: some word mixes letters and digits, or is as long as few words are.
pub(super) fn resembles_code(words: &[Vec<char>]) -> bool {
    let is_mixed =
        |word: &[char]| word.iter().any(char::is_ascii_digit) && word.iter().any(|it| it.is_alphabetic());
    words.iter().any(|word| word.len() >= 4 && is_mixed(word)) || matches!(words, [word] if word.len() >= 12)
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

/// The long dash is left out, since it stands between words with no space.
fn is_dash_or_unseen(typed: char) -> bool {
    matches!(typed, '-' | '\u{2010}'..='\u{2013}' | '\u{2212}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}
