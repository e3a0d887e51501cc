//! Reading and writing the formats.

#[path = "../exports"]
mod exports {
    mod read;
}

fn main() {
    console_error_panic_hook::set_once();
}
