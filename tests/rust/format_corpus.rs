//! Every sample in `data/formats` gives the result that `expected.tsv` lists for it.

use shudu::internals::api::{self, ConvertOptions};
use shudu::internals::format::{self, Contents, Reading};
use shudu::internals::grid::{Digit, DigitSet, Symbols, line};
use shudu::internals::solve::Budget;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats");

fn read(name: &str) -> Contents {
    format::read(&fs::read(format!("{FOLDER}/{name}")).unwrap(), None)
}

fn only(name: &str) -> Reading {
    read(name).into_only().unwrap()
}

/// The files with this outcome, each with its puzzles.
fn expected(outcome: &str) -> Vec<(String, String)> {
    let table = fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(|row| row[1] == outcome).map(|row| (row[0].into(), row[2].into())).collect()
}

#[test]
fn good_files_give_their_puzzles() {
    let files = expected("ok");
    let mut wrong = Vec::new();
    for (name, puzzles) in &files {
        let shown = read(name).items.into_iter().map(|item| match item.reading {
            Ok(reading) => line(&reading.puzzle.givens),
            Err(error) => error.to_string(),
        });
        let found = shown.collect::<Vec<_>>().join(" ");
        if found != *puzzles {
            wrong.push(format!("{name}: {found}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    let samples = fs::read_dir(FOLDER).unwrap().count() - 1;
    assert_eq!(files.len() + expected("error").len(), samples);
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let causes = [
        ("bad-80-cells.txt", "Line 1 has 80 cells; 81 are needed"),
        ("bad-ragged-81.txt", "Row 2 has 10 cells; 9 are needed (line 2)"),
        ("bad-8-rows.txt", "has 8 rows; 9 are needed"),
        (
            "bad-letter-o.txt",
            "Row 3, column 4 has the letter O (line 3). If the cell is blank, use 0",
        ),
        ("bad-value-10.json", "10 at row 6, column 1 is outside the values 1-9"),
        ("bad-16-both-0-and-g.txt", "17 symbols: both 0 and G"),
        ("bad-batch-line-2.sdm", "Line 2 has 79 cells"),
        ("bad-sheet-mangled.csv", "On line 2, a spreadsheet has turned the puzzle into a rounded"),
        ("bad-url-short-link.txt", "holds only an id"),
        ("bad-no-puzzle.txt", "No puzzle was found"),
    ];
    for (name, _) in expected("error") {
        let (_, cause) = causes.iter().find(|(file, _)| *file == name).unwrap();
        let error = read(&name).into_only().unwrap_err().to_string();
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn a_batch_goes_on_past_a_bad_line() {
    let items = read("bad-batch-line-2.sdm").items;
    let outcomes: Vec<_> = items.iter().map(|item| (item.line, item.reading.is_ok())).collect();
    assert_eq!(outcomes, [(1, true), (2, false), (3, true)]);
}

#[test]
fn a_true_sukaku_is_solved_from_its_candidates() {
    let reply = api::solve(&only("sukaku-b.txt").puzzle, &mut Budget::unlimited()).unwrap();
    let solution =
        "617543289285917364349286517452731896768492135931658742523864971176329458894175623";
    assert_eq!(
        (reply.verdict, reply.solution.unwrap().to_string()),
        (api::VerdictName::Unique, solution.into())
    );
}

#[test]
fn candidates_are_dropped_in_writing_only_where_the_givens_suffice() {
    let to_line = |name| {
        api::convert(&only(name).puzzle, &ConvertOptions::default(), &mut Budget::unlimited())
    };
    assert_eq!(to_line("sukaku-b.txt").unwrap_err().code, "cannot_hold_candidates");
    for name in ["sukaku-a.txt", "pencil-a.txt"] {
        assert_eq!(to_line(name).unwrap(), line(&only(name).puzzle.givens));
    }
}

#[test]
fn the_players_work_is_kept_apart_from_the_givens() {
    let first_row = |name| line(&only(name).entries.unwrap()[..9]);
    assert_eq!(first_row("sdx-a.sdx"), "17.......");
    assert_eq!(first_row("hodoku-a.txt"), "7.4.....3");
    assert_eq!(first_row("sdk-state-a.sdk"), "...4.....");
    assert_eq!(first_row("ss-three-grids.txt"), "...8...63");
    assert_eq!(first_row("url-sudokuwiki-s9b.txt"), ".1.......");
    let sdx = only("sdx-a.sdx");
    assert_eq!(sdx.marks.unwrap()[3], DigitSet::from_iter([2, 5, 6].map(Digit::new)));
    assert_eq!(sdx.puzzle.candidates, None);
    assert_eq!(
        only("ss-three-grids.txt").marks.unwrap()[0],
        DigitSet::from_iter([5, 9].map(Digit::new))
    );
}

#[test]
fn what_was_understood_is_said() {
    for (name, symbols, summary) in [
        ("size4-a.txt", Symbols::Standard, "4×4, 5 givens"),
        ("size12-a.txt", Symbols::Standard, "12×12, symbols 1–C, "),
        ("size16-hex-a.txt", Symbols::Hex, "16×16, symbols 0–F, "),
        ("size16-letters.txt", Symbols::Letters, "16×16, symbols A–P, "),
        ("size16-numbers.txt", Symbols::Numbers, "16×16, symbols 1–16, "),
        ("sukaku-b.txt", Symbols::Standard, "9×9, 0 givens, with candidates"),
    ] {
        let puzzle = only(name).puzzle;
        assert_eq!(puzzle.symbols, symbols, "{name}");
        assert!(api::summary(&puzzle).to_string().starts_with(summary), "{name}");
    }
    let notes = |name| read(name).notes.iter().map(|note| note.code).collect::<Vec<_>>();
    assert_eq!(notes("line-wrapped.txt"), ["joined"]);
    assert_eq!(notes("ss-three-grids.txt"), ["progress"]);
    assert_eq!(notes("euler-a.txt"), ["skipped"]);
    assert_eq!(notes("forum-labels.txt"), [""; 0]);
}
