//! The links and files of particular programs, Shudu's own among them.

pub mod address;
pub mod fpuzzles;
pub mod opensudoku;
pub mod packing;
pub mod shudu_document;
pub mod shudu_link;
