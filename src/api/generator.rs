use super::{BEGINNER, GenerateOptions, Recipe, generate_any};
use crate::generate::GenerateCode;
use crate::{Error, Level, Puzzle, Rule, Solver, Technique};

/// Makes puzzles that have one solution.
///
/// The same settings give the same puzzles on any machine, within one version of Shudu.
///
/// ```
/// use shudu::{Generator, Level, Rule};
///
/// let hard = Generator::new(7).level(Level::Hard).puzzle(0)?;
/// assert_eq!(hard.rate()?.level, Some(Level::Hard));
///
/// for killer in Generator::new(7).size(6).rules([Rule::Killer]).puzzles().take(2) {
///     assert!(!killer?.clues().is_empty());
/// }
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator(GenerateOptions);

impl Generator {
    /// For classic 9×9 puzzles of any level up to hard, with symmetric givens.
    pub fn new(seed: u32) -> Self {
        Self(GenerateOptions { seed: Some(seed), ..GenerateOptions::default() })
    }

    /// How hard they are.
    pub fn level(self, level: Level) -> Self {
        Self(GenerateOptions { level: Some(level.to_string()), ..self.0 })
    }

    /// In place of a level: half filled, and always with several easy moves open.
    pub fn for_beginners(self) -> Self {
        Self(GenerateOptions { level: Some(BEGINNER.into()), ..self.0 })
    }

    /// In place of a level: the technique of their hardest step.
    pub fn technique(self, technique: Technique) -> Self {
        Self(GenerateOptions { technique: Some(technique.to_string()), ..self.0 })
    }

    /// The number of rows, from 4 to 25. Without it, the kinds that newspapers print small have 6.
    pub fn size(self, size: u32) -> Self {
        Self(GenerateOptions { size: Some(size), ..self.0 })
    }

    /// The shape of their boxes.
    pub fn boxes(self, height: u8, width: u8) -> Self {
        Self(GenerateOptions { boxes: Some(format!("{height}x{width}")), ..self.0 })
    }

    /// Rules of the whole grid, and any of `Killer`, `Jigsaw`, `Samurai`, `Futoshiki`, `Calcudoku`,
    /// `Thermo`, `Arrow` and `Kropki`, whose shapes or clues are invented for each puzzle.
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        Self(GenerateOptions { rules: Some(Rule::list(rules)), ..self.0 })
    }

    /// Whether the givens look the same upside down.
    pub fn symmetric(self, is_symmetric: bool) -> Self {
        Self(GenerateOptions { symmetric: Some(is_symmetric), ..self.0 })
    }

    /// The puzzle with this number. Each is made by itself, so threads can share the numbers out.
    ///
    /// # Errors
    ///
    /// If the settings disagree, or no such puzzle is found, as with a hard 4×4.
    pub fn puzzle(&self, number: u32) -> Result<Puzzle, Error> {
        Solver::new().generate(self, number)
    }

    /// The puzzles from number 0 on.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Puzzle, Error>> {
        (0..=u32::MAX).map(move |number| self.puzzle(number))
    }
}

impl Solver<'_> {
    /// As [`Generator::puzzle`].
    pub fn generate(&self, generator: &Generator, number: u32) -> Result<Puzzle, Error> {
        self.run(|budget| {
            let made = generate_any(&Recipe::from_options(&generator.0)?, number, budget)?;
            Ok(Puzzle::of(made.ok_or_else(|| GenerateCode::GenerationTimeout.message())?.puzzle))
        })
    }
}
