//! A puzzle's drawing, for the board and for paper. Cells are indexes.

use super::{Clue, bad_option};
use crate::drawing::{self, Canvas};
pub use crate::drawing::{Artwork, svg};
use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::{Constraint, Puzzle};
use crate::rules::OVERLAPPING;
use serde::{Deserialize, Serialize};

/// One rule's clues as an editor holds them, which are drawn in place of the puzzle's own.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Drafts {
    pub rule: String,
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Illustration {
    pub artwork: Artwork,
    /// Whether digits and pencil marks must leave room for labels in the corners of cells.
    pub has_corner_labels: bool,
    /// "latin", "jigsaw", or a height and a width such as "2x3".
    pub boxes: String,
    /// The cells of each box or region.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub tiles: Vec<Vec<Cell>>,
    /// The name of its arrangement of overlapping grids, if it is several.
    pub layout: Option<&'static str>,
    /// All of its constraints. Each shape names its own by an index into these.
    pub clues: Vec<Clue>,
    /// The first clue of each meaning, with a small picture of one like it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, Artwork | null][]"))]
    pub legend: Vec<(usize, Option<Artwork>)>,
}

pub fn illustrate(mut puzzle: Puzzle, drafts: &Drafts) -> Result<Illustration, Message> {
    puzzle.rules.constraints.retain(|clue| clue.rule.name != drafts.rule);
    for clue in &drafts.clues {
        if clue.cells.iter().any(|cell| cell.index() >= puzzle.rules.cell_count()) {
            return Err(bad_option("clues"));
        }
        puzzle.rules.insert(clue.to_constraint()?);
    }
    let (canvas, grid) = (Canvas::of(&puzzle), puzzle.grid());
    let mut legend: Vec<(usize, Option<Artwork>)> = Vec::new();
    for (index, clue) in canvas.clues.iter().enumerate() {
        if legend.iter().all(|known| !mean_the_same(&canvas.clues[known.0], clue)) {
            legend.push((index, canvas.sample(clue)));
        }
    }
    let named = OVERLAPPING.iter().find(|it| grid.size() == 9 && it.1 == grid.corners());
    Ok(Illustration {
        has_corner_labels: canvas.has_corner_labels(),
        boxes: puzzle.rules.boxes.name(),
        tiles: canvas.tiles.clone(),
        layout: (!grid.is_square()).then(|| named.map_or("overlapping", |it| it.0)),
        clues: canvas.clues.iter().map(Clue::from).collect(),
        legend,
        artwork: canvas.finish(),
    })
}

/// Whether one sentence explains both. A number that is printed with a clue needs none.
fn mean_the_same(one: &Constraint, other: &Constraint) -> bool {
    let variety = one.rule.look.variety;
    one.rule == other.rule
        && variety(one) == variety(other)
        && (one.rule.form.largest.is_some() || one.value == other.value)
}

/// The puzzle as it was set, or with the digits of its answer. The page adds any caveat itself, in
/// the reader's language.
pub fn picture(puzzle: &Puzzle, answer: &[Digit]) -> Artwork {
    drawing::position(puzzle, answer, None, puzzle.candidates.as_deref()).on_paper()
}
