//! A line reads the same from both ends.

use super::{Form, Place, Rule, named};

pub static RULE: Rule = Rule::new(named!("palindrome"), Form::on(Place::Path), |line, _, layout| {
    let mirrored = line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2);
    layout.pairs(&mirrored.map(|(&one, &other)| [one, other]).collect::<Vec<_>>(), &|a, b| a == b);
});
