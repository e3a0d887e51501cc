//! From bytes to lines, and from each line to the format that it belongs to.

pub mod lines;
pub mod literals;
pub mod reader;
pub mod stream;
