//! The rules that a grid shows: boxes or regions, cages and signs, with their runner-up readings.

mod cages;
mod partition;
mod regions;

use super::read::{Label, SeenEdge, SeenGrid, Sign};
use super::{Unread, largest_first};
use crate::grid::{Cell, Digit};
use crate::puzzle::{Boxes, Constraint, Rules};
use crate::rules::greater_than;
use cages::{Cages, Kind};
use partition::Cue;

/// A sign with less chance than this is never tried.
const CONCEIVABLE: f32 = 0.004;

/// One part of a puzzle, read in another way than the likeliest.
pub enum Change {
    Given(Cell, Digit),
    /// Of the cage that starts at this cell.
    Label(usize, Label),
    /// These edges are opened or closed.
    Walls(Vec<usize>),
    /// An edge, and an index into its `signs`.
    Sign(usize, usize),
}

pub struct Rival {
    pub change: Change,
    /// How much less likely it is, in log odds.
    pub cost: f32,
    /// Those to check if it is taken, or cannot be ruled out.
    pub cells: Vec<usize>,
}

pub struct Clues<'a> {
    pub grid: &'a SeenGrid,
    boxes: Boxes,
    /// Whether the lines or the colours show those.
    pub shows_boxes: bool,
    cages: Option<Cages<'a>>,
    has_signs: bool,
    pub rivals: Vec<Rival>,
    /// The cells of the clues that are not as they looked, since they could not be.
    pub repaired: Vec<usize>,
    /// What looks like a clue, and could not be read as one.
    pub unread: Vec<Sign>,
}

impl<'a> Clues<'a> {
    /// `is_tiled` tells whether the cells are separate squares.
    pub fn read(grid: &'a SeenGrid, is_tiled: bool) -> Self {
        let (boxes, shows_boxes) =
            if is_tiled { (Boxes::None, false) } else { regions::boxes(grid) };
        let (rivals, repaired, unread) = Default::default();
        let mut clues = Self {
            grid,
            boxes,
            shows_boxes,
            cages: None,
            has_signs: false,
            rivals,
            repaired,
            unread,
        };
        if !is_tiled {
            clues.read_walls();
        }
        clues.read_signs(is_tiled);
        clues
    }

    fn read_walls(&mut self) {
        let (grid, edges) = (self.grid, &self.grid.edges);
        let [outlines, heavy, colours] =
            [Cue::outlines, Cue::heavy_lines, Cue::colours].map(|cue| cue(edges));
        let both = heavy.and(&colours);
        // Each with whether it uses the heavy lines.
        let cues = [(&outlines, false), (&heavy, true), (&colours, false), (&both, true)];
        let rated = cues.map(|(cue, is_walled)| (cue, is_walled, cages::agreement(grid, cue)));
        let (cue, _, agreement) = largest_first(rated.into(), |it| it.2)[0];
        let is_walled = rated[1].2 > 0.6 && rated[0].2 < 0.6 && !self.shows_boxes;
        if agreement > 0.5 {
            let mut cages = Cages::read(grid, cue, is_walled);
            self.rivals.append(&mut cages.rivals);
            self.repaired.append(&mut cages.repaired);
            let is_heavy_cue = rated[1].2 > 0.6;
            if cages.kind != Kind::Killer && (is_heavy_cue || !self.shows_boxes) {
                self.boxes = Boxes::None;
            }
            self.cages = Some(cages);
        } else {
            self.note_unread_cages();
        }
        let cues: &[&Cue] = match &self.cages {
            Some(cages) if cages.kind != Kind::Killer => return,
            Some(_) => &[&heavy],
            None => &[&heavy, &colours, &both],
        };
        let is_believed = |regions: &regions::Regions| regions.are_whole || !self.shows_boxes;
        if let Some(mut regions) = regions::irregular(grid, cues).filter(is_believed) {
            self.boxes = regions.boxes;
            self.repaired.append(&mut regions.repaired);
        } else if self.cages.is_none() && regions::has_stray_walls(grid, &heavy) {
            self.unread.push(Sign { of: Unread::Regions, is_plain: false });
        }
    }

    /// Small numbers in the corners may be pencil marks, but not beside a digit, and not with signs.
    fn note_unread_cages(&mut self) {
        let grid = self.grid;
        let labels = (grid.labels.iter().zip(&grid.cells)).filter_map(|(label, cell)| {
            Some((label.readings.first().filter(|it| it.1 > 0.7)?.0, cell))
        });
        let is_no_note = |(label, cell): &(Label, &super::read::SeenCell)| {
            cell.has_digit() && cell.sight.written < 0.0
                || label.operation.is_some()
                || label.value.is_multiple_of(10)
        };
        let outlines = grid.edges.iter().filter(|edge| edge.outline > 2.0).count();
        let (count, size) = (labels.clone().count(), grid.mesh.size);
        let is_plain = labels.filter(is_no_note).count() >= 4 || outlines * 5 > grid.edges.len();
        if is_plain || count >= size || outlines >= size {
            self.unread.push(Sign { of: Unread::Cages, is_plain });
        }
    }

    fn read_signs(&mut self, is_tiled: bool) {
        let (edges, size) = (&self.grid.edges, self.grid.mesh.size);
        let count = edges.iter().filter(|edge| edge.signs[1].max(edge.signs[2]) > 0.9).count();
        self.has_signs = count >= if is_tiled { 2 } else { size };
        let others = edges.iter().filter(|edge| edge.other_sign > 0.9).count();
        let unread = others + if self.has_signs { 0 } else { count };
        if unread >= 2 {
            self.unread.push(Sign { of: Unread::Drawings, is_plain: others >= size });
        }
        if !self.has_signs {
            return;
        }
        if !self.shows_boxes && self.cages.is_none() && !self.has_regions() {
            self.boxes = Boxes::None;
        }
        for (index, edge) in edges.iter().enumerate() {
            let best = likeliest_sign(edge);
            for sign in (0..3).filter(|&sign| sign != best && edge.signs[sign] >= CONCEIVABLE) {
                let (change, cost) =
                    (Change::Sign(index, sign), (edge.signs[best] / edge.signs[sign]).ln());
                self.rivals.push(Rival { change, cost, cells: edge.cells.into() });
            }
        }
    }

    fn has_regions(&self) -> bool {
        matches!(self.boxes, Boxes::Regions(_))
    }

    /// What was read beyond a classic's digits, and is in doubt if the puzzle does not come out.
    pub fn variant(&self) -> Option<Unread> {
        let kinds = [
            (self.cages.is_some(), Unread::Cages),
            (self.has_regions(), Unread::Regions),
            (self.has_signs, Unread::Drawings),
        ];
        kinds.into_iter().find_map(|(is_there, kind)| is_there.then_some(kind))
    }

    /// Whether the puzzle may have no givens at all.
    pub fn replace_givens(&self) -> bool {
        self.cages.is_some() || self.has_signs
    }

    /// The rules after some changes, and whether their sums show that they are misread.
    pub fn rules(&self, changes: &[&Change]) -> (Rules, bool) {
        let mut rules = Rules { boxes: self.boxes.clone(), ..Rules::classic(self.grid.mesh.size) };
        let mut clues = self.cages.as_ref().map_or(Vec::new(), |cages| cages.constraints(changes));
        let is_misread = self.cages.as_ref().is_some_and(|cages| cages.miss_total(&clues));
        for (index, edge) in self.grid.edges.iter().enumerate().filter(|_| self.has_signs) {
            let changed = changes.iter().find_map(|change| match change {
                Change::Sign(at, sign) if *at == index => Some(*sign),
                _ => None,
            });
            let [a, b] = edge.cells.map(Cell::new);
            match changed.unwrap_or_else(|| likeliest_sign(edge)) {
                0 => {}
                1 => clues.push(Constraint::new(&greater_than::RULE, vec![a, b])),
                _ => clues.push(Constraint::new(&greater_than::RULE, vec![b, a])),
            }
        }
        // A clue that no document could hold is left out, and the puzzle then does not come out.
        let refused = clues.into_iter().filter_map(|clue| rules.add(clue).err()).count();
        (rules, is_misread || refused > 0)
    }
}

fn likeliest_sign(edge: &SeenEdge) -> usize {
    (0..3).max_by(|&a, &b| edge.signs[a].total_cmp(&edge.signs[b])).unwrap_or(0)
}
