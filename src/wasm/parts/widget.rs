//! All that a board asks for, in the one wasm of shudu-widget.js.

#[path = "../exports"]
mod exports {
    mod canonical;
    mod daily;
    mod first;
    mod hints;
    mod read_lean;
    mod verdict;
    mod watch;
}

use shudu::internals::rules::{self, Rule};

static RULES: &[&Rule] = rules::ALL;

fn main() {
    console_error_panic_hook::set_once();
}
