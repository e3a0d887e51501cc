//! Everything but pictures: for the page, the widget and the module alike.

#[path = "../exports/mod.rs"]
mod exports;

fn main() {
    console_error_panic_hook::set_once();
    shudu::wasm::WORDING.get_or_init(|| ToString::to_string);
}
