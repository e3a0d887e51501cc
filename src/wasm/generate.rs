use super::boundary::{Reply, deadline, read_options, reply};
use crate::api::{self, Generated, LineOrDocument, NewPuzzle, Options};
use crate::message::Message;
use crate::solve::Budget;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct GenerateReply(Vec<LineOrDocument>);

#[derive(Serialize, Tsify)]
pub struct NewPuzzles {
    puzzles: Vec<NewPuzzle>,
}

#[wasm_bindgen]
pub fn generate(options: Ts<Options>) -> Reply<GenerateReply> {
    reply(&GenerateReply(make(&options)?.iter().map(Generated::written).collect()))
}

#[wasm_bindgen(js_name = newPuzzles)]
pub fn new_puzzles(options: Ts<Options>) -> Reply<NewPuzzles> {
    reply(&NewPuzzles { puzzles: make(&options)?.iter().map(Generated::described).collect() })
}

/// The timeout holds for each puzzle, as in the command.
fn make(options: &Ts<Options>) -> Result<Vec<Generated>, Message> {
    let mut options = read_options(options)?;
    options.seed.get_or_insert_with(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
    api::generate_all(&options, |recipe, index| {
        api::generate(recipe, index, &mut Budget::until(&deadline(&options)?))
    })
}
