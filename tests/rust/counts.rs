//! Published numbers of grids.

use shudu::internals::grid::Digit;
use shudu::internals::puzzle::{Boxes, Layout, Puzzle, Rules};
use shudu::internals::solve::{self, Budget, End, Goal, general};

fn with_first_row(rules: Rules, given: usize) -> Puzzle {
    let digit = |cell: usize| if cell < given { Digit::from_index(cell) } else { Digit::BLANK };
    Puzzle::new(rules.clone(), (0..rules.cell_count()).map(digit).collect())
}

fn count(puzzle: &Puzzle) -> u64 {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let (candidates, goal) = (puzzle.starting_candidates(), Goal::count(u64::MAX));
    let found = solve::search(&layout, &candidates, goal, &mut Budget::unlimited());
    assert_eq!(found.end, End::Exhausted);
    let learning = general::search_with_patience(
        &layout.problem(),
        &candidates,
        goal,
        0,
        &mut Budget::unlimited(),
    );
    assert_eq!(learning, found);
    found.count
}

#[test]
fn sudoku_grids() {
    assert_eq!(count(&with_first_row(Rules::classic(4), 0)), 288);
    assert_eq!(count(&with_first_row(Rules::classic(6), 6)), 39_168);
    assert_eq!(count(&with_first_row(Rules::classic(6), 0)), 28_200_960);
}

#[test]
fn turned_boxes_give_as_many_grids() {
    let rules = Rules { boxes: Boxes::Shape { height: 3, width: 2 }, ..Rules::classic(6) };
    assert_eq!(count(&with_first_row(rules, 2)), 28_200_960 / (6 * 5));
}

#[test]
fn latin_squares() {
    assert_eq!(count(&with_first_row(Rules::latin(4), 0)), 576);
    assert_eq!(count(&with_first_row(Rules::latin(5), 0)), 161_280);
}

#[test]
fn a_count_of_the_largest_grid_runs_out_of_budget_without_overflowing() {
    let puzzle = with_first_row(Rules::classic(25), 0);
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let (goal, mut budget) = (Goal::count(u64::MAX), Budget::of_work(2_000_000));
    let found = solve::search(&layout, &puzzle.starting_candidates(), goal, &mut budget);
    assert_eq!(found.end, End::OutOfBudget);
    assert!((1..1 << 40).contains(&found.count));
}

#[test]
fn a_running_count_can_be_watched() {
    for rules in [Rules::classic(9), Rules::latin(7)] {
        let (so_far, layout) = (std::cell::Cell::new(0), Layout::compile(&rules).unwrap());
        let start =
            Puzzle::new(rules, vec![Digit::BLANK; layout.cell_count()]).starting_candidates();
        let has_some = || so_far.get() > 0;
        let budget = &mut Budget::until(&has_some).counting_in(&so_far);
        let found = solve::search(&layout, &start, Goal::count(u64::MAX), budget);
        assert_eq!(found.end, End::OutOfBudget);
        assert!((1..=found.count).contains(&so_far.get()));
    }
}
