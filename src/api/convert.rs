use super::{Work, bad_option, unread};
use crate::format::{self, Format, Reading};
use crate::message::Message;
use crate::puzzle::{DigitSet, Layout, Puzzle};
use crate::solve::{self, Budget, Verdict};
use serde::Deserialize;

pub use crate::format::sudokupad_link;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct ConvertOptions {
    /// The format to write.
    pub to: Option<String>,
}

impl ConvertOptions {
    /// A picture is no [`Format`], since it does not read back.
    pub const SVG: &str = "svg";

    fn wants_svg(&self) -> bool {
        self.to.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(Self::SVG))
    }

    /// The format of text that is asked for, if one is.
    pub fn format(&self) -> Result<Option<Format>, Message> {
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
        let layout = Layout::compile(&puzzle.rules)?;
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
        Some(Format::Link) => {
            Ok(format::fragment(&Reading { unread: unread(reading), ..reading.clone() }))
        }
        None if options.wants_svg() => format::svg(reading),
        _ => convert(&reading.puzzle, options, budget),
    }
}

/// The fragment of a link to the puzzle, with the player's work if there is any. What was not
/// understood goes with it, so that whoever opens the link is warned too.
pub fn link(
    puzzle: &Puzzle,
    work: &Work,
    unread: Vec<String>,
    written_rules: Option<String>,
) -> Result<String, Message> {
    let entries = work.position(puzzle)?;
    let masks = work.marks.clone().unwrap_or_else(|| vec![0; entries.len()]);
    if masks.len() != entries.len() || masks.iter().any(|mask| mask >> puzzle.size() != 0) {
        return Err(bad_option("marks"));
    }
    let marks = masks.into_iter().map(DigitSet::from_bits).collect();
    let reading = Reading::with_work(puzzle.clone(), entries, marks);
    Ok(format::fragment(&Reading { unread, written_rules, ..reading }))
}
