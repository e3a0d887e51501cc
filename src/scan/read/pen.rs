//! Tells print from handwriting.
//!
//! The network judges each digit by its shape. But the printed digits of one grid are all alike in
//! colour, weight, size and place, which says more, so the two kinds are fitted to the grid.

use super::cell::SeenCell;
use super::network::chance;
use crate::scan::largest_first;

const TRAITS: usize = 7;
/// How much each trait varies among printed digits, at the least.
const LEAST_SPREAD: [f32; TRAITS] = [0.07, 0.02, 0.02, 0.08, 0.04, 0.025, 0.02];
/// The traits are not independent, so each counts for less than it claims.
const TRUST: f32 = 0.6;
/// What the opposite cell counts for, in log odds.
const SYMMETRY: f32 = 3.0;

type Traits = [f32; TRAITS];

fn traits(cell: &SeenCell) -> Traits {
    let look = cell.look;
    let [red, blue] = look.tint();
    let [contrast, width, height] =
        [look.contrast() + 0.02, look.stroke_width, look.height].map(f32::ln);
    [contrast, red, blue, width, height, look.offset.x, look.offset.y]
}

/// For each cell, the chance that a digit there is printed. Where clues can do without givens,
/// perhaps none is.
pub fn printed_chances(cells: &[SeenCell], may_have_none: bool) -> Vec<f32> {
    let by_shape: Vec<f32> =
        cells.iter().map(|cell| -cell.sight.written.clamp(-7.0, 7.0)).collect();
    let is_plain_print = |cell: &&SeenCell| cell.has_digit() && cell.sight.written < -3.0;
    if may_have_none && cells.iter().filter(is_plain_print).count() < 4 {
        let is_written_in = cells.iter().any(|cell| cell.has_digit() && cell.sight.written > 3.0);
        let prior = if is_written_in { -2.0 } else { 2.0 };
        return by_shape.iter().map(|odds| chance(odds + prior)).collect();
    }
    let all: Vec<Traits> = cells.iter().map(traits).collect();
    let mut odds = by_shape.clone();
    for _ in 0..4 {
        let weights = |share: &dyn Fn(f32) -> f32| -> Vec<f32> {
            let weight = |(cell, &odds): (&SeenCell, &f32)| {
                if cell.has_digit() { share(chance(odds)) } else { 0.0 }
            };
            cells.iter().zip(&odds).map(weight).collect()
        };
        let (of_print, of_pen) = (weights(&|p| p), weights(&|p| 1.0 - p));
        let (print_count, pen_count) = (of_print.iter().sum::<f32>(), of_pen.iter().sum::<f32>());
        let print = Kind::fit(&all, &of_print, None);
        let pen = Kind::fit(&all, &of_pen, Some(&print));
        let prior = ((print_count + 1.0) / (pen_count + 1.0)).ln().max(0.0);
        // With hardly any handwriting, a digit that only looks different is an app's entry or a
        // highlight, which are judged elsewhere.
        let trust = TRUST * (0.3 + pen_count / 4.0).min(1.0);
        for (cell, odds) in odds.iter_mut().enumerate() {
            let by_look = print.log_density(&all[cell]) - pen.log_density(&all[cell]);
            *odds = by_shape[cell] + prior + trust * by_look;
        }
    }
    heed_symmetry(cells, &odds)
}

/// Most setters place the givens symmetrically. Where this one did, the opposite cell has a say.
fn heed_symmetry(cells: &[SeenCell], odds: &[f32]) -> Vec<f32> {
    let given = |cell: usize| if cells[cell].has_digit() { chance(odds[cell]) } else { 0.0 };
    let opposite = |cell: usize| cells.len() - 1 - cell;
    let all = 0..cells.len();
    let paired: f32 = all.clone().map(|cell| given(cell) * given(opposite(cell))).sum();
    let is_symmetric = paired > 0.85 * all.clone().map(given).sum::<f32>();
    let say = |cell: usize| match is_symmetric && opposite(cell) != cell {
        true => SYMMETRY * (2.0 * given(opposite(cell)) - 1.0),
        false => 0.0,
    };
    all.map(|cell| chance(odds[cell] + say(cell))).collect()
}

struct Kind {
    mean: Traits,
    spread: Traits,
}

impl Kind {
    /// While there is little handwriting to go by, it is taken to be like the `print`, but looser.
    fn fit(all: &[Traits], weights: &[f32], print: Option<&Self>) -> Self {
        let middle = |of: &dyn Fn(&Traits) -> f32, assumed: Option<f32>| {
            let values = all.iter().map(of).zip(weights.iter().copied());
            weighted_median(values.chain(assumed.map(|value| (value, 2.0))).collect())
        };
        let mean: Traits = std::array::from_fn(|i| middle(&|t| t[i], print.map(|p| p.mean[i])));
        let spread = std::array::from_fn(|i| {
            let loose = print.map(|print| 2.0 * print.spread[i]);
            let least = print.map_or(LEAST_SPREAD[i], |print| 1.3 * print.spread[i]);
            (1.5 * middle(&|t| (t[i] - mean[i]).abs(), loose)).max(least)
        });
        Self { mean, spread }
    }

    /// By Student's t, whose long tails forgive a smudge or a shadow in one trait.
    fn log_density(&self, traits: &Traits) -> f32 {
        let of_trait = |i: usize| {
            let away = (traits[i] - self.mean[i]) / self.spread[i];
            -self.spread[i].ln() - 2.5 * (1.0 + away * away / 4.0).ln()
        };
        (0..TRAITS).map(of_trait).sum()
    }
}

fn weighted_median(values: Vec<(f32, f32)>) -> f32 {
    let values = largest_first(values, |&(value, _)| -value);
    let mut left = values.iter().map(|&(_, weight)| weight).sum::<f32>() / 2.0;
    let middle = values.into_iter().find(|&(_, weight)| {
        left -= weight;
        left <= 0.0
    });
    middle.map_or(0.0, |(value, _)| value)
}
