//! Hints and ratings for plain puzzles. It gives verdicts too, so that one worker does for all.

#[path = "../exports"]
mod exports {
    mod first;
    mod hints;
    mod step_lists;
    mod verdict;
}

use shudu::internals::rules::Rule;

static RULES: &[&Rule] = &[];

fn main() {
    console_error_panic_hook::set_once();
}
