//! A line's ends differ by at least its value, or 4, and its inner digits lie outside their range.

use super::{Constraint, Form, Look, Place, Rule, between, named};
use crate::drawing::path::polygon;
use crate::drawing::{Canvas, Paint, Pen, layer};
use crate::message::Message;

const USUAL_GAP: u32 = 4;

const FORM: Form = Form::on(Place::Path).with_optional_value();

pub static RULE: Rule = Rule {
    look: &LOOK,
    ..Rule::new(named!("lockout"), FORM, |line, _, layout| {
        let gap = line.value.unwrap_or(USUAL_GAP);
        layout.because(Message::new("why_lockout").number("value", gap as usize));
        between::by_ends(line, layout, &|low, high| high - low >= gap, &|low, high, d| d < low || high < d);
    })
};

/// A line between two diamonds.
const LOOK: Look = Look { draw, usual: Some(|_| USUAL_GAP), ..Look::LINES };

fn draw(line: &Constraint, canvas: &mut Canvas) {
    let diamond = |[x, y]: [f64; 2]| polygon(&[[x, y - 0.47], [x + 0.47, y], [x, y + 0.47], [x - 0.47, y]]);
    canvas.dumbbell(line, Pen::line(layer::LINE, Paint::of(0x3d6fd9, 45), 0.1), diamond);
}
