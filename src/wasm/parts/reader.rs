//! Reading and writing the formats.

#[path = "../exports"]
mod exports {
    mod read;
    mod sudokupad;
}

use shudu::internals::rules::{self, Rule};

static RULES: &[&Rule] = rules::ALL;

fn main() {
    console_error_panic_hook::set_once();
}
