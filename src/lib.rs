//! Shudu, a Sudoku solver for the browser and the command line.

// For the command and the wasm parts. Not a stable interface.
#[doc(hidden)]
pub mod api;
#[cfg(feature = "cli")]
mod cli;
mod diagnose;
mod explain;
mod format;
mod generate;
mod grid;
mod layout;
mod message;
mod public;
mod puzzle;
mod rules;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod scan;
mod solve;
mod sorting;
mod trace;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
pub use public::{Error, Grid, Puzzle, Rating, Step, Verdict};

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
    open!(layout);
    open!(message);
    open!(puzzle);
    open!(rules);
    open!(solve);
    open!(trace);
}
