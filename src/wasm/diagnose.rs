use super::boundary::{Reply, answer};
use crate::api::{self, Examination, Options, Solutions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn examine(text: &str, options: Ts<Options>) -> Reply<Examination> {
    answer(text, &options, |puzzle, _, budget| api::examine(puzzle, budget))
}

#[wasm_bindgen]
pub fn solutions(text: &str, options: Ts<Options>) -> Reply<Solutions> {
    answer(text, &options, api::solutions)
}

#[wasm_bindgen]
pub fn diagnose(text: &str, options: Ts<Options>) -> Reply<api::DiagnoseReply> {
    answer(text, &options, |puzzle, _, budget| api::diagnose(puzzle, budget))
}
