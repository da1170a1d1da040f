//! Fields and list entries that can be bad without spoiling what is around them.

use std::collections::BTreeSet;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::parse;

/// It parses whatever it finds. Use it only on JSON that is known to be valid.
#[derive(Clone, Copy, Default)]
pub enum Loose<T> {
    Good(T),
    Bad,
    #[default]
    Missing,
}

impl<T> Loose<T> {
    pub fn good(self) -> Option<T> {
        if let Self::Good(value) = self { Some(value) } else { None }
    }

    /// For migrations: what is bad or missing stays so.
    pub fn and_then<U>(self, change: impl FnOnce(T) -> Loose<U>) -> Loose<U> {
        match self {
            Self::Good(value) => change(value),
            Self::Bad => Loose::Bad,
            Self::Missing => Loose::Missing,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Loose<U> {
        self.and_then(|value| Loose::Good(change(value)))
    }
}

impl<T> List<T> {
    pub fn map_entries<U>(self, change: impl Fn(T) -> U) -> List<U> {
        self.map(|Entries(entries)| Entries(entries.into_iter().map(|entry| entry.map(&change)).collect()))
    }
}

impl<T> From<T> for Loose<T> {
    fn from(value: T) -> Self {
        Self::Good(value)
    }
}

impl<T: Serialize> Serialize for Loose<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Self::Good(value) = self { value.serialize(serializer) } else { serializer.serialize_none() }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // In valid JSON, only a missing field has no text.
        let Ok(json) = <&RawValue>::deserialize(deserializer) else { return Ok(Self::Missing) };
        Ok(parse(json.get()).map_or(Self::Bad, Self::Good))
    }
}

pub type List<T> = Loose<Entries<T>>;

#[derive(Serialize)]
#[serde(transparent)]
pub struct Entries<T>(Vec<Loose<T>>);

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self::Good(Entries(entries.into_iter().map(Loose::Good).collect()))
    }
}

/// Far more than any stored list has. A longer one is refused before its entries are looked at.
pub(super) const MAX_ENTRIES: usize = 20_000;

impl<'de, T: DeserializeOwned> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = Vec::<&RawValue>::deserialize(deserializer)?;
        if entries.len() > MAX_ENTRIES {
            return Err(Error::custom("too many entries"));
        }
        Ok(Self(entries.iter().map(|json| parse(json.get()).map_or(Loose::Bad, Loose::Good)).collect()))
    }
}

/// The names of the fields that a file had wrong or lacked.
#[derive(Default)]
pub struct Flaws {
    pub bad: BTreeSet<String>,
    pub missing: BTreeSet<String>,
    /// A file inside this one is from a newer release.
    pub has_newer_part: bool,
}

impl Flaws {
    pub fn first(&self) -> Option<&String> {
        self.bad.first().or(self.missing.first())
    }

    pub fn note(&mut self, name: &str) {
        self.bad.insert(name.into());
    }

    pub fn take<T>(&mut self, name: &str, field: Loose<T>) -> Option<T> {
        self.take_checked(name, field, Some)
    }

    /// A field is bad too if `check` gives nothing.
    pub fn take_checked<T, U>(
        &mut self,
        name: &str,
        field: Loose<T>,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        let names = if matches!(field, Loose::Missing) { &mut self.missing } else { &mut self.bad };
        let value = field.good().and_then(check);
        if value.is_none() {
            names.insert(name.into());
        }
        value
    }

    /// The good entries of a list, and of those at most the last `limit`.
    pub fn take_entries<T, U>(
        &mut self,
        name: &str,
        list: List<T>,
        limit: usize,
        check: impl FnMut(T) -> Option<U>,
    ) -> Option<Vec<U>> {
        let Entries(found) = self.take(name, list)?;
        let count = found.len();
        let mut kept: Vec<U> =
            found.into_iter().rev().filter_map(Loose::good).filter_map(check).take(limit).collect();
        kept.reverse();
        if kept.len() < count {
            self.note(name);
        }
        Some(kept)
    }
}
