//! Reads valid JSON as people retype it. Keys and words may have any case and separators, numbers
//! and truth values may stand in quotes, and unknown keys are passed over.

use std::collections::BTreeMap;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Error;
use serde_json::value::RawValue;

/// Tries the quick, strict way first. The structs in `T` must deny unknown fields, or that way
/// would pass over a key in another case.
pub fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok().or_else(|| parse_tolerantly(json).ok())
}

pub fn parse_tolerantly<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    T::deserialize(Tolerant(json.trim()))
}

/// The text of one value.
struct Tolerant<'a>(&'a str);

type Members<'a> = Vec<(&'static str, Tolerant<'a>)>;

impl<'a> Tolerant<'a> {
    fn unquoted(&self) -> &str {
        self.0.trim_matches('"').trim()
    }

    /// The members of an object that are among the `known`, under their right spelling.
    fn members(&self, known: &'static [&'static str]) -> Result<Members<'a>, Error> {
        let found: BTreeMap<String, &RawValue> = serde_json::from_str(self.0)?;
        Ok(found
            .into_iter()
            .filter_map(|(key, value)| Some((spelled(&key, known)?, Self(value.get()))))
            .collect())
    }
}

fn spelled(word: &str, known: &'static [&'static str]) -> Option<&'static str> {
    let letters = word.bytes().filter(|byte| !b" _-".contains(byte)).map(|byte| byte.to_ascii_lowercase());
    known
        .iter()
        .copied()
        .find(|right| letters.clone().eq(right.bytes().map(|byte| byte.to_ascii_lowercase())))
}

impl<'a> IntoDeserializer<'a, Error> for Tolerant<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Tolerant<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        serde_json::Deserializer::from_str(self.0).deserialize_any(visitor)
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.unquoted().to_lowercase().parse().map_err(Error::custom)?)
    }

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.unquoted();
        let whole =
            number.split_once('.').filter(|&(_, tenths)| tenths == "0").map_or(number, |parts| parts.0);
        visitor.visit_u64(whole.parse().map_err(Error::custom)?)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u8<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0 == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// This is how a `RawValue` asks for its text.
    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        serde_json::Deserializer::from_str(self.0).deserialize_newtype_struct(name, visitor)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0)?;
        SeqDeserializer::new(items.into_iter().map(|item| Self(item.get()))).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(MapDeserializer::new(self.members(fields)?.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if let Some(word) = spelled(self.unquoted(), variants).filter(|_| self.0.starts_with('"')) {
            return visitor.visit_enum(word.into_deserializer());
        }
        let only: [_; 1] =
            self.members(variants)?.try_into().map_err(|_| Error::custom("not one variant"))?;
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(only.into_iter())))
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u16 f32 f64 char str string bytes byte_buf unit unit_struct tuple_struct map identifier
        ignored_any
    }
}
