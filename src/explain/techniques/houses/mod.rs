//! What one house shows, or two that cross.

pub mod confinement;
pub mod pointing;
pub mod singles;
pub mod subsets;
