//! Two shapes match cell for cell. The first half of the cells is one shape.

use super::{Form, Place, Rule, named};

const FORM: Form = Form::on(Place::Cells).such_that(|shapes, _| shapes.cells.len() % 2 == 0);

pub static RULE: Rule = Rule::new(named!("clone"), FORM, |shapes, _, layout| {
    let (shape, copy) = shapes.cells.split_at(shapes.cells.len() / 2);
    let pairs: Vec<_> = shape.iter().zip(copy).map(|(&one, &other)| [one, other]).collect();
    layout.pairs(&pairs, &|one, other| one == other);
});
