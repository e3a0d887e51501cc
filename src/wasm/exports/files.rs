//! Files in any encoding, whose tables are large.

use shudu::api::{self, ReadReply};
use shudu::wasm::{Reply, options_of, reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Reply<ReadReply> {
    reply(&api::read(bytes, &options_of(options)?)?)
}
