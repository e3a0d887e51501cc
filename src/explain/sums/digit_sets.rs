//! Cells that all differ, in a grid with so few digits that every set of them can have a bit.
//! All fillings are then followed at once, a cell at a time, whatever the size of the cage.

use super::Span;
use crate::grid::DigitSet;
use std::array::from_fn;

pub const LARGEST: usize = 9;
const HIGHEST_TOTAL: usize = 45;

/// Bit `mask` stands for the set of digits with that mask.
type Sets = [u64; 8];

/// In one word, the sets that lack each of the first six digits. The others choose the word.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// By total: the sets whose digits add up to less.
static BELOW: [Sets; HIGHEST_TOTAL + 2] = {
    let (mut below, mut mask) = ([[0; 8]; HIGHEST_TOTAL + 2], 0);
    while mask < 1 << LARGEST {
        let (mut total, mut index) = (0, 0);
        while index < LARGEST {
            total += (mask >> index & 1) * (index + 1);
            index += 1;
        }
        while total <= HIGHEST_TOTAL {
            total += 1;
            below[total][mask / 64] |= 1 << (mask % 64);
        }
        mask += 1;
    }
    below
};

/// Each set that lacks the digit with this index, with the digit put in.
fn with(sets: &Sets, index: usize) -> Sets {
    match index.checked_sub(6) {
        None => from_fn(|word| (sets[word] & LACKING[index]) << (1 << index)),
        Some(bit) => from_fn(|word| if word >> bit & 1 == 1 { sets[word ^ 1 << bit] } else { 0 }),
    }
}

/// Each set that has it, with the digit taken out.
fn without(sets: &Sets, index: usize) -> Sets {
    match index.checked_sub(6) {
        None => from_fn(|word| sets[word] >> (1 << index) & LACKING[index]),
        Some(bit) => from_fn(|word| if word >> bit & 1 == 0 { sets[word ^ 1 << bit] } else { 0 }),
    }
}

/// The sets that none of the cells, the first, the first two and so on can hold.
fn layers(group: &[usize], options: &[DigitSet]) -> [Sets; LARGEST + 1] {
    let mut layers = [[0; 8]; LARGEST + 1];
    layers[0][0] = 1;
    for (count, &at) in group.iter().enumerate() {
        for digit in options[at].iter() {
            let more = with(&layers[count], digit.index());
            layers[count + 1] = from_fn(|word| layers[count + 1][word] | more[word]);
        }
    }
    layers
}

pub fn span(group: &[usize], options: &[DigitSet]) -> Option<Span> {
    let sets = layers(group, options)[group.len()];
    let least = BELOW.partition_point(|below| (0..8).all(|word| sets[word] & below[word] == 0));
    let most = BELOW.partition_point(|below| (0..8).any(|word| sets[word] & !below[word] != 0));
    (least <= most).then_some((least as i32 - 1, most as i32 - 1))
}

/// Keeps the digits of the fillings whose total is within `due`, and says whether there are any.
pub fn keep(group: &[usize], due: Span, options: &mut [DigitSet]) -> bool {
    let layers = layers(group, options);
    let [low, high] =
        [due.0, due.1 + 1].map(|end| &BELOW[(end.max(0) as usize).min(HIGHEST_TOTAL + 1)]);
    let mut goal: Sets = from_fn(|word| high[word] & !low[word]);
    for (layer, &at) in layers.iter().zip(group).rev() {
        let mut before = [0; 8];
        for digit in options[at].iter() {
            let less = without(&goal, digit.index());
            let reached: Sets = from_fn(|word| less[word] & layer[word]);
            before = from_fn(|word| before[word] | reached[word]);
            if reached == [0; 8] {
                options[at] -= DigitSet::only(digit);
            }
        }
        goal = before;
    }
    goal != [0; 8]
}
