//! What every wasm function does at its edges: options in, a deadline, and a reply or error out.

use crate::api::{self, Options};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use js_sys::{Error, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// A reply with its TypeScript type, or a coded error to throw.
pub type Reply<T> = Result<Ts<T>, JsValue>;

/// Answers a request about one puzzle, within the request's timeout.
pub fn answer<T: Tsify + Serialize>(
    text: &str,
    options: &Ts<Options>,
    request: impl FnOnce(&Puzzle, &Options, &mut Budget) -> Result<T, Message>,
) -> Reply<T> {
    let options = read_options(options)?;
    let puzzle = api::load(text, &options)?;
    let expired = deadline(&options)?;
    let known = options.known_verdict(&puzzle)?;
    let mut budget = Budget::until(&expired).knowing(&puzzle, known.as_ref());
    reply(&request(&puzzle, &options, &mut budget)?)
}

pub fn reply<T: Tsify + Serialize>(value: &T) -> Reply<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

pub fn read_options(options: &Ts<Options>) -> Result<Options, Message> {
    serde_wasm_bindgen::from_value(options.js_value()).map_err(|_| Options::refuse("options"))
}

/// A function that tells whether the request's timeout has passed.
pub fn deadline(options: &Options) -> Result<impl Fn() -> bool + use<>, Message> {
    let seconds = options.timeout.unwrap_or(f64::INFINITY);
    if seconds.is_nan() || seconds < 0.0 {
        return Err(Options::refuse("timeout"));
    }
    // Pages, workers and Node all have this global, though only pages have a `window`.
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let clock: Performance = clock.unchecked_into();
    let end = clock.now() + seconds * 1000.0;
    Ok(move || clock.now() > end)
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        let error = Error::new(&message.to_string());
        let fields = serde_wasm_bindgen::to_value(&message).unwrap_or_default();
        js_sys::Object::assign(&error, fields.unchecked_ref()).into()
    }
}
