//! One long diagonal holds every digit once.

use super::{Form, Look, Place, Rule, diagonal, named};

const FORM: Form = Form::on(Place::Grid).with_kinds(&["rising", "falling"]);

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("one-diagonal"), FORM, |line, _, layout| {
        diagonal::add_diagonal(line.kind == Some("rising"), layout);
    })
};

const LOOK: Look = Look {
    draw: |line, canvas| diagonal::draw_diagonal(line.kind == Some("rising"), canvas),
    ..Look::GRID
};
