//! Requests about the givens of a puzzle that is being set. Cells are indexes.

use super::{MarkedClue, bad_option};
use crate::diagnose;
use crate::generate::{GenerateCode, Workbench};
use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::{self, Budget, OutOfBudget, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SettingOptions {
    /// The symmetries to keep, each as the image of every cell.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub symmetries: Vec<Vec<Cell>>,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Redundant {
    /// The givens that could each go alone, and leave one solution.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: Vec<Cell>,
    /// The clues that could.
    pub clues: Vec<MarkedClue>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NewGivens {
    pub givens: Vec<Digit>,
}

pub fn redundant(puzzle: &Puzzle, budget: &mut Budget) -> Result<Redundant, Message> {
    let layout = puzzle.layout()?;
    let solution = demand_one_solution(&layout, puzzle, budget)?;
    let cells = Workbench::new(&layout, puzzle, &[], 0).redundant(budget).map_err(out_of_time)?;
    let clues = diagnose::redundant_clues(puzzle, &solution, budget).map_err(out_of_time)?;
    Ok(Redundant { cells, clues: MarkedClue::all(clues, puzzle) })
}

pub fn make_minimal(
    puzzle: &Puzzle,
    options: &SettingOptions,
    budget: &mut Budget,
) -> Result<NewGivens, Message> {
    let layout = puzzle.layout()?;
    demand_one_solution(&layout, puzzle, budget)?;
    let givens = options.workbench(&layout, puzzle)?.minimal(budget).map_err(out_of_time)?;
    Ok(NewGivens { givens })
}

pub fn make_unique(
    puzzle: &Puzzle,
    options: &SettingOptions,
    budget: &mut Budget,
) -> Result<NewGivens, Message> {
    let layout = puzzle.layout()?;
    let givens = options.workbench(&layout, puzzle)?.unique(budget).map_err(out_of_time)?;
    Ok(NewGivens { givens: givens.ok_or_else(|| GenerateCode::SettingUnsolvable.message())? })
}

impl SettingOptions {
    fn workbench<'a>(&self, layout: &'a Layout, puzzle: &Puzzle) -> Result<Workbench<'a>, Message> {
        let is_permutation = |images: &Vec<Cell>| {
            let mut sorted = images.clone();
            sorted.sort_unstable();
            sorted.into_iter().eq(puzzle.grid().cells())
        };
        match self.symmetries.iter().all(is_permutation) {
            true => Ok(Workbench::new(layout, puzzle, &self.symmetries, self.seed)),
            false => Err(bad_option("symmetries")),
        }
    }
}

fn demand_one_solution(
    layout: &Layout,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Digit>, Message> {
    match solve::verdict(layout, puzzle, budget) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(_) => Err(GenerateCode::SettingSeveral.message()),
        Verdict::Unknown => Err(out_of_time(OutOfBudget)),
        Verdict::None | Verdict::Conflict(_) => Err(GenerateCode::SettingUnsolvable.message()),
    }
}

fn out_of_time(_: OutOfBudget) -> Message {
    GenerateCode::SettingOutOfTime.message()
}
