use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_segmentation::UnicodeSegmentation;

use crate::play::{PlayerId, Rival, Way, fingerprint};
use crate::refusal::Refusal;

pub(crate) const MAX_NAME_LENGTH: usize = 20;
const MAX_BYTES: usize = 1024;

/// One line with single spaces. Its length is counted in characters as people see them.
pub(crate) fn tidy_name(name: &str) -> Result<String, Refusal> {
    let tidy = (name.len() <= MAX_BYTES).then(|| on_one_line(name));
    tidy.filter(|name| name.graphemes(true).count() <= MAX_NAME_LENGTH).ok_or(Refusal::NameTooLong)
}

/// A name from a file or a code is never refused: it is tidied and cut to length. One with nothing visible is none.
pub(crate) fn stored_name(name: &str) -> String {
    let name = on_one_line(&name[..name.floor_char_boundary(MAX_BYTES)]);
    let name: String = name.graphemes(true).take(MAX_NAME_LENGTH).collect();
    if is_visible(&name) { name.trim_end().into() } else { String::new() }
}

fn on_one_line(name: &str) -> String {
    let is_gap = |letter: char| {
        // Direction overrides would reorder the sentence around the name.
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Names that differ only in case, Unicode form or what cannot be seen are the same.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// A rival on own boards is known by their name alone.
pub(crate) fn rival_called(name: &str) -> Rival {
    Rival { id: PlayerId(fingerprint(plain(name))), way: Way::OwnBoards }
}

fn plain(name: &str) -> String {
    let decomposed = |text: &str| DecomposingNormalizerBorrowed::new_nfkd().normalize(text).into_owned();
    // By way of capitals, "ß" is "ss".
    let mut folded = decomposed(&decomposed(name).to_lowercase().to_uppercase());
    folded.retain(|letter| letter == ' ' || is_seen(letter));
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `name`, or "name 2", "name 3" and so on if it `is_taken`.
pub(crate) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u32| {
        let stem: String =
            name.graphemes(true).take(MAX_NAME_LENGTH - 1 - number.to_string().len()).collect();
        format!("{} {number}", stem.trim_end())
    });
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

pub(crate) fn is_visible(name: &str) -> bool {
    name.chars().any(is_seen)
}

fn is_seen(letter: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
    !(is_ignorable || letter.is_whitespace() || letter == BLANK_BRAILLE)
}
