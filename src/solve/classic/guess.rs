//! Where to split a grid that propagation cannot finish.

use super::Grid;

/// One side of the split puts `digit`, a set of one, in `cell`; the other takes it out.
#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: usize,
    pub digit: u16,
}

/// The cells of each row, column and box.
const HOUSES: [[u8; 9]; 27] = {
    let mut houses = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[row][column] = cell as u8;
        houses[9 + column][row] = cell as u8;
        houses[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell as u8;
        cell += 1;
    }
    houses
};

/// Chooses a guess in a grid with no empty cell, unless every cell is filled.
#[inline(always)]
pub fn choose(grid: &Grid) -> Option<Guess> {
    let mut open = [0; 27];
    for (count, house) in open.iter_mut().zip(&HOUSES) {
        *count = house.iter().filter(|&&cell| !grid[cell as usize].is_power_of_two()).count();
    }
    let crowd = |&cell: &usize| {
        open[cell / 9] + open[9 + cell % 9] + open[18 + cell / 27 * 3 + cell % 9 / 3]
    };
    let in_cell = |cell: usize| Guess { cell, digit: lowest(grid[cell]) };
    let pair = (0..81).filter(|&cell| grid[cell].count_ones() == 2).max_by_key(crowd);
    pair.map(in_cell).or_else(|| digit_with_two_places(grid)).or_else(|| {
        let open = (0..81).filter(|&cell| !grid[cell].is_power_of_two());
        open.min_by_key(|&cell| grid[cell].count_ones()).map(in_cell)
    })
}

fn digit_with_two_places(grid: &Grid) -> Option<Guess> {
    HOUSES.iter().find_map(|house| {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for &cell in house {
            let set = grid[cell as usize];
            thrice |= twice & set;
            twice |= once & set;
            once |= set;
        }
        let digit = lowest(twice & !thrice);
        let cell = house
            .iter()
            .map(|&cell| cell as usize)
            .find(|&cell| grid[cell] & digit != 0 && grid[cell] != digit)?;
        Some(Guess { cell, digit })
    })
}

fn lowest(set: u16) -> u16 {
    set & set.wrapping_neg()
}
