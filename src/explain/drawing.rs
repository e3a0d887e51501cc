//! A step as the board draws it, whole and line by line. Cells are indexes.

use super::board::Board;
use super::candidate::{Candidate, Choice, cells_of, push_new};
use super::proof::{Claim, Node, Proof, Reason};
use super::scale::Rating;
use super::step::{Link, Mark, Role, Shape, Step, add_marks};
use super::words::ExplainCode;
use crate::grid::Cell;
use crate::message::Message;
use serde::Serialize;

/// A hint names at most this many cells in its conclusion, so that it fits a phone's screen.
pub const MOST_NAMED_CELLS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawnStep {
    pub technique: String,
    /// Tells it from every other step in its position, as the `step` of a diagram.
    pub address: String,
    pub name: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub rating: Rating,
    /// Where to look, giving little away.
    pub look: Message,
    /// The reasoning in brief, and its conclusion.
    pub why: Message,
    /// The cells that `look` points to.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub area: Vec<Cell>,
    /// The pattern's cells.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// The filled cells whose digits rule out the other options.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub blockers: Vec<Cell>,
    /// The cells whose candidates the step is about. If there are none, all are worth drawing.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub pencilled: Vec<Cell>,
    /// The candidates in the reasoning, other than those placed or removed.
    pub marks: Vec<Mark>,
    /// All links but those of nested proofs.
    pub links: Vec<Link>,
    pub shapes: Vec<Shape>,
    /// Empty where `why` says it all.
    pub proof: Vec<DrawnLine>,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

/// One inference of a proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DrawnLine {
    pub text: Message,
    pub kind: LineKind,
    pub candidates: Vec<Candidate>,
    /// Earlier lines.
    pub rests_on: Vec<usize>,
    /// How many suppositions hold here.
    pub depth: usize,
    /// The line of the innermost of them. It is the line itself, for a supposition.
    pub branch: Option<usize>,
    /// For a line of a nested proof, the later line which that proof concludes in.
    pub inside: Option<usize>,
    /// From the lines that it rests on.
    pub links: Vec<Link>,
    /// The cells that its sentence is about.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub area: Vec<Cell>,
}

/// What a line says of its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LineKind {
    /// One of them is true.
    On,
    /// None is.
    Off,
    /// They are where the supposition breaks down.
    Impossible,
}

impl DrawnStep {
    /// Describes a step on the board that it was found on.
    pub fn new(step: &Step, board: &Board) -> Self {
        let (address, step) = (step.address(board), &*step.described(board));
        let blockers = step.blockers(board);
        let code = match !blockers.unexplained.is_empty() && step.clues.is_empty() {
            true => ExplainCode::StepWhyAfterRemovals,
            false => ExplainCode::StepWhy,
        };
        let why = code.message().nested("reason", step.reason.clone());
        let proof = if step.length() > 1 { lines(&step.proof(), board) } else { Vec::new() };
        let (mut marks, mut links) = (step.marks.clone(), step.links.clone());
        // A loop's second case runs back over the links of its first.
        for line in proof.iter().filter(|line| line.depth > 0 && line.inside.is_none()) {
            let role = if line.kind == LineKind::On { Role::On } else { Role::Off };
            add_marks(&mut marks, &line.candidates, role);
            for &link in &line.links {
                if !links.contains(&Link { from: link.to, to: link.from, ..link }) {
                    push_new(&mut links, link);
                }
            }
        }
        let mut cells = Vec::new();
        marks.iter().for_each(|mark| push_new(&mut cells, mark.cell));
        marks.retain(|&Mark { cell, digit, .. }| {
            !step.place.iter().chain(&step.remove).any(|&done| done == Candidate { cell, digit })
        });
        Self {
            technique: step.technique.id(),
            address,
            name: step.name(),
            pencilled: pencilled(
                step,
                &[cells_of(&blockers.unexplained), cells.clone()].concat(),
                board,
            ),
            rating: step.rating,
            look: step.look.clone(),
            why: why.nested("conclusion", step.conclusion(board, MOST_NAMED_CELLS)),
            area: step.area.clone(),
            cells,
            blockers: blockers.cells,
            marks,
            links,
            shapes: step.shapes.clone(),
            proof,
            place: step.place.clone(),
            remove: step.remove.clone(),
        }
    }
}

/// A classic solver pencils in the whole grid. Among cages and clues, that would hide the step.
fn pencilled(step: &Step, marked: &[Cell], board: &Board) -> Vec<Cell> {
    let mut cells = step.pencilled.clone();
    if step.clues.is_empty() && cells.is_empty() && !board.geometry.clues.is_empty() {
        let bases = step
            .all_bases()
            .filter_map(|it| if let Choice::Cell(cell) = it { Some(cell) } else { None });
        bases.chain(marked.iter().copied()).for_each(|cell| push_new(&mut cells, cell));
    }
    if cells.is_empty() && !board.geometry.clues.is_empty() {
        cells = cells_of(&[&step.place[..], &step.remove].concat());
    }
    cells
}

fn lines(proof: &Proof, board: &Board) -> Vec<DrawnLine> {
    let line = |(index, node): (usize, &Node)| {
        let premises = node.rests_on.iter().map(|&premise| &proof.nodes[premise].claim);
        let (kind, candidates) = match &node.claim {
            Claim::OneOf(candidates) => (LineKind::On, candidates.clone()),
            Claim::NoneOf(candidates) => (LineKind::Off, candidates.clone()),
            Claim::Impossible => {
                let mut candidates = Vec::new();
                premises.flat_map(Claim::candidates).for_each(|&c| push_new(&mut candidates, c));
                (LineKind::Impossible, candidates)
            }
        };
        let branch = proof.branch_of(index);
        DrawnLine {
            text: proof.sentence(index, board),
            area: area(proof, node, &candidates, board),
            links: links(proof, node),
            kind,
            candidates,
            rests_on: node.rests_on.clone(),
            depth: node.depth,
            branch,
            inside: branch.filter(|_| node.depth > 1).map(|branch| proof.closer_of(branch)),
        }
    };
    proof.nodes.iter().enumerate().map(line).collect()
}

fn area(proof: &Proof, node: &Node, candidates: &[Candidate], board: &Board) -> Vec<Cell> {
    let mut cells = match (&node.reason, proof.house(node, board)) {
        (Reason::Deadly(cells, _), _) => cells.clone(),
        (Reason::Clues(clues, _), _) => {
            clues.iter().flat_map(|&id| board.geometry.clues[id].cells.clone()).collect()
        }
        (_, Some(house)) => board.geometry.cells(house).to_vec(),
        (Reason::Pattern(_), _) => Vec::new(),
        _ => cells_of(candidates),
    };
    for &base in &node.bases {
        match base {
            Choice::Cell(cell) => push_new(&mut cells, cell),
            place => board.members(place).for_each(|member| push_new(&mut cells, member.cell)),
        }
    }
    cells
}

/// One arrow from each premise, between the first candidates of the two claims.
fn links(proof: &Proof, node: &Node) -> Vec<Link> {
    let is_inference = matches!(
        node.reason,
        Reason::Rivals | Reason::LastOptions | Reason::Pattern(_) | Reason::Clues(..)
    );
    let Some(&to) = node.claim.candidates().first().filter(|_| is_inference && node.depth > 0)
    else {
        return Vec::new();
    };
    let strong = matches!(node.claim, Claim::OneOf(_));
    let starts = node.rests_on.iter().filter_map(|&on| proof.nodes[on].claim.candidates().first());
    starts.filter(|&&from| from != to).map(|&from| Link { from, to, strong }).collect()
}
