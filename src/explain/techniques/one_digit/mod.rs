//! Patterns in the places of a single digit.

pub mod colouring;
pub mod empty_rectangle;
pub mod finned_fish;
pub mod fish;
pub mod strong_links;
