use super::{Work, bad_option};
use crate::drawing::{self, Paint};
use crate::format::{self, Format, Notes, Reading};
use crate::grid::DigitSet;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{self, Budget, Verdict};
use serde::Deserialize;

pub use crate::format::sudokupad_link;
pub use crate::infer::{Guess, guesses, settle_guess};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct ConvertOptions {
    /// The format to write.
    pub to: Option<String>,
}

impl ConvertOptions {
    /// A picture is no [`Format`], since it does not read back.
    const SVG: &str = "svg";

    fn wants_svg(&self) -> bool {
        self.to.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(Self::SVG))
    }

    /// The format of text that is asked for, if one is.
    fn format(&self) -> Result<Option<Format>, Message> {
        self.to.as_deref().filter(|_| !self.wants_svg()).map(Format::named).transpose()
    }
}

/// The puzzle in the format that `options.to` names; a line by default.
pub fn convert(
    puzzle: &Puzzle,
    options: &ConvertOptions,
    budget: &mut Budget,
) -> Result<String, Message> {
    let format = options.to.as_deref().map_or(Ok(Format::Line), Format::named)?;
    if puzzle.candidates.is_some() && !format.holds_candidates() {
        // Pencil marks that only show someone's progress can go; a Sukaku's cannot.
        let bare = Puzzle { candidates: None, ..puzzle.clone() };
        let layout = puzzle.layout()?;
        if let Verdict::Unique(solution) = solve::verdict(&layout, &bare, budget)
            && puzzle.starting_candidates().iter().zip(solution).all(|(set, d)| set.contains(d))
        {
            return format::write(&bare, format);
        }
    }
    format::write(puzzle, format)
}

/// As [`convert`], but a link or a picture keeps the player's work too.
pub fn convert_reading(
    reading: &Reading,
    options: &ConvertOptions,
    budget: &mut Budget,
) -> Result<String, Message> {
    match options.format()? {
        Some(Format::Link) => format::readable(format::fragment(reading), Format::Link),
        None if options.wants_svg() => Ok(position_svg(reading)),
        _ => convert(&reading.puzzle, options, budget),
    }
}

/// The givens, the player's digits, and their pencil marks or else the puzzle's own candidates.
pub(super) fn position_svg(Reading { puzzle, entries, marks, .. }: &Reading) -> String {
    const BLUE: Paint = Paint::of(0x1556b8, 100);
    let marks = marks.as_deref().or(puzzle.candidates.as_deref());
    let picture =
        drawing::picture(puzzle, entries.as_deref().unwrap_or_default(), Some(BLUE), marks);
    let caveat = puzzle.caveat().map(|caveat| caveat.to_string());
    let names = [&puzzle.title, &puzzle.author].into_iter().flatten().map(String::as_str);
    let title = names.chain(["Sudoku"]).chain(puzzle.rules.names()).chain(caveat.as_deref());
    drawing::svg(&picture, &title.collect::<Vec<_>>().join(" · "))
}

/// The fragment of a link to the puzzle, with the player's work if there is any.
pub fn link(puzzle: &Puzzle, work: &Work, notes: Notes) -> Result<String, Message> {
    let entries = work.position(puzzle)?;
    let fit = |masks: &Option<Vec<u32>>, bits: usize| {
        masks.iter().all(|all| all.len() == entries.len() && all.iter().all(|it| it >> bits == 0))
    };
    let size = puzzle.size();
    if !(fit(&work.marks, size) && fit(&notes.corners, size) && fit(&notes.colours, Notes::COLOURS))
    {
        return Err(bad_option("marks"));
    }
    let marks = work.marks.iter().flatten().copied().map(DigitSet::from_bits).collect();
    let reading = Reading { notes, ..Reading::with_work(puzzle.clone(), entries, marks) };
    format::readable(format::fragment(&reading), Format::Link)
}
