use super::{GenerateOptions, Recipe};
use crate::generate::{Failure, GenerateCode, daily};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

/// The puzzle of the day that `options.seed` names, as in 20270131.
pub fn daily(options: &GenerateOptions, budget: &mut Budget) -> Result<Puzzle, Message> {
    let recipe = Recipe::from_options(options)?;
    if recipe.rules.size() > daily::LARGEST {
        return Err(GenerateCode::NoDailySize.message().number("most", daily::LARGEST));
    }
    daily::puzzle(&recipe, budget).map_err(|failure| match failure {
        Failure::OutOfBudget => GenerateCode::GenerationTimeout.message(),
        _ => GenerateCode::NoGridFound.message().number("size", recipe.rules.size()),
    })
}
