//! A scan as the command and the module report it.

use super::{Corners, Scan, ScanCode, Unread};
use crate::api::VerdictName;
use crate::message::{Arg, Message};
use crate::puzzle::{Cell, CellName, line};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScanReply {
    /// The printed givens, as a line.
    pub puzzle: String,
    /// The player's digits, as a line.
    pub entries: String,
    /// The boxes' height and width, such as `2x3`.
    pub boxes: String,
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
            puzzle: line(&self.puzzle.givens),
            entries: line(&self.entries),
            boxes: format!("{}x{}", self.boxes.0, self.boxes.1),
            doubtful: names(&self.doubtful),
            repaired: names(&self.repaired),
            // The digits alone say nothing about a puzzle that has other rules.
            verdict: if self.unread.is_empty() {
                (&self.verdict).into()
            } else {
                VerdictName::Unknown
            },
            unread: self.unread.clone(),
            corners: self.corners.map(|corner| corner.map(f32::round)),
        }
    }

    pub fn unread_names(&self) -> Vec<String> {
        self.unread.iter().map(|&part| <&str>::from(part).into()).collect()
    }

    /// A sentence that names the doubtful cells, if there are any.
    pub fn doubt(&self) -> Option<Message> {
        let sentence = ScanCode::DoubtfulCells.message();
        (!self.doubtful.is_empty())
            .then(|| sentence.cells("cells", &self.doubtful, self.puzzle.grid()))
    }

    /// A sentence that names what was left unread, if anything was.
    pub fn caveat(&self) -> Option<Message> {
        let parts = Arg::List(self.unread_names().into_iter().map(Arg::Text).collect());
        (!self.unread.is_empty()).then(|| ScanCode::PictureUnread.message().with("parts", parts))
    }
}
