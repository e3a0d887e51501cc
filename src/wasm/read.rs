
use super::boundary::{Reply, deadline, read_options, reply};
use crate::api::{self, Options, ReadReply};
use crate::format::{self, Format, Item, Piece};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::solve::Budget;
use js_sys::{Array, Reflect, Uint8Array};
use serde::Serialize;
use tsify::Ts;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(bytes: &[u8], options: Ts<Options>) -> Reply<ReadReply> {
    reply(&api::read(bytes, &read_options(&options)?)?)
}

#[wasm_bindgen]
pub fn convert(text: &str, options: Ts<Options>) -> Result<String, JsValue> {
    let options = read_options(&options)?;
    let expired = deadline(&options)?;
    Ok(api::convert(&api::load(text, &options)?, &options, &mut Budget::until(&expired))?)
}

#[wasm_bindgen]
pub fn link(text: &str, options: Ts<Options>) -> Result<String, JsValue> {
    let options = read_options(&options)?;
    Ok(api::link(&api::load(text, &options)?, &options)?)
}

/// A run of a batch's puzzles, which can be posted to a worker.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BatchPiece {
    line: usize,
    count: usize,
    /// Lines for `solveBatch`, in which case `items` is empty.
    #[tsify(type = "Uint8Array | null")]
    plain: (),
    items: Vec<BatchItem>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BatchItem {
    line: usize,
    /// The puzzle document as JSON text, unless there is an error.
    document: Option<String>,
    error: Option<Message>,
}

/// Turns the chunks of a file into pieces, in input order.
#[wasm_bindgen]
pub struct Splitter {
    splitter: format::Splitter,
    options: Options,
    /// Whether the options leave a classic 9x9 puzzle as it is.
    classic: bool,
}

#[wasm_bindgen]
impl Splitter {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<Options>) -> Result<Splitter, JsValue> {
        let options = read_options(&options)?;
        let mut sample = Puzzle::new(Rules::classic(9), vec![0; 81]);
        let classic =
            api::apply_rules(&mut sample, &options).is_ok() && sample.rules.is_classic_9x9();
        Ok(Self { splitter: format::Splitter::new(options.symbols()?), options, classic })
    }

    #[wasm_bindgen(unchecked_return_type = "BatchPiece[]")]
    pub fn push(&mut self, chunk: &[u8]) -> Result<Array, JsValue> {
        self.splitter.push(chunk).into_iter().map(|piece| self.export(piece)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "BatchPiece[]")]
    pub fn finish(&mut self) -> Result<Array, JsValue> {
        self.splitter.finish().into_iter().map(|piece| self.export(piece)).collect()
    }
}

impl Splitter {
    fn export(&self, piece: Piece) -> Result<JsValue, JsValue> {
        let (line, count) = (piece.line(), piece.count());
        let (plain, items) = match piece {
            Piece::Plain { text, .. } if self.classic => {
                (Uint8Array::from(text.as_slice()).into(), Vec::new())
            }
            _ => (JsValue::NULL, piece.into_items()),
        };
        let items = items.into_iter().map(|item| self.export_item(item)).collect();
        let object = reply(&BatchPiece { line, count, plain: (), items })?.js_value();
        // Set afterwards, since serde would copy the bytes one by one.
        Reflect::set(&object, &"plain".into(), &plain)?;
        Ok(object)
    }

    fn export_item(&self, Item { line, reading }: Item) -> BatchItem {
        let reading = reading.and_then(|reading| api::under_rules(reading, &self.options));
        match reading.and_then(|reading| format::write(&reading.puzzle, Format::Json)) {
            Ok(document) => BatchItem { line, document: Some(document), error: None },
            Err(error) => BatchItem { line, document: None, error: Some(error) },
        }
    }
}
