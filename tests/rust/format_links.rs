//! The puzzle document, Shudu's own links, and those of other sites.

use crate::support::caged::{Cage, Caged};
use crate::support::text::*;
use crate::support::{EASY, LATIN_SQUARE, cells, classic, digits, named};
use serde_json::{Value, json};
use shudu::internals::api::{self, Work};
use shudu::internals::format::{self, Format, read_one};
use shudu::internals::grid::{Cell, Digit, DigitSet, line};
use shudu::internals::puzzle::{Boxes, Layout, Puzzle, Rules};

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn document(more: Value) -> String {
    with(json!({"version": 1, "size": 9, "givens": EASY}), more).to_string()
}

fn killer() -> Puzzle {
    let cages =
        vec![Cage { sum: 8, cells: cells(&[0, 1]) }, Cage { sum: 17, cells: cells(&[2, 11, 80]) }];
    Puzzle::new(named(Rules::classic(9), "diagonal").with_cages(cages), digits(EASY))
}

#[test]
fn a_document_has_only_the_keys_that_it_needs() {
    let written = |puzzle| format::write(&puzzle, Format::Json).unwrap();
    assert_eq!(written(classic(EASY)), format!(r#"{{"version":1,"size":9,"givens":"{EASY}"}}"#));
    let cages = json!([{"sum": 8, "cells": ["r1c1", "r1c2"]}, {"sum": 17, "cells": ["r1c3", "r2c3", "r9c9"]}]);
    let expected: Value = document(json!({"rules": ["diagonal"], "cages": cages})).parse().unwrap();
    assert_eq!(written(killer()).parse::<Value>().unwrap(), expected);
    assert_eq!(read_one(&format!("{expected:#}")).unwrap(), killer());
    let idle = json!({"rules": [], "regions": null, "cages": [], "title": "A “(1” \\", "source": "http://a.b/#p=1"});
    let title = Some("A “(1” \\".into());
    assert_eq!(read_one(&document(idle)).unwrap(), Puzzle { title, ..classic(EASY) });
}

#[test]
fn flawed_rules_load_so_that_they_can_be_mended() {
    let cages = json!([{"sum": 99, "cells": ["r1c1", "r1c1"]}, {"sum": 0, "cells": ["r1c2"]}]);
    let puzzle = read_one(&document(json!({"regions": "C".repeat(81), "cages": cages}))).unwrap();
    assert_eq!(puzzle.rules.boxes, Boxes::Regions(vec![2; 81]));
    assert_eq!(puzzle.rules.flaws().len(), 3);
    assert_eq!(Layout::unchecked(&puzzle.rules).peers(Cell::new(0)).len(), 80);
}

#[test]
fn regions_that_are_boxes_are_boxes_whatever_their_letters() {
    let regions = "332211".repeat(3) + &"aabbcc".repeat(3);
    let text = document(json!({"size": 6, "givens": ".".repeat(36), "regions": regions}));
    assert_eq!(read_one(&text).unwrap().rules.boxes, Boxes::Shape { height: 3, width: 2 });
}

#[test]
fn a_document_that_is_not_understood_is_refused_by_name() {
    let cage = |cage| document(json!({"cages": [cage]}));
    assert_refused(&[
        (document(json!({"version": 2, "thermos": []})), "version 2"),
        (r#"{"version": 7, "size": 4, "givens": "?"}"#.into(), "version 7"),
        (document(json!({"version": 2, "puzzle": EASY})), "version 2"),
        (document(json!({"rules": ["antiknight"]})), "“antiknight”"),
        (document(json!({"rules": [3]})), "“rules”"),
        (document(json!({"thermos": [["r1c1"]]})), "“thermos”"),
        (document(json!({"size": 26})), "26×26"),
        (document(json!({"size": 6})), "“givens” has 81 cells; 36 are needed"),
        (document(json!({"givens": EASY.replace('9', "A")})), "“A” at row 2, column 5"),
        (document(json!({"regions": "AB"})), "“regions” has 2 cells"),
        (document(json!({"symbols": "runes"})), "“runes”"),
        (document(json!({"candidates": vec![[10]; 81]})), "“candidates”"),
        (format!(r#"{{"size": 9, "givens": "{EASY}"}}"#), "no “version”"),
        (r#"{"version": 1, "size": 9}"#.into(), "no “givens”"),
        (document(json!({"rules": ["latin"]})).replace('}', r#","rules":[]}"#), "“rules” twice"),
        (document(json!({})).replace('}', ""), "never closed"),
        (cage(json!({"sum": 3, "cells": ["r1c10"]})), "“r1c10” is not a cell"),
        (cage(json!({"sum": -3, "cells": ["r1c1"]})), "“sum”"),
        (cage(json!({"sum": 3, "cells": []})), "“cages”"),
        (cage(json!({"sum": 3, "cells": ["r1c1"], "repeats": true})), "“repeats”"),
    ]);
}

#[test]
fn one_puzzle_is_loaded_and_two_are_an_error() {
    let options = api::ReadOptions { rules: Some("latin".into()), ..Default::default() };
    assert_eq!(api::load(LATIN_SQUARE, &options).unwrap().rules, Rules::latin(9));
    let error = api::load(&format!("{EASY}\n{EASY}"), &options).unwrap_err();
    assert_eq!(error.to_string(), "The text holds 2 puzzles, and only one is needed here.");
    let reply = api::read(format!("{EASY}\n{}\n{EASY}", &EASY[1..]).as_bytes(), &options).unwrap();
    assert_eq!((reply.puzzles[1].line, reply.errors[0].line), (3, 2));
}

#[test]
fn a_link_opens_alone_in_an_address_or_in_a_sentence() {
    for givens in [EASY.to_owned(), FRAMED.to_owned(), FRAMED.replace('.', "0")] {
        let expected = Puzzle::new(named(Rules::latin(9), "diagonal"), digits(&givens));
        for text in [
            format!("#p={givens}&rules=latin,diagonal"),
            format!(
                "https://example.org/a/index.html?x=1#v=1&p={givens}&rules=latin%2Cdiagonal&lang=zh"
            ),
            format!("See https://example.org/#p={givens}&rules=latin,diagonal. Good luck!"),
            format!("[puzzle](https://example.org/#rules=latin,diagonal&p={givens})"),
            format!("<a href=\"embed.html#p={givens}&amp;rules=latin,diagonal\">"),
            format!("{{\"link\": \"https://example.org/#p={givens}&rules=latin,diagonal\"}}"),
        ] {
            assert_eq!(read_one(&text), Ok(expected.clone()), "{text}");
        }
    }
}

#[test]
fn a_link_carries_rules_and_work_in_readable_keys() {
    let (mut entries, mut marks) = (vec![Digit::BLANK; 81], vec![0; 81]);
    (entries[2], marks[3]) = (Digit::new(4), 0b100010);
    let options = Work { entries: Some(entries.clone()), marks: Some(marks), ..Work::default() };
    let link = api::link(&killer(), &options, Default::default()).unwrap();
    let start = format!(
        "#p={}&rules=diagonal&cages=8r1c1r1c2-17r1c3r2c3r9c9-end&entries=004",
        EASY.replace('.', "0")
    );
    assert!(link.starts_with(&start), "{link}");
    let reading = format::read(link.as_bytes(), None).into_only().unwrap();
    assert_eq!((reading.puzzle, reading.entries), (killer(), Some(entries)));
    assert_eq!(reading.marks.unwrap()[3], DigitSet::from_iter([2, 6].map(Digit::new)));
    let too_high = Work { marks: Some(vec![1 << 9; 81]), ..Work::default() };
    assert_eq!(api::link(&killer(), &too_high, Default::default()).unwrap_err().code, "bad_option");

    // Only a cut just between two keys leaves a whole link.
    for end in 2..link.len() {
        let is_whole = link[end..].starts_with('&') || link[..end].ends_with('&');
        assert_eq!(read_one(&link[..end]).is_ok(), is_whole, "{}", &link[..end]);
    }
}

#[test]
fn a_broken_link_is_refused() {
    assert_refused(&[
        (format!("#p={}", &EASY[..70]), "link is broken: its puzzle has 70 cells"),
        (format!("#v=2&p={EASY}&thermos=1"), "version 2"),
        ("https://example.org/#v=3&puzzle=xyz".into(), "version 3"),
        (format!("#p={EASY}&rules=antiking"), "“antiking”"),
        (format!("#p={EASY}&thermos=r1c1"), "“thermos”"),
        (format!("#p={EASY}&p={EASY}"), "“p” twice"),
        (format!("#p={EASY}&marks={}", "vv".repeat(81)), "“marks”"),
    ]);
}

fn fpuzzles(change_cell: impl Fn(usize) -> Value, more: Value) -> String {
    let cell = |(cell, &digit): (usize, &Digit)| {
        with(
            if digit.is_blank() { json!({}) } else { json!({"value": digit, "given": true}) },
            change_cell(cell),
        )
    };
    let cells: Vec<Value> = digits(EASY).iter().enumerate().map(cell).collect();
    let object = with(
        json!({"size": 9, "title": "数独", "grid": cells.chunks(9).collect::<Vec<_>>()}),
        more,
    );
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&object.to_string()))
}

#[test]
fn f_puzzles_links_carry_the_rules_that_shudu_has() {
    let plain = |more| fpuzzles(|_| json!({}), more);
    let cages = json!([{"value": "8", "cells": ["R1C1", "R1C2"]}, {"value": 17, "cells": ["R1C3", "R2C3", "R9C9"]}]);
    let link = plain(
        json!({"killercage": cages, "diagonal+": true, "diagonal-": true, "antiking": false, "arrow": []}),
    );
    for text in [
        link.clone(),
        link.replace('+', "%2B").replace("?load=", "sudoku/fpuzzles"),
        link.replace('+', "%20"),
        link.replace('+', " "),
        link.replace("https://www.f-puzzles.com/?load=", "fpuz"),
        link.replace("https://www.f-puzzles.com/?load=", ""),
    ] {
        assert_eq!(read_one(&text), Ok(Puzzle { title: Some("数独".into()), ..killer() }));
    }

    let windoku = named(Rules::classic(9), "windoku");
    let names = |cells: &Vec<Cell>| {
        cells
            .iter()
            .map(|c| format!("R{}C{}", c.index() / 9 + 1, c.index() % 9 + 1))
            .collect::<Vec<_>>()
    };
    let windows: Vec<Value> = shudu::internals::rules::windoku::windows(&windoku.grid)
        .iter()
        .map(|cells| json!({"cells": names(cells)}))
        .collect();
    assert_eq!(read_one(&plain(json!({"extraregion": windows}))).unwrap().rules, windoku);
    let three = read_one(&plain(json!({"extraregion": windows[..3]}))).unwrap().rules;
    assert_eq!((three.names().len(), three.clues().count()), (0, 3));

    let swapped = |cell| match cell {
        2 => json!({"region": 1, "value": 4}),
        21 => json!({"region": 0}),
        _ => json!({}),
    };
    let jigsaw = format::read(fpuzzles(swapped, json!({})).as_bytes(), None).into_only().unwrap();
    let regions = jigsaw.puzzle.rules.boxes.regions(9).unwrap();
    assert_eq!((regions[2], regions[21], jigsaw.entries.unwrap()[2]), (1, 0, Digit::new(4)));
    assert_eq!(line(&jigsaw.puzzle.givens), EASY);
    assert_eq!(
        read_one(&fpuzzles(|_| json!({"region": null}), json!({}))).unwrap().rules,
        Rules::latin(9)
    );

    let unknown = read_one(&plain(json!({"slingshot": [{"cell": "R1C1"}]}))).unwrap();
    assert_eq!(unknown.unread, ["slingshot"]);
    assert_refused(&[
        (plain(json!({"size": 8})), "“grid”"),
        (link[..link.len() - 30].into(), "damaged or was cut short"),
    ]);
}

fn coach(state: Value) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect::<String>() + "0000";
    let digit = |five: &[u8]| {
        char::from_digit(five.iter().fold(0, |n, bit| 2 * n + u32::from(bit & 1)), 32)
    };
    format!(
        "https://sudoku.coach/en/solver/SCv7_32_{}",
        bits.as_bytes().chunks_exact(5).filter_map(digit).collect::<String>()
    )
}

#[test]
fn packed_sudoku_coach_links_are_unpacked() {
    let state = json!({"gridSize": 9, "givenDigits": EASY.replace('.', "0"), "userDigits": format!("004{}", "0".repeat(78))});
    let reading = format::read(coach(state.clone()).as_bytes(), None).into_only().unwrap();
    assert_eq!((reading.puzzle, reading.entries.unwrap()[2]), (classic(EASY), Digit::new(4)));
    assert_refused(&[
        (coach(with(state.clone(), json!({"thermos": [[1, 2]]}))), "(thermos)"),
        (coach(state)[..100].into(), "damaged"),
        (coach(json!({"title": " ".repeat(2 << 20)})), "limit of 1 MB"),
        ("https://sudoku.coach/en/s/4Abc".into(), "only an id"),
    ]);
}

#[test]
fn other_links_give_their_puzzle_or_say_why_not() {
    let zeros = FRAMED.replace('.', "0");
    assert_read(
        &[
            format!("Try www.sudokuwiki.org/sudoku.htm?bd={FRAMED}."),
            format!("(https://sudokuexchange.com/play/?d=2&s={zeros})"),
            format!("https://example.org/play?puzzle={FRAMED}&level=2"),
            format!("[url=https://sudoku.coach/en/play/{zeros}]this one[/url]"),
            format!("https://sudokupad.app/abcd1234ef\n{FRAMED}"),
        ],
        &[FRAMED],
    );
    let x = read_one(&format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}")).unwrap();
    assert_eq!(x.rules.names(), ["diagonal"]);
    assert_refused(&[
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={zeros}"), "(jigsaw)"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=Q9B{}", "01".repeat(81)), "(Q9B)"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "01".repeat(70)), "damaged"),
        (format!("https://sudokupad.app/scl{}", "N4Ig".repeat(30)), "damaged"),
        ("https://sudokuexchange.com/play/?s=AHE1nJ68".into(), "link is broken"),
        ("https://f-puzzles.com/?id=yx7kq2ab".into(), "only an id"),
    ]);
}
