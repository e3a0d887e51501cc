//! What the integration tests share.

pub mod caged;
mod clue_checker;
pub mod clues;
pub mod command;
pub mod meanings;
pub mod methods;
pub mod oracle;
pub mod picture;
pub mod proof_checker;
pub mod random;
pub mod reasoning;
pub mod text;

use proptest::test_runner::{Config, RngSeed};
use shudu::internals::grid::{Cell, Digit};
use shudu::internals::puzzle::{Puzzle, Rules};
use std::path::PathBuf;

/// A Latin square whose givens clash inside boxes.
pub const LATIN_SQUARE: &str =
    "67.45.2132.5.147681...9365791378.54.89.67143..4.12.87.7.15.9324.57236981568...192";
pub const LATIN_SOLUTION: &str =
    "679458213235914768124893657913782546892671435346125879781569324457236981568347192";
pub const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// These rules, with those of the whole grid that are named.
pub fn named(mut rules: Rules, names: &str) -> Rules {
    rules.add_named(names).unwrap();
    rules
}

pub fn cells(indexes: &[usize]) -> Vec<Cell> {
    indexes.iter().copied().map(Cell::new).collect()
}

pub fn digits(line: &str) -> Vec<Digit> {
    line.chars().map(|character| Digit::new(character.to_digit(36).unwrap_or(0) as u8)).collect()
}

/// The puzzle of a line, under classic rules.
pub fn classic(line: &str) -> Puzzle {
    Puzzle::new(Rules::classic(line.len().isqrt()), digits(line))
}

/// A file or folder among the public puzzle lists. A test that calls this is marked `#[ignore]`,
/// and `scripts/test` runs it where the lists are at hand.
pub fn public_list(name: &str) -> PathBuf {
    let folder = std::env::var_os("SHUDU_PUZZLES").expect("SHUDU_PUZZLES should name the lists");
    PathBuf::from(folder).join(name)
}
