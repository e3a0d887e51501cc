//! What every format shares: a reading, its errors, the way from symbols to digits, and the
//! account of whatever stands beside a puzzle.

pub mod alphabet;
pub mod candidates;
pub mod characters;
mod errors;
pub mod extras;
pub mod findings;
pub mod keys;
pub mod misreading;
mod reading;
pub mod rule_words;
pub mod run;
pub mod value;
pub mod words;

pub use errors::{ReadCode, about, bad, damaged, excerpt, unsupported};
pub use reading::{Contents, Item, Notes, Outcome, Reading, Skipped};

/// The most bytes in one pasted text, one line, one array or one unpacked link.
pub const TEXT_LIMIT: usize = 1 << 20;
/// The most brackets that may be open at once.
pub const NESTING_LIMIT: usize = 32;
/// What starts the comment that names a puzzle's symbols, where they cannot be guessed.
pub const SYMBOLS_COMMENT: &str = "# symbols=";
