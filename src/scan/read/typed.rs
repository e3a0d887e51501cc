//! Tells an app's givens from the player's entries, when both are set in type.
//!
//! Apps mark the givens by colour, by weight or by a shaded cell, and then highlight some cells over
//! that. So digits are grouped by their look, and the givens are the group that makes a puzzle.

use super::SeenGrid;
use super::cell::{Look, SeenCell};
use crate::grid::Digit;
use crate::puzzle::Boxes;
use crate::scan::picture::{Colour, lightness};
use crate::scan::{largest_first, median, quantile};

/// Chances of being a given: for a digit whose look settles it, and for one whose look leans.
const SURE: f32 = 0.9999;
const LIKELY: f32 = 0.75;

/// What the givens must do.
pub struct Soundness<'a> {
    /// No puzzle with these rules has fewer.
    pub fewest: usize,
    /// Whether the digits in some cells make a puzzle with one solution.
    pub test: &'a mut dyn FnMut(&[bool]) -> bool,
}

/// Lowers `chances` for the printed digits that are the player's.
pub fn set_entries_apart(grid: &SeenGrid, chances: &mut [f32], soundness: &mut Soundness) {
    let cells = &grid.cells;
    let typed: Vec<usize> =
        (0..cells.len()).filter(|&i| cells[i].has_digit() && chances[i] > 0.5).collect();
    let is_flat = grid.is_screenshot;
    let by_ink =
        groups(&typed, |a, b| ink_distance(&cells[a].look, &cells[b].look, is_flat, ALL) < 1.0);
    let (mut kinds, lone): (Vec<_>, Vec<_>) =
        by_ink.into_iter().partition(|group| is_varied(cells, group) && !all_clash(cells, group));
    // One digit may be heavier than the rest by its design. A highlight differs in colour.
    let mut odd = Vec::new();
    for cell in lone.concat() {
        let distance = |other: usize, parts: usize| {
            ink_distance(&cells[cell].look, &cells[other].look, is_flat, parts)
        };
        let unlikeness = |kind: &[usize]| {
            let twins = kind.iter().filter(|&&other| cells[other].digit() == cells[cell].digit());
            // On a screen, the same digit would have looked the same in its own kind.
            match twins.map(|&twin| distance(twin, ALL)).reduce(f32::min).filter(|_| is_flat) {
                Some(unlike) => 100.0 + unlike,
                None => kind.iter().map(|&other| distance(other, ALL)).fold(f32::MAX, f32::min),
            }
        };
        let has_colour = |kind: &[usize]| kind.iter().any(|&other| distance(other, COLOUR) < 1.0);
        let same_colour = kinds.iter_mut().filter(|kind| has_colour(kind));
        let nearest = same_colour.min_by_key(|kind| (unlikeness(kind) * 100.0) as u32);
        nearest.unwrap_or(&mut odd).push(cell);
    }
    // A shade makes its digits look lighter, so it is asked before their weight.
    let mut splits = Vec::from_iter(is_flat.then(|| split_by_ground(cells, &typed)).flatten());
    if let ([kind], true) = (&kinds[..], is_flat) {
        splits.extend(split_by_weight(cells, kind, &odd));
    }
    // A variant may have no givens, and then all its digits are in the player's colour.
    let is_coloured = |&cell: &usize| match (cells[cell].look, is_flat) {
        (look, true) => chroma(look.ink).norm() > 45.0,
        (look, false) => look.tint().iter().any(|tint| tint.abs() > 0.16),
    };
    if soundness.fewest == 0 && typed.iter().all(is_coloured) {
        splits.push(Split::default());
    }
    let has_kinds = kinds.len() > 1;
    let first_by_ink = splits.len();
    if has_kinds || !odd.is_empty() {
        splits.extend(splits_by_ink(cells, kinds, &odd));
    }
    let mut is_sound = |givens: &[usize]| {
        givens.len() >= soundness.fewest
            && (soundness.test)(
                &(0..cells.len()).map(|cell| givens.contains(&cell)).collect::<Vec<_>>(),
            )
    };
    for split in &splits {
        if let Some(puzzle) = split.puzzle(&mut is_sound) {
            let is_spare =
                |&&cell: &&usize| !split.odd.is_empty() && is_sound(&without(&puzzle, cell));
            let spare = split.givens.iter().filter(is_spare).count();
            return split.apply(cells, &typed, spare, chances);
        }
    }
    // Something else is misread. Two inks on a screen still differ, but nothing shows which is whose.
    let first = if typed.iter().all(is_coloured) { 0 } else { first_by_ink };
    if let Some(split) =
        splits.get(first).filter(|it| is_flat && it.givens.len() >= soundness.fewest)
    {
        for &cell in typed.iter().filter(|cell| !split.givens.contains(cell)) {
            chances[cell] = if is_coloured(&cell) || has_kinds { 1.0 - LIKELY } else { LIKELY };
        }
    }
}

/// Whether each of a few digits clashes with another of them. Apps turn both red.
fn all_clash(cells: &[SeenCell], group: &[usize]) -> bool {
    group.len().pow(2) <= cells.len() && group.iter().all(|&cell| clashes(cells, cell, group))
}

/// Whether one of the others has its digit, in its row, its column or its usual box.
fn clashes(cells: &[SeenCell], a: usize, others: &[usize]) -> bool {
    let size = cells.len().isqrt();
    let box_of = |cell: usize| match Boxes::usual(size) {
        Boxes::Shape { height, width } => (cell / size / height, cell % size / width),
        _ => (cell, 0),
    };
    others.iter().any(|&b| {
        let is_twin = a != b && cells[a].digit() == cells[b].digit();
        is_twin && (a / size == b / size || a % size == b % size || box_of(a) == box_of(b))
    })
}

fn without(cells: &[usize], cell: usize) -> Vec<usize> {
    cells.iter().copied().filter(|&other| other != cell).collect()
}

/// One way to part the digits. Those in neither list are entries.
#[derive(Default)]
struct Split {
    givens: Vec<usize>,
    /// Highlighted, so that their look does not say whose they are.
    odd: Vec<usize>,
    /// Those of the odd ones that look more like givens than not.
    leaning: Vec<usize>,
}

impl Split {
    /// The givens with as many of the odd cells as make a puzzle: the leaning, all, or all but one.
    fn puzzle(&self, is_sound: &mut impl FnMut(&[usize]) -> bool) -> Option<Vec<usize>> {
        let all = [&self.givens[..], &self.odd].concat();
        let all_but_one = self.odd.iter().map(|&cell| without(&all, cell));
        [[&self.givens[..], &self.leaning].concat(), all.clone()]
            .into_iter()
            .chain(all_but_one)
            .find(|cells| is_sound(cells))
    }

    /// The solver will take back any odd cell that the puzzle needs. One that it does not need is
    /// either an entry, or like the `spare` givens that it could also do without.
    fn apply(&self, cells: &[SeenCell], typed: &[usize], spare: usize, chances: &mut [f32]) {
        let opposite = |cell: usize| cells.len() - 1 - cell;
        let is_settled = |cell: &usize| !self.odd.contains(cell);
        let mut pairs = self.givens.iter().map(|&cell| opposite(cell)).filter(is_settled);
        let is_symmetric = pairs.all(|cell| self.givens.contains(&cell));
        let entries = typed.len() - self.givens.len() - self.odd.len();
        for &cell in typed.iter().filter(|cell| !self.givens.contains(cell)) {
            let shares_ground =
                |other: &&SeenCell| is_like(other.look.ground, cells[cell].look.ground);
            let is_highlighted = cells.iter().filter(shares_ground).count() <= 9;
            let is_given = if is_symmetric && is_settled(&opposite(cell)) {
                self.givens.contains(&opposite(cell))
            } else {
                // A colour of its own is the player's, unless it picks out a clash or every 6, say.
                let is_twin = |&other: &usize| cells[other].digit() == cells[cell].digit();
                let is_picked_out = clashes(cells, cell, &self.odd)
                    || self.odd.len() > 1 && !self.givens.iter().any(is_twin);
                self.leaning.contains(&cell)
                    || spare >= entries && (is_highlighted || is_picked_out)
            };
            chances[cell] = match (is_settled(&cell), is_given) {
                (true, _) => 1.0 - SURE,
                (false, true) => LIKELY,
                (false, false) => 1.0 - LIKELY,
            };
        }
    }
}

/// Joins the cells that are linked by a chain of likeness. The largest group comes first.
fn groups(cells: &[usize], is_alike: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let touched =
            groups.extract_if(.., |group| group.iter().any(|&other| is_alike(cell, other)));
        let joined = touched.flatten().chain([cell]).collect();
        groups.push(joined);
    }
    largest_first(groups, |group| group.len() as f32)
}

fn chroma(colour: Colour) -> Colour {
    colour.add_scalar(-lightness(colour))
}

/// How many of the parts of a distance are about colour, and how many there are.
const COLOUR: usize = 3;
const ALL: usize = 5;

/// More than 1 if two digits were plainly not set alike. In a photo, light and focus vary.
fn ink_distance(a: &Look, b: &Look, is_flat: bool, count: usize) -> f32 {
    let weight = (a.stroke_width / b.stroke_width).ln();
    let height = (a.height / b.height).ln();
    let parts = if is_flat {
        let (hue, shade) = (chroma(a.ink - b.ink), lightness(a.ink - b.ink));
        [hue.xy().norm() / 22.0, hue.z / 22.0, shade / 24.0, weight / 0.13, height / 0.14]
    } else {
        let ([red, blue], [other_red, other_blue]) = (a.tint(), b.tint());
        let contrast = a.contrast() - b.contrast();
        [(red - other_red) / 0.1, (blue - other_blue) / 0.1, contrast / 0.2, weight / 0.3, 0.0]
    };
    parts[..count].iter().map(|part| part * part).sum::<f32>().sqrt()
}

/// Whether a group is a kind of digit, and not one digit that is picked out wherever it stands.
fn is_varied(cells: &[SeenCell], group: &[usize]) -> bool {
    group.iter().any(|&cell| cells[cell].digit() != cells[group[0]].digit())
}

/// Each kind in turn as the givens, the one most like print first.
fn splits_by_ink(cells: &[SeenCell], kinds: Vec<Vec<usize>>, odd: &[usize]) -> Vec<Split> {
    let boldness = |group: &[usize]| {
        let typical = |of: &dyn Fn(&Look) -> f32| median(group.iter().map(|&i| of(&cells[i].look)));
        typical(&|look| lightness(look.ink - look.ground).abs()) / 100.0
            + 2.0 * typical(&|look| look.stroke_width.ln())
            - typical(&|look| chroma(look.ink).norm()) / 60.0
    };
    // Givens seldom fill half a grid, and a player's right digits make a puzzle too.
    let crowding = |kind: &[usize]| match kind.len() as f32 / cells.len() as f32 {
        share if share > 0.5 => 10.0,
        share => 5.0 * (share - 0.3).max(0.0),
    };
    let kinds = largest_first(kinds, |kind| boldness(kind) - crowding(kind));
    kinds
        .into_iter()
        .map(|givens| Split { givens, odd: odd.to_vec(), ..Split::default() })
        .collect()
}

/// The givens as the heavier digits. A bold 7 may be hardly heavier than a plain 4, so no gap
/// parts the two weights; what shows that there are two is the same digit in both.
fn split_by_weight(cells: &[SeenCell], kind: &[usize], odd: &[usize]) -> Option<Split> {
    let weight = |cell: usize| {
        let look = cells[cell].look;
        (look.stroke_width * (lightness(look.ink - look.ground).abs() + 1.0)).ln()
    };
    let extremes = |digit| {
        let weights =
            kind.iter().filter(|&&cell| cells[cell].digit() == digit).map(|&cell| weight(cell));
        let (light, heavy) = (quantile(weights.clone(), 0.0), quantile(weights, 1.0));
        (heavy - light > 0.15).then_some((light, heavy))
    };
    let extremes: Vec<_> = (0..=16).map(Digit::new).map(extremes).collect();
    let middles: Vec<_> = extremes.iter().map(|it| it.map(|(a, b)| a.midpoint(b))).collect();
    let usual = median(middles.iter().flatten().copied());
    let mut split = Split { odd: odd.to_vec(), ..Split::default() };
    let is_wide = |digit: usize| extremes[digit].is_some_and(|(light, heavy)| heavy - light > 0.24);
    let wide_gaps = (0..extremes.len()).filter(|&digit| is_wide(digit)).count();
    for &cell in kind {
        let middle = middles[usize::from(cells[cell].digit())];
        let excess = weight(cell) - middle.unwrap_or(usual);
        if wide_gaps == 1 {
            // A highlight can thin one digit too, so its lighter ones are only in doubt.
            let is_light = is_wide(cells[cell].digit().into()) && excess < 0.0;
            if is_light { &mut split.odd } else { &mut split.givens }.push(cell);
        } else if middle.is_none() && excess.abs() < 0.14 {
            // With no twin of the other weight, it could be a plain 1 or a bold 7.
            split.odd.push(cell);
            split.leaning.extend((excess > -0.04).then_some(cell));
        } else if excess > 0.0 {
            split.givens.push(cell);
        }
    }
    (wide_gaps > 0).then_some(split)
}

fn is_like(a: Colour, b: Colour) -> bool {
    (a - b).norm() < 5.0
}

/// The givens as the digits on a shade that no empty cell has.
fn split_by_ground(cells: &[SeenCell], typed: &[usize]) -> Option<Split> {
    let all: Vec<usize> = (0..cells.len()).collect();
    let grounds = groups(&all, |a, b| is_like(cells[a].look.ground, cells[b].look.ground));
    let is_filled = |group: &&Vec<usize>| group.iter().all(|cell| typed.contains(cell));
    // In a finished grid both grounds are filled, and the shade is the one that is more like the ink.
    let depth = |group: &&Vec<usize>| {
        let look = cells[group[0]].look;
        lightness(look.ground) * lightness(look.ink - look.ground).signum()
    };
    let filled = grounds.iter().filter(|group| is_filled(group) && is_varied(cells, group));
    let shaded =
        *largest_first(filled.filter(|group| group.len().pow(2) > cells.len()).collect(), depth)
            .first()?;
    let plain = grounds.iter().find(|&group| group != shaded)?;
    let mut split = Split { givens: shaded.clone(), ..Split::default() };
    for group in grounds.iter().filter(|&group| group != shaded && group != plain) {
        // A highlight may be blended with the shade, or hide it.
        let is_blend = is_filled(&group) && is_varied(cells, group) && group.len() > 2;
        let list = if is_blend { &mut split.givens } else { &mut split.odd };
        list.extend(group.iter().filter(|cell| typed.contains(cell)));
    }
    Some(split)
}
