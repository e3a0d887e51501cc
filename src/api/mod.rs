//! Requests and replies as serde types, in plain Rust. The command and the wasm functions are
//! thin adapters over these.

mod options;
pub use options::Options;

#[cfg(feature = "full")]
mod answers;
#[cfg(feature = "full")]
pub use answers::*;

#[cfg(feature = "full")]
mod convert;
#[cfg(feature = "full")]
pub use convert::*;

#[cfg(feature = "full")]
mod explain;
#[cfg(feature = "full")]
pub use explain::*;

#[cfg(feature = "full")]
mod generate;
#[cfg(feature = "full")]
pub use generate::*;

mod grade;
pub use grade::*;

mod hint;
pub use hint::*;

#[cfg(feature = "full")]
mod diagnose;
#[cfg(feature = "full")]
pub use diagnose::*;

mod examine;
pub use examine::*;

mod inspect;
pub use inspect::*;

mod read;
pub use read::*;

mod search;
pub use search::*;

mod solve;
pub use solve::*;

#[cfg(feature = "full")]
mod count;
#[cfg(feature = "full")]
pub use count::*;

#[cfg(feature = "full")]
mod split;
#[cfg(feature = "full")]
pub use split::*;
