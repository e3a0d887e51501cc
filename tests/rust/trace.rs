//! The plain backtracker and its five orders.

use crate::support::random::puzzles;
use crate::support::{
    EASY, EASY_SOLUTION, LATIN_SOLUTION, LATIN_SQUARE, classic, digits, oracle, seeded,
};
use proptest::prelude::*;
use shudu::SearchStatus;
use shudu::internals::api::{self, SearchOptions};
use shudu::internals::grid::{ByCell, Cell, Digit};
use shudu::internals::puzzle::{Layout, Puzzle, Rules};
use shudu::internals::solve::{self, Budget, Goal};
use shudu::internals::trace::{Move, Order, Trace, TraceStatus};

fn search(puzzle: &Puzzle, options: SearchOptions) -> shudu::Searched {
    api::search(puzzle, &options, &mut Budget::unlimited()).unwrap()
}

fn latin_square() -> Puzzle {
    Puzzle::new(Rules::latin(9), digits(LATIN_SQUARE))
}

#[test]
fn scan_makes_the_known_numbers_of_placements() {
    let reply = search(&latin_square(), SearchOptions::default());
    assert_eq!(
        (reply.placements, reply.solution.map(|it| it.to_string()).as_deref()),
        (21, Some(LATIN_SOLUTION))
    );
    let reply = search(&classic(EASY), SearchOptions::default());
    assert_eq!(
        (reply.placements, reply.solution.map(|it| it.to_string()).as_deref()),
        (4208, Some(EASY_SOLUTION))
    );
    assert_eq!(reply.backtracks, 4208 - 51);
}

#[test]
fn a_search_that_runs_out_is_stopped_and_not_exhausted() {
    let limited = |limit| {
        search(&classic(EASY), SearchOptions { limit: Some(limit), ..SearchOptions::default() })
    };
    assert_eq!(limited(4208.0).status, SearchStatus::Solved);
    let short = limited(4207.0);
    assert_eq!(
        (short.status, short.placements, short.solution),
        (SearchStatus::Stopped, 4207, None)
    );
    let late =
        api::search(&classic(EASY), &SearchOptions::default(), &mut Budget::of_work(100)).unwrap();
    assert_eq!((late.status, late.solution), (SearchStatus::Stopped, None));
}

#[test]
fn bad_options_are_refused_by_name() {
    let code =
        |options| api::search(&classic(EASY), &options, &mut Budget::unlimited()).unwrap_err().code;
    assert_eq!(
        code(SearchOptions { order: Some("spiral".into()), ..SearchOptions::default() }),
        "unknown_order"
    );
    for limit in [0.0, -1.0, 1.5, f64::NAN] {
        assert_eq!(
            code(SearchOptions { limit: Some(limit), ..SearchOptions::default() }),
            "bad_option"
        );
    }
}

#[test]
fn a_seed_gives_the_same_moves_on_every_machine() {
    let cells = |seed| -> Vec<usize> {
        let trace = Trace::new(&classic(&".".repeat(81)), Order::Random, seed).unwrap();
        trace.take(6).map(|step| step.cell.index()).collect()
    };
    assert_eq!(cells(1), [65, 59, 7, 60, 15, 46]);
    assert_ne!(cells(1), cells(2));
}

#[test]
fn advancing_in_slices_is_the_same_as_all_at_once() {
    let start = || api::start_trace(&classic(EASY), &SearchOptions::default()).unwrap();
    let mut sliced = start();
    let before = api::advance_trace(&mut sliced, 0);
    assert_eq!(
        (before.grid, before.last, before.status),
        (digits(EASY), None, TraceStatus::Running)
    );
    let first = api::advance_trace(&mut sliced, 1).last;
    assert_eq!(first, Some(Move { cell: Cell::new(2), digit: Digit::new(1), placed: true }));
    let end = (0..2000).map(|_| api::advance_trace(&mut sliced, 7)).last().unwrap();
    assert_eq!(end, api::advance_trace(&mut start(), usize::MAX));
    assert_eq!((end.status, end.grid), (TraceStatus::Solved, digits(EASY_SOLUTION)));
}

/// Whether `step` starts where the order's definition says, on a grid without cages or marks.
fn is_first_choice(order: Order, layout: &Layout, grid: &[Digit], step: Move) -> bool {
    let size = layout.size();
    let blanks = || grid.cells().filter(|&cell| grid[cell].is_blank());
    let legal = |cell| layout.allowed(grid, cell);
    let lowest = legal(step.cell).lowest() == Some(step.digit);
    let count = |digit| grid.iter().filter(|&&held| held == digit).count();
    let emptiness = |cell: Cell| {
        let (row, column) = (cell.index() / size, cell.index() % size);
        let in_row = blanks().filter(|other| other.index() / size == row).count();
        in_row.min(blanks().filter(|other| other.index() % size == column).count())
    };
    match order {
        Order::Scan => lowest && blanks().next() == Some(step.cell),
        Order::Random => lowest,
        Order::FrequentDigit => {
            Digit::all(size).map(count).filter(|&n| n < size).max() == Some(count(step.digit))
        }
        Order::FullestLine => lowest && blanks().map(emptiness).min() == Some(emptiness(step.cell)),
        Order::FewestCandidates => {
            lowest && blanks().all(|cell| legal(cell).len() >= legal(step.cell).len())
        }
        _ => unreachable!("the test lacks an order"),
    }
}

#[test]
fn each_order_chooses_as_it_is_defined() {
    let puzzle = classic(EASY);
    let layout = Layout::compile(&puzzle.rules).unwrap();
    for order in Order::ALL {
        let (mut grid, mut going_deeper) = (puzzle.givens.clone(), true);
        for step in Trace::new(&puzzle, order, 0).unwrap().take(2000) {
            if step.placed && going_deeper {
                assert!(is_first_choice(order, &layout, &grid, step), "{order:?} {step:?}");
            }
            grid[step.cell] = if step.placed { step.digit } else { Digit::BLANK };
            going_deeper = step.placed;
        }
    }
}

/// Fills blanks from a solution, or with nothing if there is none, until even `random` finishes.
fn with_few_blanks(mut puzzle: Puzzle) -> Option<Puzzle> {
    const MOST_BLANKS: usize = 24;
    let blanks: Vec<_> =
        (0..puzzle.givens.len()).filter(|&cell| puzzle.givens[cell].is_blank()).collect();
    if blanks.len() > MOST_BLANKS {
        let solution = oracle::solutions(&puzzle, 1).pop()?;
        blanks[MOST_BLANKS..].iter().for_each(|&cell| puzzle.givens[cell] = solution[cell]);
    }
    Some(puzzle)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_order_finds_a_solution_exactly_when_the_solver_does(
        puzzle in puzzles(&[4, 5, 6, 9]).prop_filter_map("too open", with_few_blanks),
        seed: u32,
    ) {
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let found = solve::search(&layout, &puzzle.starting_candidates(), Goal::ANY, &mut Budget::unlimited());
        for order in Order::ALL {
            let options = SearchOptions { order: Some(order.name().into()), seed: Some(seed), ..SearchOptions::default() };
            let reply = search(&puzzle, options);
            let expected = if found.count > 0 { SearchStatus::Solved } else { SearchStatus::Exhausted };
            prop_assert_eq!(reply.status, expected, "{:?}", order);
            prop_assert!(reply.solution.is_none_or(|line| oracle::is_solution(&puzzle, line.digits())));
        }
    }

    #[test]
    fn moves_are_legal_and_are_taken_back_in_reverse(puzzle in puzzles(&[4, 6, 9]), order in prop::sample::select(&Order::ALL[..])) {
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let mut trace = Trace::new(&puzzle, order, 0).unwrap();
        let (mut grid, mut standing) = (puzzle.givens.clone(), Vec::new());
        for Move { cell, digit, placed } in trace.by_ref().take(500) {
            if placed {
                prop_assert!(grid[cell].is_blank() && layout.allowed(&grid, cell).contains(digit));
                standing.push((cell, digit));
            } else {
                prop_assert_eq!(standing.pop(), Some((cell, digit)));
            }
            grid[cell] = if placed { digit } else { Digit::BLANK };
            prop_assert!(layout.broken(&grid).next().is_none());
        }
        prop_assert_eq!(trace.digits(), &grid);
        prop_assert_eq!(trace.placements - trace.backtracks, standing.len() as u64);
        prop_assert!(trace.status() != TraceStatus::Exhausted || grid == puzzle.givens);
    }
}
