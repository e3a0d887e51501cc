//! Setting a puzzle by hand.

use shudu::api::{self, NewGivens, Redundant, TrueCandidates};
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, answer, listener_of, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = trueCandidates)]
pub fn true_candidates(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(
        unchecked_param_type = "Timed & { onProgress?: (soFar: TrueCandidates) => void }"
    )]
    options: &JsValue,
) -> Reply<TrueCandidates> {
    let puzzle = puzzle_of(&document)?;
    let tell = listener_of(options)?.map(|listener| {
        move |so_far: TrueCandidates| {
            _ = reply(&so_far).and_then(|it| listener.call1(&JsValue::NULL, &it.js_value()));
        }
    });
    answer(options, |budget| api::true_candidates(&puzzle, tell.as_ref().map(|it| it as _), budget))
}

#[wasm_bindgen]
pub fn redundant(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<Redundant> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::redundant(&puzzle, budget))
}

#[wasm_bindgen(js_name = makeUnique)]
pub fn make_unique(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SettingOptions & Timed")] options: &JsValue,
) -> Reply<NewGivens> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::make_unique(&puzzle, &options_of(options)?, budget))
}

#[wasm_bindgen(js_name = makeMinimal)]
pub fn make_minimal(
    document: Ts<PuzzleDocument>,
    #[wasm_bindgen(unchecked_param_type = "SettingOptions & Timed")] options: &JsValue,
) -> Reply<NewGivens> {
    let puzzle = puzzle_of(&document)?;
    answer(options, |budget| api::make_minimal(&puzzle, &options_of(options)?, budget))
}
