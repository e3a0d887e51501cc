//! The plain backtracker, a move at a time.

use shudu::api::{self, TraceState};
use shudu::wasm::Order;
use shudu::wasm::PuzzleDocument;
use shudu::wasm::{Reply, options_of, puzzle_of, reply};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A plain search that can be paused after any move. It keeps its state in wasm: free it.
#[wasm_bindgen]
pub struct Trace(shudu::wasm::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        document: Ts<PuzzleDocument>,
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(api::start_trace(&puzzle_of(&document)?, &options_of(options)?)?))
    }

    /// Makes up to `moves` moves, and tells where the search stands.
    pub fn advance(&mut self, moves: usize) -> Reply<TraceState> {
        reply(&api::advance_trace(&mut self.0, moves))
    }
}

#[wasm_bindgen(js_name = searchOrders)]
pub fn search_orders() -> Vec<String> {
    Order::ALL.iter().map(|order| order.name().into()).collect()
}
