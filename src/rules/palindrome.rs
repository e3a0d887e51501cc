//! A line reads the same from both ends.

use super::{Form, Look, Place, Rule, named};
use crate::drawing::Paint;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("palindrome"), Form::on(Place::Path), |line, _, layout| {
        let mirrored = line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2);
        layout.pairs(&mirrored.map(|(&one, &other)| [one, other]).collect::<Vec<_>>(), &|a, b| a == b);
    })
};

/// A grey line with no bulb.
const LOOK: Look = Look {
    draw: |line, canvas| canvas.coloured_line(line, Paint::ink(26), "P"),
    ..Look::LINES
};
