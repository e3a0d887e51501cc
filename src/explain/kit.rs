//! All that a technique's file is written with, for it to import at once.

pub use super::board::Board;
pub use super::candidate::{Candidate, Choice, Fact, cell_choices, cells_of, digits_of, push_new};
pub use super::masks::{HouseId, Spots, Subsets, bits, has_one, has_several, parts_of};
pub use super::method::{Family, Flow, GO_ON, Method, Needs, Search, Wanted};
pub use super::proof::{Claim, Proof, Reason};
pub use super::scale::{Rating, Technique};
pub use super::step::{Link, Role, ShapeRole, Step};
pub use super::words::ExplainCode::{LookChain, LookDigitInHouse};
pub use crate::grid::{Cell, Digit, DigitSet};
pub(crate) use crate::message::codes;
pub use crate::message::{Arg, Message};
pub use crate::puzzle::HouseKind;
pub use strum::VariantNames;
