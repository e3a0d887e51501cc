//! Every search, under every rule.

#[path = "../exports"]
mod exports {
    mod hints;
    mod new_puzzles;
    mod verdict;
    mod watch;
}

fn main() {
    console_error_panic_hook::set_once();
}
