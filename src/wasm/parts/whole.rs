//! Every function: for the module, for batches and for the page in one file.

#[path = "../exports"]
mod exports {
    mod batch;
    mod canonical;
    mod count;
    mod daily;
    mod files;
    mod first;
    mod hints;
    mod lessons;
    mod module;
    mod new_puzzles;
    mod read;
    mod setting;
    mod step_lists;
    mod sudokupad;
    mod verdict;
    mod watch;
    mod write;
}

use shudu::internals::rules::{self, Rule};

static RULES: &[&Rule] = rules::ALL;

fn main() {
    console_error_panic_hook::set_once();
    shudu::wasm::WORDING.get_or_init(|| ToString::to_string);
}
