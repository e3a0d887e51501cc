//! Patterns that would give the puzzle a second solution.

pub mod bivalue_grave;
pub mod deadly_patterns;
pub mod hidden_rectangles;
pub mod unique_loops;
