//! How the pieces that were drawn make a rule's clues. One clue may be several lines or many cells.

use super::looks::Found;
use super::signatures::Look;
use crate::grid::{Cell, GridShape};
use crate::rules::Rule;

/// The ways to read the pieces of one colour, the likeliest first.
pub fn readings(look: Look, rule: &Rule, pieces: &[Found], grid: &GridShape) -> Vec<Vec<Found>> {
    let drawn: Vec<Vec<Cell>> = pieces.iter().map(|piece| piece.cells.clone()).collect();
    let all: Vec<Cell> =
        grid.cells().filter(|cell| drawn.iter().any(|it| it.contains(cell))).collect();
    let ways = match (look, rule.name) {
        _ if rule.form.is_marks => vec![vec![all]],
        (Look::Line, "renban" | "nabner") => {
            vec![joined(drawn.clone()), chained(drawn.clone()), drawn]
        }
        (Look::Line, _) => vec![chained(drawn.clone()), drawn],
        (Look::Shade, "clone") => vec![copies(&clumps(&all, grid))],
        (Look::Shade, _) if all.len() == grid.size() => vec![vec![all]],
        (Look::Shade, _) => vec![clumps(&all, grid)],
        _ => return vec![pieces.to_vec()],
    };
    ways.into_iter().map(|way| way.into_iter().map(Found::on).collect()).collect()
}

/// The branches that meet as one set each. A lone line stays as it is, closed or not.
pub fn joined(lines: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut sets: Vec<Vec<Cell>> = Vec::new();
    for line in lines {
        let meets = |set: &mut Vec<Cell>| set.iter().any(|cell| line.contains(cell));
        let met: Vec<Cell> = sets.extract_if(.., meets).flatten().collect();
        let is_loop = met.is_empty() && line.len() > 3 && line.first() == line.last();
        let mut set = Vec::new();
        for cell in met.into_iter().chain(line) {
            set.extend((!set.contains(&cell)).then_some(cell));
        }
        set.extend(set.first().copied().filter(|_| is_loop));
        sets.push(set);
    }
    sets
}

/// The lines, with each that goes on where another ends made part of it.
fn chained(lines: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut chains: Vec<Vec<Cell>> = Vec::new();
    for mut line in lines {
        for _ in ["its end", "its start"] {
            let end = line[line.len() - 1];
            let goes_on = |next: &Vec<Cell>| {
                let is_open = line[0] != end && next.first() != next.last();
                let is_apart = next.iter().filter(|cell| line.contains(cell)).count() < next.len();
                is_open && is_apart && (next[0] == end || next.last() == Some(&end))
            };
            if let Some(index) = chains.iter().position(goes_on) {
                let mut next = chains.remove(index);
                if next[0] != end {
                    next.reverse();
                }
                line.extend(&next[1..]);
            }
            line.reverse();
        }
        chains.push(line);
    }
    chains
}

/// The groups of cells that hang together by their sides, each in reading order.
fn clumps(cells: &[Cell], grid: &GridShape) -> Vec<Vec<Cell>> {
    let with_neighbours = |&cell: &Cell| {
        grid.neighbours(cell).filter(|it| cells.contains(it)).chain([cell]).collect()
    };
    let in_order =
        |clump: Vec<Cell>| cells.iter().copied().filter(|it| clump.contains(it)).collect();
    joined(cells.iter().map(with_neighbours).collect()).into_iter().map(in_order).collect()
}

/// Each shape after the first of its size, with that one before it. There is none if any is alone.
fn copies(shapes: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut pairs = Vec::new();
    for shape in shapes {
        let mut alike = shapes.iter().filter(|other| other.len() == shape.len());
        match (alike.next(), alike.next()) {
            (Some(first), Some(_)) if first != shape => pairs.push([&first[..], shape].concat()),
            (_, Some(_)) => {}
            (_, None) => return Vec::new(),
        }
    }
    pairs
}
