//! The wasm-bindgen functions: a thin adapter over `api`.
//!
//! Each takes a puzzle's text and an options object, keeps no state, and throws an `Error` with
//! a `code` and `args`.

#[cfg(feature = "full")]
mod batch;

mod boundary;

mod explain;

#[cfg(feature = "full")]
mod generate;

mod read;

mod diagnose;

mod search;

mod solve;

#[cfg(feature = "full")]
mod count;
