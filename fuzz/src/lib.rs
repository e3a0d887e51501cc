//! What must hold for any input.

use shudu::internals::format::{self, Format, Reading};

/// Reads the bytes, and checks that each puzzle survives a document and a link.
pub fn read_and_rewrite(bytes: &[u8]) {
    for item in format::read(bytes, None).items {
        match item.reading {
            Ok(reading) => rewrite(&reading),
            Err(error) => assert_ne!(error.to_string(), error.code),
        }
    }
}

fn rewrite(reading: &Reading) {
    let puzzle = &reading.puzzle;
    // The page looks for flaws in whatever was read, so that must not panic either.
    puzzle.rules.flaws();
    let document = format::write(puzzle, Format::Json).unwrap();
    assert_eq!(format::read_one(&document).as_ref(), Ok(puzzle));
    let link = format::fragment(reading);
    let linked = format::read_text(&link, None).into_only().unwrap();
    assert_eq!((&linked.puzzle, &linked.entries, &linked.marks), (puzzle, &reading.entries, &reading.marks));
}
