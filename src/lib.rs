//! A Sudoku solver that reads any format, finds the slip in a miscopied puzzle, and explains each
//! step. It takes grids from 4×4 to 25×25, killers, jigsaws and some forty other rules.
//!
//! ```
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let puzzle: shudu::Puzzle = line.parse()?;
//! println!("{}", puzzle.hint()?.steps[0].text);
//! let solution = puzzle.solve()?.unique().expect("a proper puzzle");
//! println!("{solution:#}");
//! # Ok::<(), shudu::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Parse, build, play and answer one puzzle | [`Puzzle`] |
//! | Set a timeout, or stop a search from another thread | [`Solver`] |
//! | Read or solve a file of any size | [`Reader`], [`Solver::solve_all`] |
//! | Solve classic 9×9 puzzles as fast as possible | [`Batch`] |
//! | Make puzzles | [`Generator`] |
//!
//! # Doubt
//!
//! A file or a link may hold a rule that Shudu cannot follow, and a picture may be misread. An
//! answer would then be about another puzzle than its setter meant, so parsing refuses such a
//! puzzle. If you ask for it anyway, every answer names what is in doubt, as `unread`.
//!
//! ```
//! use shudu::Puzzle;
//!
//! let text = r#"{"puzzle": "1.....2..3.....4", "twist": "no two primes touch"}"#;
//! assert_eq!(text.parse::<Puzzle>().unwrap_err().code(), "unread_first");
//! let solved = Puzzle::as_far_as_understood(text)?.solve()?;
//! assert_eq!(solved.unread, ["twist"]);
//! assert_eq!(solved.unique(), None);
//! # Ok::<(), shudu::Error>(())
//! ```
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `serde` | Serialises puzzles as documents, and answers as the command's JSON |
//! | `pictures` | `Solver::scan`, which reads a photo or a screenshot |
//! | `cli` | The command `shudu`, which is written on this interface alone |

// Only the wasm and the tests reach what is there for the page, so their builds find dead code.
#![cfg_attr(
    not(any(target_arch = "wasm32", feature = "internals")),
    warn(missing_docs, missing_debug_implementations),
    allow(dead_code, unused_imports)
)]

#[cfg(not(any(target_arch = "wasm32", feature = "internals")))]
mod api;
mod diagnose;
mod drawing;
mod explain;
mod format;
mod generate;
mod infer;
mod layout;
mod message;
mod puzzle;
mod rules;
#[cfg(all(feature = "pictures", not(any(target_arch = "wasm32", feature = "internals"))))]
mod scan;
mod solve;
mod trace;

// Open to the wasm parts and the tests. Not a stable interface.
#[cfg(any(target_arch = "wasm32", feature = "internals"))]
#[doc(hidden)]
pub mod api;
#[cfg(all(feature = "pictures", any(target_arch = "wasm32", feature = "internals")))]
#[doc(hidden)]
pub mod scan;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

use shudu_engine::grid;

pub use api::answers::{
    Advice, Candidates, Count, Diagnosis, Explanation, Link, Mark, ProofLine, Rated, Repair,
    SearchStatus, Searched, Shape, Solved, Split, Step, Suspect, Verdict,
};
pub use api::batch::Batch;
pub use api::generator::Generator;
#[cfg(all(feature = "pictures", not(target_arch = "wasm32")))]
pub use api::picture::Scan;
pub use api::reader::{Chunk, Reader};
pub use api::solutions::Solutions;
pub use api::solver::Solver;
pub use api::values::{Candidate, Clue, Error, Grid, Puzzle};
pub use explain::{Level, Role, ShapeRole, TechniqueName as Technique};
pub use format::Format;
pub use message::Language;
pub use rules::name::Rule;
#[doc(inline)]
pub use shudu_engine::grid::{CellName as Cell, Digit, ParseCellError, Symbols};
pub use trace::Order;

/// The private modules, for this repository's tests, benchmarks and fuzz targets.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($module:ident) => {
            pub mod $module {
                pub use crate::$module::*;
            }
        };
    }

    open!(api);
    open!(explain);
    open!(diagnose);
    open!(format);
    open!(generate);
    open!(grid);
    open!(infer);
    open!(layout);
    open!(message);
    open!(puzzle);
    open!(rules);
    open!(solve);
    open!(trace);
}
