//! Points, and the SVG paths through them.

use crate::grid::{Cell, GridShape};

/// Across and down, from the top left corner of the board.
pub type Point = [f64; 2];

/// Up, right, down and left, as steps down and to the right.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A length to three places. The usual way to write a float would add much to the wasm.
pub fn number(length: f64) -> String {
    let thousandths = (length * 1000.0).round() as i64;
    let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
    let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// A decimal number, to six places. The usual way to read one would add much to the wasm too.
pub fn read_number(text: &str) -> Option<f64> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let places = places.get(..6).unwrap_or(places);
    let figures: i64 = [whole, places].concat().parse().ok()?;
    let length = figures as f64 / 10_u32.checked_pow(places.len() as u32)? as f64;
    (length.abs() < 1e6).then_some(length)
}

fn spell([x, y]: Point) -> String {
    [number(x), number(y)].join(" ")
}

pub fn centre(cell: Cell, grid: &GridShape) -> Point {
    let (row, column) = grid.position(cell);
    [column as f64 + 0.5, row as f64 + 0.5]
}

/// The point amid some cells: on the edge between two, or at the corner between four.
pub fn amid(cells: &[Cell], grid: &GridShape) -> Point {
    [0, 1].map(|axis| {
        let along = cells.iter().map(|&cell| centre(cell, grid)[axis]);
        (along.clone().fold(f64::MAX, f64::min) + along.fold(0.0, f64::max)) / 2.0
    })
}

/// A point moved along a heading, in radians clockwise from the right.
pub fn moved([x, y]: Point, heading: f64, distance: f64) -> Point {
    [x + heading.cos() * distance, y + heading.sin() * distance]
}

pub fn heading(from: Point, to: Point) -> f64 {
    (to[1] - from[1]).atan2(to[0] - from[0])
}

/// 1 for cells that share a side, and under 2 for those that touch at all.
pub fn distance(from: Cell, to: Cell, grid: &GridShape) -> f64 {
    let ([x, y], [to_x, to_y]) = (centre(from, grid), centre(to, grid));
    ((to_x - x).powi(2) + (to_y - y).powi(2)).sqrt()
}

pub fn polyline(points: &[Point]) -> String {
    ["M", &points.iter().copied().map(spell).collect::<Vec<_>>().join("L")].concat()
}

pub fn polygon(points: &[Point]) -> String {
    polyline(points) + "z"
}

pub fn through(cells: &[Cell], grid: &GridShape) -> String {
    polyline(&cells.iter().map(|&cell| centre(cell, grid)).collect::<Vec<_>>())
}

pub fn circle([x, y]: Point, radius: f64) -> String {
    let half = |across| format!("a{} 0 1 0 {} 0", spell([radius; 2]), number(across));
    format!("M{}{}{}z", spell([x - radius, y]), half(2.0 * radius), half(-2.0 * radius))
}

/// A stroke between two points with round ends, as its edge.
pub fn pill([from, to]: [Point; 2], radius: f64) -> String {
    let aside = heading(from, to) - std::f64::consts::FRAC_PI_2;
    let half = |end, way: f64| {
        let [start, stop] = [way, -way].map(|side| spell(moved(end, aside, side * radius)));
        format!("{start}A{} 0 0 1 {stop}", spell([radius; 2]))
    };
    format!("M{}L{}z", half(to, 1.0), half(from, -1.0))
}

pub fn square([x, y]: Point, side: f64) -> String {
    let (corner, side) = (spell([x - side / 2.0, y - side / 2.0]), number(side));
    format!("M{corner}h{side}v{side}h-{side}z")
}

/// An arrowhead, or a sign such as `>`. `spread` is each arm's angle to the heading.
pub fn chevron(tip: Point, heading: f64, arm: f64, spread: f64) -> String {
    polyline(&[moved(tip, heading - spread, -arm), tip, moved(tip, heading + spread, -arm)])
}

/// The edge of a group of cells, drawn `inset` inside it. It keeps a `gap` across and down from the
/// corner of its first cell.
pub fn outline(cells: &[Cell], grid: &GridShape, inset: f64, gap: Option<Point>) -> String {
    let mut is_member = vec![false; grid.cell_count()];
    cells.iter().for_each(|&cell| is_member[cell] = true);
    let first = cells.iter().min();
    let mut path = String::new();
    for &cell in cells {
        let [x, y] = centre(cell, grid);
        let has = |down, right| grid.step(cell, down, right).is_some_and(|it| is_member[it]);
        for (down, right) in SIDES.into_iter().filter(|&(down, right)| !has(down, right)) {
            let end = |way: isize| {
                let (along_y, along_x) = (right * way, down * way);
                // An edge stops short at an outer corner, and runs on round an inner one.
                let reach = match (has(along_y, along_x), has(along_y + down, along_x + right)) {
                    (true, true) => 0.5 + inset,
                    (true, false) => 0.5,
                    (false, _) => 0.5 - inset,
                };
                let mut point = [
                    x + right as f64 * (0.5 - inset) + along_x as f64 * reach,
                    y + down as f64 * (0.5 - inset) + along_y as f64 * reach,
                ];
                let is_at_corner = Some(&cell) == first && down + right < 0 && way > 0;
                if let Some(gap) = gap.filter(|_| is_at_corner) {
                    let axis = usize::from(down == 0);
                    point[axis] = [x, y][axis] - 0.5 + gap[axis];
                }
                point
            };
            path += &polyline(&[end(1), end(-1)]);
        }
    }
    path
}
