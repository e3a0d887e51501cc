//! The rules that were guessed with no solution to judge by. Each is among the puzzle's unread
//! parts, as in `guess:thermo:grey`, until the user settles it.

use super::signatures::{Look, SIGNATURES, Signature};
use crate::drawing::{Colour, ornaments_of};
use crate::message::Message;
use crate::puzzle::doubt::GUESS;
use crate::puzzle::{Constraint, Puzzle};
use crate::rules::{self, Place};
use serde::Serialize;

/// The name among the unread parts for clues that are only drawn.
pub(super) const DRAWING: &str = "drawing";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Guess {
    /// Its name among the unread parts.
    pub name: String,
    /// What was drawn, such as `bulb`, and in which colour.
    pub look: &'static str,
    pub colour: Option<&'static str>,
    /// The rules that it may have. The first is the guess.
    pub rules: Vec<&'static str>,
}

pub(super) fn name(clue: &Constraint) -> String {
    let colour = clue.colour.map(|colour| [":", colour.name()].concat());
    [GUESS, clue.rule.name, &colour.unwrap_or_default()].concat()
}

pub fn guesses(puzzle: &Puzzle) -> Vec<Guess> {
    let guess = |part: &String| {
        let clue = puzzle.rules.constraints.iter().find(|clue| name(clue) == *part)?;
        let mut own = SIGNATURES.iter().filter(|it| it.rule == clue.rule.name);
        let is_coloured = |it: &Signature| it.look != Look::BareCage || clue.colour.is_none();
        let look =
            own.find(|it| is_coloured(it) && (it.kind.is_none() || it.kind == clue.kind))?.look;
        let look =
            if matches!(look, Look::WhiteDot | Look::BlackDot) { "dot" } else { look.into() };
        let mut rules = vec![clue.rule.name];
        // Other looks have no rivals, or their rules need the cells in another order.
        if matches!(clue.rule.form.place, Place::Path | Place::Line) {
            for rival in SIGNATURES.iter().filter(|it| <&str>::from(it.look) == look) {
                rules.extend((!rules.contains(&rival.rule)).then_some(rival.rule));
            }
        }
        Some(Guess { name: part.clone(), look, colour: clue.colour.map(Colour::name), rules })
    };
    puzzle.unread.iter().filter_map(guess).collect()
}

/// Gives the clues of a guess the rule that the user chose. With none, they are only drawn.
pub fn settle_guess(puzzle: &mut Puzzle, guess: &str, rule: Option<&str>) -> Result<(), Message> {
    let chosen = rule.map(rules::find).transpose()?;
    let is_changed = |clue: &mut Constraint| name(clue) == guess && chosen != Some(clue.rule);
    let clues: Vec<Constraint> = puzzle.rules.constraints.extract_if(.., is_changed).collect();
    puzzle.unread.retain(|part| part != guess);
    for clue in clues {
        if let Some(rule) = chosen {
            let value = clue.value.filter(|_| rule.form.needs_value);
            puzzle.rules.add(Constraint { rule, value, ..clue })?;
            continue;
        }
        let picture = ornaments_of(&clue, &puzzle.rules.grid);
        if !picture.is_empty() && puzzle.unread.iter().all(|part| part != DRAWING) {
            puzzle.unread.push(DRAWING.into());
        }
        puzzle.decoration.extend(picture);
    }
    Ok(())
}
