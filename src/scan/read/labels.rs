//! The small number in a cell's top left corner, and its sign.

use super::network::{LABELS, Shape, chances};
use super::patch::Patch;
use crate::scan::geometry::{Mesh, Point};
use crate::scan::largest_first;
use crate::scan::picture::Picture;

const SHAPE: Shape = [32, 72];
/// The network has this many outputs for each slice of the label: a gap, the ten figures, the four
/// signs, and one to spare.
const OUTPUTS: usize = 16;
const FIRST_SIGN: u32 = 11;
/// How many ways to spell a label are followed from one slice to the next.
const BEAM: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub value: u32,
    pub operation: Option<Operation>,
}

#[derive(Clone, Default)]
pub struct SeenLabel {
    /// The chance that there is one.
    pub presence: f32,
    /// Each with its chance, the likeliest first.
    pub readings: Vec<(Label, f32)>,
}

impl SeenLabel {
    /// One look at the cell with this middle.
    pub fn glance(picture: &Picture, mesh: &Mesh, middle: Point) -> Self {
        Self::of(&[spell(picture, mesh, middle, Point::zeros(), 1.0)])
    }

    /// A label that is not plain at a glance gets two more looks, from nearer and from further in.
    pub fn read(picture: &Picture, mesh: &Mesh, middle: Point) -> Self {
        let look = |shift: f32, span| spell(picture, mesh, middle, Point::repeat(shift), span);
        let first = look(0.0, 1.0);
        if first.first().is_some_and(|&(_, chance)| chance > 0.98) {
            return Self::of(&[first]);
        }
        Self::of(&[first, look(0.025, 0.82), look(0.035, 1.0)])
    }

    fn of(looks: &[Vec<(Spelling, f32)>]) -> Self {
        let mut all = Vec::new();
        for &(spelling, chance) in looks.iter().flatten() {
            add_chance(&mut all, spelling, chance / looks.len() as f32);
        }
        let absence = all.iter().find(|(spelling, _)| *spelling == 0).map_or(0.0, |it| it.1);
        let readings = all.iter().filter_map(|&(spelling, p)| Some((label(spelling)?, p)));
        Self { presence: 1.0 - absence, readings: largest_first(readings.collect(), |it| it.1) }
    }

    pub fn is_there(&self) -> bool {
        self.presence > 0.5
    }
}

/// Outputs in base 16, with the last lowest.
type Spelling = u32;

pub fn add_chance<T: PartialEq>(chances: &mut Vec<(T, f32)>, of: T, chance: f32) {
    match chances.iter_mut().find(|(known, _)| *known == of) {
        Some((_, total)) => *total += chance,
        None => chances.push((of, chance)),
    }
}

/// The likeliest spellings. A character fills one or more slices, and a gap parts two alike.
fn spell(
    picture: &Picture,
    mesh: &Mesh,
    middle: Point,
    shift: Point,
    span: f32,
) -> Vec<(Spelling, f32)> {
    let corner = middle.add_scalar(-0.5) + shift - Point::new(0.0625, 0.07) * span;
    let steps = [Point::x(), Point::y()].map(|step| step * span / 64.0);
    let outputs = LABELS.look(Patch { corner, steps, shape: SHAPE }.cut(picture, mesh), SHAPE);
    // Each spelling so far, and the output of its last slice.
    let mut paths: Vec<((Spelling, u32), f32)> = vec![((0, 0), 1.0)];
    for slice in outputs.chunks(OUTPUTS) {
        let mut longer = Vec::new();
        for (output, chance) in (0..).zip(chances(&slice[..OUTPUTS - 1])).filter(|it| it.1 > 1e-4) {
            for &((spelling, last), so_far) in paths.iter().filter(|path| path.0.0 >> 28 == 0) {
                let is_new = output != 0 && output != last;
                let spelling = if is_new { spelling << 4 | output } else { spelling };
                add_chance(&mut longer, (spelling, output), so_far * chance);
            }
        }
        paths = largest_first(longer, |path| path.1);
        paths.truncate(2 * BEAM);
    }
    let mut spellings = Vec::new();
    paths.into_iter().for_each(|((spelling, _), p)| add_chance(&mut spellings, spelling, p));
    largest_first(spellings, |it| it.1)
}

fn label(spelling: Spelling) -> Option<Label> {
    use Operation::{Add, Divide, Multiply, Subtract};
    let sign = (spelling % 16).checked_sub(FIRST_SIGN);
    let operation = sign.map(|sign| [Add, Subtract, Multiply, Divide][sign as usize]);
    let mut figures = if sign.is_some() { spelling >> 4 } else { spelling };
    let (mut value, mut place) = (0, 1);
    while figures != 0 {
        value += place * Some(figures % 16 - 1).filter(|&figure| figure < 10)?;
        (figures, place) = (figures >> 4, place * 10);
    }
    (value * 10 >= place).then_some(Label { value, operation })
}
