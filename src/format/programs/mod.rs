//! The links and files of particular programs, Shudu's own among them. [`super::list`] lists them.

pub mod address;
pub mod coach;
pub mod exchange;
pub mod forum_killer;
pub mod fpuzzles;
pub mod hodoku;
pub mod iss;
pub mod maker;
pub mod opensudoku;
pub mod packing;
pub mod shudu_document;
pub mod shudu_link;
pub mod simple_sudoku;
pub mod sudokupad;
pub mod sudokuwiki;
pub mod tatham;
