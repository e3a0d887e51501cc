//! `convert --to svg`.

use crate::support::EASY;
use crate::support::clues::any_constraint;
use crate::support::command::shudu;
use crate::support::random::random;
use quick_xml::events::Event;
use shudu::internals::format::{self, Format};
use shudu::internals::grid::Digit;
use shudu::internals::puzzle::{Puzzle, Rules};
use shudu::internals::rules::{ALL, Place};

/// The picture of a puzzle, which must be well-formed XML on one line.
fn svg(puzzle: &str) -> String {
    let run = shudu("convert --to svg", puzzle);
    assert_eq!((run.status, run.lines().len()), (0, 1), "{}", run.err);
    let mut reader = quick_xml::Reader::from_str(&run.out);
    while reader.read_event().unwrap() != Event::Eof {}
    run.out
}

/// Each text of a picture with its cell, counted from 0.
fn texts(svg: &str) -> Vec<(usize, usize, &str)> {
    let text = |element| -> Option<_> {
        let at =
            |key| str::split(element, key).nth(1)?.split(['.', '"']).next()?.parse::<usize>().ok();
        Some((at(" y=\"")? / 60, at(" x=\"")? / 60, element.split(['>', '<']).nth(1)?))
    };
    svg.split("<text").skip(1).map(|element| text(element).unwrap()).collect()
}

#[test]
fn each_given_stands_in_its_cell() {
    let givens = (0..81).map(|cell| (cell / 9, cell % 9, &EASY[cell..=cell]));
    assert_eq!(texts(&svg(EASY)), givens.filter(|it| it.2 != ".").collect::<Vec<_>>());
}

#[test]
fn a_link_brings_its_digits_marks_and_cages_and_its_title_as_text() {
    let picture = svg("#p=1000003004000002&cages=5r1c2r1c3-end&title=%3Cb%3E%26\
         &entries=0300000000000000&marks=00a0000000000000");
    let first = [(0, 1, "5"), (0, 0, "1"), (0, 1, "3"), (0, 2, "2"), (0, 2, "4")];
    assert_eq!(texts(&picture)[..5], first);
    assert!(picture.contains(r##"fill="#1556b8">3<"##) && picture.contains("stroke-dasharray"));
    assert!(picture.contains("<title>&lt;b&gt;&amp; · Sudoku</title>"));
}

#[test]
fn diagonals_and_windows_are_drawn_and_a_rule_with_no_shape_is_named() {
    let under = |rules| svg(&format!("#p={}&rules={rules}", "0".repeat(81)));
    let diagonal = under("diagonal");
    assert!(diagonal.contains("M0 0L9 9") && diagonal.contains("M0 9L9 0"));
    let squares = |picture: String| picture.matches("h1v1").count();
    assert_eq!((squares(under("windoku")), squares(under("disjoint"))), (36, 0));
    assert!(under("anti-knight").contains("Sudoku · anti-knight"));
}

#[test]
fn every_rule_with_cells_is_drawn() {
    let blank = Puzzle::new(Rules::classic(9), vec![Digit::BLANK; 81]);
    let shapes =
        |picture: &str| picture.matches("<path").count() + picture.matches("<text").count();
    let (random, mut documents) = (&mut random(1), format::one_line(&blank));
    for &rule in ALL.iter().filter(|rule| rule.form.place != Place::Grid) {
        let mut puzzle = blank.clone();
        while puzzle.rules.add(any_constraint(rule, blank.grid(), random)).is_err() {}
        documents += &format!(
            "
{}",
            format::write(&puzzle, Format::Json).unwrap()
        );
    }
    let run = shudu("convert --to svg", &documents);
    assert_eq!((run.status, run.lines().len()), (0, documents.lines().count()), "{}", run.err);
    for (picture, document) in run.lines().iter().zip(documents.lines()).skip(1) {
        assert!(shapes(picture) > shapes(run.lines()[0]), "{document}");
    }
}
