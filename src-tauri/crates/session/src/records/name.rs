use unicode_segmentation::UnicodeSegmentation;

use super::{Limits, OptionsError};

/// One line with single spaces. Its length is counted in characters as people see them.
pub(crate) fn tidy_name(name: &str) -> Result<String, OptionsError> {
    const MAX_BYTES: usize = 1024;
    if name.len() > MAX_BYTES {
        return Err(OptionsError::NameTooLong);
    }
    let is_gap = |letter: char| {
        // Direction overrides would reorder the sentence around the name.
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.graphemes(true).count() > Limits::ALL.name_length.into() {
        Err(OptionsError::NameTooLong)
    } else {
        Ok(name)
    }
}
