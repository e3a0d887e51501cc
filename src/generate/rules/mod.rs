//! The rules whose shapes or clues each new puzzle gets for itself, one to a file.

mod cage_shapes;
mod jigsaw;
mod killer;
mod swaps;

use super::random::Random;
use super::{GenerateCode, Recipe};
use crate::message::Message;
use crate::puzzle::{Digit, Rules};
use crate::solve::Budget;

/// In the order in which they set to work.
pub static SETTERS: &[&Setter] = &[&jigsaw::SETTER, &killer::SETTER];

type Fill = fn(&mut Rules, &mut Random, &mut Budget) -> Option<Vec<Digit>>;

#[derive(Debug)]
pub struct Setter {
    pub name: &'static str,
    /// Changes the rules that every puzzle of the recipe starts from, or refuses them.
    pub prepare: fn(&mut Rules) -> Result<(), Message>,
    /// Makes the solution, where the rule has to be drawn along with it.
    pub(super) fill: Option<Fill>,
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
        Self { name, prepare: |_| Ok(()), fill: None, draw: |_| Some(()) }
    }
}

fn on_one_square(rules: &Rules) -> Result<(), Message> {
    if rules.grid.is_square() { Ok(()) } else { Err(GenerateCode::NeedsOneSquare.message()) }
}
