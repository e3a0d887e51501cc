//! The reader of shudu-widget.js, which has no room for an HTML parser.

use shudu::api::{self, ReadReply};
use shudu::wasm::{Reply, options_of, reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<ReadReply> {
    reply(&api::read_text_but_tables(text, &options_of(options)?)?)
}
