//! One puzzle a line, arrays in code, saves, and the bytes that they all come in.

use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION, digits};
use shudu::internals::format;
use shudu::internals::grid::{Digit, DigitSet, line};

const SMALL: [&str; 2] = ["..2.24....41....", "1....2....3....."];

#[test]
fn a_line_may_stand_among_other_fields() {
    let zeros = EASY.replace('.', "0");
    let spaced = |between| rows(EASY, "0", between).join(between);
    assert_read(
        &[
            format!("{EASY} ED=7.2/1.2/1.2"),
            format!("{EASY}:1:{EASY_SOLUTION}"),
            format!("{EASY}#12"),
            format!("  {EASY} (solution {EASY_SOLUTION})"),
            format!("id,puzzle,solution,clues\n1,{EASY},{EASY_SOLUTION},30"),
            format!("solution,puzzle\n{EASY_SOLUTION},{zeros}"),
            format!("99992,1.2,gsf,M1,{EASY},C30.m/S2"),
            format!("\"{zeros}\";\"{EASY_SOLUTION}\""),
            format!("=\"{zeros}\""),
            format!("'{zeros}"),
            format!("550e8400-e29b-41d4-a716-446655440000 {zeros}"),
            format!("{} {zeros}", "9f86d081884c7d65".repeat(4)),
            format!("grid1 = '{zeros}'"),
            format!("Can you solve `{EASY}`?\nThanks"),
            format!("这道题怎么解：{zeros}，谢谢"),
            format!("<puzzle>{zeros}</puzzle>"),
            format!("{0}\n{EASY}\n{0}", "-".repeat(81)),
            format!("Puzzle: {}", rows(EASY, ".", "").join(" ")),
            rows(EASY, "0", "").join(" "),
            rows(EASY, ".", "").join("/"),
            boxed(EASY, ".", "", "|").join("|"),
            rows(EASY, "", ",").join(","),
            spaced(" "),
            spaced(",") + ",",
            spaced("\t"),
        ],
        &[EASY],
    );
}

#[test]
fn a_line_of_the_wrong_length_is_never_padded_or_cut() {
    assert_refused(&[
        (format!("{EASY}."), "Line 1 has 82 cells; 81 are needed"),
        (format!("{},{EASY_SOLUTION}", &EASY[1..]), "80 cells"),
        (format!("\n\n{}", &EASY[..64]), "Line 3 has 64 cells; 81 are needed"),
        (EASY[..20].into(), "20 cells"),
        (EASY.replacen('7', "?", 1), "“?” at row 1, column 5"),
        (EASY.replacen('.', "O", 1), "letter O"),
        (EASY.replace('.', "-").replace("---", "—"), "cells; 81 are needed"),
        (rows(EASY, ".", "")[..8].join(" "), "72 cells"),
        ("1".repeat(255), "255 cells; 256 are needed"),
        (format!("{}\n{}", &EASY[..72], &EASY[..72]), "72 cells"),
        ("5,3007E+80;5,34679E+80".into(), "rounded number"),
        ("1".repeat(729), "The candidates of r1c1 have “1” in the place of 2"),
        (String::new(), "No puzzle"),
    ]);
}

#[test]
fn wrapped_lines_are_joined_only_when_they_are_all_there_is() {
    let wrap = |width| {
        EASY.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
    };
    assert_read(&[80, 78, 64, 41, 40, 27].map(wrap), &[EASY]);
    assert_read(&[format!("Try this:\n\n{}\n\nAll the best", wrap(72))], &[EASY]);
    for text in [format!("{}\n{EASY}", wrap(41)), format!("{EASY}\n{}", wrap(41))] {
        assert_eq!(outcomes(text).iter().filter(|found| found.contains("cells")).count(), 2);
    }
}

#[test]
fn words_are_errors_inside_a_list_and_titles_outside_it() {
    let slip = "Line 2 is not a puzzle.";
    assert_read(&[format!("{EASY}\nnot a puzzle\n{FRAMED}")], &[EASY, slip, FRAMED]);
    let late = outcomes(format!("quizzes,solutions\n{EASY}\n{FRAMED}\noops"));
    assert_eq!(late, [EASY, FRAMED, "Line 4 is not a puzzle."]);
    for cut in ["12345", "123", &EASY[..30]] {
        let found = outcomes(format!("{EASY}\n{cut}\n{FRAMED}"));
        assert!(found.len() == 3 && found[1].starts_with("Line 2"), "{found:?}");
    }
    assert_read(
        &[
            format!("Easy\n{EASY}\nHard\n{FRAMED}"),
            format!("{EASY}\n\nHard ones\n{FRAMED}"),
            format!("2\n{EASY}\n{FRAMED}"),
            format!(
                "{EASY}\nNumber of Givens: 30\n{FRAMED}\n2 puzzles generated in 0.001 seconds."
            ),
        ],
        &[EASY, FRAMED],
    );
}

#[test]
fn lines_of_sixteen_are_small_puzzles_unless_a_symbol_is_above_four() {
    for count in [1, 2, 8, 20, 40] {
        for list in [SMALL.repeat(count), [SMALL[1]].repeat(count * 2)] {
            assert_read(&[list.join("\n"), list.join(" easy\n"), list.join("\n\n")], &list);
        }
    }
    let large = format!("{}{}5...............", SMALL[1], ".".repeat(224));
    assert_read(&[each(&rows(&large, ".", ""), "@")], &[&large]);
    let found = outcomes([SMALL[0], "..2.24....41...", SMALL[1]].join("\n"));
    assert_eq!(found, [SMALL[0], "Line 2 has 15 cells; 16 are needed.", SMALL[1]]);
    assert_read(
        &[each(&rows(SMALL[0], ".", " "), "@"), "[0,0,2,0,2,4,0,0,0,0,4,1,0,0,0,0]".into()],
        &SMALL[..1],
    );
}

#[test]
fn arrays_are_read_in_many_languages() {
    for line in [EASY, FRAMED] {
        let list = |blank, pattern| each(&rows(line, blank, ", "), pattern);
        let strings = |pattern| each(&rows(line, "0", ""), pattern);
        let texts = [
            format!("int grid[9][9] = {{\n{}}};", list("0", "  {@}, /* row % */")),
            format!(
                "int main() {{\n  int a[N][N] = {{{}}};\n  solve(a, 0, 0);\n}}",
                list("0", "{@}, // %")
            ),
            format!("char[][] b = new char[][] {{\n{}}};", each(&rows(line, ".", "','"), "{'@'},")),
            format!("let grid: [[u8; 9]; 9] = [\n{}];", list("0", "[@],")),
            format!("let g = vec![\n{}];", list("0", "vec![@],")),
            format!("val g = arrayOf(\n{})", list("0", "intArrayOf(@),")),
            format!("board: List[List[int]] = [{}]", list("None", "[@],")),
            format!("g = np.array([{}], dtype=np.int8)", list("0", "[@],")),
            format!("[{}]", each(&rows(line, "0", " "), " [@]").trim()),
            format!("[{}]", each(&rows(line, "0", ". "), " [@.]").trim()),
            format!("({})", list("0", "(@),")),
            format!("array (\n{})", list("null", "  % => array (@),")),
            format!("M = [{}];", each(&rows(line, "0", " "), "@;")),
            format!("[\n{}]", list("\"\"", "[@],").replace(", ", ",\n")),
            format!("[{}]", rows(line, "-1", ",").join(",")),
            format!("rows = [\n{}]", strings("  \"@\",")),
            format!("grid = (\n{})", strings("  '@'")),
            format!("grid = \"\"\"\n{}\"\"\"", strings("@")),
            format!("const s =\n{}", strings("  \"@\" +")),
            list("0", "[@]"),
            list("None", "[@],"),
            list("0", "(@)"),
            list("0", "board[%] = {@};"),
            list("0", "[@],").replace('\n', " "),
        ];
        assert_read(&texts, &[line]);
    }
}

#[test]
fn an_object_gives_its_puzzle_and_never_its_solution() {
    let array = |line| format!("[[{}]]", rows(line, "0", ",").join("],["));
    let (puzzle, solution) = (array(EASY), array(EASY_SOLUTION));
    assert_read(
        &[
            format!(r#"{{"solution": {solution}, "board": {puzzle}, "id": 12}}"#),
            format!(
                r#"{{"newboard":{{"grids":[{{"value":{puzzle},"solution":{solution}}}],"results":1}}}}"#
            ),
            format!(r#"{{"solution": "{EASY_SOLUTION}", "puzzle": "{EASY}", "givens": 30}}"#),
            format!(r#"{{"version": "2.1", "puzzle": "{}"}}"#, rows(EASY, ".", "").join("\\n")),
            format!(r#"{{"version": 3, "games": [{{"id": 1, "cells": "{EASY}"}}]}}"#),
            format!("Input: board = {puzzle}\nOutput: {solution}\nExplanation: see above."),
            format!("puzzle = {puzzle}\nsolution = {solution}"),
        ],
        &[EASY],
    );
    assert_read(
        &[
            format!("[{puzzle}, {}]", array(FRAMED)),
            format!("{puzzle}\n{}", array(FRAMED)),
            format!("[\n  \"{EASY}\",\n  \"{FRAMED}\"\n]"),
            format!(r#"[{{"puzzle": "{EASY}"}}, {{"puzzle": "{FRAMED}"}}]"#),
        ],
        &[EASY, FRAMED],
    );
    assert_refused(&[
        (puzzle.replacen("5,3,", "5,", 1), "Row 1 has 8 cells"),
        (puzzle.replacen("[5,3,0,0,7,0,0,0,0],", "", 1), "has 8 rows"),
        (puzzle.replacen('5', "-2", 1), "-2 at row 1, column 1 is outside"),
        (puzzle.replacen('5', "53", 1), "53 at row 1, column 1 is outside"),
        (puzzle.replacen('5', "5.5", 1), "“5.5” at row 1, column 1"),
        (puzzle[..100].into(), "never closed"),
        (format!("[{}]", ["0"; 80].join(",")), "80 cells"),
        (format!(r#"{{"solution": {solution}}}"#), "not a puzzle"),
        (format!(r#"{{"solution": "{EASY_SOLUTION}"}}"#), "not a puzzle"),
        (format!(r#"{{"puzzle": "{EASY}", "cages": [1]}}"#), "“cages”"),
        (format!(r#"{{"puzzle": "{EASY}", "rules": ["thermo"]}}"#), "“thermo”"),
    ]);
}

#[test]
fn a_saved_opensudoku_game_keeps_the_players_work() {
    for (header, no_notes, notes) in [("1&#10;", "-", "1,2,"), ("2\n", "0", "3"), ("3 ", "0", "3")]
    {
        let cell = |(cell, digit): (usize, u8)| match (cell, digit) {
            (2, _) => format!("4|{no_notes}|1|"),
            (3, _) => format!("0|{notes}|1|"),
            _ => format!("{digit}|{no_notes}|{}|", u8::from(digit == 0)),
        };
        let data: String =
            digits(EASY).into_iter().map(Digit::value).enumerate().map(cell).collect();
        let data = if header.starts_with('2') { data.replace("|1|", "||1|") } else { data };
        let game = format!("<game time=\"12\"\n data=\"version: {header}{data}\" note=\"\"/>");
        let text = format!(
            "<opensudoku version=\"2\">\n<folder name=\"A\">\n{game}\n</folder></opensudoku>"
        );
        let reading = format::read(text.as_bytes(), None).into_only().unwrap();
        assert_eq!(line(&reading.puzzle.givens), EASY);
        assert_eq!(reading.entries.unwrap()[..4], [0, 0, 4, 0].map(Digit::new));
        assert_eq!(reading.marks.unwrap()[3], DigitSet::from_iter([1, 2].map(Digit::new)));
        assert_refused(&[(text.replacen("5|", "", 1), "“data”")]);
    }
    let one_line =
        format!("<opensudoku><game data='{EASY}'/><game data=\"{FRAMED}\"/></opensudoku>");
    assert_read(&[one_line], &[EASY, FRAMED]);
}

#[test]
fn every_encoding_and_line_end_is_read() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("# café\n{}", plain_rows()).replace('\n', end);
        let marked = format!("\u{FEFF}{text}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(outcomes(marked.encode_utf16().flat_map(order).collect::<Vec<_>>()), [EASY]);
            let unmarked: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert!(outcomes(unmarked)[0].contains("as UTF-8"));
        }
        assert_read(&[&text, &marked], &[EASY]);
        let latin_1: Vec<u8> = text.replace('.', "·").chars().map(|c| c as u8).collect();
        assert_eq!(outcomes(latin_1), [EASY]);
    }
    let gbk =
        EASY.bytes().flat_map(|cell| if cell == b'.' { [0xA1, 0xA3] } else { [0xA3, cell + 0x80] });
    assert_eq!(outcomes(gbk.collect::<Vec<_>>()), [EASY]);
    assert_read(&[plain_rows().replace('.', "○"), EASY.replace('.', "口")], &[EASY]);
    assert!(outcomes(b"PK\x03\x04\x14\0\x06\0")[0].contains("not plain text"));
}
