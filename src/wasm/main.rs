//! The wasm module's entry point, which runs once for each instance.

// Links the library, whose wasm-bindgen functions are the module's exports.
use shudu as _;

fn main() {
    console_error_panic_hook::set_once();
}
