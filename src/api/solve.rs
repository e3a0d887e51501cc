use super::VerdictName;
use crate::grid::{Cell, CellName, GridShape};
use crate::message::Message;
use crate::puzzle::{DoubtCode, Layout, Puzzle};
use crate::solve::{self, Budget, Goal, Verdict};
use crate::{Rule, Solved};

impl VerdictName {
    /// The verdict on a puzzle that is in doubt, in words that blame nothing.
    pub(crate) fn as_read(self) -> Message {
        match self {
            Self::Unique => DoubtCode::AsReadUnique,
            Self::Multiple => DoubtCode::AsReadMultiple,
            Self::None | Self::Conflict => DoubtCode::AsReadNone,
            Self::Unknown => DoubtCode::AsReadUnknown,
        }
        .message()
    }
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

impl Solved {
    pub(super) fn new(puzzle: &Puzzle, verdict: Verdict) -> Self {
        let name = VerdictName::from(&verdict);
        let (solution, conflicts) = match verdict {
            Verdict::Unique(grid) | Verdict::Multiple(grid) => {
                (Some(crate::Grid::new(puzzle, grid)), Vec::new())
            }
            Verdict::Conflict(pairs) => (None, name_pairs(&pairs, puzzle.grid())),
            Verdict::None | Verdict::Unknown => (None, Vec::new()),
        };
        let mut suspects = puzzle.grid().cells().take_while(|_| name == VerdictName::None);
        let ruled_out = suspects.find(|&cell| puzzle.is_ruled_out(cell));
        Self {
            puzzle: crate::Grid::new(puzzle, puzzle.givens.clone()),
            verdict: name,
            solution,
            conflicts,
            suggestion: None,
            unread: puzzle.doubts(),
            ruled_out: ruled_out.map(|cell| puzzle.grid().name(cell)),
        }
    }
}

pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved, Message> {
    let mut reply = Solved::new(puzzle, solve::verdict(&*puzzle.layout()?, puzzle, budget));
    if let Some(solution) = &mut reply.solution
        && let Some(setters) = puzzle.solution.as_ref().filter(|it| puzzle.is_solved_by(it))
    {
        *solution = crate::Grid::new(puzzle, setters.clone());
    }
    if reply.verdict == VerdictName::Conflict {
        reply.suggestion = solvable_without_boxes(puzzle, budget).then_some(Rule::Latin);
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

pub fn name_pairs(pairs: &[[Cell; 2]], grid: &GridShape) -> Vec<[CellName; 2]> {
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
