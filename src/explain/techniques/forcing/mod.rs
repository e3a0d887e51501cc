//! Following a supposition to its end.

pub mod contradiction;
pub mod forcing_chains;
mod implications;
pub mod nested_chains;
mod nesting;
mod refutation;
mod trial;
