//! Requests and replies as serde types, in plain Rust. The command and the wasm functions are
//! thin adapters over these.

mod options;
pub use options::Options;

#[cfg(feature = "full")]
mod convert;
#[cfg(feature = "full")]
pub use convert::*;

mod inspect;
pub use inspect::*;

mod read;
pub use read::*;

mod solve;
pub use solve::*;
