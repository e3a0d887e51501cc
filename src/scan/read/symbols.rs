//! The symbols of a large grid, and which of the sets it is printed in.

use super::SeenCell;
use super::network::normalise;
use crate::grid::Symbols;
use crate::scan::{largest_first, median};

/// What the network tells apart: nothing, 1 to 9, 0, A to P, 10 to 16, and any larger number.
pub const COUNT: usize = 35;
pub const ZERO: usize = 10;
const A: usize = 11;
const TEN: usize = 27;
/// Shapes that only the rest of a grid can tell apart: 0 and O, and 1 and I.
const TWINS: [[usize; 2]; 2] = [[ZERO, A + 14], [1, A + 8]];

fn index(symbols: Symbols, digit: usize) -> usize {
    match (symbols, digit) {
        (_, 0) => 0,
        (Symbols::Letters, _) => A + digit - 1,
        (Symbols::Hex, 1) => ZERO,
        (Symbols::Hex, _) => index(Symbols::Standard, digit - 1),
        (_, ..=9) => digit,
        (Symbols::Standard, _) => A + digit - 10,
        (Symbols::Numbers, _) => TEN + digit - 10,
    }
}

fn as_digits(chances: &[f32; COUNT], symbols: Symbols, size: usize) -> [f32; COUNT] {
    let of_shape = |index: usize| {
        let twins = TWINS.iter().find(|twins| twins.contains(&index));
        twins.map_or(chances[index], |&[a, b]| chances[a] + chances[b])
    };
    std::array::from_fn(|digit| if digit <= size { of_shape(index(symbols, digit)) } else { 0.0 })
}

/// A small g is shaped like a 9, and only hangs lower than the figures.
fn tell_small_g(cells: &mut [SeenCell]) {
    let typical = |shapes: &[usize], of: &dyn Fn(&SeenCell) -> f32| {
        let is_one = |cell: &&SeenCell| shapes.iter().any(|&shape| cell.sight.digits[shape] > 0.5);
        median(cells.iter().filter(is_one).map(of))
    };
    let (figures, short_letters) = ([2, 3, 4, 5, 7], [A, A + 2, A + 4]);
    let [high, short] =
        [&figures[..], &short_letters].map(|it| typical(it, &|cell| cell.look.height));
    let line = typical(&figures, &|cell| cell.look.offset.y) + 0.13 * high;
    let has_small_letters = short > 0.0 && short < 0.88 * high;
    for cell in cells.iter_mut().filter(|cell| has_small_letters && cell.look.offset.y > line) {
        for shape in [8, 9, ZERO] {
            let moved = 0.95 * cell.sight.digits[shape];
            cell.sight.digits[shape] -= moved;
            cell.sight.digits[A + 6] += moved;
        }
    }
}

/// Finds the set that fits best, and turns each cell's chances of symbols into those of digits.
pub fn translate(cells: &mut [SeenCell], size: usize) -> Symbols {
    tell_small_g(cells);
    let share = |cell: &SeenCell, set| as_digits(&cell.sight.digits, set, size).iter().sum::<f32>();
    let fit = |&set: &Symbols| cells.iter().map(|cell| (share(cell, set) + 0.01).ln()).sum();
    let symbols = largest_first(Symbols::ALL.into(), fit)[0];
    for cell in cells {
        cell.sight.foreign = 1.0 - share(cell, symbols);
        cell.sight.digits = as_digits(&cell.sight.digits, symbols, size);
        // What looks like no symbol of the set could be any.
        let spread = cell.sight.foreign.max(0.0).powi(3) / size as f32;
        cell.sight.digits[1..=size].iter_mut().for_each(|chance| *chance += spread);
        normalise(&mut cell.sight.digits);
    }
    symbols
}
