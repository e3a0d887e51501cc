//! Reasoning from cages and all other clues.
//!
//! What takes more than one clue at a time is rated from 5.0, as the hardest newspaper killers
//! need it. Hints reach for it long before the classic techniques of that rating.

pub mod house_totals;
pub mod one_clue;
pub mod parts;
pub mod shared_house;
