//! Nested data, from JSON or from a literal in code. Unlike `serde_json`'s own value, it keeps
//! keys in their order and repeats them, and a list may mix entries with keys and without.

use super::NESTING_LIMIT;
use super::words::is_among;
use crate::drawing::{Colour, path::read_number};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::fmt;

pub enum Value {
    Number(i32),
    /// Anything else without quotes, such as `null`.
    Word(Box<str>),
    Text(Box<str>),
    /// An array, or an object if its entries have keys.
    List(Box<[Entry]>),
}

pub struct Entry {
    /// Empty where there is none.
    pub key: Box<str>,
    pub value: Value,
}

impl Entry {
    /// A key with some text, as in a link's query.
    pub fn of_text(key: &str, text: &str) -> Self {
        Self { key: key.into(), value: Value::Text(text.into()) }
    }

    /// Roughly, the bytes that it holds.
    pub fn weight(&self) -> usize {
        let inner: usize = self.value.entries().iter().map(Self::weight).sum();
        32 + self.key.len() + self.value.text().map_or(inner, str::len)
    }

    /// The key with a value that says nothing but that there was one.
    pub fn stand_in(&self) -> Self {
        Self { key: super::excerpt(&self.key).into(), value: Value::Number(-1) }
    }
}

impl Value {
    /// The value of a text that is JSON throughout.
    pub fn from_json(text: &str) -> Option<Self> {
        let mut json = serde_json::Deserializer::from_str(text);
        let value = Nested(0).deserialize(&mut json).ok()?;
        json.end().ok().map(|()| value)
    }

    pub fn has_keys(&self) -> bool {
        self.entries().iter().any(|entry| !entry.key.is_empty())
    }

    /// The values of a list or an object.
    pub fn values(&self) -> impl Iterator<Item = &Self> + Clone {
        self.entries().iter().map(|entry| &entry.value)
    }

    /// The values in the list under `key`; none if it is not set.
    pub fn each(&self, key: &str) -> impl Iterator<Item = &Self> + Clone + use<'_> {
        self.get(key).map_or(&[][..], Self::entries).iter().map(|entry| &entry.value)
    }

    pub fn entries(&self) -> &[Entry] {
        self.list().unwrap_or_default()
    }

    pub fn list(&self) -> Option<&[Entry]> {
        if let Self::List(entries) = self { Some(entries) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Word(text) = self { Some(text) } else { None }
    }

    /// A whole number from 0 up, in quotes or not.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Number(number) => usize::try_from(*number).ok(),
            _ => self.text()?.parse().ok(),
        }
    }

    /// Whether it says nothing: null, false, or an empty text or list.
    pub fn is_unset(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Word(word) => is_among(word, "null none nil na nan false undefined"),
            Self::Text(text) => text.is_empty(),
            Self::List(entries) => entries.is_empty(),
        }
    }

    /// The value of the first of these space-separated keys that is set.
    pub fn get(&self, keys: &str) -> Option<&Self> {
        keys.split(' ').find_map(|key| {
            let found = self.entries().iter().find(|entry| entry.key.eq_ignore_ascii_case(key));
            found.map(|entry| &entry.value).filter(|value| !value.is_unset())
        })
    }

    /// A text, or a number as one.
    pub fn to_text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            _ => self.text().unwrap_or_default().trim().into(),
        }
    }

    pub fn string(&self, keys: &str) -> String {
        self.get(keys).map(Self::to_text).unwrap_or_default()
    }

    pub fn measure(&self, keys: &str) -> Option<f64> {
        read_number(&self.string(keys))
    }

    pub fn colour(&self, keys: &str) -> Option<Colour> {
        Colour::read(&self.string(keys))
    }
}

/// Builds a value that lies within so many brackets.
#[derive(Clone, Copy)]
struct Nested(usize);

impl Nested {
    fn inner<E: Error>(self) -> Result<Self, E> {
        if self.0 < NESTING_LIMIT { Ok(Self(self.0 + 1)) } else { Err(E::custom("too deep")) }
    }
}

impl<'de> DeserializeSeed<'de> for Nested {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Nested {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Word("null".into()))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Word(flag.to_string().into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.try_into().map_or_else(|_| Value::Word(number.to_string().into()), Value::Number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.try_into().map_or_else(|_| Value::Word(number.to_string().into()), Value::Number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        match number.abs() {
            // A puzzle without its quotes would lose its digits. It is a literal, and no number.
            1e19.. => Err(E::custom("too many digits")),
            _ if number.fract() == 0.0 => self.visit_i64(number as i64),
            _ => Ok(Value::Word(number.to_string().into())),
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let (inner, mut entries) = (self.inner()?, Vec::new());
        while let Some(value) = list.next_element_seed(inner)? {
            entries.push(Entry { key: Box::default(), value });
        }
        Ok(Value::List(entries.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let (inner, mut entries) = (self.inner()?, Vec::new());
        while let Some(key) = object.next_key()? {
            entries.push(Entry { key, value: object.next_value_seed(inner)? });
        }
        Ok(Value::List(entries.into()))
    }
}
