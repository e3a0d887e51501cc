//! Finds the clues that are lines: plain, with something at their ends, or branching off another.

use super::looks::{Found, Sketch};
use super::mark::{Form, Mark, cell_at, clearance};
use crate::drawing::Colour;
use crate::grid::Cell;

/// How many times over a branch may fork from another.
const MOST_FORKS: usize = 4;

impl Sketch {
    /// A line or an arrow from cell to cell. Straight runs leave out the points within them.
    pub(super) fn line(&self, mark: &Mark, form: &Form) -> Option<Found> {
        let is_such = std::mem::discriminant(&mark.form) == std::mem::discriminant(form);
        let colour = mark.stroke.filter(|_| is_such && !mark.is_blank())?;
        let mut cells: Vec<Cell> = Vec::new();
        for &point in mark.points.iter().filter(|at| clearance(at[0]).min(clearance(at[1])) > 0.03)
        {
            let next = cell_at(point, &self.grid)?;
            let (row, column) = self.grid.position(next);
            while let Some(&last) = cells.last().filter(|&&last| last != next) {
                let from = self.grid.position(last);
                let [down, right] =
                    [row as isize - from.0 as isize, column as isize - from.1 as isize];
                let is_straight = down * right == 0 || down.abs() == right.abs();
                let step = self.grid.step(last, down.signum(), right.signum());
                cells.push(step.filter(|_| is_straight).unwrap_or(next));
            }
            cells.extend(cells.is_empty().then_some(next));
        }
        let is_line = (2..=self.grid.cell_count() + 1).contains(&cells.len());
        is_line.then(|| Found { colour: Some(colour), ..Found::on(cells) })
    }

    fn lines(&self, form: &Form) -> Vec<Found> {
        let line = |(index, mark)| Some(Found { marks: vec![index], ..self.line(mark, form)? });
        self.left().filter_map(line).collect()
    }

    /// For each cell, the shapes of this form that stand round its digit. Two clues may share one.
    fn ends(&self, form: &Form) -> Vec<Vec<usize>> {
        let mut ends = vec![Vec::new(); self.grid.cell_count()];
        for (index, mark) in self.marks.iter().enumerate() {
            let is_such = mark.form == *form && (*form == Form::Round || mark.angle % 90.0 != 0.0);
            if let Some(found) = self.on(mark, 1).filter(|_| is_such && mark.measures(0.4, 1.0)) {
                ends[found.cells[0]].push(index);
            }
        }
        ends
    }

    /// Those of the shapes that say no more than the clue's own picture will.
    fn plain(&self, shapes: &[usize], line: &Found) -> Vec<usize> {
        let is_plain = |mark: &Mark| {
            let filling = Some(mark.filling());
            mark.text.is_empty()
                && [Some("white"), line.colour.map(Colour::name)].contains(&filling)
        };
        shapes.iter().copied().filter(|&index| is_plain(&self.marks[index])).collect()
    }

    pub(super) fn thermometers(&self) -> Vec<Found> {
        let (ends, mut loose) = (self.ends(&Form::Round), self.lines(&Form::Line));
        let bulb = |line: &Found, cell: Cell| {
            ends[cell].iter().copied().find(|&index| {
                let (end, is_thick) = (&self.marks[index], self.marks[line.marks[0]].width > 0.15);
                let colour = if end.filling() == "white" {
                    end.stroke.filter(|_| is_thick)
                } else {
                    end.fill
                };
                end.text.is_empty() && colour.map(Colour::name) == line.colour.map(Colour::name)
            })
        };
        let mut found: Vec<Found> = Vec::new();
        for forks in 0..MOST_FORKS {
            let trunks = found.len();
            loose.retain(|line| {
                let is_root = |&at: &usize| match forks {
                    0 => bulb(line, line.cells[at]).is_some(),
                    _ => found[..trunks]
                        .iter()
                        .any(|it| it.colour == line.colour && it.cells.contains(&line.cells[at])),
                };
                let last = line.cells.len() - 1;
                let Some(root) = [0, last].into_iter().chain(1..last).find(is_root) else {
                    return true;
                };
                let mut branch = line.clone();
                branch.marks.extend(bulb(line, line.cells[root]));
                let back = line.cells[..=root].iter().rev().copied().collect();
                for cells in [back, line.cells[root..].to_vec()] {
                    found.extend((cells.len() > 1).then(|| Found { cells, ..branch.clone() }));
                }
                false
            });
        }
        found
    }

    /// The pill that a cell lies in, and its cells from the left or the top.
    fn pill(&self, cell: Cell) -> Option<(usize, Vec<Cell>)> {
        self.marks.iter().enumerate().find_map(|(index, mark)| {
            let [across, down] = mark.size.map(|side| (side + 0.3).floor().max(1.0));
            let [x, y] = mark.at();
            let first = cell_at([x - across / 2.0 + 0.5, y - down / 2.0 + 0.5], &self.grid)?;
            let is_pill = mark.form == Form::Round && (2.0..=3.0).contains(&(across * down));
            let position = is_pill.then(|| self.grid.position(first))?;
            let cells = self.grid.rectangle(position, down as usize, across as usize);
            cells.contains(&cell).then_some((index, cells))
        })
    }

    /// The arrows from pills, whose value is the pill's length, or else those from rings.
    pub(super) fn arrows(&self, are_from_pills: bool) -> Vec<Found> {
        let (rings, mut loose) = (self.ends(&Form::Round), self.lines(&Form::Arrow(0.0)));
        let mut found: Vec<Found> = Vec::new();
        for forks in 0..MOST_FORKS {
            loose.retain(|shaft| {
                let start = shaft.cells[0];
                let fork = found.iter().filter(|_| forks > 0).find_map(|trunk| {
                    let at = trunk.cells.iter().position(|&cell| cell == start)?;
                    Some((trunk.cells[..=at].to_vec(), trunk.value, Vec::new()))
                });
                let (mut cells, value, shapes) = match (fork, self.pill(start)) {
                    _ if !rings[start].is_empty() => (vec![start], None, rings[start].clone()),
                    (_, Some((index, cells))) => {
                        (cells.clone(), Some(cells.len() as u32), vec![index])
                    }
                    (Some(fork), _) => fork,
                    _ => return true,
                };
                let head = cells.clone();
                cells.extend(shaft.cells.iter().skip_while(|cell| head.contains(cell)));
                let marks = [self.plain(&shapes, shaft), shaft.marks.clone()].concat();
                found.push(Found { cells, value, marks, ..shaft.clone() });
                false
            });
        }
        found.retain(|arrow| arrow.value.is_some() == are_from_pills);
        found
    }

    /// The stretches of line between two shapes of this form.
    pub(super) fn dumbbells(&self, form: &Form) -> Vec<Found> {
        let (ends, mut found) = (self.ends(form), Vec::new());
        for line in self.lines(&Form::Line) {
            let last = line.cells.len() - 1;
            let stops: Vec<usize> =
                (0..=last).filter(|&at| !ends[line.cells[at]].is_empty()).collect();
            if (stops.first(), stops.last()) != (Some(&0), Some(&last)) {
                continue;
            }
            for stretch in stops.windows(2) {
                let cells = line.cells[stretch[0]..=stretch[1]].to_vec();
                let shapes = [&ends[cells[0]][..], &ends[line.cells[stretch[1]]]].concat();
                let marks = [self.plain(&shapes, &line), line.marks.clone()].concat();
                found.push(Found { cells, marks, ..line.clone() });
            }
        }
        found
    }
}
