//! Classic 9x9 lines, straight to their engine. The first wasm has these too.

use js_sys::{Object, Reflect, Uint8Array};
use shudu::api;
use shudu::wasm::solve_lines;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = solveLine)]
pub fn solve_line(line: &str) -> String {
    api::solve_line(line)
}

/// Solves classic 9x9 puzzles, one a line. A count is 0, 1, or 2 for several. A solution is 82
/// bytes: a line, or 81 dots where there is none, and a newline.
#[wasm_bindgen(
    js_name = solveBatch,
    unchecked_return_type = "{ counts: Uint8Array<ArrayBuffer>, solutions: Uint8Array<ArrayBuffer> }"
)]
pub fn solve_batch(bytes: &[u8]) -> Result<Object, JsValue> {
    let batch = solve_lines(bytes)?;
    let reply = Object::new();
    Reflect::set(&reply, &"counts".into(), &Uint8Array::from(&batch.counts[..]))?;
    Reflect::set(&reply, &"solutions".into(), &Uint8Array::from(&batch.solutions[..]))?;
    Ok(reply)
}
