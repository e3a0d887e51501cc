//! A scan as the command and the module report it.

use super::{Corners, Scan, ScanCode, Unread};
use crate::api::VerdictName;
use crate::grid::{Cell, CellName, line};
use crate::message::{Arg, Message};
use crate::puzzle::{Boxes, PuzzleDocument};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScanReply {
    /// The puzzle as it was read, with its rules and its doubt.
    pub document: PuzzleDocument,
    /// The printed givens, as a line.
    pub puzzle: String,
    /// The player's digits, as a line.
    pub entries: String,
    /// The boxes' height and width, such as `2x3`, if it has boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub boxes: Option<String>,
    pub doubtful: Vec<CellName>,
    pub repaired: Vec<CellName>,
    pub verdict: VerdictName,
    pub unread: Vec<Unread>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub corners: Corners,
}

impl Scan {
    pub fn reply(&self) -> ScanReply {
        let names =
            |cells: &[Cell]| cells.iter().map(|&cell| self.puzzle.grid().name(cell)).collect();
        ScanReply {
            document: (&self.puzzle).into(),
            puzzle: line(&self.puzzle.givens),
            entries: line(&self.entries),
            boxes: match self.puzzle.rules.boxes {
                Boxes::Shape { height, width } => Some(format!("{height}x{width}")),
                _ => None,
            },
            doubtful: names(&self.puzzle.unchecked),
            repaired: names(&self.repaired),
            // What was read says nothing about a puzzle that has other rules.
            verdict: if self.unread.is_empty() {
                (&self.verdict).into()
            } else {
                VerdictName::Unknown
            },
            unread: self.unread.clone(),
            corners: self.corners.map(|corner| corner.map(f32::round)),
        }
    }

    /// A sentence that names the doubtful cells, if there are any.
    pub fn doubt(&self) -> Option<Message> {
        let sentence = ScanCode::DoubtfulCells.message();
        (!self.puzzle.unchecked.is_empty())
            .then(|| sentence.cells("cells", &self.puzzle.unchecked, self.puzzle.grid()))
    }

    /// A sentence that names what was left unread, if anything was.
    pub fn caveat(&self) -> Option<Message> {
        let parts = Arg::List(self.puzzle.unread.iter().cloned().map(Arg::Text).collect());
        (!self.unread.is_empty()).then(|| ScanCode::PictureUnread.message().with("parts", parts))
    }
}
