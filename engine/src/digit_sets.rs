//! Cells that all differ, in a grid with so few digits that every set of them can have a bit.
//! All fillings are then followed at once, a cell at a time, whatever the size of the cage.

use crate::grid::DigitSet;
use std::array::from_fn;

/// The least and the most of something.
pub type Span = (i32, i32);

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
#[inline(always)]
fn with(sets: &Sets, index: usize) -> Sets {
    match index.checked_sub(6) {
        None => from_fn(|word| (sets[word] & LACKING[index]) << (1 << index)),
        Some(bit) => from_fn(|word| if word >> bit & 1 == 1 { sets[word ^ 1 << bit] } else { 0 }),
    }
}

/// Each set that has it, with the digit taken out.
#[inline(always)]
fn without(sets: &Sets, index: usize) -> Sets {
    match index.checked_sub(6) {
        None => from_fn(|word| sets[word] >> (1 << index) & LACKING[index]),
        Some(bit) => from_fn(|word| if word >> bit & 1 == 0 { sets[word ^ 1 << bit] } else { 0 }),
    }
}

/// Runs a block with each digit's index as a constant, so that its shifts and shuffles are too.
macro_rules! for_indexes {
    ($index:ident in $digits:expr, $visit:block) => {
        for_indexes!($index in $digits, $visit, 0 1 2 3 4 5 6 7 8)
    };
    ($index:ident in $digits:expr, $visit:block, $($each:literal)*) => {
        let bits = $digits.bits();
        $(if bits >> $each & 1 == 1 {
            let $index = $each;
            $visit
        })*
    };
}

const ONLY_THE_EMPTY_SET: Sets = [1, 0, 0, 0, 0, 0, 0, 0];

/// The sets that come of one more cell.
fn extended(sets: &Sets, digits: DigitSet) -> Sets {
    let mut all = [0; 8];
    for_indexes!(index in digits, {
        let more = with(sets, index);
        all = from_fn(|word| all[word] | more[word]);
    });
    all
}

#[inline(always)]
fn has_any(words: Sets) -> bool {
    words.iter().fold(0, |all, word| all | word) != 0
}

pub fn span(group: &[usize], options: &[DigitSet]) -> Option<Span> {
    let sets = group.iter().fold(ONLY_THE_EMPTY_SET, |sets, &at| extended(&sets, options[at]));
    let least = BELOW.partition_point(|below| !has_any(from_fn(|word| sets[word] & below[word])));
    let most = BELOW.partition_point(|below| has_any(from_fn(|word| sets[word] & !below[word])));
    (least <= most).then_some((least as i32 - 1, most as i32 - 1))
}

/// Keeps the digits of the fillings whose total is within `due`, and says whether there are any.
pub fn keep(group: &[usize], due: Span, options: &mut [DigitSet]) -> bool {
    let [low, high] =
        [due.0, due.1 + 1].map(|end| &BELOW[(end.max(0) as usize).min(HIGHEST_TOTAL + 1)]);
    let goal = from_fn(|word| high[word] & !low[word]);
    has_any(leading_to(&goal, &ONLY_THE_EMPTY_SET, group, options))
}

/// Those of `sets` that these cells can take to the goal. The cells keep only the digits that do.
fn leading_to(goal: &Sets, sets: &Sets, cells: &[usize], options: &mut [DigitSet]) -> Sets {
    let Some((&at, rest)) = cells.split_first() else { return *goal };
    let after = match rest {
        [] => *goal,
        _ => leading_to(goal, &extended(sets, options[at]), rest, options),
    };
    let (mut leading, mut kept) = ([0; 8], 0);
    for_indexes!(index in options[at], {
        let less = without(&after, index);
        let reached: Sets = from_fn(|word| less[word] & sets[word]);
        leading = from_fn(|word| leading[word] | reached[word]);
        kept |= u32::from(has_any(reached)) << index;
    });
    options[at] = DigitSet::from_bits(kept);
    leading
}
