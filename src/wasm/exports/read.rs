//! Text from outside, and text to send there.

use shudu::api::{self, ReadReply};
use shudu::wasm::{Reply, load, options_of, reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<ReadReply> {
    reply(&api::read(bytes, &options_of(options)?)?)
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<ReadReply> {
    reply(&api::read_text(text, &options_of(options)?)?)
}

#[wasm_bindgen]
pub fn link(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Result<String, JsValue> {
    Ok(api::link(&load(text, options)?, &options_of(options)?)?)
}
