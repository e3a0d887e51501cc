use crate::{Candidate, Cell, Digit, Grid, Level, Role, ShapeRole, Technique, Verdict};

/// The steps that apply in a player's position, or the mistakes in it.
///
/// ```
/// use shudu::{Cell, Digit, Puzzle};
///
/// let mut puzzle: Puzzle = "1.....2..3.....4".parse()?;
/// puzzle.enter(Cell::new(1, 2), Digit::new(4))?;
/// assert_eq!(puzzle.hint()?.mistakes, [Cell::new(1, 2)]);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Advice {
    /// Of the puzzle as it was set, or `Unknown` if the search was stopped.
    pub verdict: Verdict,
    /// Cells with a wrong digit, or else with marks that leave out the true one.
    pub mistakes: Vec<Cell>,
    /// Empty if there are mistakes.
    pub steps: Vec<Step>,
    /// Each cell's candidates before the first step. Empty if there are no steps.
    pub candidates: Vec<Vec<Digit>>,
    /// What it comes to, in a sentence.
    pub summary: String,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

/// A puzzle solved as a person would, as far as logic goes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Explanation {
    /// `Unknown` if the search was stopped. The steps up to then are kept.
    pub verdict: Verdict,
    /// Whether the steps fill the grid.
    pub solved: bool,
    /// Each starts from the position that the one before it leaves.
    pub steps: Vec<Step>,
    /// Each cell's candidates before the first step. Empty if there are no steps.
    pub candidates: Vec<Vec<Digit>>,
    /// How it ended, in a sentence.
    pub summary: String,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}

/// One deduction, with what is needed to say it, to draw it and to check it.
///
/// ```
/// use shudu::{Candidate, Cell, Digit, Puzzle, Technique};
///
/// let puzzle: Puzzle = "1243 3421 4312 213.".parse()?;
/// let step = &puzzle.hint()?.steps[0];
/// assert_eq!(step.technique, Technique::LastDigit);
/// assert_eq!(step.place, [Candidate { cell: Cell::new(4, 4), digit: Digit::new(4) }]);
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The way of reasoning.
    pub technique: Technique,
    /// On Sudoku Explainer's scale.
    pub rating: f64,
    /// The reasoning in brief, with every removal.
    pub text: String,
    /// The digits that it places.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedCandidate[]"))]
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedCandidate[]"))]
    pub remove: Vec<Candidate>,
    /// One inference a line. Empty where `text` says it all.
    pub proof: Vec<ProofLine>,
    /// Where to look, such as the cells of a house or a cage.
    pub area: Vec<Cell>,
    /// The pattern's cells.
    pub cells: Vec<Cell>,
    /// The filled cells whose digits rule out the other options.
    pub blockers: Vec<Cell>,
    /// The candidates in the reasoning, other than those placed or removed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedMark[]"))]
    pub candidates: Vec<Mark>,
    /// The links of a chain, without those of its nested proofs.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedLink[]"))]
    pub links: Vec<Link>,
    /// The groups of cells to outline.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedShape[]"))]
    pub shapes: Vec<Shape>,
}

/// One inference of a step's proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProofLine {
    /// It ends by naming its premises.
    pub text: String,
    /// How many suppositions hold here.
    pub depth: usize,
    /// The earlier lines that it rests on, counted from 1.
    pub premises: Vec<usize>,
}

/// A candidate that a step reasons with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "NamedMark"))]
#[non_exhaustive]
pub struct Mark {
    /// Its cell.
    pub cell: Cell,
    /// Its digit.
    pub digit: Digit,
    /// What it is in the reasoning.
    pub role: Role,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "NamedLink"))]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedCandidate"))]
    pub from: Candidate,
    /// The conclusion.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "NamedCandidate"))]
    pub to: Candidate,
    /// A strong link makes `to` true when `from` is false. A weak one rules `to` out.
    pub strong: bool,
}

/// Cells that act as one in a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "NamedShape"))]
#[non_exhaustive]
pub struct Shape {
    /// What they are in the pattern.
    pub role: ShapeRole,
    /// The cells.
    pub cells: Vec<Cell>,
    /// The digits that matter in them.
    pub digits: Vec<Digit>,
}

/// How hard a puzzle is, which is how hard its hardest step is.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Rated {
    /// `Unknown` if the search was stopped, even after the solutions were counted.
    pub verdict: Verdict,
    /// On Sudoku Explainer's scale. Missing where the techniques do not finish the puzzle.
    pub rating: Option<f64>,
    /// Only a puzzle with one solution has one.
    pub level: Option<Level>,
    /// That of the hardest step.
    pub technique: Option<Technique>,
    /// Whether the puzzle is other than a classic 9×9, for which the scale was made.
    pub estimate: bool,
    /// All of this in a sentence, or why there is no rating.
    pub summary: String,
    /// The givens.
    pub puzzle: Grid,
    /// What is [in doubt](crate#doubt) about the puzzle.
    pub unread: Vec<String>,
}
