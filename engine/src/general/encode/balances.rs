//! Sums that set cells against each other, as on an arrow or a region-sum line.
//!
//! Their bounds say next to nothing until most cells are filled. So each run of different digits
//! gets a literal for each total that it can have, and the search reasons about totals as a person
//! does. Real region-sum puzzles take a tenth to a hundredth of the time.

use super::super::learning::Lit;
use super::super::sums::{Sum, Term};
use super::Encoding;
use crate::grid::{Cell, DigitSet};
use rustc_hash::FxHashMap;

/// Each total that a run can have, with the literal that says that it does.
type Options = Vec<(i32, Lit)>;

/// By their cells, since the sums of one line share their runs.
pub type Totals = FxHashMap<Vec<Cell>, Options>;

impl Encoding<'_> {
    /// Takes a sum of two or three runs. Once the others have their totals, so has the last.
    pub(super) fn add_balance(&mut self, sum: &Sum, known: &mut Totals) {
        let mut runs: Vec<Options> = sum.runs().map(|run| self.totals_of(run, known)).collect();
        runs.resize(3, vec![(0, Lit::TRUE)]);
        for _ in 0..runs.len() {
            for &(first, one) in &runs[0] {
                for &(second, other) in &runs[1] {
                    let rest = runs[2].iter().find(|it| it.0 == sum.total - first - second);
                    self.solver.at_least_one(&[!one, !other, rest.map_or(Lit::FALSE, |it| it.1)]);
                }
            }
            runs.rotate_left(1);
        }
    }

    fn totals_of(&mut self, run: &[Term], known: &mut Totals) -> Options {
        let mut cells: Vec<Cell> = run.iter().map(|term| term.cell).collect();
        cells.sort_unstable();
        let totals = known.entry(cells).or_insert_with_key(|cells| self.add_totals(cells));
        let span = (run.len() * (self.model.size + 1)) as i32;
        let as_added = |total| if run[0].mirrored { span - total } else { total };
        totals.iter().map(|&(total, lit)| (as_added(total), lit)).collect()
    }

    fn add_totals(&mut self, cells: &[Cell]) -> Options {
        let open: DigitSet = self
            .digits()
            .filter(|&digit| !self.places(cells.iter().copied(), digit).is_empty())
            .collect();
        if let &[cell] = cells {
            return open.iter().map(|it| (it.value().into(), self.holds(cell, it))).collect();
        }
        let sets: Vec<DigitSet> = (0..=open.bits())
            .map(DigitSet::from_bits)
            .filter(|&set| set.len() == cells.len() && (set - open).is_empty())
            .collect();
        let used = self.add_distinct(cells);
        let mut by_total = vec![Vec::new(); cells.len() * self.model.size + 1];
        for (set, lit) in sets.iter().zip(self.add_combinations(&used, &sets)) {
            by_total[set.iter().map(usize::from).sum::<usize>()].push(lit);
        }
        let reached = (0..).zip(by_total).filter(|(_, ways)| !ways.is_empty());
        reached.map(|(total, ways)| (total, self.one_of(ways))).collect()
    }
}
