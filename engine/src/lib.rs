//! The search engines of the `shudu` crate, which is the one to depend on: nothing here is a stable
//! interface.
//!
//! They are a crate of their own so that they can be compiled for speed, and all else for size. The
//! inner loops of the picture reader and of the hints' sums are here for the same reason.

mod budget;
pub mod classic;
pub mod convolution;
pub mod digit_sets;
pub mod general;
mod goal;
pub mod grid;
mod peers;
pub mod primitive;
mod problem;

pub use budget::{Budget, OutOfBudget};
pub use goal::{End, Found, Goal};
pub use peers::Peers;
pub use problem::{Condition, House, HouseKind, Problem};
