//! The functions of shudu.mjs, which take a puzzle as text in any format.

use super::new_puzzles;
use serde::Serialize;
use shudu::api::{self, Generated, LineOrDocument, StepRequest};
use shudu::wasm::{Reply, Timed, answer, in_time, load, options_of, reply};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn solve(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Solved> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::solve(&puzzle, budget))
}

#[wasm_bindgen]
pub fn diagnose(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Diagnosis> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::diagnose(&puzzle, budget))
}

#[wasm_bindgen]
pub fn candidates(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Candidates> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::candidates(&puzzle, budget))
}

#[wasm_bindgen]
pub fn explain(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<shudu::Explanation> {
    let puzzle = load(text, options)?;
    let request = StepRequest { techniques: options_of(options)?, ..StepRequest::default() };
    answer(options, |budget| api::explain(&puzzle, &request, budget))
}

#[wasm_bindgen(js_name = writtenHint)]
pub fn written_hint(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<shudu::Advice> {
    from_position(api::written_hint, text, options)
}

#[wasm_bindgen(js_name = writtenSteps)]
pub fn written_steps(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TechniqueOptions & ReadOptions & Timed")]
    options: &JsValue,
) -> Reply<shudu::Advice> {
    from_position(api::written_steps, text, options)
}

fn from_position(ask: api::Ask, text: &str, options: &JsValue) -> Reply<shudu::Advice> {
    let reading = api::load_reading(text, &options_of(options)?)?;
    let mut request = StepRequest::of(&reading, options_of(options)?);
    request.work.entries = options_of::<api::Work>(options)?.entries.or(request.work.entries);
    answer(options, |budget| ask(&reading.puzzle, &request, budget))
}

#[wasm_bindgen]
pub fn rate(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Rated> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::rate(&puzzle, budget))
}

#[wasm_bindgen]
pub fn count(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "CountOptions & ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Count> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::count(&puzzle, &options_of(options)?, budget))
}

/// A puzzle's solutions. The timeout is for the whole list.
#[wasm_bindgen]
pub struct SolutionList(api::SolutionLines);

#[wasm_bindgen]
impl SolutionList {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "ReadOptions & Timed")] options: &JsValue,
    ) -> Result<SolutionList, JsValue> {
        let expired = options_of::<Timed>(options)?.deadline()?;
        Ok(Self(api::solution_lines(&load(text, options)?, expired)?))
    }

    /// The next few, one a line. It is empty at the end.
    pub fn more(&mut self) -> Result<String, JsValue> {
        Ok((self.0)()?)
    }
}

#[wasm_bindgen]
pub fn split(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "SplitOptions & ReadOptions & Timed")] options: &JsValue,
) -> Reply<shudu::Split> {
    let puzzle = load(text, options)?;
    answer(options, |budget| api::split(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn search(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "SearchOptions & ReadOptions")] options: &JsValue,
) -> Reply<shudu::Searched> {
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

/// Words the replies and the errors of later calls in this language.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(name: &str) -> Result<(), JsValue> {
    shudu::Language::with_tag(name).ok_or_else(|| api::bad_option("lang"))?.choose();
    Ok(())
}
