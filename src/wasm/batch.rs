use super::boundary::{Reply, deadline, read_options, reply};
use crate::api::{self, Options};
use crate::message::Message;
use crate::solve::{self, Budget};
use js_sys::{Object, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Solves classic 9x9 puzzles, one a line. A count is 0, 1, or 2 for several. A solution is 82
/// bytes: a line, or 81 dots where there is none, and a newline.
#[wasm_bindgen(
    js_name = solveBatch,
    unchecked_return_type = "{ counts: Uint8Array<ArrayBuffer>, solutions: Uint8Array<ArrayBuffer> }"
)]
pub fn solve_batch(bytes: &[u8]) -> Result<Object, JsValue> {
    let batch = solve::solve_lines(bytes)?;
    let reply = Object::new();
    Reflect::set(&reply, &"counts".into(), &Uint8Array::from(&batch.counts[..]))?;
    Reflect::set(&reply, &"solutions".into(), &Uint8Array::from(&batch.solutions[..]))?;
    Ok(reply)
}

/// A worker reports this often, so that progress shows and little is lost by cancelling.
const SLICE_SECONDS: f64 = 0.05;
/// The number after those of the five verdicts.
const ERROR: u8 = 5;

#[derive(Serialize, Tsify)]
pub struct JobAnswers {
    /// How many of the job's bytes were answered.
    used: usize,
    /// The lines that `shudu solve` prints.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    text: (),
    /// For each line, 0 to 5: unique, multiple, none, conflict, unknown or an error.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    verdicts: (),
    errors: Vec<(usize, Message)>,
}

/// Answers the start of a job from the page's batch. The timeout is for each puzzle.
#[wasm_bindgen(js_name = answerJob)]
pub fn answer_job(job: &[u8], options: Ts<Options>) -> Reply<JobAnswers> {
    let options = read_options(&options)?;
    let solve = |puzzle: &_| api::solve(puzzle, &mut Budget::until(&deadline(&options)?));
    let slice_over = deadline(&Options { timeout: Some(SLICE_SECONDS), ..Options::default() })?;
    let api::Answers { used, text, verdicts, errors } = api::answer_job(job, &solve, &slice_over)?;
    let numbers: Vec<u8> =
        verdicts.iter().map(|name| name.map_or(ERROR, |name| name as u8)).collect();
    let answers = reply(&JobAnswers { used, text: (), verdicts: (), errors })?.js_value();
    // Set afterwards, since serde would copy the bytes one by one.
    Reflect::set(&answers, &"text".into(), &Uint8Array::from(&text[..]))?;
    Reflect::set(&answers, &"verdicts".into(), &Uint8Array::from(&numbers[..]))?;
    Ok(Ts::new_unchecked(answers))
}
