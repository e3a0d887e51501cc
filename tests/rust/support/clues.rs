//! Seeded puzzles under any of the rules, made from each rule's form alone.

use super::oracle;
use super::random::{Random, pick, thinned};
use rand::RngExt;
use shudu::internals::grid::{Cell, Digit, GridShape};
use shudu::internals::puzzle::{Constraint, Layout, Puzzle, Rules};
use shudu::internals::rules::{ALL, Place, Rule};
use shudu::internals::solve::{self, Budget, Goal};

const KING: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn any_cells(place: Place, grid: &GridShape, random: &mut Random) -> Vec<Cell> {
    let start = Cell::new(random.random_range(0..grid.cell_count()));
    let mut walk = |steps: &[(isize, isize)], lengths| {
        let mut cells = vec![start];
        for _ in 1..random.random_range(lengths) {
            let next = steps.iter().filter_map(|step| grid.step(*cells.last()?, step.0, step.1));
            cells.extend(pick(&next.filter(|c| !cells.contains(c)).collect::<Vec<_>>(), random));
        }
        cells
    };
    let ray = |(down, right): (isize, isize)| {
        let along = |from, sign: isize| {
            std::iter::successors(Some(from), move |&at| grid.step(at, sign * down, sign * right))
        };
        along(along(start, -1).last().unwrap(), 1).collect()
    };
    match place {
        Place::Grid => Vec::new(),
        Place::Cells => walk(&KING[..4], 1..=5),
        Place::Edge => walk(&KING[..4], 2..=2),
        Place::Path => {
            let mut path = walk(&KING, 2..=6);
            path.extend((path.len() > 2 && random.random_bool(0.15)).then_some(start));
            path
        }
        Place::Corner => grid.rectangle(grid.position(start), 2, 2),
        Place::Line => ray(KING[random.random_range(0..4)]),
        Place::Slant => ray(KING[random.random_range(4..8)]),
    }
}

/// A constraint of this rule, which may be neither well formed nor true.
pub fn any_constraint(rule: &'static Rule, grid: &GridShape, random: &mut Random) -> Constraint {
    let (form, size) = (rule.form, grid.size());
    let mut cells = any_cells(form.place, grid, random);
    if rule.name == "magic-square" {
        cells = grid.rectangle(grid.position(cells[0]), 3, 3);
    }
    let most = pick(&[size, 3 * size, size * size], random).unwrap() as u32;
    let has_value = form.needs_value || (form.takes_value && random.random_bool(0.3));
    let has_kind = form.needs_kind || random.random_bool(0.8);
    let digit_count = if form.needs_digits { random.random_range(1..=cells.len()) } else { 0 };
    Constraint {
        rule,
        cells,
        value: has_value.then(|| random.random_range(0..=most)),
        kind: pick(form.kinds, random).filter(|_| has_kind),
        digits: (0..digit_count).map(|_| Digit::new(random.random_range(1..=size as u8))).collect(),
        colour: None,
    }
}

/// The rules with one more constraint, if it is well formed and has no flaw.
fn extended(rules: &Rules, constraint: Constraint) -> Option<Rules> {
    let mut rules = rules.clone();
    (rules.add(constraint).is_ok() && rules.flaws().is_empty()).then_some(rules)
}

/// A grid that the engine finds and the oracle accepts.
fn any_solution(rules: &Rules, random: &mut Random) -> Option<Vec<Digit>> {
    let layout = Layout::compile(rules).unwrap();
    [4, 3, 2, 1, 0].into_iter().find_map(|givens| {
        let mut puzzle = Puzzle::new(rules.clone(), vec![Digit::BLANK; rules.cell_count()]);
        for _ in 0..givens {
            puzzle.givens[random.random_range(0..rules.cell_count())] =
                Digit::new(random.random_range(1..=rules.size() as u8));
        }
        let start = puzzle.starting_candidates();
        let grid =
            solve::search(&layout, &start, Goal::ANY, &mut Budget::unlimited()).solutions.pop()?;
        assert!(oracle::is_solution(&puzzle, &grid), "{puzzle:?}");
        Some(grid)
    })
}

/// Adds each of `chosen` to the rules where it can, and returns a grid that obeys the result.
pub fn solved(
    mut rules: Rules,
    chosen: &[&'static Rule],
    random: &mut Random,
) -> (Rules, Vec<Digit>) {
    let (whole, drawn): (Vec<&Rule>, Vec<&Rule>) =
        chosen.iter().partition(|it| it.form.place == Place::Grid);
    let mut grid = any_solution(&rules, random).unwrap();
    for rule in whole {
        let more = extended(&rules, any_constraint(rule, &rules.grid, random));
        if let Some(found) = more.and_then(|more| Some((any_solution(&more, random)?, more))) {
            (grid, rules) = found;
        }
    }
    let blank = Rules { constraints: Vec::new(), ..rules.clone() };
    for rule in drawn {
        let wanted = rules.constraints.len() + random.random_range(1..=4);
        for _ in 0..400 {
            let constraint = any_constraint(rule, &rules.grid, random);
            let is_true = |rules: &Rules| oracle::obeys_constraints(rules, &grid);
            if extended(&blank, constraint.clone()).is_some_and(|alone| is_true(&alone)) {
                rules = extended(&rules, constraint).filter(is_true).unwrap_or(rules);
            }
            if rules.constraints.len() == wanted {
                break;
            }
        }
    }
    (rules, grid)
}

/// A puzzle that the oracle settles quickly. One in three gets a constraint that may be false.
pub fn any_puzzle(rules: Rules, chosen: &[&'static Rule], random: &mut Random) -> Puzzle {
    let (mut rules, grid) = solved(rules, chosen, random);
    if random.random_bool(0.33) {
        let constraint = any_constraint(pick(chosen, random).unwrap(), &rules.grid, random);
        rules = extended(&rules, constraint).unwrap_or(rules);
    }
    let least = if grid.len() <= 25 { 0.05 } else { (0.007 * grid.len() as f64).min(0.5) };
    let share = random.random_range(least..least + 0.3);
    Puzzle::new(rules, thinned(&grid, share, random))
}

/// Small grids with and without boxes, and one of two squares.
pub fn any_base(random: &mut Random) -> Rules {
    match random.random_range(0..7) {
        0 => Rules::latin(4),
        1 => Rules::classic(4),
        2 => Rules::latin(5),
        3 => Rules::latin(6),
        4 => Rules::on(GridShape::overlapping(4, &[(0, 0), (2, 2)]).unwrap()),
        _ => Rules::classic(6),
    }
}

pub fn any_mix(random: &mut Random) -> Vec<&'static Rule> {
    (0..random.random_range(2..=4)).map(|_| pick(ALL, random).unwrap()).collect()
}
