//! What the first verdict on a classic puzzle needs, and no more: every visitor loads it.

#[path = "../exports"]
mod exports {
    mod first;
}

use shudu::internals::rules::Rule;

static RULES: &[&Rule] = &[];

fn main() {
    console_error_panic_hook::set_once();
}
