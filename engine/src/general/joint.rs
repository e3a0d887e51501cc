//! Sums taken together. Each of several little killers may be within reach, and yet between them
//! want more high digits than the boxes that they cross can give.
//!
//! Adding and subtracting sums gives each cell a weight. In a house, the weighted total is greatest
//! when the digits rise with the weights, which bounds the joint total far more tightly than the
//! sums' own bounds do.

use super::sums::{Sum, Term};
use crate::grid::Cell;
use crate::primitive::Primitive;
use crate::{HouseKind, Problem};

/// A joint sum is of use if its total lies this many tenths of the way from its mean to its bound.
const TIGHT: i32 = 3;

/// A search for the tightest choice of signs is over after this many rounds.
const ROUNDS: usize = 3;

/// Beyond these the search would take too long, or a total could overflow.
const MOST_SUMS: usize = 100;
const MOST_WEIGHT: i32 = 100;

/// A sum, or several added up: a weight for each cell, and the total.
#[derive(Clone)]
struct Equation {
    weights: Vec<i32>,
    total: i32,
}

/// Houses that between them have each cell once.
type Tiling<'a> = Vec<&'a [Cell]>;

/// For boxes, rows and columns, the joint sum that comes nearest to what they allow.
pub fn find(problem: &Problem) -> Vec<Sum> {
    let equations = problem.conditions.iter().filter_map(|condition| {
        let Primitive::Sum { weights, total } = condition.primitive else { return None };
        let mut equation = Equation { weights: vec![0; problem.cell_count()], total: *total };
        condition
            .cells
            .iter()
            .zip(weights)
            .for_each(|(&cell, &weight)| equation.weights[cell] = weight);
        weights.iter().all(|weight| weight.abs() <= MOST_WEIGHT).then_some(equation)
    });
    let equations: Vec<Equation> = equations.take(MOST_SUMS).collect();
    if equations.len() < 2 || !problem.grid.is_square() {
        return Vec::new();
    }
    let kinds = [HouseKind::Box, HouseKind::Region, HouseKind::Row, HouseKind::Column];
    let tiling =
        |kind| problem.houses.iter().filter(|it| it.kind == kind).map(|it| it.cells).collect();
    let tilings = kinds.into_iter().map(tiling).filter(|it: &Tiling| it.len() == problem.size());
    tilings.filter_map(|tiling| Some(tightest(&equations, &tiling)?.in_runs(&tiling))).collect()
}

/// Changes the sign of one sum at a time, or leaves it out, for as long as that helps.
fn tightest(equations: &[Equation], tiling: &Tiling) -> Option<Equation> {
    let size = tiling.len();
    let mut signs: Vec<i32> = equations.iter().map(|it| it.excess(size).signum()).collect();
    let mut joint = Equation { weights: vec![0; size * size], total: 0 };
    equations.iter().zip(&signs).for_each(|(equation, &sign)| joint.add(equation, sign));
    let score =
        |it: &Equation| 10 * i64::from(it.excess(size)) - i64::from(TIGHT * it.reach(tiling));
    let mut best = score(&joint);
    for _ in 0..ROUNDS {
        for (equation, sign) in equations.iter().zip(&mut signs) {
            for other in [0, 1, -1] {
                if other != *sign {
                    joint.add(equation, other - *sign);
                    match score(&joint) {
                        better if better > best => (best, *sign) = (better, other),
                        _ => joint.add(equation, *sign - other),
                    }
                }
            }
        }
    }
    // The sums must get in each other's way, or their own bounds say as much.
    let slack = |it: &Equation, sign: i32| it.reach(tiling) - sign * it.excess(size);
    let members = equations.iter().zip(&signs).filter(|it| *it.1 != 0);
    let apart: i32 = members.map(|(equation, &sign)| slack(equation, sign)).sum();
    (best > 0 && 10 * slack(&joint, 1) < 9 * apart).then_some(joint)
}

impl Equation {
    fn add(&mut self, other: &Self, times: i32) {
        self.weights.iter_mut().zip(&other.weights).for_each(|(own, other)| *own += times * other);
        self.total += times * other.total;
    }

    /// Twice what the total lies above the mean of all grids.
    fn excess(&self, size: usize) -> i32 {
        2 * self.total - (size as i32 + 1) * self.weights.iter().sum::<i32>()
    }

    /// The most that the excess can be.
    fn reach(&self, tiling: &Tiling) -> i32 {
        let (mut weights, lowest) = (Vec::new(), 1 - tiling.len() as i32);
        let of_house = |house: &&[Cell]| {
            weights.splice(.., house.iter().map(|&cell| self.weights[cell]));
            weights.sort_unstable();
            weights
                .iter()
                .zip((lowest..).step_by(2))
                .map(|(weight, digit)| weight * digit)
                .sum::<i32>()
        };
        tiling.iter().map(of_house).sum()
    }

    /// A run has one weight, so a house's weights are cut into layers: first all its cells that
    /// have any, then those that have more. A cell is thus a term of several runs.
    fn in_runs(&self, tiling: &Tiling) -> Sum {
        let (mut terms, mut ends, mut total) = (Vec::new(), Vec::new(), self.total);
        for (house, sign) in tiling.iter().flat_map(|house| [(house, 1), (house, -1)]) {
            let height = |cell: Cell| sign * self.weights[cell];
            let mut floor = 0;
            while let Some(next) =
                house.iter().map(|&cell| height(cell)).filter(|&it| it > floor).min()
            {
                let (mirrored, weight) = (sign < 0, next - floor);
                for &cell in house.iter().filter(|&&cell| height(cell) >= next) {
                    terms.push(Term { cell, mirrored, weight });
                    total += if mirrored { weight * (tiling.len() as i32 + 1) } else { 0 };
                }
                ends.push(terms.len());
                floor = next;
            }
        }
        Sum {
            cells: terms.iter().map(|term| term.cell).collect(),
            terms,
            total,
            ends,
            is_listed: false,
        }
    }
}
