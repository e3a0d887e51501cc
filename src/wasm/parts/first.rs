//! The verdict on a classic 9x9 puzzle, and no more: every visitor loads it, and it is all of
//! `shudu/classic`. It takes lines, and so links no reader, no other rule and no other engine.

#[path = "../exports/lines.rs"]
mod lines;

use js_sys::Reflect;
use shudu::api::{self, Classic, CountOptions, Examination, Inspection, Work, bad_option};
use shudu::wasm::{Budget, Digit, Message, Reply, Timed, reply};
use wasm_bindgen::prelude::*;

// Options are read one by one, since serde's errors would link the code that prints floats.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Work")]
    pub type PlayersWork;

    #[wasm_bindgen(method, getter)]
    fn entries(this: &PlayersWork) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    fn marks(this: &PlayersWork) -> Option<Vec<u32>>;
}

fn number_of(options: &JsValue, key: &str) -> Result<Option<f64>, Message> {
    let value = Reflect::get(options, &key.into()).map_err(|_| bad_option("options"))?;
    let is_absent = value.is_undefined() || value.is_null();
    (!is_absent).then(|| value.as_f64().ok_or_else(|| bad_option(key))).transpose()
}

#[wasm_bindgen(js_name = inspectClassic)]
pub fn inspect_classic(line: &str, work: &PlayersWork) -> Reply<Inspection> {
    let entries = work.entries().map(|digits| digits.into_iter().map(Digit::new).collect());
    let work = Work { entries, marks: work.marks(), ..Work::default() };
    reply(&api::inspect(Classic::read(line)?.puzzle(), &work)?)
}

/// As `examine`, but not `complete` where there are causes to look for.
#[wasm_bindgen(js_name = firstVerdict)]
pub fn first_verdict(line: &str) -> Reply<Examination> {
    reply(&Classic::read(line)?.examine())
}

#[wasm_bindgen(js_name = solveClassic)]
pub fn solve_classic(line: &str) -> Reply<shudu::Solved> {
    reply(&Classic::read(line)?.solve())
}

#[wasm_bindgen(js_name = countClassic)]
pub fn count_classic(
    line: &str,
    #[wasm_bindgen(unchecked_param_type = "CountOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Count> {
    let classic = Classic::read(line)?;
    let limit = number_of(options, "limit")?;
    let deadline = Timed { timeout: number_of(options, "timeout")? }.deadline()?;
    reply(&classic.count(&CountOptions { limit }, &mut Budget::until(&deadline))?)
}

fn main() {
    console_error_panic_hook::set_once();
}
