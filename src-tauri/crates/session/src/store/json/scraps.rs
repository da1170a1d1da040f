//! Finds what is still whole in a text that is no longer JSON, such as one that was cut short.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::loose::MAX_ENTRIES;

/// A field that can be recognised without reading what is around it.
pub enum Scrap {
    /// No other object in the file has this key.
    Value(&'static str),
    /// Its entries are objects that begin with one of `first_keys`, as no other in the file does.
    List { key: &'static str, first_keys: &'static [&'static str] },
}

/// A JSON object of the `scraps` that are found in `text`, unless there are none.
pub fn from_scraps(text: &str, scraps: &[Scrap]) -> Option<String> {
    let field = |scrap: &Scrap| match *scrap {
        Scrap::Value(key) => Some(format!("\"{key}\":{}", find_value(text, key)?)),
        Scrap::List { key, first_keys } => {
            let entries = find_entries(text, first_keys);
            (!entries.is_empty()).then(|| format!("\"{key}\":[{}]", entries.join(",")))
        }
    };
    let fields: Vec<String> = scraps.iter().filter_map(field).collect();
    (!fields.is_empty()).then(|| format!("{{{}}}", fields.join(",")))
}

/// The value after the first `key` in `text`, if it is whole.
pub fn find_value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("\"{key}\""))?;
    value_at_start(rest.trim_start().strip_prefix(':')?)
}

fn find_entries<'a>(text: &'a str, first_keys: &[&str]) -> Vec<&'a str> {
    let quoted: Vec<String> = first_keys.iter().map(|key| format!("\"{key}\"")).collect();
    let begins_entry = |&at: &usize| quoted.iter().any(|key| text[at + 1..].trim_start().starts_with(key));
    let starts: Vec<usize> =
        text.match_indices('{').map(|(at, _)| at).filter(begins_entry).take(MAX_ENTRIES).collect();
    // No entry is read past the start of the next, so the text is gone through only once.
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).filter_map(|(&start, end)| value_at_start(&text[start..end])).collect()
}

fn value_at_start(text: &str) -> Option<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).ok().map(RawValue::get)
}
