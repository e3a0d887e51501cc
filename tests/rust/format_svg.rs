//! `convert --to svg`.

use crate::support::EASY;
use crate::support::command::shudu;
use quick_xml::events::Event;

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
        let at = |key| str::split(element, key).nth(1)?.split('.').next()?.parse::<usize>().ok();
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
    assert!(picture.contains(r##"fill="#1556b8">3<"##) && picture.contains("M65 5L65 55"));
    assert!(picture.contains("<title>&lt;b&gt;&amp; · Sudoku</title>"));
}

#[test]
fn diagonals_and_windows_are_drawn_and_a_rule_with_no_shape_is_named() {
    let under = |rules| svg(&format!("#p={}&rules={rules}", "0".repeat(81)));
    let diagonal = under("diagonal");
    assert!(diagonal.contains("M0 0L540 540") && diagonal.contains("M540 0L0 540"));
    let squares = |picture: String| picture.matches("h60v60").count();
    assert_eq!((squares(under("windoku")), squares(under("disjoint"))), (81 + 36, 81));
    assert!(under("anti-knight").contains("Sudoku · anti-knight"));
}

#[test]
fn a_clue_that_it_cannot_draw_is_refused_by_name() {
    let run = shudu("convert --to svg", "#p=1000003004000002&constraints=thermo.r1c2r1c3,end");
    assert!(run.status != 0 && !run.out.contains("<svg"));
    assert!((run.out + &run.err).contains("cannot draw the rule “thermo”"));
}
