//! Input that was once misread or refused: the files of `data/cases`, and others of their kinds.

use crate::support::command::shudu;
use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION};
use serde_json::Value;
use shudu::internals::format;

pub const SOLVED: &str =
    "851239764432768591796154382378416259125897436964523817587941623213675948649382175";

pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The command's only answer to a text.
pub fn answer(text: impl AsRef<[u8]>) -> Value {
    let run = shudu("solve --json", text);
    assert_eq!(run.lines().len(), 1, "{run:?}");
    run.objects().remove(0)
}

pub fn unread(text: impl AsRef<[u8]>) -> Vec<String> {
    format::read(text.as_ref(), None).into_only().unwrap().puzzle.unread
}

#[test]
fn ordinary_input_is_solved_with_nothing_in_doubt() {
    for (name, solution) in [
        ("backtick-groups.txt", SOLVED),
        ("calcudoku-two-grids.txt", "2341312414324213"),
        ("futoshiki-drawn.txt", "4312213432411423"),
        ("iss-lines.txt", "651243423165136524245631564312312456"),
        ("jigsaw-map-fits.txt", "4532123154342155143212543"),
        ("jigsaw-map-gaps.txt", "4532123154342155143212543"),
        ("page-long-style.html", EASY_SOLUTION),
        ("plus-line.txt", SOLVED),
        ("tatham-save.txt", SOLVED),
        ("trailing-empty-rows.csv", EASY_SOLUTION),
        ("wiki-packed-bare.txt", SOLVED),
    ] {
        let run = shudu("solve", case(name));
        assert_eq!((run.status, run.out.trim()), (0, solution), "{name}: {}", run.err);
        assert_eq!(unread(case(name)), [""; 0], "{name}");
    }
    assert!(!shudu("solve", case("iss-lines.txt")).err.contains("skipped"));
    let played = format::read(&case("plus-line.txt"), None).into_only().unwrap();
    assert!(played.entries.is_some() && played.marks.is_some());
}

#[test]
fn a_refusal_says_what_the_file_is() {
    for (name, cause) in [
        ("board-too-wide.txt", "33 cells wide"),
        ("fpuz-negative-ratio-3.json", "negative ratio"),
        ("maker-file.json", "Sudoku Maker file"),
        ("studio-link.txt", "Sudoku Studio"),
        ("towers-4-link.txt", "Towers"),
        ("towers-4.txt", "Towers"),
    ] {
        let run = shudu("solve", case(name));
        assert!(run.lines().len() <= 1 && run.err.contains(cause), "{name}: {run:?}");
    }
    assert_refused(&[
        (format!("https://example.com/?b={}", "N4Ig+x".repeat(40)), "no puzzle that it can read"),
        ("PK\u{3}\u{4}\u{14}\0\u{6}\0".into(), "not plain text"),
        ("1 . . .\n ^\n.>. . .\n. . . .\n. . . .".into(), "“^” in or under row 1"),
    ]);
}

#[test]
fn keys_that_only_describe_or_display_are_no_rules() {
    assert_eq!(answer(case("json-display-key.txt"))["verdict"], "multiple");
    assert_eq!(unread(case("json-display-key.txt")), [""; 0]);
    for keys in [r#""highlightPeers":true"#, r#""viewMode":"dark""#, r#""metadata":{"pack":"May"}"#]
    {
        assert_eq!(unread(format!(r#"{{"puzzle":"{EASY}",{keys}}}"#)), [""; 0], "{keys}");
        let coach = format!(r#"{{"gridSize":9,"givenDigits":"{EASY}",{keys}}}"#);
        assert_eq!(unread(coach), [""; 0], "{keys}");
    }
    let ruled = format!(r#"{{"puzzle":"{EASY}","metadata":{{"type":"killer"}}}}"#);
    assert_refused(&[(ruled, "killer")]);
}

#[test]
fn a_grid_of_something_else_is_neither_progress_nor_a_second_puzzle() {
    assert_eq!(answer(case("second-grid-of-marks.txt"))["unread"][0], "second grid");
    let shading = |one: &str, other: &str| -> String {
        let line: String = (0..81).map(|cell| if cell % 4 == 0 { one } else { other }).collect();
        each(&rows(&line, ".", " "), "@")
    };
    for marks in [shading("1", "0"), shading("x", "."), shading("5", "3")] {
        for gap in ["", "\n"] {
            assert_eq!(unread(format!("{}{gap}{marks}", plain_rows())), ["second grid"], "{marks}");
        }
    }
    // One slip is still that grid's own error.
    let found = outcomes(format!("{}\n{}", plain_rows(), plain_rows().replacen('7', "O", 1)));
    assert!(found[0] == EASY && found[1].contains("letter O"), "{found:?}");
}

#[test]
fn a_map_is_taken_for_regions_whatever_its_labels() {
    let map = "11222\n11122\n33344\n35554\n35544\n";
    for labels in
        [["1", "2", "3", "4", "5"], ["0", "1", "2", "3", "4"], ["7", "19", "3", "40", "12"]]
    {
        let label = |symbol: char| {
            symbol.to_digit(10).map_or("\n".into(), |it| format!("{} ", labels[it as usize - 1]))
        };
        let text = format!(
            "...2.\n..1..\n3....\n.....\n..54.\n\n{}",
            map.chars().map(label).collect::<String>()
        );
        assert_eq!(answer(text)["solution"], "4532123154342155143212543", "{labels:?}");
    }
}

#[test]
fn empty_rows_of_a_sheet_are_no_puzzles() {
    let other: String = EASY.chars().rev().collect();
    let sheet = |line| each(&rows(line, "", ","), "@");
    for count in [1, 2, 5, 9, 10, 18, 47, 200] {
        let empty = ",,,,,,,,\n".repeat(count);
        assert_read(&[sheet(EASY) + &empty, empty.clone() + &sheet(EASY)], &[EASY]);
        assert_read(&[sheet(EASY) + &empty + &sheet(&other) + &empty], &[EASY, &other]);
        assert_read(&[format!("{EASY},,,,\n{}", ",,,,\n".repeat(count))], &[EASY]);
    }
    assert_read(&[",,,,,,,,\n".repeat(9)], &[&".".repeat(81)]);
}

#[test]
fn code_may_set_a_grid_row_by_row() {
    let rows = rows(EASY, "0", ", ");
    let code = |pattern: &str| each(&rows, pattern).replace('~', "$");
    assert_read(
        &[
            format!("<?php\n$grid = array();\n{}", code("~grid[%] = array(@);")),
            code("~grid[] = array(@);"),
            code("~grid[%] = [@];"),
            code("grid[%] = new int[] {@};"),
            code("grid[%] = np.array([@])"),
        ],
        &[EASY],
    );
}

#[test]
fn a_date_and_time_is_no_small_puzzle() {
    for moment in
        ["2024-01-12 11:23:41", "12.03.2024 14:30:00", "[2021-04-02 10:21:33]", "2024-01-12 11:23"]
    {
        assert_read(
            &[
                format!("{moment}\n{EASY}"),
                format!("{EASY}\n{moment}"),
                format!("{moment}\n\n{}", plain_rows()),
                format!(r#"["{moment}", "{EASY}"]"#),
            ],
            &[EASY],
        );
        assert_refused(&[(moment, "No puzzle")]);
    }
}

#[test]
fn a_spreadsheets_errors_keep_their_places_in_a_list() {
    for lost in ["#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#WERT!", "\"#REF!\"", "17,#N/A,#N/A"] {
        let run = shudu("solve", format!("{lost}\n{EASY}\n{lost}\n{EASY}\n"));
        assert_eq!(run.lines(), ["error", EASY_SOLUTION, "error", EASY_SOLUTION], "{lost}");
        assert!(run.err.contains("spreadsheet’s error"), "{}", run.err);
    }
    assert_read(&[format!("#Hard!\n{EASY},#N/A\n# N/A")], &[EASY]);
}

#[test]
fn a_word_in_a_sparse_row_of_a_sheet_is_pointed_at() {
    let rest = each(&rows(EASY, "", "\t")[1..], "@");
    for word in ["#DIV/0!", "about 3"] {
        assert_refused(&[(format!("\t\t\t\t\t{word}\t\t2\t\n{rest}"), "row 1, column 6")]);
    }
}

#[test]
fn leading_blank_lines_are_not_held() {
    // Together they are longer than the most that is held of a text's opening.
    let text = format!("{}.Shape~4x4\n.Cage~3~R1C1~R1C2\n", "    \n".repeat(220_000));
    let found = streamed(text.as_bytes(), 1 << 16);
    assert!(matches!(&found[..], [(220_001, Ok(puzzle))] if puzzle.size() == 4), "{found:?}");
}
