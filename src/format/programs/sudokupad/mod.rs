//! SudokuPad's own links: `scf` for a 9x9 with few rules, and `scl` for a drawing.

mod abridged;
pub mod classic;
pub mod drawing;
