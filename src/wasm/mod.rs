//! What every wasm function does at its edges: a request in, a deadline, and a reply or error out.
//!
//! The functions are in `exports/`, outside the library. Each of the three binaries in `parts/`
//! names some of them, and the linker drops all that those do not reach.

// The types in the requests of `api`, and the two that JavaScript holds as objects.
pub use crate::format::{Format, Item, Piece, Skipped, Splitter, write};
pub use crate::grid::{Cell, Digit};
pub use crate::message::Message;
pub use crate::puzzle::{Puzzle, PuzzleDocument, Rules};
pub use crate::solve::{Budget, solve_lines};
pub use crate::trace::{Order, Trace};

use crate::api::{self, bad_option};
use crate::puzzle::document::bad_key;
use js_sys::{Error, Object, Reflect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// A reply with its TypeScript type, or an `Error` with a `code` and `args` to throw.
pub type Reply<T> = Result<Ts<T>, JsValue>;

/// Words an error for a programmer. A part that leaves it unset links no sentences.
pub static WORDING: OnceLock<fn(&Message) -> String> = OnceLock::new();

/// The option that every search takes.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Timed {
    /// Seconds after which to give up.
    pub timeout: Option<f64>,
}

impl Timed {
    /// A function that tells whether the timeout has passed since now.
    pub fn deadline(self) -> Result<impl Fn() -> bool, Message> {
        let seconds = self.timeout.unwrap_or(f64::INFINITY);
        if seconds.is_nan() || seconds < 0.0 {
            return Err(bad_option("timeout"));
        }
        // Pages, workers and Node all have this global, though only pages have a `window`.
        let timer = seconds.is_finite().then(|| {
            let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
            let clock: Performance = clock.unchecked_into();
            (clock.now() + seconds * 1000.0, clock)
        });
        Ok(move || timer.as_ref().is_some_and(|(end, clock)| clock.now() > *end))
    }
}

/// Reads one type's keys from an options object, which may hold those of several.
pub fn options_of<T: DeserializeOwned>(options: &JsValue) -> Result<T, Message> {
    let read = |options: JsValue| serde_wasm_bindgen::from_value::<T>(options).ok();
    read(options.clone()).ok_or_else(|| {
        // The error does not say which key it is about, so each is tried alone.
        let fails_alone = |key: &JsValue| {
            let (alone, value) = (Object::new(), Reflect::get(options, key).unwrap_or_default());
            Reflect::set(&alone, key, &value).is_ok() && read(alone.into()).is_none()
        };
        let key = Reflect::own_keys(options).ok().and_then(|keys| keys.iter().find(fails_alone));
        bad_option(key.and_then(|key| key.as_string()).as_deref().unwrap_or("options"))
    })
}

/// Runs a search within the timeout of its options.
pub fn in_time<T>(
    options: &JsValue,
    search: impl FnOnce(&mut Budget) -> Result<T, Message>,
) -> Result<T, Message> {
    search(&mut Budget::until(&options_of::<Timed>(options)?.deadline()?))
}

/// Answers a request within the timeout of its options.
pub fn answer<T: Tsify + Serialize>(
    options: &JsValue,
    request: impl FnOnce(&mut Budget) -> Result<T, Message>,
) -> Reply<T> {
    reply(&in_time(options, request)?)
}

/// A board's puzzle.
pub fn puzzle_of(document: &Ts<PuzzleDocument>) -> Result<Puzzle, Message> {
    let document = serde_wasm_bindgen::from_value::<PuzzleDocument>(document.js_value());
    document.map_err(|_| bad_key("document"))?.to_puzzle()
}

/// The one puzzle of a text from outside, read as the options say.
pub fn load(text: &str, options: &JsValue) -> Result<Puzzle, Message> {
    api::load(text, &options_of(options)?)
}

pub fn reply<T: Tsify + Serialize>(value: &T) -> Reply<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        let text = WORDING.get().map_or_else(|| message.code.to_owned(), |word| word(&message));
        let fields = serde_wasm_bindgen::to_value(&message).unwrap_or_default();
        Object::assign(&Error::new(&text), fields.unchecked_ref()).into()
    }
}

/// The function that a call's options give for reports of its progress.
pub fn listener_of(options: &JsValue) -> Result<Option<js_sys::Function>, JsValue> {
    Ok(js_sys::Reflect::get(options, &"onProgress".into())?.dyn_into().ok())
}
