//! What holds for all puzzles and all bytes: round trips, streaming, limits, and no panic.

use crate::support::random::random;
use crate::support::text::*;
use crate::support::{EASY, EASY_SOLUTION, classic, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::RngExt;
use rand::seq::SliceRandom;
use shudu::internals::format::{self, Format, Piece, Reading, Splitter, TEXT_LIMIT, read_one};
use shudu::internals::grid::{Cell, Digit, DigitSet, Symbols};
use shudu::internals::puzzle::{Boxes, Layout, Puzzle, Rules};
use std::sync::LazyLock;

/// Puzzles of every size and alphabet, from empty to full, now and then with clashing givens.
fn plain_puzzles() -> impl Strategy<Value = Puzzle> {
    let shares = select(vec![0.0, 0.003, 0.02, 0.1, 0.4, 0.98, 1.0]);
    let sizes = prop_oneof![4..=25usize, select(vec![4, 6, 9, 10, 16, 25])];
    (sizes, select(Symbols::ALL.to_vec()), shares, any::<u64>()).prop_map(
        |(size, symbols, share, seed)| {
            let mut rng = random(seed);
            let mut order: Vec<usize> = (0..size).collect();
            if seed % 4 != 0 {
                order.shuffle(&mut rng);
            }
            let mut digit = |cell: usize| match rng.random_bool(share) {
                true if seed % 5 == 0 => rng.random_range(1..=size),
                true => order[(cell / size + cell) % size] + 1,
                false => 0,
            };
            let givens = (0..size * size).map(|cell| Digit::new(digit(cell) as u8)).collect();
            Puzzle { symbols, ..Puzzle::new(Rules::classic(size), givens) }
        },
    )
}

fn random_sets(puzzle: &Puzzle, seed: u64) -> Vec<DigitSet> {
    let mut rng = random(seed);
    let mut open = || {
        DigitSet::from_bits(rng.random::<u32>() & rng.random::<u32>())
            & DigitSet::all(puzzle.size())
    };
    puzzle
        .givens
        .iter()
        .map(|&given| if given.is_blank() { open() } else { DigitSet::only(given) })
        .collect()
}

/// Plain puzzles with any rules added, flawed ones too.
fn ruled_puzzles() -> impl Strategy<Value = Puzzle> {
    (plain_puzzles(), any::<[bool; 4]>(), 0..4, any::<u64>()).prop_map(
        |(mut puzzle, flags, boxes, seed)| {
            let (size, mut rng) = (puzzle.size(), random(seed));
            let rules = &mut puzzle.rules;
            rules.boxes = match (boxes, rules.boxes.clone()) {
                (0, _) => Boxes::None,
                (1, Boxes::Shape { height, width }) => {
                    Boxes::Shape { height: width, width: height }
                }
                (2, _) => Boxes::Regions(
                    (0..size * size).map(|_| rng.random_range(0..size) as u8).collect(),
                ),
                (_, usual) => usual,
            };
            for (name, _) in ["diagonal", "windoku"].iter().zip(flags).filter(|pair| pair.1) {
                rules.add_named(name).unwrap();
            }
            for _ in 0..if flags[2] { size } else { 0 } {
                let cells = (0..rng.random_range(1..5))
                    .map(|_| Cell::new(rng.random_range(0..size * size)))
                    .collect();
                rules.add_cage(cells, rng.random_range(0..1200)).unwrap();
            }
            puzzle.candidates = flags[3].then(|| random_sets(&puzzle, seed));
            puzzle
        },
    )
}

/// What each cell may hold once the givens' peers are ruled out.
fn open_candidates(puzzle: &Puzzle) -> Vec<DigitSet> {
    let layout = Layout::unchecked(&puzzle.rules);
    let sets = puzzle.grid().cells().zip(puzzle.starting_candidates());
    sets.map(|(cell, set)| set & layout.allowed(&puzzle.givens, cell)).collect()
}

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let folders = ["formats", "reading"]
        .map(|name| format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR")));
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("expected.tsv"));
    paths.sort();
    let mut samples: Vec<_> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    let cages = r#""cages":[{"sum":3,"cells":["r1c1"]}]"#;
    samples.push(format!("{{\"version\":1,\"size\":9,\"givens\":\"{EASY}\",{cages}}}\n").into());
    samples.push(format!("#p={EASY}&cages=3r1c1r1c2-end&entries={EASY}\n").into());
    let row = "<tr><td>1</td><td>&nbsp;</td><td><input value='2'></td><td></td></tr>\n";
    samples.push(format!("<table>\n{}</table>\n", row.repeat(4)).into());
    samples.push("\\textbf{1} & & \\color{red}2 & \\\\ \\hline\n".repeat(4).into());
    let seeds = include_str!("../../fuzz/seeds.txt").lines();
    let starts = |seed: &str| match seed.as_bytes() {
        [b'0', b'0', ..] => "#p=",
        [b'0' | b'l', ..] => "4:",
        _ => "",
    };
    samples.extend(seeds.map(|seed| format!("{}{seed}\n", starts(seed)).into_bytes()));
    samples
});

/// Samples run together, with stretches cut out, repeated, or replaced by odd bytes.
fn damaged_texts() -> impl Strategy<Value = Vec<u8>> {
    let odd = "\n|\r|\n\n|[|]|{|(|\"|:|,|\t| |#|0|-|+|%|x|é|…|<game |<table>|<tr>|</table>|&|\\|[Puzzle]\n|# symbols=hex\n";
    let mut odd: Vec<Vec<u8>> = odd.split('|').map(Vec::from).collect();
    odd.extend([vec![], vec![b'|'], vec![0], vec![0xFF], vec![0xA3]]);
    let edits = prop::collection::vec((any::<Index>(), 0..40usize, select(odd), 0..4usize), 0..6);
    (prop::collection::vec(any::<Index>(), 1..4), edits).prop_map(|(samples, edits)| {
        let mut text: Vec<u8> =
            samples.iter().flat_map(|index| index.get(&SAMPLES).clone()).collect();
        for (place, length, odd, kind) in edits {
            let start = place.index(text.len() + 1);
            let end = (start + if kind < 2 { length } else { kind - 2 }).min(text.len());
            let new = if kind == 0 { text[start..end].repeat(2) } else { odd };
            text.splice(start..end, new);
        }
        text
    })
}

fn check_any_bytes(text: &[u8], chunk: usize) {
    let whole = puzzles(format::read(text, None).items);
    // An old encoding is told from the first chunk.
    let is_unicode = str::from_utf8(text).is_ok() || text.starts_with(b"\xFF\xFE");
    assert_eq!(streamed(text, if is_unicode { chunk } else { text.len().max(1) }), whole);
    for (_, puzzle) in whole {
        match puzzle {
            Ok(puzzle) => {
                assert_eq!(puzzle.givens.len(), Layout::unchecked(&puzzle.rules).cell_count());
                assert!(puzzle.givens.iter().all(|&digit| usize::from(digit) <= puzzle.size()));
                for format in [Format::Json, Format::Link] {
                    assert_eq!(
                        read_one(&format::write(&puzzle, format).unwrap()).as_ref(),
                        Ok(&puzzle)
                    );
                }
            }
            Err(error) => {
                let sentence = error.to_string();
                let quotes_input =
                    error.args.iter().any(|(_, arg)| format!("{arg:?}").contains('{'));
                assert!(
                    sentence != error.code && (quotes_input || !sentence.contains('{')),
                    "{sentence}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_reads_back(puzzle in plain_puzzles()) {
        for format in Format::ALL {
            let text = format::write(&puzzle, format).unwrap();
            let read = read_one(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            prop_assert!(read.givens == puzzle.givens && read.rules == puzzle.rules, "{}", text);
            prop_assert!(read.candidates.is_none(), "{}", text);
            // Lines and arrays have symbols of their own, and small numbers are the standard ones.
            let keeps_symbols = !matches!(format, Format::Line | Format::Array) && puzzle.given_count() > 0;
            if keeps_symbols && puzzle.symbols != Symbols::Numbers {
                prop_assert!(read.symbols == puzzle.symbols, "{}", text);
            }
        }
    }

    #[test]
    fn a_format_holds_the_whole_puzzle_or_refuses(puzzle in ruled_puzzles()) {
        for format in Format::ALL {
            match format::write(&puzzle, format).map(|text| (read_one(&text), text)) {
                Ok((read, _)) if format == Format::Json => prop_assert_eq!(read.as_ref(), Ok(&puzzle)),
                Ok((read, text)) => {
                    let read = read.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
                    prop_assert!(read.givens == puzzle.givens && read.rules == puzzle.rules, "{}", text);
                    prop_assert!(open_candidates(&read) == open_candidates(&puzzle), "{}", text);
                }
                Err(error) => {
                    let is_plain = puzzle.rules == Rules::classic(puzzle.size()) && puzzle.candidates.is_none();
                    prop_assert!(format != Format::Json && !is_plain && error.to_string().contains(format.name()));
                }
            }
        }
    }

    #[test]
    fn a_link_reads_back(puzzle in ruled_puzzles(), seed in any::<u64>()) {
        let marks = random_sets(&puzzle, seed);
        let entries = marks.iter().map(|set| set.single().unwrap_or(Digit::BLANK)).collect();
        let mut reading = Reading::with_work(puzzle, entries, marks);
        reading.names_its_rules = true;
        let link = format::fragment(&reading);
        prop_assert_eq!(format::read(link.as_bytes(), None).into_only(), Ok(reading));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn damaged_samples_read_alike_whole_and_streamed(text in damaged_texts(), chunk in 1..300usize) {
        check_any_bytes(&text, chunk);
    }

    #[test]
    fn runs_of_bare_lines_read_alike_whole_and_streamed(
        runs in prop::collection::vec((0..6_usize, 0..8_usize), 1..5),
        chunk in 200..2000_usize,
    ) {
        let breaks = ["", "\n", "# anti-knight\n", "\r\n", EASY, &EASY[1..], EASY_SOLUTION, "x"];
        let run = |(count, end): (usize, usize)| format!("{EASY}\n").repeat(count) + breaks[end] + "\n";
        check_any_bytes(runs.into_iter().map(run).collect::<String>().as_bytes(), chunk);
    }

    #[test]
    fn no_bytes_panic(bytes in prop::collection::vec(any::<u8>(), 0..200), chunk in 1..9usize) {
        check_any_bytes(&bytes, chunk);
    }

    #[test]
    fn no_near_grid_panics(text in "([ |,.0-4A_-]{0,9}\n){0,14}") {
        check_any_bytes(text.as_bytes(), 7);
    }
}

#[test]
fn common_lists_stream_as_plain_pieces() {
    let record = format!("{EASY}\n");
    for (header, line) in [
        ("", record.clone()),
        ("\u{FEFF}", format!("{EASY}\r\n")),
        ("quizzes,solutions\n", format!("{EASY},{EASY_SOLUTION}\n")),
        ("# a list\n", format!("{EASY} # no. 1\n")),
    ] {
        let text = header.to_owned() + &line.repeat(100);
        let plain = Piece::Plain {
            line: 1 + header.matches('\n').count(),
            text: record.repeat(100).into(),
        };
        // The last line waits for what may follow it.
        let pieces = stream(text.as_bytes(), text.len());
        assert!(pieces.len() <= 2 && pieces.iter().all(|it| matches!(it, Piece::Plain { .. })));
        let items: Vec<_> = pieces.into_iter().flat_map(Piece::into_items).collect();
        assert_eq!(items, plain.into_items());
    }
}

#[test]
fn a_whole_puzzle_comes_out_at_the_pause_after_its_line() {
    let document = format::write(&classic(EASY), Format::Json).unwrap();
    let array = format::write(&classic(EASY), Format::Array).unwrap();
    let mut splitter = Splitter::new(None);
    for text in [
        EASY,
        &document,
        &array,
        "..2.24....41....",
        &format!("#p={EASY}"),
        &EASY[1..],
        &plain_rows(),
    ] {
        let pieces = [splitter.push(format!("{text}\n").as_bytes()), splitter.pause()].concat();
        assert_eq!(pieces.iter().map(Piece::count).sum::<usize>(), 1, "{text}");
    }
    assert_eq!(splitter.finish(), []);
}

#[test]
fn a_pause_lets_out_a_complete_grid_and_nothing_less() {
    let rows = plain_rows();
    let header = format!("123456789\n{}", &rows[..80]);
    for (text, count) in [
        (&*rows, 1),
        ("1....2....3.....\n", 1),
        (&rows[..80], 0),
        (&header, 0),
        ("................\n", 0),
    ] {
        let mut splitter = Splitter::new(None);
        assert_eq!(splitter.push(text.as_bytes()), []);
        assert_eq!(splitter.pause().iter().map(Piece::count).sum::<usize>(), count, "{text}");
    }
}

#[test]
fn limits_are_named_and_a_batch_goes_on_past_them() {
    let padded = |length: usize| format!("{EASY} #{}", "x".repeat(length - 83));
    let nested = |depth| format!("{}\"{EASY}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_read(&[padded(TEXT_LIMIT), nested(32)], &[EASY]);
    let bomb = lz_str::compress_to_base64(&" ".repeat(TEXT_LIMIT + 1));
    assert_refused(&[
        (padded(TEXT_LIMIT + 1), "limit of 1 MB"),
        (nested(33), "limit of 32"),
        ("[".repeat(TEXT_LIMIT), "limit of 32"),
        (format!("{EASY}\nhttps://f-puzzles.com/?load={bomb}\n{EASY}"), "limit of 1 MB"),
        (each(&rows(&"1".repeat(26 * 26), ".", " "), "@"), "25×25"),
    ]);
    let huge = format!("{{\"a\": [\n{}]}}", "1, 2,\n".repeat(TEXT_LIMIT / 5));
    let text = [padded(TEXT_LIMIT), padded(TEXT_LIMIT + 1), huge, EASY.into()].join("\n");
    let codes =
        streamed(text.as_bytes(), 5000).into_iter().map(|(_, puzzle)| puzzle.err().map(|e| e.code));
    assert_eq!(
        codes.collect::<Vec<_>>(),
        [None, Some("line_too_long"), Some("text_too_long"), None]
    );
}

#[test]
fn a_json_list_longer_than_a_text_is_streamed() {
    let count = TEXT_LIMIT / 70;
    let text = format!("[\n{}]\n", format!("  {{\"puzzle\": \"{EASY}\"}},\n").repeat(count));
    let expected: Vec<_> = (2..count + 2).map(|line| (line, Ok(classic(EASY)))).collect();
    assert!(streamed(text.as_bytes(), 1 << 16) == expected);
}
