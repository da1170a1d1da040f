//! A file's version, and the chain of migrations from the first to the latest.

use std::borrow::Cow;
use std::cmp::Ordering;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::store::json::{self, Flaws, Loose, Scrap};

/// One version of one file.
pub trait Version: Serialize + DeserializeOwned {
    const NUMBER: u64;
    /// The version before this one. Its `Into` is the migration. The first version names itself.
    type Previous: Version + Into<Self>;
    /// What can be picked out of the file's `data` when it is no longer JSON.
    const SCRAPS: &[Scrap] = &[];
}

/// A live value that is kept in a file.
pub trait Stored: Sized {
    type Latest: Version;
    const MAX_BYTES: u64 = 1 << 20;

    fn to_file(&self) -> Self::Latest;
    /// As much as is good, with the rest noted in `flaws`. Nothing if there is no use in the file.
    fn from_file(file: Self::Latest, flaws: &mut Flaws) -> Option<Self>;
}

/// The `version` key of a file. It is read first and apart, to pick the struct.
pub struct Number<const N: u64>;

impl<const N: u64> Serialize for Number<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        N.serialize(serializer)
    }
}

impl<'de, const N: u64> Deserialize<'de> for Number<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::<IgnoredAny>::deserialize(deserializer).map(|_| Self)
    }
}

/// A file of any known version, migrated to the latest.
pub struct Document<V> {
    pub content: V,
    pub flaws: Flaws,
    pub was_migrated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ParseError {
    Newer,
    TooLarge,
    /// It ends in the middle.
    Cut,
    Damaged,
}

#[derive(Deserialize)]
struct Header {
    version: Loose<u64>,
}

impl<V: Version> Document<V> {
    /// `bytes` may be just the start of a file that is longer than `limit`.
    pub fn read(bytes: &[u8], limit: u64) -> Result<Self, ParseError> {
        if bytes.len() as u64 <= limit {
            return Self::parse(&json::decode(bytes));
        }
        // A newer release may have a higher limit.
        let start = json::decode(&bytes[..bytes.len().min(1024)]);
        Err(if find_number(&start) > Some(V::NUMBER) { ParseError::Newer } else { ParseError::TooLarge })
    }

    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let error = match json::parse_tolerantly(text) {
            Ok(header) => return Self::of_valid(text, header),
            Err(error) if error.is_eof() => ParseError::Cut,
            Err(_) => ParseError::Damaged,
        };
        let tidied = json::without_extras(text).unwrap_or_default();
        match json::parse_tolerantly(&tidied) {
            Ok(header) => Self::of_valid(&tidied, header),
            Err(_) => Self::of_broken(text, error),
        }
    }

    fn of_valid(text: &str, header: Header) -> Result<Self, ParseError> {
        let mut flaws = Flaws::default();
        let number = flaws.take_checked("version", header.version, |number| (number > 0).then_some(number));
        let content = migrate::<V>(number.unwrap_or(1), &|_| Some(text.into()))?;
        Ok(Self { content, flaws, was_migrated: number != Some(V::NUMBER) })
    }

    fn of_broken(text: &str, error: ParseError) -> Result<Self, ParseError> {
        let number = find_number(text).unwrap_or(V::NUMBER).max(1);
        let mended = |scraps| Some(format!("{{\"data\":{}}}", json::from_scraps(text, scraps)?).into());
        let content =
            migrate::<V>(number, &mended).map_err(|it| if it == ParseError::Newer { it } else { error })?;
        let mut flaws = Flaws::default();
        flaws.note("syntax");
        Ok(Self { content, flaws, was_migrated: number != V::NUMBER })
    }
}

/// Parses the text as version `number`, and migrates it one step at a time.
fn migrate<'a, V: Version>(
    number: u64,
    text: &dyn Fn(&'static [Scrap]) -> Option<Cow<'a, str>>,
) -> Result<V, ParseError> {
    match number.cmp(&V::NUMBER) {
        Ordering::Greater => Err(ParseError::Newer),
        Ordering::Equal => text(V::SCRAPS).and_then(|text| json::parse(&text)).ok_or(ParseError::Damaged),
        Ordering::Less => migrate::<V::Previous>(number, text).map(Into::into),
    }
}

fn find_number(text: &str) -> Option<u64> {
    json::parse(json::find_value(text, "version")?)
}

pub fn to_bytes(value: &impl Stored) -> Vec<u8> {
    serde_json::to_vec(&value.to_file()).expect("every key of a stored struct is text")
}
