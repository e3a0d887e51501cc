//! Shudu, a Sudoku solver for the browser and the command line.

// Each wasm build uses only a part of the core.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The command and the wasm adapter each call only a part of it.
#[allow(dead_code, unused_imports)]
mod api;
#[cfg(feature = "cli")]
mod cli;
mod diagnose;
mod explain;
mod format;
#[cfg(feature = "full")]
mod generate;
mod message;
#[cfg(feature = "full")]
mod public;
mod puzzle;
mod solve;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
#[cfg(feature = "full")]
pub use public::{Error, Grid, Puzzle, Verdict};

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
    open!(message);
    open!(puzzle);
    open!(solve);
    open!(trace);
}
