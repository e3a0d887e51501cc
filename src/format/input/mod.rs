//! From bytes to lines, and from each line to the format that it belongs to.

mod block;
pub mod decode;
pub mod lines;
mod long_json;
pub mod reader;
mod search;
pub mod stream;
