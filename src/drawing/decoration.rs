//! Ornaments as shapes, and shapes as ornaments.

use super::{Canvas, Colour, DASHED, INK, Label, PAPER, Paint, Pen, layer};
use crate::grid::{Cell, GridShape};
use crate::puzzle::{Constraint, Ornament};
use crate::rules::{Place, killer, sumless_cage};

/// The layer of each of an ornament's levels.
const LAYERS: [u8; 4] = [layer::SHADE, layer::LINE, layer::END, layer::MARK];

impl Canvas<'_> {
    pub(super) fn decorate(&mut self, ornament: &Ornament) {
        let cells: Vec<Cell> = ornament.cells.iter().filter_map(|it| self.grid.parse(it)).collect();
        if !cells.is_empty() {
            let pen = match ornament.stroke.filter(|colour| colour.hue().is_some()) {
                Some(colour) => {
                    Pen { stroke: Some(colour.paint()), width: 0.035, ruling: None, ..DASHED }
                }
                None => DASHED,
            };
            return self.cage(&cells, &ornament.text, 0.09, pen);
        }
        self.shape(ornament);
        let lines = ornament.text.lines();
        let top = ornament.y - (lines.clone().count() as f64 - 1.0) * ornament.height / 2.0;
        for (line, row) in lines.zip(0..) {
            let (x, y) = (ornament.x, top + f64::from(row) * ornament.height);
            let half = 0.28 * ornament.height * line.chars().count() as f64;
            self.make_room([x - half, y], 0.0);
            self.make_room([x + half, y], 0.0);
            let label = self.label(line, [x, y], ornament.height);
            (label.weight, label.paint) = (500, ornament.colour.map(Colour::paint));
            label.angle = Some(ornament.angle).filter(|&angle| angle != 0.0);
        }
    }

    fn shape(&mut self, ornament: &Ornament) {
        let (layer, corners) = (LAYERS[usize::from(ornament.level)], ornament.corners());
        let name = |colour: Option<Colour>| colour.map_or("", Colour::name);
        let (fill, stroke) = (name(ornament.fill), name(ornament.stroke));
        // Rules speak of white dots and black ones, so those keep their colours in the dark theme.
        let is_dot = layer == layer::MARK && corners.len() == 1 && ornament.text.is_empty();
        if is_dot && (fill == "black" || (fill, stroke) == ("white", "black")) {
            let paint = Paint::of(if fill == "black" { 0 } else { 0xffffff }, 100);
            return self.figure(ornament.path.clone(), Pen::line(layer, INK, 0.03).filled(paint));
        }
        let filling = ornament.fill.map(|it| (it, Pen::fill(layer, it.paint())));
        let edge = ornament.stroke.map(|it| (it, Pen::line(layer, it.paint(), ornament.width)));
        for (colour, pen) in filling.into_iter().chain(edge) {
            self.figure(ornament.path.clone(), Pen { opacity: colour.opacity(), ..pen });
            if colour.name() != "white" {
                corners.iter().for_each(|&corner| self.make_room(corner, 0.1 + ornament.width));
            }
        }
    }
}

/// A rule's own paint in the hue that the setter gave the clue, and speaks of in the written rules.
pub(super) fn tinted(paint: Paint, colour: Colour, pen: &Pen) -> Paint {
    let wanted = match (pen.layer, pen.width) {
        _ if paint == PAPER || paint.share > 55 => return paint,
        (layer::SHADE, _) => 28,
        (_, 0.01..0.15) => 85,
        _ => 50,
    };
    match colour.name() {
        "black" => Paint::ink(wanted.min(48)),
        "grey" | "white" if paint.colour.is_none() => paint,
        "grey" | "white" => Paint::ink(wanted / 2),
        _ => Paint { share: wanted, ..colour.paint() },
    }
}

/// The picture of a clue that does not mean what it usually does.
pub fn ornaments_of(clue: &Constraint, grid: &GridShape) -> Vec<Ornament> {
    if [&killer::RULE, &sumless_cage::RULE].contains(&clue.rule) {
        let cells = clue.cells.iter().map(|&cell| grid.name(cell).to_string()).collect();
        let text = clue.value.map(|sum| sum.to_string()).unwrap_or_default();
        return vec![Ornament { cells, text, ..Ornament::default() }];
    }
    let symbols = (1..=grid.size()).map(|digit| digit.to_string()).collect();
    let mut canvas = Canvas::new(grid, std::slice::from_ref(clue), Vec::new(), symbols);
    canvas.draw(clue);
    let mut artwork = canvas.finish();
    if clue.rule.form.place == Place::Path {
        // Its badge would name the rule.
        artwork.figures.retain(|figure| figure.layer != layer::MARK);
        artwork.labels.clear();
    }
    let mut ornaments = Vec::new();
    for figure in artwork.figures {
        ornaments.push(Ornament {
            level: LAYERS.iter().position(|&layer| layer >= figure.layer).unwrap_or(0) as u8,
            fill: figure.fill.map(Paint::on_white),
            stroke: figure.stroke.map(Paint::on_white),
            width: figure.width,
            path: figure.path,
            ..Ornament::default()
        });
    }
    for Label { text, x, y, height, .. } in artwork.labels {
        let y = y - height * Label::HALF_FIGURE;
        ornaments.push(Ornament { text, x, y, height, ..Ornament::default() });
    }
    ornaments.into_iter().filter_map(|ornament| ornament.checked(grid)).collect()
}
