//! A cage's digits give its value by one operation, which may be hidden. Digits may repeat.
//! Subtraction and division take the other digits from the largest; when hidden, only in two cells.

use super::{Constraint, Form, Place, Rule, Rules, named, sum};
use crate::grid::DigitSet;
use crate::layout::{LayoutBuilder, State};
use crate::message::{Arg, Message};

pub static RULE: Rule = Rule { rewrites, printed, ..Rule::new(named!("calcudoku"), FORM, compile) };

const KINDS: &[&str] = &["add", "subtract", "multiply", "divide"];
const SIGNS: [&str; 4] = ["+", "−", "×", "÷"];
const REASONS: [&str; 4] =
    ["why_calcudoku_add", "why_calcudoku_subtract", "why_calcudoku_multiply", "why_calcudoku_divide"];

/// Larger cages are never printed, and a hidden operation would be slow to compile for them.
const LARGEST_CAGE: usize = 16;

const FORM: Form = Form { needs_kind: false, ..Form::on(Place::Cells).with_value().with_kinds(KINDS) }
    .such_that(|cage, _| cage.cells.len() <= LARGEST_CAGE);

fn operation(cage: &Constraint) -> Option<usize> {
    KINDS.iter().position(|&kind| Some(kind) == cage.kind)
}

fn printed(cage: &Constraint) -> Arg {
    Arg::Text(format!("{}{}", cage.number(), operation(cage).map_or("", |index| SIGNS[index])))
}

fn compile(cage: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (value, size) = (cage.number(), rules.size() as u32);
    let code = match cage.cells.len() {
        1 => "why_calcudoku_alone",
        _ => operation(cage).map_or("why_calcudoku", |index| REASONS[index]),
    };
    layout.because(Message::new(code).number("value", value as usize));
    let last = cage.cells.len() - 1;
    match (&cage.cells[..], cage.kind) {
        (&[cell], _) => layout.digits(cell, DigitSet::such_that(rules.size(), |digit| digit == value)),
        (_, Some("add")) => sum::compile(cage, rules, layout),
        (&[one, other], _) => layout.pairs(&[[one, other]], &|a, b| pair_gives(cage, a.max(b), a.min(b))),
        (cells, Some("multiply") | None) => layout.sequence(cells, &|state, index, digit| {
            add_or_multiply(cage, if index == 0 { [0, 1, 0] } else { state }, digit, index == last)
        }),
        (cells, kind) => layout.sequence(cells, &|[largest, rest, _], index, digit| {
            let (largest, smaller) = (largest.max(digit), largest.min(digit));
            let divides = kind == Some("divide");
            let rest = match (divides, index) {
                (_, 0) => u32::from(divides),
                (true, _) => rest * smaller,
                (false, _) => rest + smaller,
            };
            let is_due = if divides { rest.saturating_mul(value) } else { rest.saturating_add(value) };
            (rest <= size && (index < last || is_due == largest)).then_some([largest, rest, 0])
        }),
    }
}

fn pair_gives(cage: &Constraint, larger: u32, smaller: u32) -> bool {
    let quotient = larger.is_multiple_of(smaller).then(|| larger / smaller);
    let results = [Some(larger + smaller), Some(larger - smaller), Some(larger * smaller), quotient];
    operation(cage).map_or(&results[..], |index| &results[index..=index]).contains(&cage.value)
}

/// The state is the sum and the product so far, each of which is given up once it cannot come right.
fn add_or_multiply(cage: &Constraint, [sum, product, _]: State, digit: u32, is_last: bool) -> Option<State> {
    const HOPELESS: u32 = u32::MAX;
    let value = cage.number();
    let sum = sum.checked_add(digit).filter(|&sum| sum <= value && cage.kind.is_none());
    let product = product.checked_mul(digit).filter(|&it| value != 0 && value.is_multiple_of(it));
    let is_alive = |result: Option<u32>| if is_last { result == Some(value) } else { result.is_some() };
    (is_alive(sum) || is_alive(product)).then(|| [sum.unwrap_or(HOPELESS), product.unwrap_or(HOPELESS), 0])
}

/// Another operation, or a value that is out by one figure.
fn rewrites(cage: &Constraint, _: &Rules) -> Vec<Constraint> {
    let value = cage.number();
    let places = (0..=value.max(1).ilog10().min(8)).map(|place| 10_u32.pow(place));
    let slips = places.flat_map(|unit| (0..10).map(move |figure| (value - value / unit % 10 * unit).saturating_add(figure * unit)));
    let signs = if cage.cells.len() > 1 && cage.kind.is_some() { cage.with_kinds() } else { Vec::new() };
    [signs, cage.with_values(slips)].concat()
}
