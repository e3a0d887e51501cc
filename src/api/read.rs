use super::ReadOptions;
use crate::format::{self, Contents, Notes, PuzzleDocument, ReadCode, Reading};
use crate::grid::{Digit, Symbols};
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle, Rules};
use crate::rules::killer;
use serde::Serialize;

/// All that a pasted text or a file holds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReadReply {
    pub puzzles: Vec<ReadPuzzle>,
    pub errors: Vec<ReadError>,
    /// What was joined or left out.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ReadPuzzle {
    pub document: PuzzleDocument,
    /// The player's digit in each cell, or 0.
    pub entries: Option<Vec<Digit>>,
    /// The player's pencil marks, as a bit mask for each cell.
    pub marks: Option<Vec<u32>>,
    pub notes: Notes,
    /// Whether its setter hid the clues under fog, which Shudu does not.
    pub fog: bool,
    /// Whether it came as digits that say nothing of rules, and so may take any.
    pub bare: bool,
    /// What was understood, as in "9×9, 28 givens".
    pub summary: Message,
    pub line: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReadError {
    pub line: usize,
    pub message: Message,
}

/// Reads every puzzle of a file. If there is none, the first error is returned.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<ReadReply, Message> {
    describe(format::read(bytes, options.symbols()?), options)
}

/// As [`read`], for what is text already. It needs no tables of encodings.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<ReadReply, Message> {
    describe(format::read_text(text, options.symbols()?), options)
}

fn describe(contents: Contents, options: &ReadOptions) -> Result<ReadReply, Message> {
    let mut reply = ReadReply { puzzles: Vec::new(), errors: Vec::new(), notes: contents.notes };
    for format::Item { line, reading } in contents.items {
        match reading.and_then(|reading| under_rules(reading, options)) {
            Ok(reading) => reply.puzzles.push(ReadPuzzle {
                document: PuzzleDocument::from(&reading.puzzle),
                summary: summary(&reading.puzzle),
                entries: reading.entries,
                marks: reading.marks.map(|marks| marks.iter().map(|set| set.bits()).collect()),
                notes: reading.notes,
                bare: !reading.names_its_rules,
                fog: reading.has_fog,
                line,
            }),
            Err(message) => reply.errors.push(ReadError { line, message }),
        }
    }
    if reply.puzzles.is_empty() { Err(reply.errors.swap_remove(0).message) } else { Ok(reply) }
}

/// What was understood of a puzzle: its size and givens, and its symbols where there is a choice.
pub fn summary(puzzle: &Puzzle) -> Message {
    let size = puzzle.size();
    let mut message = ReadCode::Summary.message();
    if size > 9 || puzzle.symbols != Symbols::Standard {
        message = ReadCode::SummaryWithSymbols
            .message()
            .text("first", &puzzle.symbols.show(Digit::new(1)));
        message = message.text("last", &puzzle.symbols.show(Digit::new(size as u8)));
    }
    if let grids @ 2.. = puzzle.grid().corners().len() {
        message = ReadCode::SummaryOverlapping.message().number("grids", grids);
    }
    message = message.number("size", size).number("count", puzzle.given_count());
    let cages = puzzle.rules.of(&killer::RULE).count();
    if let count @ 1.. = cages {
        message = ReadCode::WithCages.message().nested("summary", message).number("count", count);
    }
    if let count @ 1.. = puzzle.rules.clues().count() - cages {
        message = ReadCode::WithClues.message().nested("summary", message).number("count", count);
    }
    if puzzle.candidates.is_some() {
        message = ReadCode::WithCandidates.message().nested("summary", message);
    }
    message
}

/// Reads the one puzzle of a request, under the request's rules.
pub fn load_reading(text: &str, options: &ReadOptions) -> Result<Reading, Message> {
    under_rules(format::read_text(text, options.symbols()?).into_only()?, options)
}

/// As [`load_reading`], without the player's work.
pub fn load(text: &str, options: &ReadOptions) -> Result<Puzzle, Message> {
    Ok(load_reading(text, options)?.puzzle)
}

pub fn under_rules(mut reading: Reading, options: &ReadOptions) -> Result<Reading, Message> {
    apply_rules(&mut reading.puzzle, options)?;
    reading.puzzle.weigh_solution();
    Ok(reading)
}

impl ReadOptions {
    /// Whether they leave a classic 9x9 puzzle as it is.
    pub fn keep_classic(&self) -> bool {
        let mut sample = Puzzle::new(Rules::classic(9), vec![Digit::BLANK; 81]);
        apply_rules(&mut sample, self).is_ok() && sample.rules.is_classic_9x9()
    }
}

/// Adds the request's rules and box shape to the puzzle's own.
pub fn apply_rules(puzzle: &mut Puzzle, options: &ReadOptions) -> Result<(), Message> {
    if let Some(shape) = &options.boxes {
        puzzle.rules.boxes = Boxes::parse_shape(shape, puzzle.size())?;
    }
    puzzle.rules.add_named(options.rules.as_deref().unwrap_or_default())
}
