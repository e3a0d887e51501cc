//! The wasm-bindgen functions: a thin adapter over `api`.
//!
//! Each takes a puzzle's text and an options object, keeps no state, and throws an `Error` with
//! a `code` and `args`.

mod batch;

mod boundary;

mod explain;

mod generate;

mod read;

mod diagnose;

mod search;

mod solve;

mod count;
