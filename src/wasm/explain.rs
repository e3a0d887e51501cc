use super::boundary::{Reply, answer};
use crate::api::{self, ExplainReply, Grade, Hint, Options, RateReply, Walkthrough};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn hint(text: &str, options: Ts<Options>) -> Reply<Hint> {
    answer(text, &options, api::hint)
}

#[wasm_bindgen]
pub fn grade(text: &str, options: Ts<Options>) -> Reply<Grade> {
    answer(text, &options, |puzzle, _, budget| api::grade(puzzle, budget))
}

#[wasm_bindgen]
pub fn walkthrough(text: &str, options: Ts<Options>) -> Reply<Walkthrough> {
    answer(text, &options, |puzzle, _, budget| api::walkthrough(puzzle, budget))
}

#[wasm_bindgen]
pub fn explain(text: &str, options: Ts<Options>) -> Reply<ExplainReply> {
    answer(text, &options, |puzzle, _, budget| api::explain(puzzle, budget))
}

#[wasm_bindgen]
pub fn rate(text: &str, options: Ts<Options>) -> Reply<RateReply> {
    answer(text, &options, |puzzle, _, budget| api::rate(puzzle, budget))
}
