//! The functions of shudu.mjs, which take a puzzle as text in any format.

use super::new_puzzles;
use js_sys::{Object, Reflect, Uint8Array};
use serde::Serialize;
use shudu::api::{self, Generated, LineOrDocument, StepRequest};
use shudu::internals::solve::solve_lines;
use shudu::wasm::{Reply, answer, in_time, load, options_of, reply};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn solve(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<api::SolveReply> {
    let reading = api::load_reading(text, &options_of(options)?)?;
    answer(options, |budget| api::solve_reading(&reading, budget))
}

#[wasm_bindgen(js_name = solveLine)]
pub fn solve_line(line: &str) -> String {
    api::solve_line(line)
}

#[wasm_bindgen]
pub fn diagnose(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<api::DiagnoseReply> {
    let reading = api::load_reading(text, &options_of(options)?)?;
    answer(options, |budget| api::diagnose_reading(&reading, budget))
}

#[wasm_bindgen]
pub fn explain(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<api::ExplainReply> {
    let puzzle = load(text, options)?;
    let request = StepRequest { techniques: options_of(options)?, ..StepRequest::default() };
    answer(options, |budget| api::explain(&puzzle, &request, budget))
}

#[wasm_bindgen(js_name = writtenHint)]
pub fn written_hint(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<api::HintReply> {
    from_position(api::written_hint, text, options)
}

#[wasm_bindgen(js_name = writtenSteps)]
pub fn written_steps(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<api::HintReply> {
    from_position(api::written_steps, text, options)
}

fn from_position(ask: api::Ask, text: &str, options: &JsValue) -> Reply<api::HintReply> {
    let reading = api::load_reading(text, &options_of(options)?)?;
    let request = StepRequest::of(&reading, options_of(options)?);
    answer(options, |budget| ask(&reading.puzzle, &request, budget))
}

#[wasm_bindgen]
pub fn rate(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<api::RateReply> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::rate(&puzzle, budget))
}

#[wasm_bindgen]
pub fn count(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "CountOptions & ReadOptions & Timed")] options: &JsValue,
) -> Reply<api::CountReply> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::count(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn split(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "SplitOptions & ReadOptions & Timed")] options: &JsValue,
) -> Reply<api::SplitReply> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::split(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn search(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "SearchOptions & ReadOptions")] options: &JsValue,
) -> Reply<api::SearchReply> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::search(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn convert(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ConvertOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Result<String, JsValue> {
    let reading = api::load_reading(text, &options_of(options)?)?;
    Ok(in_time(options, |budget| api::convert_reading(&reading, &options_of(options)?, budget))?)
}

#[derive(Serialize, Tsify)]
pub struct GenerateReply(Vec<LineOrDocument>);

#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions & Timed")] options: &JsValue,
) -> Reply<GenerateReply> {
    reply(&GenerateReply(
        new_puzzles::make(options, api::generate_any)?.iter().map(Generated::written).collect(),
    ))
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

/// Words the replies and the errors of later calls in this language.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(name: &str) -> Result<(), JsValue> {
    name.parse::<api::Language>().map_err(|_| api::bad_option("lang"))?.choose();
    Ok(())
}
