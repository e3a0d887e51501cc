//! Killer cages: which digits can make a cage's sum, and which it cannot do without.

use super::Lock;
use super::addends::Addends;
use super::house_sums::MOST_OPEN;
use crate::explain::ExplainCode::{self, *};
use crate::explain::sums::{Source, Sum};
use crate::explain::{Board, Candidate, Choice, Rating, Role, Step, Technique};
use crate::message::Message;
use crate::puzzle::{Cell, Digit, DigitSet};

/// The questions about a sum that are worth not asking twice.
#[derive(Clone, Copy)]
pub enum Question {
    Combination,
    Candidates,
    Pointing,
}

/// For each sum and question, how many candidates the sum had when the answer was "nothing".
/// Candidates only ever go, so the same number means the same answer.
pub struct CageMemory(Vec<[usize; 3]>);

impl CageMemory {
    pub fn new(board: &Board) -> Self {
        Self(vec![[0; 3]; board.geometry.sums.len()])
    }

    /// The first step that `find` gives for a sum that is `wanted` and has changed.
    pub fn ask(
        &mut self,
        board: &Board,
        question: Question,
        wanted: &dyn Fn(&Sum) -> bool,
        find: &dyn Fn(&Sum, Addends) -> Option<Step>,
    ) -> Option<Step> {
        for (sum, answered) in
            board.geometry.sums.iter().zip(&mut self.0).filter(|(sum, _)| wanted(sum))
        {
            let count = candidate_count(board, sum);
            if count != 0 && count != answered[question as usize] {
                match find(sum, Addends::new(board, sum)) {
                    Some(step) => return Some(step),
                    None => answered[question as usize] = count,
                }
            }
        }
        None
    }

    /// Removes what each sum rules out, in one pass, and says whether there was anything.
    pub fn narrow_all(&mut self, board: &mut Board) -> bool {
        let mut narrowed = false;
        for (sum, answered) in board.geometry.sums.iter().zip(&mut self.0) {
            let count = candidate_count(board, sum);
            if count == 0
                || count == answered[Question::Candidates as usize]
                || !is_telling(board, sum)
            {
                continue;
            }
            let useless = Addends::new(board, sum).useless();
            useless.iter().for_each(|&candidate| board.remove(candidate));
            narrowed |= !useless.is_empty();
            for question in [Question::Combination, Question::Candidates] {
                answered[question as usize] = count - useless.len();
            }
        }
        narrowed
    }
}

fn candidate_count(board: &Board, sum: &Sum) -> usize {
    sum.cells.iter().map(|&cell| board.candidates(cell).len()).sum()
}

/// Whether any technique works with this sum.
fn is_telling(board: &Board, sum: &Sum) -> bool {
    is_cage(sum) || open_count(board, sum) <= MOST_OPEN
}

fn is_cage(sum: &Sum) -> bool {
    sum.source == Source::Cage
}

/// A cage with one open cell.
pub fn remainder(board: &Board) -> Option<Step> {
    let mut cages = board.geometry.sums.iter().take_while(|sum| is_cage(sum));
    let cage = cages.find(|cage| open_count(board, cage) == 1)?;
    let addends = Addends::new(board, cage);
    let reason = about(board, WhyCageRemainder, cage, &addends);
    place_last(step(board, Technique::CageRemainder, 11, reason, cage), &addends)
}

pub fn open_count(board: &Board, sum: &Sum) -> usize {
    sum.cells.iter().filter(|&&cell| board.digits()[cell] == 0).count()
}

/// Fills the only open cell of a sum. That is arithmetic alone, so no candidate is marked.
pub fn place_last(mut step: Step, addends: &Addends) -> Option<Step> {
    let digit = addends.options[0].iter().find(|&digit| usize::from(digit) == addends.left)?;
    step.marks.clear();
    Some(step.placing(Candidate { cell: addends.cells[0], digit }))
}

/// Digits that are in no set of different digits with the cage's sum, whatever else is known.
pub fn combination(board: &Board, memory: &mut CageMemory) -> Option<Step> {
    memory.ask(board, Question::Combination, &is_cage, &|cage, mut addends| {
        let filled =
            cage.cells.iter().map(|&cell| board.digits()[cell]).filter(|&digit| digit != 0);
        let free = DigitSet::all(board.size()) - filled.collect();
        addends.options.fill(free);
        let never = addends.useless_anywhere();
        let remove = board.among(&addends.cells, never);
        let lost: DigitSet = remove.iter().map(|gone| gone.digit).collect();
        lost.lowest()?;
        let reason = match (free - never).len() <= addends.cells.len().max(lost.len()) {
            true => about(board, WhyCageOnly, cage, &addends).digits("digits", free - never),
            false => about(board, WhyCageNever, cage, &addends).digits("digits", lost),
        };
        Some(step(board, Technique::CageCombination, 13, reason, cage).removing(&remove))
    })
}

/// Candidates with which the other cells' candidates cannot make the cage's sum.
pub fn candidates(board: &Board, memory: &mut CageMemory) -> Option<Step> {
    memory.ask(board, Question::Candidates, &is_cage, &|cage, addends| {
        let remove = Some(addends.useless()).filter(|remove| !remove.is_empty())?;
        let reason = about(board, WhyCageCandidates, cage, &addends);
        Some(step(board, Technique::CageCandidates, 24, reason, cage).removing(&remove))
    })
}

/// A digit that the cage needs leaves the cells that see all its places there.
pub fn pointing(board: &Board, memory: &mut CageMemory) -> Option<Step> {
    memory.ask(board, Question::Pointing, &is_cage, &|cage, addends| {
        board.all_digits().find_map(|digit: Digit| {
            let places = board.among(&cage.cells, DigitSet::only(digit));
            let cells: Vec<Cell> = places.iter().map(|place| place.cell).collect();
            let remove = board.seeing(&cells, digit);
            (!remove.is_empty() && addends.needs(digit)).then(|| {
                let reason = about(board, WhyCagePointing, cage, &addends).digit("digit", digit);
                let mut step = step(board, Technique::CagePointing, 28, reason, cage);
                step.marks.clear();
                step.marking(&places, Role::Pattern).removing(&remove)
            })
        })
    })
}

/// What the sums rule out on `rest`, because of the candidates that it has lost since `board`.
pub fn locks(board: &Board, rest: &Board) -> Vec<Lock> {
    let mut found = Vec::new();
    for sum in &board.geometry.sums {
        let has_changed =
            sum.cells.iter().any(|&cell| board.candidates(cell) != rest.candidates(cell));
        if has_changed && is_telling(board, sum) {
            let bases = sum.cells.iter().map(|&cell| Choice::Cell(cell)).collect();
            found.push(Lock {
                bases,
                covers: Vec::new(),
                remove: Addends::new(rest, sum).useless(),
            });
        }
    }
    found
}

fn about(board: &Board, code: ExplainCode, cage: &Sum, addends: &Addends) -> Message {
    name(board, code, cage).number("count", addends.cells.len()).number("left", addends.left)
}

/// A cage goes by its sum and its first cell, where the sum is printed.
fn name(board: &Board, code: ExplainCode, cage: &Sum) -> Message {
    let first = cage.cells.iter().copied().min().unwrap_or(0);
    code.message().number("sum", cage.total).cell("cell", first, board.size())
}

fn step(board: &Board, technique: Technique, rating: u8, reason: Message, cage: &Sum) -> Step {
    Step::new(technique, Rating(rating), reason)
        .looking(name(board, LookCage, cage), &cage.cells)
        .marking(&board.among(&cage.cells, DigitSet::all(board.size())), Role::Pattern)
}
