use crate::message::Message;
use crate::puzzle::{Cell, CellName, Grid, Layout, Puzzle, line};
use crate::solve::{self, Budget, Goal, Verdict};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum VerdictName {
    Unique,
    Multiple,
    None,
    Conflict,
    Unknown,
}

impl From<&Verdict> for VerdictName {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(_) => Self::Unique,
            Verdict::Multiple(_) => Self::Multiple,
            Verdict::None => Self::None,
            Verdict::Conflict(_) => Self::Conflict,
            Verdict::Unknown => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SolveReply {
    pub puzzle: String,
    pub verdict: VerdictName,
    /// The solution, or one of several.
    pub solution: Option<String>,
    pub conflicts: Vec<[CellName; 2]>,
    /// Rules under which clashing givens would have a solution.
    pub suggestion: Option<&'static str>,
    /// The parts of the input that were not understood and might hold a rule.
    pub unread: Vec<String>,
}

pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<SolveReply, Message> {
    let verdict = solve::verdict(&*Layout::compile(&puzzle.rules)?, puzzle, budget);
    let mut reply = SolveReply {
        puzzle: line(&puzzle.givens),
        verdict: VerdictName::from(&verdict),
        solution: None,
        conflicts: Vec::new(),
        suggestion: None,
        unread: Vec::new(),
    };
    match verdict {
        Verdict::Unique(grid) | Verdict::Multiple(grid) => reply.solution = Some(line(&grid)),
        Verdict::Conflict(pairs) => {
            reply.conflicts = name_pairs(&pairs, puzzle.grid());
            reply.suggestion = solvable_without_boxes(puzzle, budget).then_some("latin");
        }
        Verdict::None | Verdict::Unknown => {}
    }
    Ok(reply)
}

/// The quick way for a bare classic line: `u` or `m` for one solution or several, a solution, and
/// then the line with dots if it has zeros. It is empty for any other text or verdict, which `solve`
/// explains.
pub fn solve_line(line: &str) -> String {
    let Some((is_unique, solution)) = solve::classic::solve_line(line.as_bytes()) else {
        return String::new();
    };
    let mut text = Vec::with_capacity(1 + 2 * line.len());
    text.push(if is_unique { b'u' } else { b'm' });
    text.extend(solution.iter().map(|digit| b'0' + digit.value()));
    if line.contains('0') {
        text.extend(line.bytes().map(|byte| if byte == b'0' { b'.' } else { byte }));
    }
    String::from_utf8(text).unwrap_or_default()
}

pub fn name_pairs(pairs: &[[Cell; 2]], grid: &Grid) -> Vec<[CellName; 2]> {
    pairs.iter().map(|pair| pair.map(|cell| grid.name(cell))).collect()
}

/// Whether the puzzle has a solution as a Latin square.
pub fn solvable_without_boxes(puzzle: &Puzzle, budget: &mut Budget) -> bool {
    let rules = puzzle.rules.clone().without_boxes();
    Layout::compile(&rules).is_ok_and(|layout| {
        layout.conflicts(&puzzle.givens).is_empty()
            && solve::search(&layout, &puzzle.starting_candidates(), Goal::ANY, budget).count > 0
    })
}
