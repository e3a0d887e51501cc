use super::boundary::{Reply, answer};
use crate::api::{self, CountReply, Options, SplitReply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn count(text: &str, options: Ts<Options>) -> Reply<CountReply> {
    answer(text, &options, api::count)
}

#[wasm_bindgen]
pub fn split(text: &str, options: Ts<Options>) -> Reply<SplitReply> {
    answer(text, &options, api::split)
}
