use super::HouseKind;
use crate::grid::Cell;
use crate::message::Message;
use serde::Serialize;

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct House {
    pub kind: HouseKind,
    /// Its place among the houses of its kind, counted from 0.
    pub index: usize,
    /// In rising order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    #[serde(skip)]
    pub(super) name: Message,
}

impl House {
    /// A phrase such as "row 3", to nest in a sentence.
    pub fn name(&self) -> Message {
        self.name.clone()
    }
}
