//! The page's batches: a file is cut into pieces, and workers answer them.

use js_sys::{Array, Reflect, Uint8Array};
use serde::Serialize;
use shudu::api::{self, ReadOptions};
use shudu::wasm::Budget;
use shudu::wasm::Message;
use shudu::wasm::{Format, Item, Piece, Skipped};
use shudu::wasm::{Reply, Timed, options_of, reply};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A worker reports this often, so that progress shows and little is lost by cancelling.
const SLICE_SECONDS: f64 = 0.05;
/// The number after those of the five verdicts.
const ERROR: u8 = 5;

#[derive(Serialize, Tsify)]
pub struct JobAnswers {
    /// How many of the job's bytes were answered.
    used: usize,
    /// The lines that `shudu solve` prints.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    text: (),
    /// For each line, 0 to 5: unique, multiple, none, conflict, unknown or an error.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    verdicts: (),
    errors: Vec<(usize, Message)>,
}

/// Answers the start of a job from the page's batch. The timeout is for each puzzle.
#[wasm_bindgen(js_name = answerJob)]
pub fn answer_job(
    job: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Timed")] options: &JsValue,
) -> Reply<JobAnswers> {
    let timed: Timed = options_of(options)?;
    let solve = |puzzle: &_| api::solve(puzzle, &mut Budget::until(&timed.deadline()?));
    let slice_over = Timed { timeout: Some(SLICE_SECONDS) }.deadline()?;
    let api::Answers { used, text, verdicts, errors } = api::answer_job(job, &solve, &slice_over)?;
    let numbers: Vec<u8> =
        verdicts.iter().map(|name| name.map_or(ERROR, |name| name as u8)).collect();
    let answers = reply(&JobAnswers { used, text: (), verdicts: (), errors })?.js_value();
    // Set afterwards, since serde would copy the bytes one by one.
    Reflect::set(&answers, &"text".into(), &Uint8Array::from(&text[..]))?;
    Reflect::set(&answers, &"verdicts".into(), &Uint8Array::from(&numbers[..]))?;
    Ok(Ts::new_unchecked(answers))
}

/// A run of a batch's puzzles, which can be posted to a worker.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BatchPiece {
    line: usize,
    count: usize,
    /// Lines for `solveBatch`, in which case `items` is empty.
    #[tsify(type = "Uint8Array<ArrayBuffer> | null")]
    plain: (),
    items: Vec<BatchItem>,
    /// Lines of words that were passed over. They come in a piece with no puzzles.
    skipped: Vec<Skipped>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BatchItem {
    line: usize,
    /// The puzzle document as JSON text, unless there is an error.
    document: Option<String>,
    error: Option<Message>,
    /// The parts of its input that were not understood and might hold a rule.
    unread: Vec<String>,
}

/// Turns the chunks of a file into pieces, in input order.
#[wasm_bindgen]
pub struct Splitter {
    splitter: shudu::wasm::Splitter,
    options: ReadOptions,
    /// Whether the options leave a classic 9x9 puzzle as it is.
    classic: bool,
}

#[wasm_bindgen]
impl Splitter {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
    ) -> Result<Splitter, JsValue> {
        let options: ReadOptions = options_of(options)?;
        let classic = options.keep_classic();
        Ok(Self { splitter: shudu::wasm::Splitter::new(options.symbols()?), options, classic })
    }

    #[wasm_bindgen(unchecked_return_type = "BatchPiece[]")]
    pub fn push(&mut self, chunk: &[u8]) -> Result<Array, JsValue> {
        let pieces = self.splitter.push(chunk);
        self.export_all(pieces)
    }

    #[wasm_bindgen(unchecked_return_type = "BatchPiece[]")]
    pub fn finish(&mut self) -> Result<Array, JsValue> {
        let pieces = self.splitter.finish();
        self.export_all(pieces)
    }
}

impl Splitter {
    fn export_all(&mut self, pieces: Vec<Piece>) -> Result<Array, JsValue> {
        let all =
            pieces.into_iter().map(|piece| self.export(piece)).collect::<Result<Array, _>>()?;
        let skipped = self.splitter.take_skipped();
        if let Some(&Skipped { line, .. }) = skipped.first() {
            let piece = BatchPiece { line, count: 0, plain: (), items: Vec::new(), skipped };
            all.push(&reply(&piece)?.js_value());
        }
        Ok(all)
    }

    fn export(&self, piece: Piece) -> Result<JsValue, JsValue> {
        let (line, count) = (piece.line(), piece.count());
        let (plain, items) = match piece {
            Piece::Plain { text, .. } if self.classic => {
                (Uint8Array::from(text.as_slice()).into(), Vec::new())
            }
            _ => (JsValue::NULL, piece.into_items()),
        };
        let items = items.into_iter().map(|item| self.export_item(item)).collect();
        let object =
            reply(&BatchPiece { line, count, plain: (), items, skipped: Vec::new() })?.js_value();
        // Set afterwards, since serde would copy the bytes one by one.
        Reflect::set(&object, &"plain".into(), &plain)?;
        Ok(object)
    }

    fn export_item(&self, Item { line, reading }: Item) -> BatchItem {
        let reading = reading.and_then(|reading| api::under_rules(reading, &self.options));
        let unread = reading.as_ref().map(|it| it.puzzle.doubts()).unwrap_or_default();
        match reading.and_then(|reading| shudu::wasm::write(&reading.puzzle, Format::Json)) {
            Ok(document) => BatchItem { line, document: Some(document), error: None, unread },
            Err(error) => BatchItem { line, document: None, error: Some(error), unread },
        }
    }
}
