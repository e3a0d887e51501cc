//! Requests and replies as serde types, in plain Rust. The command and the wasm functions are
//! thin adapters over these.

pub use crate::message::Language;

mod options;
pub use options::{ReadOptions, Work, bad_option};

mod answers;
pub use answers::*;

mod convert;
pub use convert::*;

mod daily;
pub use daily::*;

mod diagram;
pub use diagram::*;

mod explain;
pub use explain::*;

mod generate;
pub use generate::*;

mod position;
pub use position::*;

mod practice;
pub use practice::*;

mod rating;
pub use rating::*;

mod written_step;
pub use written_step::*;

mod hint;
pub use hint::*;

mod diagnose;
pub use diagnose::*;

mod examine;
pub use examine::*;

mod inspect;
pub use inspect::*;

mod marks;
pub use marks::*;

mod read;
pub use read::*;

mod search;
pub use search::*;

mod setting;
pub use setting::*;

mod solve;
pub use solve::*;

mod count;
pub use count::*;

mod split;
pub use split::*;

mod unread;
pub use unread::*;
