//! What every engine is asked, and what it answers.

use crate::grid::Digit;

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Stop at this many solutions; at least 1.
    pub limit: u64,
    /// Return this many of them, and only count the rest.
    pub keep: usize,
}

impl Goal {
    pub const ANY: Self = Self { limit: 1, keep: 1 };
    pub const UNIQUENESS: Self = Self { limit: 2, keep: 1 };

    pub const fn count(limit: u64) -> Self {
        Self { limit, keep: 0 }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It found every solution.
    Exhausted,
    Limit,
    OutOfBudget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub count: u64,
    pub solutions: Vec<Vec<Digit>>,
    pub end: End,
}
