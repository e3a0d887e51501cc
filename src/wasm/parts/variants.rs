//! Every search, under every rule.

#[path = "../exports"]
mod exports {
    mod canonical;
    mod count;
    mod daily;
    mod first;
    mod hints;
    mod lessons;
    mod new_puzzles;
    mod setting;
    mod step_lists;
    mod verdict;
    mod watch;
    mod write;
}

use shudu::internals::rules::{self, Rule};

static RULES: &[&Rule] = rules::ALL;

fn main() {
    console_error_panic_hook::set_once();
}
