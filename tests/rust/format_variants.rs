//! Variant puzzles in other programs' formats, and in Shudu's own.

use crate::support::clues::{any_base, any_mix, any_puzzle};
use crate::support::command::shudu;
use crate::support::random::random;
use crate::support::text::*;
use crate::support::{EASY, classic, public_list, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use shudu::internals::api::{self, CountOptions, VerdictName};
use shudu::internals::format::{self, Format, Reading, read_one};
use shudu::internals::grid::{Digit, GridShape, line};
use shudu::internals::puzzle::{Puzzle, Rules};
use shudu::internals::solve::Budget;
use std::fs;

fn only(text: &str) -> Reading {
    format::read_text(text, None).into_only().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// All but the givens, as a link spells it.
fn rules_of(text: &str) -> String {
    let link = format::write(&only(text).puzzle, Format::Link).unwrap();
    link.split_once('&')
        .map_or("", |(_, rest)| rest)
        .replace(",end", "")
        .replace("constraints=", "")
}

fn assert_rules<T: AsRef<str>>(cases: &[(T, &str)]) {
    for (text, rules) in cases {
        assert_eq!(rules_of(text.as_ref()), *rules, "{}", text.as_ref());
    }
}

fn fpuzzles(more: Value) -> String {
    let mut object = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object.to_string()
}

#[test]
fn f_puzzles_keys_become_rules() {
    let pair = json!([{"cells": ["R1C1", "R1C2"]}]);
    let cases = [
        (
            json!({"thermometer": [{"lines": [["R1C1", "R2C2"], ["R1C1", "R1C2"], ["R4C4"]]}]}),
            "thermo.r1c1r2c2,thermo.r1c1r1c2",
        ),
        (
            json!({"renban": [{"lines": [["R1C1", "R1C2"], ["R1C2", "R2C2"]]}]}),
            "renban.r1c1r1c2r2c2",
        ),
        (json!({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "3"}]}), "whispers.3.r1c1r1c2"),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2"]]}]}),
            "pill-arrow.2.r1c1r1c2r2c2",
        ),
        (
            json!({"sandwichsum": [{"cell": "R5C2", "value": "0"}, {"cell": "R1C0"}]}),
            "sandwich.0.r4c2r3c2r2c2r1c2",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": 5}]}),
            "little-killer.5.r1c2r2c1",
        ),
        (json!({"killercage": [{"cells": ["R1C1"], "value": ""}]}), "sumless-cage.r1c1"),
        (
            json!({"xv": [{"cells": ["R1C1", "R2C1"], "value": "V"}, pair[0]], "negative": ["xv"]}),
            "rules=xv-negative&xv.v.r1c1r2c1",
        ),
        (json!({"nonconsecutive": true}), "rules=non-consecutive"),
        (
            json!({"nonconsecutive": true, "ratio": pair}),
            "rules=consecutive-negative&kropki.black.r1c1r1c2",
        ),
        (json!({"nonconsecutive": true, "negative": ["ratio"]}), "rules=kropki-negative"),
        (
            json!({"odd": [{"cell": "R1C1"}, {"cell": "R2C2"}], "diagonal+": true}),
            "odd-even.odd.r1c1r2c2,one-diagonal.rising",
        ),
        (
            json!({"title": "数 1", "author": "A&B", "fogofwar": ["R1C1"]}),
            "title=%E6%95%B0%201&author=A%26B",
        ),
    ];
    assert_rules(&cases.map(|(more, rules)| (fpuzzles(more), rules)));
    assert_rules(&[(fpuzzles(json!({"sumline": pair})), "unread=sumline")]);
    assert_refused(&[
        (fpuzzles(json!({"negative": ["sandwich"]})), "(negative sandwich)"),
        (fpuzzles(json!({"thermometer": [{"lines": [["R1C1", "R5C1"]]}]})), "“R5C1” is not a cell"),
    ]);
}

#[test]
fn f_puzzles_prose_and_drawings_are_reported() {
    let path = json!([["R1C1", "R1C2"]]);
    let reading = only(&fpuzzles(json!({
        "ruleset": "Grey lines <b>alternate</b>.",
        "killercage": [{"cells": ["R1C1"], "value": "<3"}],
        "line": [{"lines": path}],
        "circle": [{"cells": ["R1C1"], "fromConstraint": "Renban"}],
        "renban": [{"lines": path}],
    })));
    assert_eq!(reading.puzzle.unread, ["ruleset", "killercage", "line"]);
    assert_eq!(reading.puzzle.written_rules.unwrap(), "Grey lines <b>alternate</b>.");
}

#[test]
fn iss_items_become_rules() {
    let cases = [
        (".Arrow~R1C1~R2C2.Diagonal~-1", "arrow.r1c1r2c2,one-diagonal.falling"),
        (
            ".LittleKiller~5~R4C3.LittleKiller~4~R2C4",
            "little-killer.5.r4c3r3c4,little-killer.4.r2c4r1c3",
        ),
        (".XSum~C2~~7", "x-sums.7.r4c2r3c2r2c2r1c2"),
        (".V~R1C1~R1C2~R2C2.StrictXV", "rules=xv-negative&xv.v.r1c1r1c2,xv.v.r1c2r2c2"),
        (".Quad~R2C2~1~1", "quadruple.d1d1.r2c2r2c3r3c2r3c3"),
        (".Whisper~2~R1C1~R1C2~R2C2~LOOP", "whispers.r1c1r1c2r2c2r1c1"),
        (".~R1C1_2_4~R1C2_1", "odd-even.even.r1c1"),
        (
            ".Cage~3~R1C1~R1C2.Cage~5~R1C2~R1C3",
            "cages=3r1c1r1c2-end&sum.5.r1c2r1c3,sumless-cage.r1c2r1c3",
        ),
        (".NoBoxes.Jigsaw~0001021122133233", "regions=AAABACBBCCBDDCDD"),
        // The tables of "not larger" and of "neither equal nor consecutive".
        (".Pair~vzI~_slow~R1C1~R1C2~~R3C3~R4C4", "slow-thermo.r1c1r1c2,slow-thermo.r3c3r4c4"),
        (".PairX~MGD~~R1C1~R4C4", "nabner.r1c1r4c4"),
    ];
    assert_rules(
        &cases.map(|(items, rules)| (format!("A title\n# by me\n.Shape~4x4\n  {items}\n"), rules)),
    );
    for table in ["BinaryX~8H-xf8H-xf8H-B", "PairX~8H_xf8H_xf8H_B"] {
        assert_eq!(rules_of(&format!(".{table}~~R1C1~R9C9")), "nabner.r1c1r9c9");
    }
    assert_eq!(only(".XSum~C2~27~.").puzzle.rules.constraints.len(), 1);
    let link =
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E16x16.AntiKing.%7ERaCg_12";
    assert_eq!(
        (rules_of(link), only(link).puzzle.givens[9 * 16 + 15]),
        ("rules=anti-king".into(), Digit::new(12))
    );
    assert_refused(&[
        (".Thermo~R1C1~R1C2.SumLine~10~R2C1~R2C2", "(SumLine)"),
        (".Shape~9x9~0-8.~R1C1_1", "(Shape~9x9~0-8)"),
        (".Pair~EAEB~_Knight%20sum~R1C1~R1C2", "(Pair Knight sum)"),
        (".Thermo~R1C1~R1C", "damaged at “.Thermo~R1C1~R1C”"),
    ]);
}

#[test]
fn tathams_ids_become_rules() {
    let blanks = "0,".repeat(14);
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js";
    assert_rules(&[
        (format!("4:0R,3D,{blanks}"), "rules=latin&greater-than.r1c1r1c2,greater-than.r1c2r2c2"),
        (
            format!("{page}/unequal.html#4a:0R%2C0L,{blanks}"),
            "rules=latin,consecutive-negative&consecutive.r1c1r1c2",
        ),
        (
            "4:l_12,a10m24a10s1".into(),
            "rules=latin&calcudoku.add.10.r1c1r1c2r1c3r1c4,calcudoku.multiply.24.r2c1r2c2r2c3r2c4,\
             calcudoku.add.10.r3c1r3c2r3c3r3c4,calcudoku.subtract.1.r4c1r4c2r4c3r4c4",
        ),
    ]);
    assert_refused(&[
        ("4:l_12,a10m24a10".to_owned(), "Keen code"),
        (format!("4:0U,0,{blanks}"), "Unequal code"),
    ]);
}

#[test]
fn overlapping_grids_are_read_however_their_holes_are_written() {
    let samurai = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let sohei = [(0, 6), (6, 0), (6, 12), (12, 6)];
    for corners in [&samurai[..], &sohei, &[(0, 0), (0, 3), (3, 0), (3, 3)], &[(0, 0), (6, 6)]] {
        let grid = GridShape::overlapping(9, corners).unwrap();
        let digit = |cell| {
            let (row, column) = grid.position(cell);
            if (row * 5 + column * 3) % 7 < 2 { (row * 3 + row / 3 + column) % 9 + 1 } else { 0 }
        };
        let puzzle = Puzzle::new(
            Rules::on(grid.clone()),
            grid.cells().map(|cell| Digit::new(digit(cell) as u8)).collect(),
        );
        let draw = |blank: &str, hole: &str, between: &str| {
            let sign = |row, column| {
                grid.cell_at(row, column)
                    .map_or(hole.into(), |cell| line(&[puzzle.givens[cell]]).replace('.', blank))
            };
            let row = |row| {
                (0..grid.width()).map(|column| sign(row, column)).collect::<Vec<_>>().join(between)
                    + "\n"
            };
            (0..grid.height()).map(row).collect::<String>()
        };
        for text in [
            draw("0", ".", ""),
            draw(".", " ", ""),
            draw(".", " ", " "),
            draw("0", "", ""),
            draw("", "", ","),
            format!("Sunday\n{} {}\n{}", grid.height(), grid.width(), draw("-", "-", " ")),
            line(&puzzle.givens),
        ] {
            assert_eq!(
                (only(&text).puzzle, only(&text).puzzle.unread),
                (puzzle.clone(), vec![]),
                "{text}"
            );
            assert_eq!(streamed(text.as_bytes(), 50)[0].1.as_ref(), Ok(&puzzle));
        }
        assert_eq!(outcomes([draw(".", " ", ""), draw("0", ".", "")].join("\n")).len(), 2);
    }
}

#[test]
fn titles_are_kept_as_they_are_written() {
    let title = "<b>Jo's</b> 100% “数独”… a+b & #1!";
    let markup = "\"a&b&c&d\" <table>".to_owned() + &"<tr><td>1<td><td><td>".repeat(4);
    let marked = Puzzle { title: Some(markup), ..classic(EASY) };
    assert_eq!(read_one(&format::write(&marked, Format::Json).unwrap()), Ok(marked));
    let puzzle =
        Puzzle { title: Some(title.into()), author: Some("Ｊｏ".into()), ..classic(EASY) };
    for format in [Format::Json, Format::Link] {
        assert_eq!(read_one(&format::write(&puzzle, format).unwrap()), Ok(puzzle.clone()));
    }
    assert_eq!(read_one(&api::sudokupad_link(&puzzle, None).unwrap()), Ok(puzzle));
    assert_rules(&[
        (
            format!("https://example.org/#p={EASY}&title=Jo's+(big) one&rules=diagonal"),
            "rules=diagonal&title=Jo%27s%20%28big%29%20one",
        ),
        (format!("See [it](https://example.org/#p={EASY}&title=Monday) today"), "title=Monday"),
        (
            format!(
                r#"{{"title": "Book", "games": [{{"title": "One", "grid": "{EASY}"}}], "author": "Jo"}}"#
            ),
            "title=One&author=Jo",
        ),
    ]);
}

#[test]
fn a_position_is_converted_to_a_link_with_its_work() {
    let hodoku = format!(":0000:x:53+4{}:214 615::", &EASY[3..]);
    let run = shudu("convert --to link", &hodoku);
    let (position, linked) = (only(&hodoku), only(&run.out));
    assert!(run.out.starts_with("#p=530070000") && run.lines().len() == 1, "{}", run.out);
    assert_eq!(position.marks.as_ref().unwrap()[3].iter().collect::<Vec<_>>(), [Digit::new(6)]);
    assert_eq!(position.entries.as_ref().unwrap()[2], Digit::new(4));
    assert_eq!(
        (linked.puzzle, linked.entries, linked.marks),
        (position.puzzle, position.entries, position.marks)
    );
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_rules_survive_a_document_a_link_and_sudokupad(seed in any::<u64>(), title in "\\PC{1,12}") {
        let random = &mut random(seed);
        let puzzle = any_puzzle(any_base(random), &any_mix(random), random);
        let titled = Puzzle { title: Some(title), ..puzzle.clone() };
        for format in [Format::Json, Format::Link] {
            prop_assert_eq!(read_one(&format::write(&titled, format).unwrap()), Ok(titled.clone()));
        }
        match api::sudokupad_link(&puzzle, Some("")) {
            Ok(link) => {
                let read = only(&link);
                let options = CountOptions { limit: Some(30.0) };
                let count = |puzzle| api::count(puzzle, &options, &mut Budget::unlimited()).map(|it| it.count).ok();
                prop_assert_eq!((&read.puzzle.givens, &read.puzzle.unread), (&puzzle.givens, &vec![]));
                prop_assert_eq!(count(&read.puzzle), count(&puzzle), "{:?}\n{:?}", puzzle.rules, read.puzzle.rules);
            }
            Err(error) => {
                let lacked = "grids greater-than calcudoku sum modular non-consecutive pill-arrow magic-square";
                prop_assert!(error.code == "shared_margin" || lacked.split(' ').any(|name| error.to_string().contains(&format!("“{name}”"))), "{}", error);
            }
        }
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn every_real_variant_meets_its_outcome() {
    let folder = public_list("").join("../variants");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let [name, outcome, _, verdict, solution, ..] = row[..] else { panic!("{row:?}") };
        let contents = format::read(&fs::read(folder.join(name)).unwrap(), None);
        let is_one = contents.items.len() == 1;
        let holds = match (outcome, contents.into_only()) {
            ("read", Err(_)) => false,
            (_, Err(error)) => is_one && error.code == "unsupported_rule",
            ("flagged", Ok(reading)) => {
                api::under_rules(reading, &Default::default()).unwrap().puzzle.is_in_doubt()
            }
            (_, Ok(reading)) => {
                api::solve(&reading.puzzle, &mut Budget::unlimited()).is_ok_and(|reply| {
                    <&str>::from(reply.verdict) == verdict
                        && (reply.verdict != VerdictName::Unique
                            || reply.solution.is_some_and(|it| it.to_string() == solution))
                })
            }
        };
        wrong.extend((!holds).then_some(name));
    }
    assert_eq!(wrong, [""; 0]);
    assert!(table.lines().count() > 100);
}
