//! Shudu's own link.

use crate::format::model::{Notes, Reading};
use crate::format::programs::shudu_link::END;
use crate::grid::{Digit, DigitSet, line};
use crate::puzzle::document::{DocumentCage, DocumentConstraint};
use crate::puzzle::{Ornament, PuzzleDocument};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// The fragment that opens the puzzle and the player's work, with its `#`.
pub fn fragment(reading: &Reading) -> String {
    let Reading { puzzle, entries, marks, notes, .. } = reading;
    let document = PuzzleDocument::from(puzzle);
    // Editors turn dots into ellipses, and take the last for the end of a sentence.
    let zeros = |digits: &[Digit]| line(digits).replace('.', "0");
    let masks = |masks: &[u32], bits: usize| -> String {
        masks.iter().map(|&mask| base_32(mask, bits.div_ceil(5))).collect()
    };
    let sets = |sets: &Vec<DigitSet>| {
        masks(&sets.iter().map(|set| set.bits()).collect::<Vec<_>>(), puzzle.size())
    };
    let words = |text: String| utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string();
    let unread: Vec<String> = puzzle.unread.iter().cloned().map(words).collect();
    let cage = |cage: &DocumentCage| format!("{}{}-", cage.sum, cage.cells.concat());
    // The rules come before all that a cut could take away without harm.
    let parts = [
        ("size", document.grids.as_ref().map(|_| document.size.to_string())),
        ("grids", document.grids.map(|corners| corners.concat())),
        ("rules", document.rules.map(|names| names.join(","))),
        ("regions", document.regions),
        ("cages", document.cages.map(|cages| cages.iter().map(cage).collect::<String>() + END)),
        (
            "constraints",
            document.constraints.map(|all| all.iter().map(constraint).collect::<String>() + END),
        ),
        ("unread", (!unread.is_empty()).then(|| unread.join(","))),
        ("unchecked", document.unchecked.map(|cells| cells.concat())),
        ("symbols", document.symbols),
        ("candidates", puzzle.candidates.as_ref().map(sets)),
        ("title", document.title.map(words)),
        ("author", document.author.map(words)),
        ("written", document.written_rules.map(words)),
        ("solution", document.solution),
        ("decoration", document.decoration.as_deref().map(packed)),
        ("entries", entries.as_deref().map(zeros)),
        ("marks", marks.as_ref().map(sets)),
        ("corners", notes.corners.as_ref().map(|corners| masks(corners, puzzle.size()))),
        ("colours", notes.colours.as_ref().map(|colours| masks(colours, Notes::COLOURS))),
        ("markcolours", notes.mark_colours.as_deref().map(mark_colours)),
    ];
    let parts = parts.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?)));
    format!("#p={}{}", zeros(&puzzle.givens), parts.collect::<String>())
}

fn constraint(constraint: &DocumentConstraint) -> String {
    let digits = |digits: &Vec<Digit>| digits.iter().map(|digit| format!("d{digit}")).collect();
    let parts = [
        Some(constraint.rule.clone()),
        constraint.kind.clone(),
        constraint.value.map(|value| value.to_string()),
        constraint.digits.as_ref().map(digits),
        constraint.colour.map(|colour| String::from(colour).replace('#', "x")),
        constraint.cells.as_ref().map(|cells| cells.concat()),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(".") + ","
}

fn packed(ornaments: &[Ornament]) -> String {
    let json = serde_json::to_string(ornaments).unwrap_or_default();
    lz_str::compress_to_base64(&json).replace('=', "").replace('/', "-")
}

fn base_32(number: u32, width: usize) -> String {
    (0..width).rev().filter_map(|place| char::from_digit(number >> (5 * place) & 31, 32)).collect()
}

fn mark_colours(cells: &[String]) -> String {
    let mut text = String::new();
    for (cell, figures) in (0..).zip(cells) {
        for (digit, figure) in (1..).zip(figures.chars()) {
            if let Some(colour @ 1..) = figure.to_digit(10) {
                text += &base_32(cell << 10 | digit << 5 | colour, 4);
            }
        }
    }
    text + "-" + END
}
