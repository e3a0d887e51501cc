//! The picture reader.

#[path = "../exports"]
mod exports {
    mod scan;
}

fn main() {
    console_error_panic_hook::set_once();
}
