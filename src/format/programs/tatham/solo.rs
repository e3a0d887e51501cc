//! Solo: `3x3:GRID`, with `x` for diagonals, `9j` for a jigsaw and `k` for a killer.

use super::{damaged, find_id, halves, leading_number, walls};
use crate::format::model::run::read_run;
use crate::format::model::{Outcome, keys};
use crate::grid::{Digit, SIZES};
use crate::puzzle::{Boxes, Puzzle, Rules};

struct Parameters<'a> {
    size: usize,
    /// The boxes' height. A jigsaw has none.
    height: Option<usize>,
    options: &'a str,
}

fn parameters(text: &str) -> Option<Parameters<'_>> {
    let (first, rest) = leading_number(text)?;
    let (second, options) = rest
        .strip_prefix('x')
        .and_then(leading_number)
        .map_or((None, rest), |(n, rest)| (Some(n), rest));
    let is_jigsaw = options.contains('j') || second == Some(1) || first == 1;
    let size = first.checked_mul(second.or(is_jigsaw.then_some(1))?)?;
    // From a `d` on, the letters name a difficulty.
    let options = options.split('d').next()?;
    SIZES.contains(&size).then_some(Parameters {
        size,
        height: (!is_jigsaw).then_some(first),
        options,
    })
}

pub fn find(line: &str) -> Option<&str> {
    find_id(line, |start, description| {
        // A plain line may have its boxes' shape for a label.
        let is_line =
            |size: usize| description.len() == size * size && read_run(description, None).is_ok();
        parameters(start).is_some_and(|found| !is_line(found.size))
            && description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
    })
}

pub fn read(id: &str) -> Outcome {
    let damaged = || damaged("Solo");
    let (start, description) = halves(id).ok_or_else(damaged)?;
    let Parameters { size, height, options } = parameters(&start).ok_or_else(damaged)?;
    let mut parts = description.trim_end_matches(',').split(',');
    let mut next = || parts.next().ok_or_else(damaged);
    let givens = numbers(next()?, size).filter(|givens| givens.iter().all(|&digit| digit <= size));
    let givens =
        givens.ok_or_else(damaged)?.into_iter().map(|digit| Digit::new(digit as u8)).collect();
    let mut rules = Rules::classic(size);
    rules.boxes = match height {
        Some(height) => Boxes::Shape { height, width: size / height },
        None => {
            let groups = walls::groups(next()?, size)
                .filter(|groups| groups.len() == size)
                .ok_or_else(damaged)?;
            keys::boxes_of(&groups, size)
        }
    };
    if options.contains('x') {
        rules.add_named("diagonal")?;
    }
    if options.contains('k') {
        let cages = walls::groups(next()?, size).ok_or_else(damaged)?;
        let sums = numbers(next()?, size).ok_or_else(damaged)?;
        for cells in cages {
            let sum = cells.iter().map(|&cell| sums[cell]).find(|&sum| sum > 0);
            rules.add_cage(
                cells,
                sum.and_then(|sum| u16::try_from(sum).ok()).ok_or_else(damaged)?.into(),
            )?;
        }
    }
    parts.next().map_or(Ok(Puzzle::new(rules, givens).into()), |_| Err(damaged()))
}

/// A number for each cell. A letter is a run of 1 to 26 blanks, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut cells = Vec::new();
    while let Some(&sign) = text.as_bytes().first().filter(|_| cells.len() <= size * size) {
        text = match sign {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                cells.extend((b'a'..=sign).map(|_| 0));
                &text[1..]
            }
            _ => leading_number(text).map(|(number, rest)| {
                cells.push(number);
                rest
            })?,
        };
    }
    (cells.len() == size * size).then_some(cells)
}
