//! The boards of overlapping 9x9 grids that are known by name.

use crate::grid::Position;

/// The top left corner of each grid.
pub const OVERLAPPING: [(&str, &[Position]); 8] = [
    ("samurai", &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]),
    ("sohei", &[(0, 6), (6, 0), (6, 12), (12, 6)]),
    ("windmill", &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)]),
    ("gattai", &[(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24)]),
    ("butterfly", &[(0, 0), (0, 3), (3, 0), (3, 3)]),
    ("flower", &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)]),
    ("twins", &[(0, 0), (6, 6)]),
    ("chain", &[(0, 0), (6, 6), (12, 12)]),
];
