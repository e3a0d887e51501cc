//! Every request, as a function of a puzzle and a budget.
//!
//! The crate's callers reach them through a `Solver`, and the wasm parts directly. Both get the same
//! `answers`. Those that only the page asks for stand beside their requests, with cells as indexes.

// What `lib.rs` exports.
pub(crate) mod answers;
pub(crate) mod batch;
pub(crate) mod generator;
#[cfg(all(feature = "pictures", not(target_arch = "wasm32")))]
pub(crate) mod picture;
pub(crate) mod reader;
pub(crate) mod solutions;
pub(crate) mod solver;
pub(crate) mod values;

pub use answers::Verdict as VerdictName;
pub use solutions::{SolutionLines, solution_lines};

mod options;
pub use options::{ReadOptions, Work, bad_option};

mod jobs;
pub use jobs::*;

mod candidates;
pub use candidates::*;

mod classic;
pub use classic::*;

mod combinations;
pub use combinations::*;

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

mod illustration;
pub use illustration::*;
mod rule_book;
pub use rule_book::*;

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
