use super::boundary::{Reply, answer};
use crate::api::{self, Inspection, Options, SolveReply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn solve(text: &str, options: Ts<Options>) -> Reply<SolveReply> {
    answer(text, &options, |puzzle, _, budget| api::solve(puzzle, budget))
}

#[wasm_bindgen]
pub fn inspect(text: &str, options: Ts<Options>) -> Reply<Inspection> {
    answer(text, &options, |puzzle, options, _| api::inspect(puzzle, options))
}
