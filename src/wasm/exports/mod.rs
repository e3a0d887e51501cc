//! The functions of the wasm that holds everything but pictures.

mod batch;
mod canonical;
mod count;
mod daily;
mod files;
mod hints;
mod lessons;
mod lines;
mod module;
mod new_puzzles;
mod read;
mod rules;
mod setting;
mod step_lists;
mod sudokupad;
mod verdict;
mod watch;
mod write;
