//! All the arithmetic of hints: which digits can make a sum, and which sums follow from others.

mod leftovers;

pub use leftovers::{Leftover, Source, house_total, leftovers};
pub use shudu_engine::digit_sets::Span;

use crate::grid::{Cell, Digit, DigitSet};
use crate::layout::{Condition, Layout, Primitive};
use shudu_engine::digit_sets;

/// Some cells' digits, each times its weight, add up to `total`.
#[derive(Clone, Debug)]
pub struct Sum {
    pub weights: Vec<i32>,
    pub total: i32,
    /// The cells by their places, in groups that have one weight and all see each other.
    groups: Vec<Vec<usize>>,
    size: usize,
}

impl Sum {
    pub fn new(layout: &Layout, cells: &[Cell], weights: Vec<i32>, total: i32) -> Self {
        let mut left: Vec<usize> = (0..cells.len()).collect();
        let mut groups = Vec::new();
        let grow = |left: &[usize], first: usize| {
            let mut group = vec![first];
            for &at in left.iter().filter(|&&at| weights[at] == weights[first]) {
                if group.len() < layout.size()
                    && group.iter().all(|&member| layout.sees(cells[member], cells[at]))
                {
                    group.push(at);
                }
            }
            group
        };
        while let Some(group) = left.iter().take(9).map(|&at| grow(&left, at)).max_by_key(Vec::len)
        {
            left.retain(|at| !group.contains(at));
            groups.push(group);
        }
        Self { weights, total, groups, size: layout.size() }
    }

    /// The sum that a condition asks for, also where it is written as the pairs that make it.
    pub fn of(layout: &Layout, condition: &Condition) -> Option<Self> {
        let (weights, total) = match &condition.primitive {
            Primitive::Sum { weights, total } => (weights.clone(), *total),
            Primitive::Pair(relation) => {
                let digits = || Digit::all(layout.size());
                let pairs = || digits().flat_map(|one| digits().map(move |other| (one, other)));
                let add = |(one, other): (Digit, Digit)| i32::from(one) + i32::from(other);
                let total = add(pairs().find(|&(one, other)| relation.holds(one, other))?);
                let is_sum = pairs().all(|it| relation.holds(it.0, it.1) == (add(it) == total));
                is_sum.then(|| (vec![1, 1], total))?
            }
            _ => return None,
        };
        Some(Self::new(layout, &condition.cells, weights, total))
    }

    /// Whether every cell counts once, as in a cage.
    pub fn is_plain(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 1)
    }

    /// Whether [`Self::narrow`] leaves only digits that some filling has.
    pub fn is_exact(&self) -> bool {
        self.groups.len() == 1 && self.size <= digit_sets::LARGEST
    }

    /// The least and the most that the cells at these places add up to, without their weights.
    pub fn span(&self, options: &[DigitSet], is_counted: &dyn Fn(usize) -> bool) -> Span {
        self.groups.iter().fold((0, 0), |(least, most), group| {
            let group: Vec<usize> = group.iter().copied().filter(|&at| is_counted(at)).collect();
            let (low, high) = self.span_of(&group, options).unwrap_or_default();
            (least + low, most + high)
        })
    }

    /// Keeps each group within what the least and the most of the others leave, and says whether
    /// that is possible. `spans` is room to work in.
    pub fn narrow(&self, options: &mut [DigitSet], spans: &mut Vec<Span>) -> bool {
        spans.clear();
        for group in self.groups.iter().filter(|_| self.groups.len() > 1) {
            let Some((low, high)) = self.span_of(group, options) else { return false };
            let [one, other] = [low, high].map(|end| end * self.weights[group[0]]);
            spans.push((one.min(other), one.max(other)));
        }
        let all = spans.iter().fold((0, 0), |all, span| (all.0 + span.0, all.1 + span.1));
        self.groups.iter().enumerate().all(|(index, group)| {
            let (own, weight) = (spans.get(index).unwrap_or(&(0, 0)), self.weights[group[0]]);
            let (low, high) = (self.total - all.1 + own.1, self.total - all.0 + own.0);
            if !spans.is_empty() && low <= own.0 && own.1 <= high {
                return true;
            }
            let (low, high) = if weight < 0 { (-high, -low) } else { (low, high) };
            let due = (-(-low).div_euclid(weight.abs()), high.div_euclid(weight.abs()));
            self.keep(group, due, options)
        })
    }

    fn span_of(&self, group: &[usize], options: &[DigitSet]) -> Option<Span> {
        match group.len() > 1 && self.size <= digit_sets::LARGEST {
            true => digit_sets::span(group, options),
            false => rough_span(group.iter().map(|&at| options[at])),
        }
    }

    fn keep(&self, group: &[usize], due: Span, options: &mut [DigitSet]) -> bool {
        if group.len() > 1 && self.size <= digit_sets::LARGEST {
            return digit_sets::keep(group, due, options);
        }
        group.iter().all(|&at| {
            let fits = |&digit: &Digit| {
                let others = group.iter().filter(|&&other| other != at);
                rough_span(others.map(|&other| options[other] - DigitSet::only(digit))).is_some_and(
                    |(low, high)| (due.0 - high..=due.1 - low).contains(&i32::from(digit)),
                )
            };
            options[at] = options[at].iter().filter(fits).collect();
            !options[at].is_empty()
        })
    }
}

/// Bounds on the total of different digits, from each cell's own ends and from those of them all.
fn rough_span(cells: impl Iterator<Item = DigitSet>) -> Option<Span> {
    let (mut least, mut most, mut count, mut pool) = (0, 0, 0, DigitSet::EMPTY);
    for digits in cells {
        least += i32::from(digits.lowest()?);
        most += i32::from(digits.highest()?);
        (count, pool) = (count + 1, pool | digits);
    }
    if count > 1 {
        least = least.max(pool.iter().take(count).map(i32::from).sum());
        most = most.min(pool.iter().skip(pool.len().checked_sub(count)?).map(i32::from).sum());
    }
    Some((least, most))
}
