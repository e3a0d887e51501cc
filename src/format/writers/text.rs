//! Puzzles as text. Whatever is written reads back as the same puzzle.

use super::link::fragment;
use crate::format::model::{SYMBOLS_COMMENT, TEXT_LIMIT, excerpt, misreading};
use crate::format::{PuzzleDocument, read_one};
use crate::grid::{ByCell, Cell, Digit, DigitSet, Symbols, line};
use crate::message::Message;
use crate::puzzle::{Boxes, Layout, Puzzle, Rules};
use crate::rules::killer;

crate::message::codes! {
    /// Messages about writing, in `write.json`.
    WriteCode {
        UnknownFormat, CannotHoldRule, SharedMargin, CannotHoldRegions, CannotHoldCages, CannotHoldCandidates,
        CannotHoldDoubt, TooLongToRead,
    }
}

/// A way to write a puzzle as text. Whatever is written reads back as the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// One character for each cell.
    Line,
    /// Rows, with the boxes drawn.
    Grid,
    /// Rows for a spreadsheet.
    Csv,
    /// The puzzle document, which holds every rule.
    Json,
    /// A JSON array of rows.
    Array,
    /// Rows of one character for each cell, as SadMan Sudoku saves them.
    Sdk,
    /// A grid of candidates.
    Pencil,
    /// The end of a link to the page, which holds every rule and the player's work.
    Link,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Grid,
        Self::Csv,
        Self::Json,
        Self::Array,
        Self::Sdk,
        Self::Pencil,
        Self::Link,
    ];

    /// As the command spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[doc(hidden)]
    pub fn named(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| WriteCode::UnknownFormat.message().text("name", excerpt(name)))
    }

    /// Whether a puzzle takes one line. Otherwise a blank line should follow each.
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Json | Self::Link)
    }

    /// Whether it can say which digits a cell may hold.
    pub fn holds_candidates(self) -> bool {
        matches!(self, Self::Json | Self::Pencil | Self::Link)
    }

    /// Names the first part of the puzzle that this format would lose.
    fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        let rules = &puzzle.rules;
        let unusual = rules.boxes != Boxes::usual(rules.size());
        let draws_boxes =
            matches!((self, &rules.boxes), (Self::Grid | Self::Pencil, Boxes::Shape { .. }));
        let rule = rules.names().into_iter().find(|&name| name != "latin" || unusual);
        let others = rules.constraints.iter().map(|it| it.rule.name).find(|&name| name != "killer");
        let rule = rule.or(others).or((!rules.grid.is_square()).then_some("grids"));
        if matches!(self, Self::Json | Self::Link) {
            return Ok(());
        }
        let loss = match rule {
            Some(name) => WriteCode::CannotHoldRule.message().text("name", name),
            None if unusual && !draws_boxes => WriteCode::CannotHoldRegions.message(),
            None if rules.has(&killer::RULE) => WriteCode::CannotHoldCages.message(),
            None if puzzle.candidates.is_some() && !self.holds_candidates() => {
                WriteCode::CannotHoldCandidates.message()
            }
            None => match puzzle.caveat() {
                Some(caveat) => WriteCode::CannotHoldDoubt.message().nested("caveat", caveat),
                None => return Ok(()),
            },
        };
        Err(loss.text("format", self.name()))
    }
}

/// The puzzle in `format`, with no line end after it.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, Message> {
    format.check(puzzle)?;
    let text = compose(puzzle, format);
    let symbols = match format {
        Format::Json | Format::Link => return readable(text, format),
        Format::Line => Symbols::Standard,
        Format::Array => Symbols::Numbers,
        _ => puzzle.symbols,
    };
    if is_unambiguous(&text, puzzle, format) {
        return Ok(text);
    }
    // Pencil marks have one character for each digit.
    let numbers_as_letters = format == Format::Pencil && symbols == Symbols::Numbers;
    let name = if numbers_as_letters { Symbols::Standard } else { symbols }.name();
    Ok(match format {
        Format::Line => format!("{text} {SYMBOLS_COMMENT}{name}"),
        _ => format!("{SYMBOLS_COMMENT}{name}\n{text}"),
    })
}

/// Refuses what the reader would. Its limit counts the line's end too.
pub fn readable(text: String, format: Format) -> Result<String, Message> {
    let too_long = || WriteCode::TooLongToRead.message().text("format", format.name());
    (text.len() + 2 <= TEXT_LIMIT).then_some(text).ok_or_else(too_long)
}

/// Whether the text reads back with no comment. A sparse grid may fit two alphabets.
fn is_unambiguous(text: &str, puzzle: &Puzzle, format: Format) -> bool {
    let is_usual = puzzle.size() == 9
        && puzzle.symbols == Symbols::Standard
        && misreading::check(puzzle).is_ok();
    let shows_symbols = matches!(format, Format::Grid | Format::Csv | Format::Sdk | Format::Pencil);
    let is_same = |read: Puzzle| {
        let symbols_agree = read.symbols == puzzle.symbols || puzzle.symbols == Symbols::Numbers;
        read.givens == puzzle.givens
            && (symbols_agree || !shows_symbols || puzzle.given_count() == 0)
    };
    is_usual && format != Format::Pencil || read_one(text).is_ok_and(is_same)
}

fn compose(puzzle: &Puzzle, format: Format) -> String {
    let (givens, symbols) = (&puzzle.givens, puzzle.symbols);
    match format {
        Format::Line => line(givens),
        Format::Grid => draw(&puzzle.rules, givens, symbols),
        Format::Csv => {
            let field =
                |digit: Digit| if digit.is_blank() { String::new() } else { symbols.show(digit) };
            rows(puzzle, &field, ",").join("\n")
        }
        Format::Json => serde_json::to_string(&PuzzleDocument::from(puzzle))
            .expect("a document holds only strings, numbers and lists"),
        Format::Link => fragment(&puzzle.clone().into()),
        Format::Array => {
            let rows = rows(puzzle, &|digit| digit.to_string(), ", ");
            format!("[\n  [{}]\n]", rows.join("],\n  ["))
        }
        Format::Sdk => rows(puzzle, &|digit| symbols.character(digit).into(), "").join("\n"),
        Format::Pencil => draw_cells(&puzzle.rules, &pencil_cells(puzzle), false),
    }
}

/// The puzzle as a line if that reads back the same, and otherwise as a document on one line.
pub fn one_line(puzzle: &Puzzle) -> String {
    // Above 9x9, a line with letters alone would be read with A as 1.
    let has_numeral = puzzle.givens.iter().any(|digit| (1..=9).contains(&digit.value()));
    let is_plain = has_numeral || puzzle.given_count() == 0;
    let line = write(puzzle, Format::Line).ok().filter(|_| is_plain);
    line.unwrap_or_else(|| compose(puzzle, Format::Json))
}

fn rows(puzzle: &Puzzle, show: &dyn Fn(Digit) -> String, separator: &str) -> Vec<String> {
    let row = |row: &[Digit]| row.iter().map(|&d| show(d)).collect::<Vec<_>>().join(separator);
    puzzle.givens.chunks(puzzle.size()).map(row).collect()
}

/// Each cell's given or candidates. Brackets keep a last candidate from passing for a given.
fn pencil_cells(puzzle: &Puzzle) -> Vec<String> {
    let layout = Layout::unchecked(&puzzle.rules);
    let show = |set: DigitSet| set.iter().map(|d| puzzle.symbols.character(d)).collect::<String>();
    let cell = |(cell, &given): (Cell, &Digit)| {
        let open = match &puzzle.candidates {
            _ if !given.is_blank() => return show(DigitSet::only(given)),
            Some(candidates) => candidates[cell],
            None => layout.allowed(&puzzle.givens, cell),
        };
        if open.len() < 2 { format!("({})", show(open)) } else { show(open) }
    };
    puzzle.givens.by_cell().map(cell).collect()
}

/// Draws any grid for people to look at. Of the rules, it shows only rectangular boxes.
pub fn draw(rules: &Rules, digits: &[Digit], symbols: Symbols) -> String {
    draw_cells(rules, &digits.iter().map(|&digit| symbols.show(digit)).collect::<Vec<_>>(), true)
}

/// Draws a text for each cell, in the same way.
pub fn draw_cells(rules: &Rules, cells: &[String], align_right: bool) -> String {
    let size = rules.size();
    let (height, width) = match rules.boxes {
        Boxes::Shape { height, width } => (height, width),
        _ => (size, size),
    };
    let room = cells.iter().map(String::len).max().unwrap_or(1);
    let pad = |cell: &String| match align_right {
        true => format!(" {cell:>room$}"),
        false => format!(" {cell:room$}"),
    };
    let stack = |cells: &[String]| cells.iter().map(pad).collect::<String>() + " |";
    let row = |row: &[String]| format!("\n|{}", row.chunks(width).map(stack).collect::<String>());
    let rule = format!("+{}", "-".repeat(width * (room + 1) + 1)).repeat(size / width) + "+";
    let band = |band: &[String]| band.chunks(size).map(row).collect::<String>() + "\n" + &rule;
    format!("{rule}{}", cells.chunks(size * height).map(band).collect::<String>())
}
