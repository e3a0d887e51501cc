//! What the core says to people: a code and typed arguments, never a sentence.
//!
//! The sentences are in `www/messages`, one catalogue for each language and area.

mod wording;

pub use wording::Language;

use crate::grid::{Cell, CellName, Digit, DigitSet, GridShape};
use serde::{Serialize, Serializer};
use std::ops::Deref;

/// Declares an area's message codes. `RowLength` is the catalogue's key `row_length`.
macro_rules! codes {
    ($(#[$meta:meta])* $name:ident { $($code:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "snake_case")]
        #[allow(clippy::enum_variant_names, reason = "they are the catalogue's keys")]
        pub enum $name { $($code),+ }

        impl $name {
            /// The message with this code, and no arguments yet.
            pub fn message(self) -> $crate::message::Message {
                $crate::message::Message::new(self.into())
            }
        }
    };
}
pub(crate) use codes;

/// A sentence's code, with the values that fill its named placeholders.
///
/// It is one pointer wide, since hundreds of calls return one or pass one on as an error.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message(Box<MessageFields>);

impl Deref for Message {
    type Target = MessageFields;

    fn deref(&self) -> &MessageFields {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MessageFields {
    pub code: &'static str,
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Arg>"))]
    pub args: Vec<(&'static str, Arg)>,
}

/// A value in a sentence. Digits and cells are marked, so that they can be shown in the
/// puzzle's own symbols and pointed out on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Arg {
    Number(u32),
    Text(String),
    Digit { digit: Digit },
    Cell { cell: CellName },
    Message(Message),
    List(Vec<Arg>),
}

fn as_object<S: Serializer>(args: &[(&'static str, Arg)], out: S) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeStruct;
    // A struct and not a map, which serde-wasm-bindgen would turn into a JS `Map`.
    let mut object = out.serialize_struct("args", args.len())?;
    for (name, value) in args {
        object.serialize_field(name, value)?;
    }
    object.end()
}

impl Message {
    pub fn new(code: &'static str) -> Self {
        Self(Box::new(MessageFields { code, args: Vec::new() }))
    }

    #[inline(never)] // Called from hundreds of places; inlining it swells the widget.
    pub fn with(mut self, name: &'static str, value: Arg) -> Self {
        self.0.args.push((name, value));
        self
    }

    pub fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Arg::Number(u32::try_from(number).unwrap_or(u32::MAX)))
    }

    pub fn text(self, name: &'static str, text: &str) -> Self {
        self.with(name, Arg::Text(text.to_owned()))
    }

    pub fn digit(self, name: &'static str, digit: Digit) -> Self {
        self.with(name, Arg::Digit { digit })
    }

    pub fn digits(self, name: &'static str, digits: DigitSet) -> Self {
        self.with(name, Arg::List(digits.iter().map(|digit| Arg::Digit { digit }).collect()))
    }

    pub fn cell(self, name: &'static str, cell: Cell, grid: &GridShape) -> Self {
        self.with(name, Arg::cell(cell, grid))
    }

    pub fn cells(self, name: &'static str, cells: &[Cell], grid: &GridShape) -> Self {
        self.with(name, Arg::List(cells.iter().map(|&cell| Arg::cell(cell, grid)).collect()))
    }

    pub fn nested(self, name: &'static str, message: Message) -> Self {
        self.with(name, Arg::Message(message))
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }
}

impl Arg {
    pub fn cell(cell: Cell, grid: &GridShape) -> Self {
        Self::Cell { cell: grid.name(cell) }
    }
}
