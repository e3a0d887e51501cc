//! A puzzle with its digits and pencil marks, as a picture on paper.

use super::{Artwork, Canvas, Paint};
use crate::grid::{Digit, DigitSet};
use crate::puzzle::{DoubtCode, Puzzle};

/// The white edge round the drawing.
const EDGE: f64 = 0.1;

/// The givens are bold, and the other `digits` light and in `paint`. The blanks show `marks`.
pub fn position<'a>(
    puzzle: &'a Puzzle,
    digits: &[Digit],
    paint: Option<Paint>,
    marks: Option<&[DigitSet]>,
) -> Canvas<'a> {
    let mut canvas = Canvas::of(puzzle);
    let is_crowded = canvas.has_corner_labels();
    let is_wide = canvas.symbols.iter().any(|symbol| symbol.len() > 1);
    let (height, drop, top, span) =
        if is_crowded { (0.5, 0.04, -0.22, 0.6) } else { (0.62, 0.0, -0.42, 0.84) };
    let across = (puzzle.size() - 1).isqrt() + 1;
    let step = span / across as f64;
    for cell in puzzle.grid().cells() {
        let ([x, y], given) = (canvas.centre(cell), puzzle.givens[cell]);
        let digit = given.or(digits.get(cell.index()).copied().unwrap_or_default());
        if !digit.is_blank() {
            let height = if is_wide { height * 0.88 } else { height };
            let label = canvas.label(&puzzle.symbols.show(digit), [x, y + drop], height);
            if given.is_blank() {
                (label.weight, label.paint) = (400, paint);
            }
        }
        for mark in marks.filter(|_| digit.is_blank()).into_iter().flat_map(|all| all[cell].iter())
        {
            let [column, row] =
                [mark.index() % across, mark.index() / across].map(|at| at as f64 + 0.5);
            let at = [x - span / 2.0 + column * step, y + top + row * step];
            canvas.label(&puzzle.symbols.show(mark), at, step * 0.85).weight = 400;
        }
        if puzzle.unchecked.contains(&cell) {
            canvas.tag("?", cell);
        }
    }
    canvas
}

/// The [`position`] by itself, with a line under it if a rule may be missing.
pub fn picture(
    puzzle: &Puzzle,
    digits: &[Digit],
    paint: Option<Paint>,
    marks: Option<&[DigitSet]>,
) -> Artwork {
    let mut canvas = position(puzzle, digits, paint, marks);
    if puzzle.has_doubtful_rules() {
        // A picture is passed on without the words that came with it.
        let (width, below) = (puzzle.grid().width() as f64, puzzle.grid().height() as f64);
        let is_taken = puzzle.rules.clues().any(|clue| clue.rule.form.place.is_in_the_margin());
        let at = [width / 2.0, below + if is_taken { 1.2 } else { 0.3 }];
        canvas.label(&DoubtCode::NotAllShown.message().to_string(), at, width / 32.0).weight = 400;
    }
    canvas.on_paper()
}

impl Canvas<'_> {
    pub fn on_paper(self) -> Artwork {
        let mut picture = self.finish();
        let [x, y, width, height] = picture.frame;
        picture.frame = [x - EDGE, y - EDGE, width + 2.0 * EDGE, height + 2.0 * EDGE];
        picture
    }
}
