use super::practice::technique_named;
use super::{ReadOptions, apply_rules};
use crate::explain::{Level, Rating};
use crate::format::{self, PuzzleDocument};
use crate::generate::{self, Failure, GenerateCode, SETTERS, rules_for};
pub use crate::generate::{Generated, Recipe};
use crate::grid::{Digit, line};
use crate::message::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::solve::Budget;
use serde::{Deserialize, Serialize};

/// The most puzzles that one call returns together. The command streams them, and has no limit.
const MOST_PUZZLES: u32 = 100_000;

/// Not a level of ratings, but easy puzzles with many more givens.
pub const BEGINNER: &str = "beginner";

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct GenerateOptions {
    pub count: Option<u32>,
    pub seed: Option<u32>,
    pub level: Option<String>,
    /// In place of a level, the id of the hardest technique that the puzzles need.
    pub technique: Option<String>,
    pub size: Option<u32>,
    /// The boxes' height and width, as in `3x2`.
    pub boxes: Option<String>,
    /// Here alone, the rules may also name those whose shapes or clues are to be invented.
    pub rules: Option<String>,
    pub symmetric: Option<bool>,
}

impl Recipe {
    pub fn from_options(options: &GenerateOptions) -> Result<Self, Message> {
        let target = options.technique.as_deref().map(technique_named).transpose()?;
        if target.is_some() && options.level.is_some() {
            return Err(GenerateCode::TechniqueAndLevel.message());
        }
        let names = options.rules.as_deref().or(target.map(rules_for));
        let names = names.unwrap_or_default().to_ascii_lowercase();
        let is_drawn = |name: &&str| SETTERS.iter().any(|setter| setter.name == *name);
        let (drawn, plain): (Vec<&str>, Vec<&str>) =
            names.split([',', ' ', '+']).partition(is_drawn);
        let setters: Vec<_> =
            SETTERS.iter().copied().filter(|it| drawn.contains(&it.name)).collect();
        let usual = setters.iter().map(|setter| setter.usual_size).min().unwrap_or(9);
        let size = Rules::check_size(options.size.map_or(usual, |size| size as usize))?;
        let mut blank = Puzzle::new(Rules::classic(size), vec![Digit::BLANK; size * size]);
        let (rules, boxes) = (Some(plain.join(",")), options.boxes.clone());
        apply_rules(&mut blank, &ReadOptions { rules, boxes, symbols: None })?;
        setters.iter().try_for_each(|setter| (setter.prepare)(&mut blank.rules))?;
        if let Some(flaw) = blank.rules.flaws().pop() {
            return Err(flaw.message);
        }
        Ok(Self {
            rules: blank.rules,
            setters,
            level: options.level.as_deref().map(level_named).transpose()?,
            is_for_beginners: options.level.as_deref().is_some_and(is_beginner),
            target,
            symmetric: options.symmetric.unwrap_or(true),
            seed: options.seed.unwrap_or(0),
        })
    }
}

fn is_beginner(name: &str) -> bool {
    name.eq_ignore_ascii_case(BEGINNER)
}

fn level_named(name: &str) -> Result<Level, Message> {
    if is_beginner(name) { Ok(Level::Easy) } else { Level::named(name) }
}

/// Puzzle number `index` of the recipe, or nothing if the budget runs out first.
pub fn generate(
    recipe: &Recipe,
    index: u32,
    budget: &mut Budget,
) -> Result<Option<Generated>, Message> {
    let message = match (generate::puzzle(recipe, index, budget), recipe.level) {
        (Ok(generated), _) => return Ok(Some(generated)),
        (Err(Failure::OutOfBudget), _) => return Ok(None),
        (Err(Failure::OutOfReach), Some(level)) => {
            GenerateCode::LevelOutOfReach.message().nested("level", level.name())
        }
        (Err(_), _) => GenerateCode::NoGridFound.message(),
    };
    Err(message.number("size", recipe.rules.size()))
}

/// The first `options.count` puzzles. `make` gives the one with a number, on its own budget.
pub fn generate_all(
    options: &GenerateOptions,
    make: impl Fn(&Recipe, u32) -> Result<Option<Generated>, Message>,
) -> Result<Vec<Generated>, Message> {
    let recipe = Recipe::from_options(options)?;
    let count = options.count.unwrap_or(1);
    if count > MOST_PUZZLES {
        return Err(GenerateCode::TooManyPuzzles.message().number("most", MOST_PUZZLES as usize));
    }
    let in_time =
        |index| make(&recipe, index)?.ok_or_else(|| GenerateCode::GenerationTimeout.message());
    (0..count).map(in_time).collect()
}

/// A new puzzle as the module returns it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum LineOrDocument {
    Line(String),
    Document(Box<PuzzleDocument>),
}

/// A new puzzle with all that the page shows or prints of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NewPuzzle {
    pub document: PuzzleDocument,
    pub solution: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub rating: Rating,
    pub level: Level,
    pub estimate: bool,
}

impl Generated {
    /// Its line, or its document where a line cannot hold the rules.
    pub fn written(&self) -> LineOrDocument {
        match format::one_line(&self.puzzle) {
            text if text.starts_with('{') => {
                LineOrDocument::Document(PuzzleDocument::from(&self.puzzle).into())
            }
            line => LineOrDocument::Line(line),
        }
    }

    pub fn described(&self) -> NewPuzzle {
        NewPuzzle {
            document: PuzzleDocument::from(&self.puzzle),
            solution: line(&self.solution),
            rating: self.rating,
            level: self.rating.level(),
            estimate: super::is_estimate(&self.puzzle),
        }
    }
}
