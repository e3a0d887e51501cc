//! Reasoning as a person would.

use shudu::api::{self, Hint, PuzzleRating, StepRequest};
use shudu::wasm::Budget;
use shudu::wasm::Message;
use shudu::wasm::{Cell, Digit, Puzzle, PuzzleDocument};
use shudu::wasm::{Reply, answer, listener_of, options_of, puzzle_of};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STEP_OPTIONS: &str = "
export type StepOptions = Work & TechniqueOptions & Timed & Proof & {
    /** Told the number of steps found so far, as a search goes on. */
    onProgress?: (steps: number) => void;
};";

#[derive(Default, serde::Deserialize, Tsify)]
#[serde(default)]
pub struct Proof {
    /// The solution from `examine`, if its verdict on this same document was "unique".
    proved: Option<Vec<Digit>>,
}

#[wasm_bindgen]
pub fn hint(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "StepOptions")] options: &JsValue,
) -> Reply<Hint> {
    from_position(api::hint, &document, options)
}

#[wasm_bindgen]
pub fn diagram(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work & DiagramOptions & Timed")] options: &JsValue,
) -> Reply<api::Diagram> {
    let puzzle = puzzle_of(&document)?;
    let request = StepRequest { work: options_of(options)?, ..StepRequest::default() };
    answer(options, |budget| api::diagram(&puzzle, &request, &options_of(options)?, budget))
}

#[wasm_bindgen]
pub fn rating(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<PuzzleRating> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::rating(&puzzle, budget))
}

pub fn from_position<T: Tsify + serde::Serialize>(
    ask: fn(&Puzzle, &StepRequest, &mut Budget) -> Result<T, Message>,
    document: &Ts<PuzzleDocument>,
    options: &JsValue,
) -> Reply<T> {
    let puzzle = puzzle_of(document)?;
    let (work, techniques) = (options_of(options)?, options_of(options)?);
    let listener = listener_of(options)?;
    let progress = |steps: usize| {
        listener.iter().for_each(|listener| _ = listener.call1(&JsValue::NULL, &steps.into()));
    };
    let Proof { proved } = options_of(options)?;
    let request =
        StepRequest { work, techniques, progress: Some(&progress), marks_are_notes: true, proved };
    answer(options, |budget| ask(&puzzle, &request, budget))
}

#[wasm_bindgen(js_name = pencilMarks)]
pub fn pencil_marks(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
) -> Result<Vec<u32>, JsValue> {
    Ok(api::pencil_marks(&puzzle_of(&document)?, &options_of(options)?)?)
}

#[wasm_bindgen]
pub fn combinations(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Work")] options: &JsValue,
    cell: usize,
) -> Reply<api::Combinations> {
    let (puzzle, work) = (puzzle_of(&document)?, options_of(options)?);
    answer(options, |_| api::combinations(&puzzle, &work, Cell::new(cell)))
}
