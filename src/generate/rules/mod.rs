//! The rules whose shapes or clues each new puzzle gets for itself, one to a file.
//!
//! Daily puzzles rest on what each `draw` gives after many attempts, which must then be a matter
//! of the solution, the level and the random numbers alone, and must never change.

mod arrow;
mod calcudoku;
mod futoshiki;
mod jigsaw;
mod killer;
mod kropki;
mod samurai;
mod thermo;

// What several of them share.
mod cage_shapes;
mod paths;
mod swaps;

use super::random::Random;
use super::{Failure, GenerateCode, Recipe, Target};
use crate::explain::Needs;
use crate::grid::{Cell, Digit};
use crate::message::Message;
use crate::puzzle::Rules;
use crate::rules::latin;
use crate::solve::Budget;
use std::ops::Range;

/// In the order in which they set to work.
pub static SETTERS: &[&Setter] = &[
    &samurai::SETTER,
    &jigsaw::SETTER,
    &futoshiki::SETTER,
    &thermo::SETTER,
    &arrow::SETTER,
    &kropki::SETTER,
    &calcudoku::SETTER,
    &killer::SETTER,
];

type Fill<GridShape> = fn(&mut Rules, &mut Random, &mut Budget) -> GridShape;

#[derive(Debug)]
pub struct Setter {
    pub name: &'static str,
    /// The size to make when none is asked for.
    pub usual_size: usize,
    /// Changes the rules that every puzzle of the recipe starts from, or refuses them.
    pub prepare: fn(&mut Rules) -> Result<(), Message>,
    /// Makes the solution, where the rule has to be drawn along with it.
    pub(super) fill: Option<Fill<Option<Vec<Digit>>>>,
    /// The same for a daily puzzle, whose solution may not depend on the engine.
    pub(super) fill_daily: Option<Fill<Result<Vec<Digit>, Failure>>>,
    /// Adds clues that the solution obeys, or gives this try up.
    pub(super) draw: fn(&mut Draft) -> Option<()>,
}

/// One try at a puzzle, before it has givens.
pub(super) struct Draft<'a, 'b> {
    pub recipe: &'a Recipe,
    pub rules: Rules,
    pub solution: &'a [Digit],
    /// How many tries came before.
    pub attempt: usize,
    pub needs_givens: bool,
    pub random: &'a mut Random,
    pub budget: &'a mut Budget<'b>,
}

impl Setter {
    const fn named(name: &'static str) -> Self {
        Self {
            name,
            usual_size: 9,
            prepare: |_| Ok(()),
            fill: None,
            fill_daily: None,
            draw: |_| Some(()),
        }
    }

    /// A kind that newspapers print as a small Latin square.
    const fn latin(name: &'static str) -> Self {
        Self { usual_size: 6, prepare: |rules| rules.add_named(latin::NAME), ..Self::named(name) }
    }
}

impl Draft<'_, '_> {
    /// A random share of the pairs of neighbours, somewhere in this range of percentages.
    fn some_edges(&mut self, percent: Range<usize>) -> Vec<[Cell; 2]> {
        let share = percent.start + self.random.below(percent.len());
        let mut edges = self.rules.grid.edges();
        edges.retain(|_| self.random.below(100) < share);
        edges
    }
}

fn on_one_square(rules: &Rules) -> Result<(), Message> {
    if rules.grid.is_square() { Ok(()) } else { Err(GenerateCode::NeedsOneSquare.message()) }
}

/// The rules to use when none are asked for: those without which the technique has no use.
pub fn rules_for(target: Target) -> &'static str {
    match target.methods().last().map(|method| method.needs) {
        Some(Needs::Clues) => match target.technique.code {
            "house_total" | "house_product" => "calcudoku",
            // No one digit has to be on a thermometer.
            "clue_pointing" | "clues_together" => "arrow",
            code if code.starts_with("clue") => "thermo",
            _ => "killer",
        },
        Some(Needs::OtherSight) => "diagonal",
        _ => "",
    }
}
