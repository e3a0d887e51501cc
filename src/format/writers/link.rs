//! Shudu's own link.

use crate::format::model::Reading;
use crate::format::programs::shudu_link::END;
use crate::puzzle::document::{DocumentCage, DocumentConstraint};
use crate::puzzle::{Digit, DigitSet, PuzzleDocument, line};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Longer rules in words would make a link too long to send. `unread` still says that they exist.
const MOST_WRITTEN_BYTES: usize = 4000;

/// The fragment that opens the puzzle and the player's work, with its `#`.
pub fn fragment(reading: &Reading) -> String {
    let Reading { puzzle, entries, marks, unread, written_rules, .. } = reading;
    let document = PuzzleDocument::from(puzzle);
    // Editors turn dots into ellipses, and take the last for the end of a sentence.
    let zeros = |digits: &[Digit]| line(digits).replace('.', "0");
    let sets = |sets: &Vec<DigitSet>| write_sets(sets, puzzle.size());
    let words = |text: String| utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string();
    let unread: Vec<String> = unread.iter().cloned().map(words).collect();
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
        ("symbols", document.symbols),
        ("candidates", puzzle.candidates.as_ref().map(sets)),
        ("title", document.title.map(words)),
        ("author", document.author.map(words)),
        ("written", written_rules.clone().filter(|it| it.len() <= MOST_WRITTEN_BYTES).map(words)),
        ("entries", entries.as_deref().map(zeros)),
        ("marks", marks.as_ref().map(sets)),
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
        constraint.cells.as_ref().map(|cells| cells.concat()),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(".") + ","
}

fn write_sets(sets: &[DigitSet], size: usize) -> String {
    let digits = |set: &DigitSet| {
        let mask = set.bits();
        let places = (0..size.div_ceil(5)).rev();
        places.filter_map(move |place| char::from_digit((mask >> (5 * place)) & 31, 32))
    };
    sets.iter().flat_map(digits).collect()
}
