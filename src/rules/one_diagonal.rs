//! One long diagonal holds every digit once.

use super::{Form, Place, Rule, diagonal, named};

const FORM: Form = Form::on(Place::Grid).with_kinds(&["rising", "falling"]);

pub static RULE: Rule = Rule::new(named!("one-diagonal"), FORM, |line, _, layout| {
    diagonal::add_diagonal(line.kind == Some("rising"), layout);
});
