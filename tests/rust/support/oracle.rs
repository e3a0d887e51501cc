//! A plain solver that shares no code with the engines, nor their compiled layout.

use shudu::internals::puzzle::{Boxes, Digit, Puzzle, Rules};

/// Whether two different cells must hold different digits.
pub fn must_differ(rules: &Rules, a: usize, b: usize) -> bool {
    let n = rules.size;
    let (row_a, column_a, row_b, column_b) = (a / n, a % n, b / n, b % n);
    let same_box = match &rules.boxes {
        Boxes::None => false,
        Boxes::Shape { height, width } => {
            row_a / height == row_b / height && column_a / width == column_b / width
        }
        Boxes::Regions(regions) => regions[a] == regions[b],
    };
    let same_diagonal = (row_a == column_a && row_b == column_b)
        || (row_a + column_a == n - 1 && row_b + column_b == n - 1);
    let period = n.isqrt() + 1;
    let same_strip =
        |x: usize, y: usize| x / period == y / period && (x % period).min(y % period) > 0;
    row_a == row_b
        || column_a == column_b
        || same_box
        || (rules.diagonal && same_diagonal)
        || (rules.windoku && same_strip(row_a, row_b) && same_strip(column_a, column_b))
        || rules.cages.iter().any(|cage| cage.cells.contains(&a) && cage.cells.contains(&b))
}

/// Whether `grid` is full, keeps the givens and pencil marks, and obeys the rules.
pub fn is_solution(puzzle: &Puzzle, grid: &[Digit]) -> bool {
    let oracle = Oracle::new(puzzle);
    grid.len() == puzzle.givens.len()
        && (0..grid.len()).all(|cell| {
            (1..=puzzle.size() as Digit).contains(&grid[cell])
                && [0, grid[cell]].contains(&puzzle.givens[cell])
                && oracle.fits(grid, cell, grid[cell])
        })
}

/// Up to `limit` of the puzzle's solutions.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Digit>> {
    let oracle = Oracle::new(puzzle);
    let mut grid = puzzle.givens.clone();
    let mut found = Vec::new();
    if (0..grid.len()).all(|cell| grid[cell] == 0 || oracle.fits(&grid, cell, grid[cell])) {
        oracle.fill(&mut grid, limit, &mut found);
    }
    found
}

struct Oracle<'a> {
    puzzle: &'a Puzzle,
    peers: Vec<Vec<usize>>,
}

impl<'a> Oracle<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let cells = 0..puzzle.givens.len();
        let peers_of =
            |a| cells.clone().filter(|&b| a != b && must_differ(&puzzle.rules, a, b)).collect();
        Self { puzzle, peers: cells.clone().map(peers_of).collect() }
    }

    fn fits(&self, grid: &[Digit], cell: usize, digit: Digit) -> bool {
        let marked = self.puzzle.givens[cell] != 0
            || self.puzzle.candidates.as_ref().is_none_or(|marks| marks[cell].contains(digit));
        let mut cages = self.puzzle.rules.cages.iter().filter(|cage| cage.cells.contains(&cell));
        marked
            && self.peers[cell].iter().all(|&peer| grid[peer] != digit)
            && cages.all(|cage| {
                let held = cage.cells.iter().map(|&c| if c == cell { digit } else { grid[c] });
                let sum: u32 = held.clone().map(u32::from).sum();
                if held.min() == Some(0) { sum < cage.sum } else { sum == cage.sum }
            })
    }

    fn fill(&self, grid: &mut [Digit], limit: usize, found: &mut Vec<Vec<Digit>>) {
        let choices = |cell| -> Vec<Digit> {
            (1..=self.puzzle.size() as Digit).filter(|&d| self.fits(grid, cell, d)).collect()
        };
        let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let tightest = blanks.map(|cell| (cell, choices(cell))).min_by_key(|(_, d)| d.len());
        let Some((cell, digits)) = tightest else {
            return found.push(grid.to_vec());
        };
        for digit in digits {
            if found.len() < limit {
                grid[cell] = digit;
                self.fill(grid, limit, found);
            }
        }
        grid[cell] = 0;
    }
}
