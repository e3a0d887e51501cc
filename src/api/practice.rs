//! Positions and puzzles for learning one technique.

use super::generate::{GenerateOptions, Generated, Recipe, generate};
use super::position::candidate_masks;
use crate::explain::DrawnStep;
use crate::format::PuzzleDocument;
use crate::generate::{self, Exercise, Failure, GenerateCode, Target};
use crate::grid::Digit;
use crate::message::Message;
use crate::solve::Budget;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PracticeOptions {
    pub technique: String,
    /// Without one, the position is the technique's worked example.
    #[serde(default)]
    pub seed: Option<u32>,
}

/// A position in which a technique is the next step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Practice {
    pub document: PuzzleDocument,
    /// The digits that earlier steps placed.
    pub entries: Vec<Digit>,
    /// As bit masks.
    pub candidates: Vec<u32>,
    pub solution: Vec<Digit>,
    /// Alternatives, which all place a digit or all only remove candidates.
    pub steps: Vec<DrawnStep>,
    /// Whether the technique gives no other step here.
    pub are_all: bool,
}

/// The ids of the techniques, easiest first.
pub fn technique_ids() -> Vec<String> {
    Target::all().iter().map(|target| target.technique.id()).collect()
}

pub(super) fn technique_named(name: &str) -> Result<Target, Message> {
    Target::named(name).ok_or_else(|| {
        let message = GenerateCode::UnknownTechnique.message().text("name", name);
        message.text("known", &technique_ids().join(", "))
    })
}

pub fn practice(options: &PracticeOptions, budget: &mut Budget) -> Result<Practice, Message> {
    let target = technique_named(&options.technique)?;
    let (technique, seed) = (Some(options.technique.clone()), options.seed);
    let recipe = Recipe::from_options(&GenerateOptions { technique, seed, ..Default::default() })?;
    let describe = |Exercise { puzzle: (puzzle, solution), board, steps, are_all }: Exercise| {
        let entry =
            |(&digit, given): (_, &Digit)| if given.is_blank() { digit } else { Digit::BLANK };
        let placed = board.digits().iter().zip(&puzzle.givens);
        Practice {
            document: PuzzleDocument::from(puzzle),
            entries: placed.map(entry).collect(),
            candidates: candidate_masks(board),
            solution: solution.clone(),
            steps: steps.iter().map(|step| DrawnStep::new(step, board)).collect(),
            are_all,
        }
    };
    generate::exercise(&recipe, target, seed.is_none(), budget, describe).map_err(|failure| {
        match failure {
            Failure::OutOfBudget => GenerateCode::GenerationTimeout.message(),
            _ => out_of_reach(&recipe, target),
        }
    })
}

/// Like [`generate`], and also for a recipe with a technique. The two are apart so that a part
/// which only makes levels carries no kept puzzles.
pub fn generate_any(
    recipe: &Recipe,
    index: u32,
    budget: &mut Budget,
) -> Result<Option<Generated>, Message> {
    let Some(target) = recipe.target else { return generate(recipe, index, budget) };
    match generate::needing(recipe, target, index, budget) {
        Ok(generated) => Ok(Some(generated)),
        Err(Failure::OutOfBudget) => Ok(None),
        Err(_) => Err(out_of_reach(recipe, target)),
    }
}

fn out_of_reach(recipe: &Recipe, target: Target) -> Message {
    let message = GenerateCode::TechniqueOutOfReach.message().number("size", recipe.rules.size());
    message.nested("technique", target.technique.message())
}
