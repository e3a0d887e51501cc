//! A few cells with few candidates, of which one must hold a certain digit.

pub mod w_wing;
pub mod xy_wings;
