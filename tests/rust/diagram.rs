//! The step that a diagram names.

use crate::support::reasoning::generated;
use crate::support::{EASY, classic, digits};
use shudu::internals::api::{self, Diagram, DiagramOptions, StepRequest, Work};
use shudu::internals::explain::Level;
use shudu::internals::grid::{Cell, Digit};
use shudu::internals::solve::Budget;

const HARD: &str =
    "..2.6.9.........5...58.1...3..5...76.6..2..9.49...3..2...2.64...4.........9.5.7..";

fn diagram(line: &str, work: Work, step: &str) -> Result<Diagram, &'static str> {
    let request = StepRequest { work, ..StepRequest::default() };
    let options = DiagramOptions { step: Some(step.into()) };
    api::diagram(&classic(line), &request, &options, &mut Budget::unlimited()).map_err(|it| it.code)
}

fn position_of(diagram: &Diagram) -> Work {
    let (entries, marks) = (diagram.digits.clone(), diagram.candidates.clone());
    Work { entries: Some(entries), marks: Some(marks), removed: None }
}

#[test]
fn a_bare_puzzle_is_solved_until_the_step_applies_and_marks_fix_that_position() {
    let found = diagram(HARD, Work::default(), "XY-Wing").unwrap();
    assert_eq!(found.step.technique, "xy-wing");
    assert_ne!(found.digits, classic(HARD).givens);
    assert_eq!(diagram(HARD, position_of(&found), "xy-wing"), Ok(found));
}

#[test]
fn a_cell_and_a_digit_choose_among_the_instances() {
    for (name, cell, digit) in [("hidden-single:r1c6", 5, 8), ("hidden-single:5r3c7", 24, 5)] {
        let place = diagram(EASY, Work::default(), name).unwrap().step.place;
        assert_eq!((place[0].cell, place[0].digit), (Cell::new(cell), Digit::new(digit)));
    }
}

#[test]
fn each_listed_step_is_found_again_by_its_address() {
    let budget = &mut Budget::unlimited();
    let wing = diagram(HARD, Work::default(), "xy-wing").unwrap();
    let killer = generated("killer", 6, Level::Hard, 0).puzzle;
    for (puzzle, work) in [(classic(HARD), position_of(&wing)), (killer, Work::default())] {
        let mut request = StepRequest { work, ..StepRequest::default() };
        let listed = api::steps(&puzzle, &request, budget).unwrap();
        request.work.marks = Some(listed.candidates);
        assert!(listed.steps.len() > 30);
        for step in listed.steps.iter().step_by(listed.steps.len() / 30) {
            let options = DiagramOptions { step: Some(step.address.clone()) };
            assert_eq!(api::diagram(&puzzle, &request, &options, budget).unwrap().step, *step);
        }
    }
}

#[test]
fn a_step_that_is_not_there_is_refused() {
    let start = diagram(EASY, Work::default(), "next").unwrap();
    assert_eq!(start.digits, classic(EASY).givens);
    assert_eq!(diagram(EASY, position_of(&start), "last-digit"), Err("diagram_not_here"));
    assert_eq!(diagram(EASY, Work::default(), "innies"), Err("diagram_nowhere"));
    for name in ["x-wong", "x-wing:r10c1", "x-wing:7", "x-wing:ér1c1", ""] {
        assert_eq!(diagram(EASY, Work::default(), name), Err("diagram_unknown_step"), "{name}");
    }
    let wrong =
        Work { entries: Some([digits("001"), vec![Digit::BLANK; 78]].concat()), ..Work::default() };
    assert_eq!(diagram(EASY, wrong, "next"), Err("hint_mistake"));
}
