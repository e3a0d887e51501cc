//! SudokuPad's links: what their drawings and words are taken for, and what is written for them.

use crate::format_cases::{SOLVED, answer, case};
use crate::support::command::shudu;
use crate::support::random::{Random, pick, random};
use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION, classic};
use rand::RngExt;
use serde_json::{Value, json};
use shudu::internals::api::{self, ConvertOptions};
use shudu::internals::format::{self, Format, Reading, read_one};
use shudu::internals::grid::line;
use shudu::internals::puzzle::Puzzle;
use shudu::internals::solve::Budget;

/// A 9x9 with these givens and the usual boxes, in a margin of so many cells.
fn board(givens: &str, margin: usize) -> Value {
    let mut cells = vec![vec![json!({}); 9 + 2 * margin]; 9 + 2 * margin];
    let mut regions = vec![Vec::new(); 9];
    for (at, given) in givens.chars().enumerate() {
        let (row, column) = (at / 9, at % 9);
        regions[row / 3 * 3 + column / 3].push([row + margin, column + margin]);
        if given != '.' {
            cells[row + margin][column + margin] = json!({ "value": given.to_digit(10) });
        }
    }
    json!({ "id": "a", "cells": cells, "regions": regions })
}

fn pack(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

/// An empty grid with a drawing, written rules and perhaps a solution.
fn drawn(parts: &[(&str, Value)], rules: &str, solution: Option<&str>) -> Value {
    let mut object = board(&".".repeat(81), 0);
    for (key, part) in parts {
        let list = object.as_object_mut().unwrap().entry(*key).or_insert(json!([]));
        list.as_array_mut().unwrap().push(part.clone());
    }
    object["metadata"] = json!({ "rules": rules, "solution": solution });
    object
}

fn load(text: &str) -> Reading {
    api::load_reading(text, &Default::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn open(object: &Value) -> Puzzle {
    load(&pack(&object.to_string())).puzzle
}

/// The rules as a link spells them, without their colours.
fn rules_of(puzzle: &Puzzle) -> String {
    let mut rules = puzzle.rules.clone();
    rules.constraints.iter_mut().for_each(|clue| clue.colour = None);
    let link = format::write(&Puzzle::new(rules, puzzle.givens.clone()), Format::Link).unwrap();
    let parts = link.split('&').skip(1).filter_map(|part| Some(part.split_once('=')?.1));
    parts.collect::<Vec<_>>().join(" ").replace(",end", "").replace("-end", "")
}

/// The centres of cells such as `11 23`, by row and column from 1.
fn centres(cells: &str) -> Vec<[f64; 2]> {
    let centre = |cell: &str| [0, 1].map(|at| f64::from(cell.as_bytes()[at] - b'0') - 0.5);
    cells.split(' ').map(centre).collect()
}

type Part = (&'static str, Value);

fn stroke(colour: &str, cells: &str) -> Part {
    ("lines", json!({ "wayPoints": centres(cells), "color": colour, "thickness": 12 }))
}

fn arrow(points: Value) -> Part {
    ("arrows", json!({ "wayPoints": points, "color": "#aaa", "thickness": 3 }))
}

fn disc(centre: [f64; 2], width: f64, fill: &str) -> Part {
    let shape = json!({ "center": centre, "width": width, "height": width, "rounded": true,
        "backgroundColor": fill, "borderColor": if fill == "#fff" { "#000" } else { fill } });
    ("overlays", shape)
}

fn text(centre: [f64; 2], text: &str) -> Part {
    ("overlays", json!({ "center": centre, "text": text }))
}

fn shade(centre: [f64; 2], side: f64) -> Part {
    (
        "underlays",
        json!({ "center": centre, "width": side, "height": side, "backgroundColor": "#fc8" }),
    )
}

fn cage(cells: Value, sum: &str) -> Part {
    ("cages", json!({ "cells": cells, "value": sum }))
}

/// Drawings with their usual words, and the clues that they stand for.
#[rustfmt::skip]
fn usual_drawings() -> Vec<(Vec<Part>, &'static str, &'static str)> {
    let ring = |cell| disc(centres(cell)[0], 0.8, "#fff");
    let bulb = |cell| disc(centres(cell)[0], 0.8, "#ccc");
    let pill = ("overlays", json!({ "center": [0.5, 1], "width": 1.8, "height": 0.8, "rounded": true, "borderColor": "#000" }));
    vec![
        (vec![cage(json!([[0, 0], [0, 1]]), "8"), cage(json!([[4, 4], [4, 5]]), "")], "Digits in a cage do not repeat, and sum to its total.", "8r1c1r1c2 sumless-cage.r5c5r5c6"),
        (vec![cage(json!([[0, 0], [0, 1]]), "8")], "Cages show their sum. Digits may repeat in a cage.", "sum.8.r1c1r1c2"),
        (vec![stroke("#ccc", "13 11"), stroke("#ccc", "22 12"), bulb("11")], "Digits increase along a thermometer.", "thermo.r1c1r1c2r1c3,thermo.r1c2r2c2"),
        (vec![stroke("#aaa", "11 12"), bulb("11")], "On a slow thermometer, digits increase or stay the same.", "slow-thermo.r1c1r1c2"),
        (vec![arrow(json!([[0.5, 0.9], [0.5, 2.5]])), arrow(json!([[0.5, 1.5], [1.7, 1.5]])), ring("11")], "Digits on an arrow sum to its circle.", "arrow.r1c1r1c2r1c3,arrow.r1c1r1c2r2c2"),
        (vec![arrow(json!([[0.5, 1.9], [0.5, 3.5]])), pill], "Digits on an arrow sum to its pill.", "pill-arrow.2.r1c1r1c2r1c3r1c4"),
        (vec![stroke("#aaa", "11 15"), ring("11"), ring("13"), ring("15")], "Digits on a line lie between its circles.", "between.r1c1r1c2r1c3,between.r1c3r1c4r1c5"),
        (vec![stroke("#f067f0", "11 12"), stroke("#67f067", "31 32")], "A green line is a renban. Digits on a pink line differ by at least 5.", "renban.r3c1r3c2,whispers.r1c1r1c2"),
        (vec![stroke("#ffa600", "11 12")], "Dutch whispers rules apply.", "whispers.4.r1c1r1c2"),
        (vec![stroke("#2ecbff", "12 14"), stroke("#2ecbff", "15 14")], "Box borders divide a blue line into segments with the same sum.", "region-sum.r1c5r1c4r1c3r1c2"),
        (vec![stroke("#f66", "11 13")], "Digits on a red line alternate between odd and even.", "parity.r1c1r1c2r1c3"),
        (vec![("lines", json!({ "wayPoints": [[9, 0], [0, 9]], "color": "#34bbe6" }))], "Digits do not repeat on the marked diagonal.", "one-diagonal.rising"),
        (vec![disc([0.5, 1.0], 0.3, "#fff"), disc([1.0, 0.5], 0.3, "#000")], "Digits joined by a white dot are consecutive. Digits joined by a black dot have a 1:2 ratio. All dots are given.", "kropki-negative kropki.white.r1c1r1c2,kropki.black.r1c1r2c1"),
        (vec![text([0.5, 1.0], "X")], "Digits joined by an X sum to 10. Not all Xs and Vs are given.", "xv.x.r1c1r1c2"),
        (vec![text([1.0, 0.5], "V"), text([0.5, 1.0], "<")], "An inequality sign points to the smaller digit.", "greater-than.r1c1r2c1,greater-than.r1c2r1c1"),
        (vec![disc([1.0, 1.0], 0.62, "#fff"), text([0.9, 0.9], "7"), text([0.9, 1.1], "3")], "Digits in a circle appear in the four surrounding cells.", "quadruple.d3d7.r1c1r1c2r2c1r2c2"),
        (vec![bulb("11"), shade([0.5, 2.5], 0.7)], "A circle contains an odd digit. A square contains an even digit.", "odd-even.odd.r1c1,odd-even.even.r1c3"),
        (vec![shade([1.5, 1.5], 3.0)], "The orange cells are a magic square.", "magic-square.r1c1r1c2r1c3r2c1r2c2r2c3r3c1r3c2r3c3"),
        (vec![shade([0.5, 0.5], 1.0), shade([4.5, 4.5], 1.0)], "The shaded areas are clones.", "clone.r1c1r5c5"),
        (vec![text([-0.5, 2.5], "9"), arrow(json!([[-0.3, 2.3], [-0.1, 2.1]]))], "A clue outside the grid shows the sum of its diagonal.", "little-killer.9.r1c2r2c1"),
        (vec![text([0.5, 9.5], "3")], "Skyscraper rules apply.", "skyscraper.3.r1c9r1c8r1c7r1c6r1c5r1c4r1c3r1c2r1c1"),
        (vec![], "Cells a knight's move apart cannot contain the same digit.", "anti-knight"),
    ]
}

#[test]
fn the_usual_drawings_become_clues_and_leave_only_guesses_in_doubt() {
    let mut wrong = Vec::new();
    for (parts, words, clues) in usual_drawings() {
        let puzzle = open(&drawn(&parts, words, None));
        let guesses: Vec<String> = api::guesses(&puzzle).into_iter().map(|it| it.name).collect();
        let is_guess = !parts.iter().any(|part| part.0 == "cages");
        let found = (rules_of(&puzzle), puzzle.decoration.len(), !guesses.is_empty());
        if found != (clues.into(), 0, is_guess) || puzzle.unread != guesses {
            wrong.push(format!("{words} => {found:?} {:?}", puzzle.unread));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn words_with_a_twist_stay_unread() {
    let killer = [cage(json!([[0, 0], [0, 1]]), "8")];
    for twist in [
        "Digits in a cage sum to one more than its total.",
        "Digits in a cage do not sum to 7.",
        "One cage is lying.",
        "Adjacent digits do not sum to 10.",
        "Digits increase along a thermometer.",
        "笼子里的数字相乘。",
    ] {
        let puzzle = open(&drawn(&killer, &format!("A cage shows its sum. {twist}"), None));
        assert!(puzzle.unread.contains(&"rules".into()), "{twist}");
    }
}

#[test]
fn the_setters_solution_chooses_a_rule_and_drops_a_colour_that_breaks_it() {
    let words = "One colour of line is a renban. The other has a secret.";
    // The first is 3, 4, 5. Of the two others, the first would be a renban too.
    let lines = [stroke("#09f", "91 93"), stroke("#f90", "14 16"), stroke("#f90", "21 23")];
    let puzzle = open(&drawn(&lines, words, Some(EASY_SOLUTION)));
    assert_eq!((&*rules_of(&puzzle), puzzle.decoration.len()), ("renban.r9c1r9c2r9c3", 2));
    assert_eq!(puzzle.unread, ["rules", "lines"]);
    assert_eq!(puzzle.rules.constraints[0].colour.unwrap().name(), "blue");
    assert_eq!(line(puzzle.setters_solution().unwrap()), EASY_SOLUTION);
    assert!(puzzle.caveat().unwrap().to_string().contains("Hints use only"));
}

#[test]
fn a_white_halo_goes_with_the_line_that_it_lay_under() {
    let parts = [stroke("#fff", "11 13"), stroke("#f067f0", "11 13"), text([4.5, 4.5], "A")];
    let puzzle = open(&drawn(&parts, "A pink line is a renban.", None));
    assert_eq!((&*rules_of(&puzzle), puzzle.decoration.len()), ("renban.r1c1r1c2r1c3", 1));
}

#[test]
fn rules_are_understood_only_if_they_lead_to_the_setters_solution_alone() {
    let with = |givens: &str, rules: &str| {
        let mut object = drawn(&[text([4.5, 4.5], "🎂")], rules, Some(EASY_SOLUTION));
        object["cells"] = board(givens, 0)["cells"].clone();
        open(&object)
    };
    let understood = with(EASY, "Happy birthday!");
    assert_eq!((understood.unread.len(), understood.decoration.len()), (0, 1));
    assert_eq!(with(&EASY.replace('8', "."), "Happy birthday!").unread, ["rules", "overlays"]);
    assert_eq!(open(&drawn(&[], "", Some(EASY_SOLUTION))).unread, ["unproven"]);
}

#[test]
fn a_key_of_f_puzzles_that_the_solution_breaks_means_something_else() {
    let link = |ruleset: &str| {
        let object = json!({ "size": 9, "grid": vec![vec![json!({}); 9]; 9], "ruleset": ruleset,
            "solution": EASY_SOLUTION, "thermometer": [{ "lines": [["R2C6", "R3C7", "R4C6"]] }, { "lines": [["R1C1", "R1C2"]] }],
            "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "8" }] });
        load(&object.to_string()).puzzle
    };
    let puzzle = link("Thermometers count backwards.");
    assert_eq!((&*rules_of(&puzzle), puzzle.decoration.len()), ("8r1c1r1c2", 4));
    assert_eq!(puzzle.unread, ["ruleset", "drawing"]);
}

#[test]
fn a_guess_is_confirmed_changed_or_dropped() {
    let puzzle = open(&drawn(&[stroke("#f067f0", "11 13"), stroke("#67f067", "31 33")], "", None));
    assert_eq!(puzzle.unread, ["guess:renban:purple", "guess:whispers:green"]);
    assert!(api::guesses(&puzzle)[0].rules.contains(&"zipper"));
    let settled = |rule| {
        let mut puzzle = puzzle.clone();
        api::settle_guess(&mut puzzle, "guess:whispers:green", Some("whispers")).unwrap();
        api::settle_guess(&mut puzzle, "guess:renban:purple", rule).unwrap();
        (
            rules_of(&puzzle).replace("whispers.r3c1r3c2r3c3", "W"),
            puzzle.decoration.len(),
            puzzle.unread,
        )
    };
    assert_eq!(settled(Some("renban")), ("renban.r1c1r1c2r1c3,W".into(), 0, vec![]));
    assert_eq!(settled(Some("zipper")), ("W,zipper.r1c1r1c2r1c3".into(), 0, vec![]));
    assert_eq!(settled(None), ("W".into(), 1, vec!["drawing".into()]));
}

#[test]
fn a_margin_is_no_part_of_the_grid() {
    let mut object = board(EASY, 1);
    object["cells"][1][0] = json!({ "value": 0 });
    object["metadata"] = json!({ "rules": "Sandwich rules apply.", "norowcol": true });
    let puzzle = open(&object);
    assert_eq!(
        (line(&puzzle.givens), &puzzle.unread[..]),
        (EASY.into(), &["guess:sandwich".to_owned()][..])
    );
    assert!(rules_of(&puzzle).starts_with("sandwich.0.r1c1r1c2"));
    object["regions"] = json!([]);
    object["cells"].as_array_mut().unwrap().pop();
    assert_refused(&[(pack(&object.to_string()), "10×11")]);
}

#[test]
fn every_way_to_bring_the_data_is_read_and_a_short_link_says_where_it_is() {
    let json = board(EASY, 0).to_string();
    let data = lz_str::compress_to_base64(&json);
    let short = json
        .replace("\"cells\"", "ce")
        .replace("\"value\"", "v")
        .replace("{}", "")
        .replace('"', "'");
    let noted = short.replacen('{', "{ca:[{v:'title: Jo\\'s \\u0026 <table>'}],u:[{c2:#F}],", 1);
    assert_read(
        &[
            format!("sudokupad.app/ctc{data}?setting-nogrid=1"),
            format!("https://app.crackingthecryptic.com/sudoku/scl{data}"),
            format!("https://beta.sudokupad.app/?puzzleid=scl{}", data.replace('/', "%2F")),
            format!("sudokupad://puzzle/scl{data}"),
            format!("scl{data}"),
            pack(&short),
            noted.clone(),
            json,
        ],
        &[EASY],
    );
    assert_eq!(load(&noted).puzzle.title.unwrap(), "Jo's & <table>");
    let address = |name| format!("Open https://sudokupad.app/api/puzzle/{name},");
    assert_refused(&[
        ("https://sudokupad.app/abcde12345?setting-x=1", &address("abcde12345")),
        ("Try https://sudokupad.app/jo/ctc-one.", &address("jo/ctc-one")),
        ("https://app.crackingthecryptic.com/sudoku/scl4Bq9", &address("scl4Bq9")),
        ("https://sudokupad.app/a/../../b", &address("a/%2E%2E/%2E%2E/b")),
    ]);
}

#[test]
fn decoration_is_data_and_travels_with_its_puzzle() {
    let markup = "<script>alert(1)</script>";
    let curve = json!({ "d": "M64 64Q128 0 192,64a32 32 0 1 0-64 0", "color": "url(https://example.org/)" });
    let broken = json!({ "d": "M0 0\"/><image href=\"x", "color": "#f00", "wayPoints": [] });
    let parts =
        [text([0.5, 0.5], markup), ("lines", curve), ("lines", broken), cage(json!([[1, 1]]), "A")];
    let mut object = drawn(&parts, "", None);
    object["metadata"]["bgimage"] = "https://example.org/a.png".into();
    let reading = load(&pack(&object.to_string()));
    assert_eq!(reading.puzzle.decoration[0].path, "M1 1Q2 0 3 1a0.5 0.5 0 1 0 -1 0");
    assert_eq!(reading.puzzle.unread, ["bgimage", "lines", "overlays", "cages"]);
    let options = ConvertOptions { to: Some("svg".into()) };
    let svg = api::convert_reading(&reading, &options, &mut Budget::unlimited()).unwrap();
    assert!(
        svg.contains("&lt;script&gt;") && !svg.contains("example.org") && !svg.contains("<image")
    );
    assert_survives(&pack(&object.to_string()));
    let document = format!(
        r#"{{"version":1,"size":9,"givens":"{EASY}","decoration":[{{"path":"M0 0\"/>"}}]}}"#
    );
    assert_refused(&[(document, "“decoration”")]);
}

/// What the link fuzzer checks: no panic, and whatever is read survives a document and a link.
fn assert_survives(text: &str) -> bool {
    let Ok(Reading { puzzle, .. }) = format::read_text(text, None).into_only() else {
        return false;
    };
    for format in [Format::Json, Format::Link] {
        assert_eq!(
            read_one(&format::write(&puzzle, format).unwrap()).as_ref(),
            Ok(&puzzle),
            "{text}"
        );
    }
    api::picture(&puzzle, &[]);
    api::guesses(&puzzle);
    true
}

/// Changes one value somewhere within another.
fn damage(value: &mut Value, random: &mut Random) {
    let mut inner: Vec<&mut Value> = match value {
        Value::Array(list) if random.random_bool(0.9) => list.iter_mut().collect(),
        Value::Object(keys) if random.random_bool(0.95) => keys.values_mut().collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() {
        let at = random.random_range(0..inner.len());
        return damage(inner[at], random);
    }
    let odd = json!([
        0,
        -1,
        0.5,
        3,
        8.5,
        9,
        64,
        -0.3,
        1e9,
        "",
        "7",
        "V",
        "é\n",
        "#0",
        null,
        true,
        [],
        {},
        [[0.5, 0.5], [0.5, 0.5]]
    ]);
    *value = odd[random.random_range(0..odd.as_array().unwrap().len())].clone();
}

#[test]
fn damaged_drawings_never_panic() {
    let rounds = std::env::var("SHUDU_FUZZ_ROUNDS").map_or(400, |it| it.parse().unwrap());
    let (drawings, random) = (usual_drawings(), &mut random(29));
    let indexes: Vec<usize> = (0..drawings.len()).collect();
    let mut opened = 0;
    for _ in 0..rounds {
        let [one, other] = [0; 2].map(|_| &drawings[pick(&indexes, random).unwrap()]);
        let solution = random.random_bool(0.3).then_some(EASY_SOLUTION);
        let mut object =
            drawn(&[&one.0[..], &other.0].concat(), &[one.1, other.1].join(" "), solution);
        (0..4).for_each(|_| damage(&mut object, random));
        opened += usize::from(assert_survives(&object.to_string()));
    }
    assert!(opened > rounds / 3, "{opened}");
}

#[test]
fn the_small_cases_give_what_they_should() {
    for name in [
        "fpuz-margin.txt",
        "fpuz-other-key.txt",
        "scl-slash-scf.txt",
        "scl-usual-drawing.txt",
        "scl-videos.txt",
    ] {
        let answer = answer(case(name));
        assert_eq!(
            (&answer["verdict"], &answer["solution"]),
            (&json!("unique"), &json!(SOLVED)),
            "{name}"
        );
    }
    let read = |name| format::read(&case(name), None).into_only().unwrap();
    for (name, unread, rules, has_fog) in [
        ("fpuz-fog-triggers.json", "", "", true),
        ("scl-fog-triggers.txt", "", "", true),
        ("fpuz-other-key.txt", "", "", false),
        ("fpuz-marked-line-without-its-key.json", "line", "4r1c1r1c2", false),
        ("scf-rule-without-star.txt", "", "diagonal", false),
        ("scl-given-zero.txt", "givens", "", false),
        ("scl-global.txt", "", "anti-knight", false),
        ("scl-norowcol.txt", "norowcol", "", false),
        ("scl-short-title.txt", "", "", false),
        ("scl-videos.txt", "", "", false),
    ] {
        let Reading { puzzle, has_fog: found, .. } = read(name);
        assert_eq!(
            (&*puzzle.unread.join(","), &*rules_of(&puzzle), found),
            (unread, rules, has_fog),
            "{name}"
        );
    }
    assert_eq!(read("scf-star-in-title.txt").puzzle.title.unwrap(), "Five*star");
    assert_eq!(read("scl-short-title.txt").puzzle.title.unwrap(), "Sample a");
    let diagnosis = shudu("diagnose", case("killer-usual-words.txt")).out;
    assert!(diagnosis.contains("r1c4") && diagnosis.contains("12"), "{diagnosis}");
}

#[test]
fn an_answer_that_was_left_in_the_grid_is_no_progress() {
    let cell = |(given, digit): (char, char)| json!({ "value": digit.to_digit(10), "given": given != '.' });
    let cells: Vec<Value> = EASY.chars().zip(EASY_SOLUTION.chars()).map(cell).collect();
    let reading =
        load(&json!({ "size": 9, "grid": cells.chunks(9).collect::<Vec<_>>() }).to_string());
    assert_eq!(
        (reading.entries, line(&reading.puzzle.solution.unwrap())),
        (None, EASY_SOLUTION.into())
    );
}

/// What SudokuPad is given for a puzzle.
fn written(puzzle: &Puzzle) -> Value {
    let link = api::sudokupad_link(puzzle, None).unwrap();
    let data = link.split_once("fpuzzles").unwrap().1;
    let data = percent_encoding::percent_decode_str(data).decode_utf8_lossy();
    serde_json::from_str(&String::from_utf16_lossy(&lz_str::decompress_from_base64(&data).unwrap()))
        .unwrap()
}

#[test]
fn sudokupad_is_given_what_it_needs_to_show_the_same_puzzle() {
    let of = |name| written(&format::read(&case(name), None).into_only().unwrap().puzzle);
    let all = |list: &Value, key: &str| -> Value {
        list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
    };
    assert_eq!(of("write-candidates.json")["grid"][0][0]["centerPencilMarks"], json!([1, 2]));
    assert_eq!(of("write-indexing.json")["cage"][0]["fromConstraint"], "Column Indexer");
    let outside = of("write-outside-clues.json");
    assert_eq!(all(&outside["circle"], "cells"), json!([["R2C0"]]));
    assert_eq!(all(&outside["rectangle"], "cells"), json!([["R3C0"]]));
    let region = of("write-small-extra-region.json");
    assert_eq!(
        (&region["killercage"], region.get("extraregion")),
        (&json!([{ "cells": ["R1C2", "R2C1"] }]), None)
    );
    assert_eq!(all(&of("write-two-clones.json")["cage"], "value"), json!(["A", "A", "B", "B"]));
    let whispers = of("write-two-whispers.json");
    assert_eq!(all(&whispers["text"], "value"), json!(["W3", "W2"]));
    assert_ne!(whispers["line"][0]["outlineC"], whispers["line"][1]["outlineC"]);
    let solved = Puzzle { solution: Some(classic(EASY_SOLUTION).givens), ..classic(EASY) };
    assert_eq!(load(&api::sudokupad_link(&solved, None).unwrap()).puzzle, solved);
}

#[test]
fn a_document_that_quotes_abridged_text_stays_a_document() {
    let text = r#"{"version":1,"size":4,"givens":"1...............","title":"id:'a',ce:[[,"}"#;
    let puzzle = shudu::internals::format::read_one(text).unwrap();
    assert_eq!(puzzle.title.as_deref(), Some("id:'a',ce:[[,"));
}
