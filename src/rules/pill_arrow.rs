//! An arrow whose first cells, as many as its value says, are read as one decimal number.

use super::{Constraint, Form, Look, Place, Rule, Rules, named};
use crate::drawing::path::{distance, through};
use crate::drawing::{Canvas, FINE, PAPER, Pen, layer};
use crate::layout::LayoutBuilder;

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("pill-arrow"), FORM, compile)
};

const FORM: Form = Form::on(Place::Path).with_value().such_that(|arrow, _| {
    (2..=3).contains(&arrow.number()) && arrow.cells.len() > arrow.number() as usize
});

fn compile(arrow: &Constraint, _: &Rules, layout: &mut LayoutBuilder) {
    let weight = |index: u32| arrow.number().checked_sub(index + 1).map_or(-1, |place| 10_i32.pow(place));
    let terms: Vec<_> = arrow.cells.iter().zip(0..).map(|(&cell, index)| (cell, weight(index))).collect();
    layout.weighted_sum(&terms, 0);
}

const LOOK: Look = Look {
    draw,
    values: |_| vec![Some(2), Some(3)],
    fewest: |arrow| arrow.value.unwrap_or(2) as usize + 1,
    // A pill is read from the left or the top, whichever way it was drawn.
    finish: Some(|mut arrow| {
        let length = pill_length(&arrow);
        arrow.cells[..length].sort_unstable();
        Some(Constraint { value: arrow.value.or(Some(2)), ..arrow })
    }),
    has_advice: true,
    starts_in_a_ring: true,
    ..Look::SUMS
};

fn pill_length(arrow: &Constraint) -> usize {
    arrow.cells.len().min(arrow.value.unwrap_or(2).max(1) as usize)
}

fn draw(arrow: &Constraint, canvas: &mut Canvas) {
    let (grid, (pill, rest)) = (canvas.grid, arrow.cells.split_at(pill_length(arrow)));
    if let Some(&next) = rest.first() {
        let nearer = |one, &other| if distance(other, next, grid) < distance(one, next, grid) { other } else { one };
        canvas.shaft(&[&[pill.iter().fold(pill[0], nearer)], rest].concat());
    }
    let path = through(&[&pill[..1], pill].concat(), grid);
    canvas.figure(path.clone(), Pen { layer: layer::END, width: 0.84, ..FINE });
    canvas.figure(path, Pen::line(layer::END, PAPER, 0.75));
}
