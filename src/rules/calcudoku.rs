//! A cage's digits give its value by one operation, which may be hidden. Digits may repeat.
//! Subtraction and division take the other digits from the largest; when hidden, only in two cells.

use super::{Constraint, Form, Look, Place, Rule, Rules, named, sum};
use crate::drawing::path::outline;
use crate::drawing::{Canvas, INK, Pen, layer};
use crate::grid::DigitSet;
use crate::layout::{LayoutBuilder, State};
use crate::message::{Arg, Message};

pub static RULE: Rule = Rule { look: &LOOK, numbers, printed, ..Rule::new(named!("calcudoku"), FORM, compile) };

const KINDS: &[&str] = &["add", "subtract", "multiply", "divide"];
const SIGNS: [&str; 4] = ["+", "−", "×", "÷"];
const REASONS: [&str; 4] =
    ["why_calcudoku_add", "why_calcudoku_subtract", "why_calcudoku_multiply", "why_calcudoku_divide"];

/// Larger cages are never printed, and a hidden operation would be slow to compile for them.
const LARGEST_CAGE: usize = 16;

const FORM: Form = Form { needs_kind: false, ..Form::on(Place::Cells).with_number(|_| 999_999_999).with_kinds(KINDS).exclusive() }
    .such_that(|cage, _| cage.cells.len() <= LARGEST_CAGE);

fn operation(cage: &Constraint) -> Option<usize> {
    KINDS.iter().position(|&kind| Some(kind) == cage.kind)
}

fn printed(cage: &Constraint) -> Arg {
    Arg::Text(format!("{}{}", cage.number(), operation(cage).map_or("", |index| SIGNS[index])))
}

fn compile(cage: &Constraint, rules: &Rules, layout: &mut LayoutBuilder) {
    let (value, sign, size) = (cage.number(), operation(cage), rules.size() as u32);
    let code = match cage.cells.len() {
        1 => "why_calcudoku_alone",
        _ => sign.map_or("why_calcudoku", |index| REASONS[index]),
    };
    layout.in_cage(printed(cage)).because(Message::new(code).number("value", value as usize));
    let last = cage.cells.len() - 1;
    match (&cage.cells[..], cage.kind) {
        (&[cell], _) => layout.digits(cell, DigitSet::such_that(rules.size(), |digit| digit == value)),
        (_, Some("add")) => sum::compile(cage, rules, layout),
        (&[one, other], _) => layout.pairs(&[[one, other]], &|a, b| pair_gives(value, sign, a.max(b), a.min(b))),
        (cells, Some("multiply") | None) => layout.sequence(cells, &|state, index, digit| {
            add_or_multiply(cage, if index == 0 { [0, 1, 0] } else { state }, digit, (last - index) as u32, size)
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

fn pair_gives(value: u32, sign: Option<usize>, larger: u32, smaller: u32) -> bool {
    let quotient = larger.is_multiple_of(smaller).then(|| larger / smaller);
    let results = [Some(larger + smaller), Some(larger - smaller), Some(larger * smaller), quotient];
    sign.map_or(&results[..], |index| &results[index..=index]).contains(&Some(value))
}

/// The state is the sum and the product so far. Each is given up once the cells that are `left`
/// cannot make it right.
fn add_or_multiply(cage: &Constraint, [sum, product, _]: State, digit: u32, left: u32, size: u32) -> Option<State> {
    const HOPELESS: u32 = u32::MAX;
    let value = cage.number();
    let can_add_up = |sum: &u32| value.checked_sub(*sum).is_some_and(|rest| (left..=left * size).contains(&rest));
    let can_multiply = |&it: &u32| value != 0 && it != HOPELESS && value.is_multiple_of(it) && value / it <= size.saturating_pow(left);
    let sum = sum.checked_add(digit).filter(|_| cage.kind.is_none()).filter(can_add_up);
    let product = product.checked_mul(digit).filter(can_multiply);
    sum.or(product).map(|_| [sum.unwrap_or(HOPELESS), product.unwrap_or(HOPELESS), 0])
}

/// Any sum, and in a small cage any product.
fn numbers(cage: &Constraint, size: usize) -> Vec<u32> {
    let mut products = vec![1];
    for _ in cage.cells.iter().filter(|_| cage.cells.len() <= 5 && size <= 9) {
        products = products.iter().flat_map(|so_far| (1..=size as u32).map(move |digit| so_far * digit)).collect();
        products.sort_unstable();
        products.dedup();
    }
    products.retain(|_| matches!(cage.kind, Some("multiply") | None));
    (0..=(cage.cells.len() * size) as u32).chain(products).collect()
}

/// Bold cages, each with a result and its sign. Among boxes, which are bold too, they are drawn inset.
const LOOK: Look = Look {
    draw,
    sign: |cage| operation(cage).filter(|_| cage.cells.len() > 1).map_or("", |index| SIGNS[index]),
    variety: |cage| (cage.kind.is_none() && cage.cells.len() != 1).then_some("hidden"),
    keys: Some("+-*/?"),
    finish: Some(|mut cage| {
        cage.cells.sort_unstable();
        Some(Constraint { kind: cage.kind.filter(|_| cage.cells.len() > 1), ..cage })
    }),
    ..Look::SUMS
};

fn draw(cage: &Constraint, canvas: &mut Canvas) {
    if canvas.tiles.is_empty() {
        canvas.figure(outline(&cage.cells, canvas.grid, 0.0, None), canvas.heavy());
        canvas.corner_label(&cage.caption(), &cage.cells);
    } else {
        canvas.cage(&cage.cells, &cage.caption(), 0.09, Pen::line(layer::RULING, INK, 0.03));
    }
}
