use super::boundary::{Reply, read_options, reply};
use crate::api::{self, Options, TraceState};
use crate::trace::{self, Order};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A plain search that can be paused after any move. It keeps its state in wasm: free it.
#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: Ts<Options>) -> Result<Self, JsValue> {
        let options = read_options(&options)?;
        Ok(Self(api::start_trace(&api::load(text, &options)?, &options)?))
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

#[wasm_bindgen]
pub fn search(text: &str, options: Ts<Options>) -> Reply<api::SearchReply> {
    super::boundary::answer(text, &options, api::search)
}
