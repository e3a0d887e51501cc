//! Aligned exclusion: two or three cells cannot take digits that would leave a cell which sees
//! them all with none. A candidate goes if every combination with it would.

use crate::explain::ExplainCode::WhyExclusion;
use crate::explain::{Board, Candidate, Rating, Role, Step, Technique};
use crate::puzzle::{Cell, DigitSet};
use crate::solve::Budget;

struct Group<'a> {
    board: &'a Board<'a>,
    cells: &'a [Cell],
    /// Cells that see all of `cells`, and have no more candidates than those can take.
    excluders: &'a [Cell],
}

pub fn find(board: &Board, count: usize, budget: &mut Budget) -> Option<Step> {
    let layout = board.geometry.layout;
    let is_small = |cell: &Cell| (2..=count).contains(&board.candidates(*cell).len());
    let open: Vec<Cell> = board.cells().filter(|&cell| board.candidates(cell).len() > 1).collect();
    let mut near = vec![Vec::new(); board.cells().len()];
    open.iter()
        .for_each(|&cell| near[cell].extend(layout.peers(cell).iter().copied().filter(is_small)));
    let (mut of_two, mut of_three) = (Vec::new(), Vec::new());
    let keep_seen = |kept: &mut Vec<Cell>, excluders: &[Cell], by: Cell| {
        kept.clear();
        kept.extend(excluders.iter().filter(|&&excluder| layout.sees(by, excluder)));
        kept.len() >= 2
    };
    for (index, &first) in open.iter().enumerate() {
        for &second in &open[index + 1..] {
            budget.spend(near[first].len() as u64).ok()?;
            if !keep_seen(&mut of_two, &near[first], second) {
                continue;
            }
            if count == 2 {
                match (Group { board, cells: &[first, second], excluders: &of_two }).step() {
                    Some(step) => return Some(step),
                    None => continue,
                }
            }
            // As in Sudoku Explainer, the third cell is a small one that sees one of the others.
            let only_second = near[second].iter().filter(|&&cell| !layout.sees(first, cell));
            for &third in near[first].iter().chain(only_second) {
                let cells = &[first, second, third];
                if third != first
                    && third != second
                    && keep_seen(&mut of_three, &of_two, third)
                    && let Some(step) = (Group { board, cells, excluders: &of_three }).step()
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

impl Group<'_> {
    fn step(&self) -> Option<Step> {
        let board = self.board;
        let pool =
            self.cells.iter().fold(DigitSet::EMPTY, |pool, &cell| pool | board.candidates(cell));
        // One excluder alone finds nothing that a wing does not.
        self.excluders.iter().filter(|&&cell| (board.candidates(cell) - pool).is_empty()).nth(1)?;
        let mut possible = [DigitSet::EMPTY; 3];
        self.combine(0, &mut [DigitSet::EMPTY; 3], &mut possible);
        let mut remove: Vec<Candidate> = Vec::new();
        for (&cell, &possible) in self.cells.iter().zip(&possible) {
            remove.append(&mut board.among(&[cell], board.candidates(cell) - possible));
        }
        if remove.is_empty() {
            return None;
        }
        let (technique, rating) = match self.cells.len() {
            2 => (Technique::AlignedPairExclusion, 62),
            _ => (Technique::AlignedTripletExclusion, 75),
        };
        let all = DigitSet::all(board.size());
        let reason = WhyExclusion.message().cells("cells", self.cells, board.size());
        let step = Step::new(technique, Rating(rating), reason).shading(self.cells);
        let step = step.marking(&board.among(self.cells, all), Role::On).shading(self.excluders);
        Some(step.marking(&board.among(self.excluders, all), Role::Pattern).removing(&remove))
    }

    /// Adds to `possible` the digits of each allowed combination that goes on from `taken`.
    fn combine(&self, depth: usize, taken: &mut [DigitSet; 3], possible: &mut [DigitSet; 3]) {
        let (board, cell) = (self.board, self.cells[depth]);
        let (mut digits, mut used) = (board.candidates(cell), DigitSet::EMPTY);
        for (&earlier, &digit) in self.cells[..depth].iter().zip(&*taken) {
            used |= digit;
            if board.geometry.layout.sees(cell, earlier) {
                digits -= digit;
            }
        }
        for &excluder in self.excluders {
            let left = board.candidates(excluder) - used;
            if left.single().is_some() {
                digits -= left;
            }
        }
        if depth + 1 < self.cells.len() {
            for digit in digits.iter() {
                taken[depth] = DigitSet::only(digit);
                self.combine(depth + 1, taken, possible);
            }
        } else if !digits.is_empty() {
            taken[depth] = digits;
            (0..=depth).for_each(|index| possible[index] |= taken[index]);
        }
    }
}
