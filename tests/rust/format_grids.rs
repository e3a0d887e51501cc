//! Grids in rows, as people type, draw and copy them.

use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION};
use shudu::internals::format::{self, read_one};
use shudu::internals::grid::{Digit, DigitSet, Symbols};
use shudu::internals::puzzle::Boxes;

const RULE: &str = "+-------+-------+-------+";

fn drawn(line: &str, blank: &str) -> String {
    format!("{RULE}\n{}{RULE}\n", banded(&boxed(line, blank, " ", " | "), "| @ |", RULE))
}

#[test]
fn any_blank_goes_with_any_spacing() {
    for line in [EASY, FRAMED] {
        let mut texts = Vec::new();
        for blank in [".", "0", "_", "*", "x", "X", "-", "·", "□"] {
            for between in ["", " ", "  ", "\t", ",", ", ", ";", "|", " | "] {
                let rows = rows(line, blank, between);
                texts.extend([each(&rows, "@"), each(&rows, "  @ "), each(&rows, "@\n")]);
            }
            texts.push(drawn(line, blank));
            texts.push(banded(&boxed(line, blank, "", " "), "@", ""));
            texts.push(banded(&boxed(line, blank, "", "|"), "@", "---+---+---"));
            texts.push(banded(&boxed(line, blank, " ", " | "), "@", "------+-------+------"));
        }
        assert_read(&texts, &[line]);
    }
}

#[test]
fn a_question_mark_is_a_blank_where_there_is_no_other() {
    for line in [EASY, FRAMED] {
        let spaced = ["", " ", ",", "\t"].map(|between| each(&rows(line, "?", between), "@"));
        assert_read(&spaced, &[line]);
        let array = format!("[{}]", each(&rows(line, "'?'", ", "), "[@],"));
        assert_read(&[drawn(line, "?"), line.replace('.', "?"), array], &[line]);
    }
    assert_read(&[format!("Can you solve {EASY}?")], &[EASY]);
    assert_refused(&[
        (EASY.replacen('.', "?", 1), "“?” at row 1, column 3"),
        (EASY.replacen('5', "?", 1).replace('.', "0"), "“?” at row 1, column 1"),
        (FRAMED.replace('.', "?") + "?", "82"),
    ]);
}

#[test]
fn the_missing_values_of_r_and_numpy_are_blanks() {
    let names: String = (1..=9).map(|column| format!(",\"V{column}\"")).collect();
    for line in [EASY, FRAMED] {
        let texts = [
            each(&rows(line, "NA", " "), "@"),
            each(&rows(line, "nan", ","), "@"),
            format!("m <- matrix(c({}), 9, byrow = TRUE)", rows(line, "NA", ", ").join(",\n")),
            format!("\"\"{names}\n{}", each(&rows(line, "NA", ","), "\"%\",@")),
            format!("rbind({})", each(&rows(line, "NA", ", "), "c(@),").trim_end_matches(",\n")),
        ];
        assert_read(&texts, &[line]);
    }
}

#[test]
fn frames_are_not_cells() {
    let spaced = boxed(EASY, ".", " ", " | ");
    let cell_rule = "+---".repeat(9) + "+";
    let framed =
        |top, middle, bottom| format!("{top}\n{}{bottom}\n", banded(&spaced, "| @ |", middle));
    assert_read(
        &[
            framed(
                ".-------.-------.-------.",
                ":-------+-------+-------:",
                "'-------'-------'-------'",
            ),
            framed(
                "*-----------------------*",
                "|-------+-------+-------|",
                "*-----------------------*",
            ),
            framed(
                "=========================",
                "|       |       |       |",
                "~~~~~~~~~~~~~~~~~~~~~~~~~",
            ),
            framed(
                "_________________________",
                "|_______|_______|_______|",
                "|_______|_______|_______|",
            ),
            banded(&spaced, "@", "- - - + - - - + - - -"),
            banded(&spaced, "@", "- - - - - - - - - - -"),
            banded(&boxed(EASY, ".", "", "|"), "@", "---|---|---"),
            banded(&boxed(EASY, ".", "", "!"), "@", "---!---!---"),
            banded(&boxed(EASY, ".", " ", " : "), "@", "......:.......:......"),
            each(&rows(EASY, " ", " | "), &format!("| @ |\n{cell_rule}")),
            each(&boxed(EASY, " ", " | ", " || "), "|| @ ||"),
            each(&boxed(EASY, " ", " │ ", " ║ "), "║ @ ║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢"),
            each(&rows(EASY, " ", "]["), "[@]"),
        ],
        &[EASY],
    );
}

#[test]
fn spaces_are_blanks_between_bars() {
    for line in [EASY, FRAMED] {
        let texts = [
            drawn(line, " "),
            each(&boxed(line, " ", "", "|"), "|@|"),
            each(&boxed(line, " ", " ", "|"), "|@|"),
            each(&boxed(line, " ", "  ", " | "), "| @ |"),
            each(&boxed(line, " ", " ", " | "), "$ | @ |"),
            banded(&boxed(line, " ", " ", " | "), "@", "------+-------+------")
                .replace("  \n", "\n"),
        ];
        assert_read(&texts, &[line]);
    }
    assert_refused(&[
        (drawn(EASY, " ").replace("   ", " "), "Row"),
        (each(&rows(EASY, " ", ""), "@"), "Row 1 has 3 cells; 9 are needed"),
    ]);
}

#[test]
fn labels_are_not_cells() {
    let spaced = rows(EASY, ".", " ");
    let numbers = "1 2 3 4 5 6 7 8 9\n";
    let labelled = [
        format!("{numbers}{}", each(&spaced, "@")),
        format!("{numbers}\n{}{numbers}", each(&spaced, "@")),
        format!("  {numbers}{}", each(&spaced, "% @")),
        format!("  A B C D E F G H I\n{}", each(&spaced, "% @")),
        format!("  a b c d e f g h i\n{}", each(&spaced, "% | @ | %")),
        format!("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}", each(&spaced, "r% @")),
        format!("  123 456 789\n{}", each(&boxed(EASY, "0", "", " "), "$ @")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", each(&rows(EASY, "", ","), "%,@")),
        format!("Row,1,2,3,4,5,6,7,8,9\n{}", each(&rows(EASY, "", ","), "%,@")),
        format!("0,1,2,3,4,5,6,7,8\n{}", each(&rows(EASY, "0", ","), "@")),
        format!(
            "col1,col2,col3,col4,col5,col6,col7,col8,col9\n{}",
            each(&rows(EASY, "", ","), "@")
        ),
    ];
    assert_read(&labelled, &[EASY]);
    let patterns =
        ["Row %: @", "%: @", "%) @", "%. @", "$: @", "$ @", "第%行：@", "@  # row %", "> @"];
    assert_read(&patterns.map(|pattern| each(&spaced, pattern)), &[EASY]);
    assert_read(&patterns.map(|pattern| each(&rows(EASY, "0", ""), pattern)), &[EASY]);
}

#[test]
fn one_to_nine_is_a_row_where_only_nine_rows_stand() {
    let line = format!("123456789{}", &FRAMED[9..]);
    let text = each(&rows(&line, ".", " "), "@");
    assert_read(&[&text, &drawn(&line, ".")], &[&line]);
    assert_read(&[format!("{text}\n{}", plain_rows())], &[&line, EASY]);
}

#[test]
fn prose_around_a_grid_is_skipped() {
    let titles = [
        "Sudoku #12 (hard), 4 May 2021",
        "EASY",
        "S U D O K U",
        "DIFFICULTY",
        "2021-05-04",
        "04.05.2021\n",
        "12.",
        "9x9",
        "sudoku_001.txt",
        "第12题 难度：高",
        "Level 3\n=======",
        "Can anyone help? I'm stuck :-(\n[code]",
        "From [the paper](https://example.org/sudoku?id=4412), page 12:\n```",
        "Number of Givens: 30\nTime: 0.123456",
    ];
    for grid in [plain_rows(), drawn(EASY, ".")] {
        assert_read(&titles.map(|title| format!("{title}\n{grid}")), &[EASY]);
        assert_read(&titles.map(|footer| format!("{grid}{footer}")), &[EASY]);
        assert_read(&[format!("[code]{}[/code] Thanks!", grid.trim_end())], &[EASY]);
    }
    assert_read(&[drawn(EASY, ".").replacen("|\n", "| <- stuck here\n", 1)], &[EASY]);
}

#[test]
fn a_sheet_may_have_margins_quotes_and_formats() {
    let csv = rows(EASY, "", ",");
    let empty = ",,,,,,,,\n";
    assert_read(
        &[
            each(&csv, "@,"),
            format!("grid:\n{}", each(&rows(EASY, "0", ", "), "  - [@]")),
            each(&rows(EASY, "0", ".000000000000000000e+00 "), "@.000000000000000000e+00"),
            each(&csv, "@").replace('7', "7E+00"),
            each(&csv, ",@"),
            each(&csv, "@") + &empty.repeat(5),
            format!("sep=;\n{}", each(&rows(EASY, "", ";"), "@")),
            format!("My puzzle,,,,,,,,\n{empty}{}", each(&csv, "@")),
            format!(",{empty}{}", each(&csv, ",@")),
            each(&rows(EASY, "", "\",\""), "\"@\""),
            each(&rows(EASY, " ", "\t"), "@"),
            each(&rows(EASY, "", ".0,"), "@.0").replace(",.0", ",").replace("\n.0", "\n"),
            format!("   0 1 2 3 4 5 6 7 8\n{}", each(&rows(EASY, "NaN", "  "), "%  @")),
        ],
        &[EASY],
    );
    let framed = each(&rows(FRAMED, "", ","), "@");
    assert_read(
        &[framed.replace(',', "\t"), framed.replace('\n', ",\n"), framed.clone()],
        &[FRAMED],
    );
    assert_refused(&[
        (framed + empty, "has 10 rows"),
        (each(&csv, "@").replacen('5', "#REF!", 1), "“#REF” at row 1, column 1"),
        (each(&csv, "@").replacen('9', "nine", 1), "“nine” at row 2, column 5"),
        (each(&csv, "@").replacen('9', "1.2e+01", 1), "12 at row 2, column 5"),
    ]);
    let other = EASY.replacen('5', ".", 1);
    assert_read(&[each(&csv, "@") + empty + &each(&rows(&other, "", ","), "@")], &[EASY, &other]);
}

#[test]
fn markdown_needs_a_header_which_may_be_anything() {
    let rule = "|:-:".repeat(9) + "|\n";
    for line in [EASY, FRAMED] {
        let body = each(&rows(line, " ", " | "), "| @ |");
        let (first, rest) = body.split_once('\n').unwrap();
        let texts = [
            format!("{first}\n{rule}{rest}"),
            format!("{}|\n{rule}{body}", "| ".repeat(9)),
            format!("| A | B | C | D | E | F | G | H | I |\n{rule}{}", body.replace('2', "**2**")),
            format!("| |1|2|3|4|5|6|7|8|9|\n|-{rule}{}", each(&rows(line, "", "|"), "|**%**|@|")),
            format!("{}|\n{rule}{}", "|".repeat(9), each(&rows(line, "", "|"), "|@|")),
        ];
        assert_read(&texts, &[line]);
    }
}

#[test]
fn a_series_is_read_whatever_parts_its_grids() {
    let grids = [EASY, FRAMED].repeat(5);
    for gap in ["", "\n", "\n\n", "========\n", "Puzzle 7\n", "7.\n", "# next\n"] {
        let series = |draw: &dyn Fn(&str) -> String| {
            grids.iter().map(|g| draw(g)).collect::<Vec<_>>().join(gap)
        };
        let texts = [
            series(&|line| each(&rows(line, "0", ""), "@")),
            series(&|line| drawn(line, ".")),
            series(&|line| drawn(line, " ")),
            series(&|line| banded(&rows(line, ".", " "), "@", "")),
        ];
        assert_read(&texts, &grids);
    }
}

#[test]
fn a_bad_grid_in_a_series_spoils_no_other() {
    let framed = each(&rows(FRAMED, ".", ""), "@");
    for (bad, cause) in [
        (plain_rows().replacen("53..7....\n", "", 1), "The grid on line 11 has 8 rows"),
        (plain_rows().replacen("6..195", "6.195", 1), "Row 2 has 8 cells; 9 are needed (line 12)"),
    ] {
        let found = outcomes(format!("{framed}\n{bad}\n{framed}"));
        assert!(found.len() == 3 && found[1].contains(cause), "{found:?}");
        assert_eq!([&found[0], &found[2]], [FRAMED; 2]);
    }
}

#[test]
fn a_solution_after_its_puzzle_is_neither_a_puzzle_nor_shown() {
    let text = format!("{}\nSolution:\n{}", drawn(EASY, "."), drawn(EASY_SOLUTION, "."));
    assert_read(&[&text], &[EASY]);
    assert_eq!(format::read(text.as_bytes(), None).into_only().unwrap().entries, None);
    assert_read(&[format!("{EASY}\n{EASY_SOLUTION}")], &[EASY, EASY_SOLUTION]);
    assert_read(&[format!("{0}\n{0}", plain_rows())], &[EASY, EASY]);
    let sdk =
        format!("[Puzzle]\n{0}[State]\n{0}[PencilMarks]\n1,2,3,4\n[Colours]\n0000", plain_rows());
    assert_read(&[sdk], &[EASY]);
}

#[test]
fn a_grid_of_the_wrong_shape_is_refused() {
    let rows = plain_rows();
    assert_refused(&[
        (format!("{rows}..3......\n"), "has 10 rows; 9 are needed"),
        (rows.replacen("53..7....", "53..7.....", 1), "Row 1 has 10 cells"),
        (rows.replacen("6..195...", "6..195.", 1), "Row 2 has 7 cells"),
        (rows.replacen("6..195...", "6..l95...", 1), "“l” at row 2, column 4"),
        (rows.replacen("6..195...", "6..?95...", 1), "“?” at row 2, column 4"),
        (rows.replace('.', "O"), "Row 1, column 3 has the letter O"),
        (rows.replace("...", "—"), "Row"),
        (drawn(EASY, ".").replacen(" 7 ", " 17 ", 1), "17 at row 1, column 5 is outside"),
        ("123\n231\n312".into(), "No puzzle"),
    ]);
}

#[test]
fn bars_show_which_way_the_boxes_lie() {
    let line = ".5.6..3.....4......12..4.4.36.....42";
    let with_bars = |at: &[usize]| {
        let bar = |row: &String| {
            at.iter().rev().fold(row.clone(), |row, &at| format!("{}|{}", &row[..at], &row[at..]))
        };
        read_one(&each(&rows(line, ".", "").iter().map(bar).collect::<Vec<_>>(), "@"))
            .unwrap()
            .rules
            .boxes
    };
    assert_eq!(with_bars(&[]), Boxes::Shape { height: 2, width: 3 });
    assert_eq!(with_bars(&[3]), Boxes::Shape { height: 2, width: 3 });
    assert_eq!(with_bars(&[2, 4]), Boxes::Shape { height: 3, width: 2 });
    assert_eq!(with_bars(&[0, 2, 4, 6]), Boxes::Shape { height: 3, width: 2 });
    assert_eq!(with_bars(&[0, 1, 2, 3, 4, 5, 6]), Boxes::Shape { height: 2, width: 3 });
}

#[test]
fn large_grids_are_read_in_any_alphabet_and_layout() {
    let digit = |cell: usize| {
        if cell * 7 % 5 < 2 { 0 } else { (cell / 16 * 4 + cell / 64 + cell) % 16 + 1 }
    };
    let givens: Vec<Digit> = (0..256).map(|cell| Digit::new(digit(cell) as u8)).collect();
    let line = shudu::internals::grid::line(&givens);
    let mut texts = Vec::new();
    for symbols in Symbols::ALL {
        for (blank, between, bar) in [
            (".", " ", " | "),
            ("-", " ", "  "),
            ("", ",", ","),
            ("", "\t", "\t"),
            (" ", " ", " | "),
            (".", "", " "),
            ("-", "", "|"),
        ] {
            let room = if symbols == Symbols::Numbers && between == " " { 2 } else { 0 };
            let show =
                |&digit: &Digit| format!("{:>room$}", symbols.show(digit).replace('.', blank));
            let stack = |cells: &[Digit]| cells.iter().map(show).collect::<Vec<_>>().join(between);
            let row = |row: &[Digit]| row.chunks(4).map(stack).collect::<Vec<_>>().join(bar);
            let text = each(&givens.chunks(16).map(row).collect::<Vec<_>>(), "@");
            if symbols != Symbols::Numbers || !between.is_empty() {
                texts.extend([text.to_lowercase(), format!("Giant Sudoku\n{text}")]);
            }
        }
    }
    assert_read(&texts, &[&line]);
}

#[test]
fn a_sparse_grid_can_be_told_its_alphabet() {
    let line = format!("AB{}", ".".repeat(254));
    let first =
        |symbols| format::read(line.as_bytes(), symbols).into_only().unwrap().puzzle.givens[0];
    assert_eq!(
        [None, Some(Symbols::Standard), Some(Symbols::Hex)].map(first),
        [1, 10, 11].map(Digit::new)
    );
}

#[test]
fn numbers_from_ten_up_are_never_taken_for_letters() {
    for size in 10..=25 {
        let mut givens = vec![Digit::BLANK; size * size];
        (givens[0], givens[size + 3]) = (Digit::new(size as u8), Digit::new(10));
        let table = |blank: &str, between: &str, shape: &str| {
            let cell =
                |&digit: &Digit| if digit.is_blank() { blank.into() } else { digit.to_string() };
            let row = |row: &[Digit]| row.iter().map(cell).collect::<Vec<String>>().join(between);
            givens.chunks(size).map(|cells| shape.replace('@', &row(cells))).collect::<String>()
        };
        let texts = [
            table(".", " ", "@\n"),
            table("0", ",", "@\n"),
            table("", ",", "@\n"),
            table("", "\t", "@\n"),
            format!("[{}]", table("0", ", ", "[@],\n")),
            format!("[{}]", table("-1", ", ", "@, ")),
            format!("<table>{}</table>", table("", "</td><td>", "<tr><td>@</td></tr>")),
        ];
        for text in texts {
            let puzzle = read_one(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!((&puzzle.givens, puzzle.symbols), (&givens, Symbols::Numbers), "{text}");
        }
    }
}

#[test]
fn pencil_marks_keep_their_eliminations_and_lose_their_pointers() {
    let grid = each(&rows(EASY, "123456789", "  "), "| @ |");
    let marked = ["*12", "#124", "14a", "(4)", "2-4", "12+"];
    let text = marked.iter().fold(grid, |text, marks| text.replacen("123456789", marks, 1));
    assert_read(&[&text], &[EASY]);
    let candidates = read_one(&text).unwrap().candidates.unwrap();
    let sets = [&[1, 2][..], &[1, 2, 4], &[1, 4], &[4], &[2, 4], &[1, 2]];
    for (cell, digits) in [2, 3, 5, 6, 7, 8].into_iter().zip(sets) {
        assert_eq!(candidates[cell], digits.iter().copied().map(Digit::new).collect::<DigitSet>());
    }
}
