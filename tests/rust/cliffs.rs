//! Puzzles on which plain search falls off a cliff, and the reasoning that catches them.

use crate::support::methods::by_each_method;
use crate::support::random::{Random, full_grid, random, thinned};
use crate::support::seeded;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;
use shudu::internals::format::read_one;
use shudu::internals::grid::{Cell, Digit, DigitSet};
use shudu::internals::puzzle::{Layout, Puzzle, Rules};
use shudu::internals::rules::{self, Constraint};
use shudu::internals::solve::{self, Budget, End, Goal, Verdict, classic, general};

#[test]
fn sums_that_only_contradict_together_are_soon_refuted() {
    let puzzle = read_one(include_str!("../data/cases/little-killers-too-large.txt")).unwrap();
    let layout = Layout::compile(&puzzle.rules).unwrap();
    assert_eq!(solve::verdict(&layout, &puzzle, &mut Budget::of_work(2_000_000)), Verdict::None);
}

/// Sums over the high or the low digits of a grid, which leave each other little room.
fn extreme_sums(random: &mut Random) -> Puzzle {
    let mut rules = Rules::classic(6);
    let grid = full_grid(&rules, random);
    for _ in 0..5 {
        let wanted = if random.random_bool(0.7) { 4..=6 } else { 1..=3 };
        let mut cells: Vec<Cell> =
            Cell::all(36).filter(|&cell| wanted.contains(&grid[cell].value())).collect();
        cells.shuffle(random);
        cells.truncate(6);
        cells.sort();
        let total: u32 = cells.iter().map(|&cell| u32::from(grid[cell].value())).sum();
        let slip = u32::from(random.random_bool(0.1));
        let sum = Constraint::new(rules::find("sum").unwrap(), cells).valued(total + slip);
        rules.add(sum).unwrap();
    }
    Puzzle::new(rules, thinned(&grid, 0.12, random))
}

/// Region-sum lines through a grid, and so few givens that it has many solutions.
fn region_sums(random: &mut Random) -> Puzzle {
    let mut rules = Rules::classic(6);
    let grid = full_grid(&rules, random);
    let (shape, boxes) = (rules.grid.clone(), rules.boxes.regions_on(&rules.grid).unwrap());
    while rules.constraints.len() < 4 {
        let mut cells = vec![Cell::new(random.random_range(0..36))];
        for _ in 0..random.random_range(4..10) {
            let [down, right] = [(); 2].map(|()| random.random_range(-1..=1_i32) as isize);
            let next = shape.step(cells[cells.len() - 1], down, right);
            cells.extend(next.filter(|next| !cells.contains(next)));
        }
        let total = |stretch: &[Cell]| stretch.iter().map(|&cell| grid[cell].value()).sum();
        let totals: Vec<u8> = cells.chunk_by(|&a, &b| boxes[a] == boxes[b]).map(total).collect();
        if totals.len() > 1 && totals.iter().all(|&total| total == totals[0]) {
            rules.add(Constraint::new(rules::find("region-sum").unwrap(), cells)).unwrap();
        }
    }
    Puzzle::new(rules, thinned(&grid, 0.15, random))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn guessing_totals_loses_no_solution_and_finds_none_twice(seed: u64) {
        let puzzle = region_sums(&mut random(seed));
        let layout = Layout::compile(&puzzle.rules).unwrap();
        let all = by_each_method(&layout, &puzzle.starting_candidates(), Goal::count(300));
        prop_assert!(all[0].count > 0);
        for found in &all[1..] {
            prop_assert_eq!(found, &all[0]);
        }
    }

    #[test]
    fn sums_taken_together_lose_no_solution(seed: u64) {
        let puzzle = extreme_sums(&mut random(seed));
        let layout = Layout::compile(&puzzle.rules).unwrap();
        // The first is plain search, which takes each sum alone.
        let all = by_each_method(&layout, &puzzle.starting_candidates(), Goal::count(300));
        for found in &all[1..] {
            prop_assert_eq!(found, &all[0]);
        }
    }
}

/// Gives a full grid candidates, the emptiest cells first, for as long as it has one solution.
/// Returns it, and the last that had more.
fn sparse_sukaku(random: &mut Random) -> [Vec<DigitSet>; 2] {
    let grid = full_grid(&Rules::classic(9), random);
    let mut unique: Vec<DigitSet> = grid.into_iter().map(DigitSet::only).collect();
    let mut loose = unique.clone();
    let orders: Vec<Vec<Digit>> = (0..81)
        .map(|_| {
            let mut digits: Vec<Digit> = Digit::all(9).collect();
            digits.shuffle(random);
            digits
        })
        .collect();
    for (round, cell) in (0..9).flat_map(|round| (0..81).map(move |cell| (round, cell))) {
        let mut wider = unique.clone();
        wider[cell] |= DigitSet::only(orders[cell][round]);
        match classic::search(&wider, Goal::count(2), &mut Budget::unlimited()).count {
            1 => unique = wider,
            _ => loose = wider,
        }
    }
    [unique, loose]
}

#[test]
fn a_hard_sukaku_has_the_same_solutions_in_triads() {
    let layout = Layout::compile(&Rules::classic(9)).unwrap();
    let goal = Goal { limit: 500, keep: 500 };
    let mut long_searches = 0;
    for candidates in (0..3).flat_map(|seed| sparse_sukaku(&mut random(seed))) {
        // This much work is past the point at which the search turns to triads.
        let start = classic::search(&candidates, goal, &mut Budget::of_work(9_000));
        long_searches += usize::from(start.end == End::OutOfBudget && start.count < 2);
        let mut ours = classic::search(&candidates, goal, &mut Budget::unlimited());
        let mut theirs = general::search_by_learning(&layout.problem(), &candidates, goal);
        ours.solutions.sort();
        theirs.solutions.sort();
        assert_eq!(ours, theirs);
    }
    assert!(long_searches > 0);
}
