//! Gives each look and colour the rule that the words speak of, and the setter's solution obeys.

use super::arrange::readings;
use super::guess;
use super::looks::{Found, Sketch};
use super::mark::{Form, Mark};
use super::signatures::{ANY, Look, SIGNATURES, Signature};
use super::words::{Sentence, Words};
use crate::drawing::{Colour, path};
use crate::puzzle::doubt::{UNPROVEN, WRITTEN};
use crate::puzzle::{Constraint, Layout, Ornament, Puzzle, Rules};
use crate::rules::{self, killer};
use strum::VariantArray;

/// No more colours of one look are tried, nor any on a larger grid, which bounds the work.
const MOST_COLOURS: usize = 12;
const LARGEST_GRID: usize = 16;
/// Clues on so many cells hardly fit a solution by chance.
const TELLING_CELLS: usize = 6;
/// How many degrees a colour may be from the word for it.
const NEAR_HUE: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// All of its clues are only drawn.
    Picture,
    /// It names the usual rules, so that what it only draws is seldom one of them.
    Keys,
}

/// Why a rule is tried, the best reason first.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    /// Its sentence names the colour.
    Colour,
    /// It has a sentence, and no usual colour but this.
    Usual,
    Sentence,
    Custom,
}

pub(super) struct Judge<'a> {
    pub puzzle: &'a mut Puzzle,
    pub words: Words,
    /// Whether a look has its usual meaning with nothing to show for it.
    trusts_custom: bool,
    guesses: Vec<String>,
}

/// Adds the rules and the decoration that the marks stand for. Returns the names of what is still
/// in doubt, and takes the written rules off that list if they say no more than was read.
pub fn interpret(puzzle: &mut Puzzle, mut marks: Vec<Mark>, source: Source) -> Vec<String> {
    let words = Words::new(puzzle.written_rules.as_deref().unwrap_or_default());
    let is_silent = words.are_ordinary(&Rules::classic(puzzle.size()));
    let trusts_custom = is_silent && source == Source::Picture;
    let mut judge = Judge { puzzle, words, trusts_custom, guesses: Vec::new() };
    judge.weigh_boxes(&mut marks);
    judge.weigh_named_rules();
    marks.retain(Mark::is_visible);
    let grid = judge.puzzle.grid().clone();
    let mut sketch = Sketch { is_taken: vec![false; marks.len()], marks, grid };
    // The pictures of named rules that were broken.
    let mut doubts = Vec::from_iter(judge.puzzle.decoration.first().map(|_| guess::DRAWING.into()));
    if sketch.grid.size() <= LARGEST_GRID {
        Look::VARIANTS.iter().for_each(|&look| judge.read(look, &mut sketch));
    }
    let Judge { puzzle, words, guesses, .. } = judge;
    doubts.extend(guesses);
    if words.are_ordinary(&puzzle.rules) {
        puzzle.unread.retain(|part| !WRITTEN.contains(&part.as_str()));
    }
    let left: Vec<&Mark> =
        sketch.left().filter(|(index, _)| !sketch.is_halo(*index)).map(|(_, mark)| mark).collect();
    if left.iter().any(|mark| !mark.is_blank()) {
        doubts.extend(left.iter().filter(|mark| !mark.is_blank()).map(|mark| mark.key.into()));
        let ornament = |mark: &Mark| mark.clone().into_ornament(&sketch.grid);
        puzzle.decoration.extend(left.into_iter().filter_map(ornament));
    }
    doubts.extend(puzzle.solution.as_ref().map(|_| UNPROVEN.into()));
    doubts
}

impl Judge<'_> {
    /// Whether the rules can hold, and the setter's solution, if there is one, obeys them.
    pub fn allows(&self, rules: &Rules) -> bool {
        match &self.puzzle.solution {
            Some(digits) => Layout::compile(rules).is_ok_and(|layout| layout.is_solution(digits)),
            None => rules.flaws().is_empty(),
        }
    }

    pub fn bare(&self) -> Rules {
        Rules { constraints: Vec::new(), ..self.puzzle.rules.clone() }
    }

    fn read(&mut self, look: Look, sketch: &mut Sketch) {
        let found = sketch.find(look);
        let mut colours = Vec::new();
        for piece in &found {
            let is_new = !colours.contains(&piece.colour) && colours.len() < MOST_COLOURS;
            colours.extend(is_new.then_some(piece.colour));
        }
        for &colour in &colours {
            let pieces: Vec<Found> =
                found.iter().filter(|it| it.colour == colour).cloned().collect();
            if !self.read_colour(look, &pieces, &colours) {
                continue;
            }
            pieces.iter().flat_map(|it| &it.marks).for_each(|&mark| sketch.is_taken[mark] = true);
            match (look, colour) {
                (Look::Cage | Look::BareCage, Some(_)) => self.keep_outlines(&pieces),
                (Look::Shade, _) => take_signs(&self.puzzle.rules, sketch),
                _ => {}
            }
        }
    }

    /// A cage has no colour of its own.
    fn keep_outlines(&mut self, cages: &[Found]) {
        let grid = &self.puzzle.rules.grid;
        self.puzzle.decoration.extend(cages.iter().map(|cage| Ornament {
            path: path::outline(&cage.cells, grid, 0.14, None),
            stroke: cage.colour,
            width: 0.05,
            ..Ornament::default()
        }));
    }

    /// Adds the rules that pieces of one colour have, and tells whether they have any.
    fn read_colour(&mut self, look: Look, pieces: &[Found], colours: &[Option<Colour>]) -> bool {
        let has_judge = self.puzzle.solution.is_some();
        let mut taken: Vec<&str> = Vec::new();
        for ground in [Ground::Colour, Ground::Usual, Ground::Sentence, Ground::Custom] {
            // One line may have several meanings, if it is plain that the words are about it.
            let is_meant = has_judge && (ground == Ground::Colour || colours.len() == 1);
            let takes_more =
                look == Look::Words || look == Look::Line && is_meant && ground != Ground::Custom;
            for signature in SIGNATURES.iter().filter(|it| it.look == look) {
                for value in self.values(signature, ground, pieces, colours) {
                    let is_open =
                        taken.is_empty() || takes_more && !taken.contains(&signature.rule);
                    if is_open && self.add(signature, value, pieces, ground) {
                        taken.push(signature.rule);
                    }
                }
            }
        }
        !taken.is_empty()
    }

    /// The value that each reason of this kind for trying the signature gives its clues.
    fn values(
        &self,
        signature: &Signature,
        ground: Ground,
        pieces: &[Found],
        colours: &[Option<Colour>],
    ) -> Vec<Option<u32>> {
        let (colour, has_judge) = (pieces[0].colour, self.puzzle.solution.is_some());
        let is_usual = [ANY, colour.map_or(ANY, Colour::name)].contains(&signature.custom);
        if !Sentence::of_rules(&self.puzzle.rules).meets(signature.beside, &[]) {
            return Vec::new();
        } else if ground == Ground::Custom {
            let cells: usize = pieces.iter().map(|piece| piece.cells.len()).sum();
            let is_telling =
                has_judge && cells >= TELLING_CELLS && signature.look != Look::BareCage;
            let is_tried = is_usual && (self.trusts_custom || is_telling);
            return is_tried.then_some(signature.value).into_iter().collect();
        }
        let mut values = Vec::new();
        for sentence in self.words.about(signature, has_judge) {
            let named =
                |it: &Option<Colour>| sentence.hues().any(|hue| is_called(*it, hue, colours));
            let own = match (named(&colour), colours.iter().any(named)) {
                (true, _) => Ground::Colour,
                (false, true) => continue,
                _ if is_usual || signature.custom.is_empty() => Ground::Usual,
                _ if has_judge || colours.len() == 1 => Ground::Sentence,
                _ => continue,
            };
            let value = sentence.number().filter(|_| signature.is_spoken).or(signature.value);
            values.extend((own == ground && !values.contains(&value)).then_some(value));
        }
        values
    }

    /// Adds the pieces as clues of the signature's rule, if there is a way in which they all hold.
    fn add(
        &mut self,
        signature: &Signature,
        value: Option<u32>,
        pieces: &[Found],
        ground: Ground,
    ) -> bool {
        let Ok(rule) = rules::find(signature.rule) else { return false };
        let is_cage = matches!(signature.look, Look::Cage | Look::BareCage);
        let usual = rule.look.usual.map(|usual| usual(self.puzzle.size() as u32));
        let colour = pieces[0].colour.filter(|_| !is_cage);
        for reading in readings(signature.look, rule, pieces, self.puzzle.grid()) {
            let clue = |Found { cells, value: drawn, kind, digits, .. }| {
                let value = drawn.or(value).filter(|&value| Some(value) != usual);
                Constraint { rule, cells, value, kind: signature.kind.or(kind), digits, colour }
            };
            let clues: Vec<Constraint> = reading.into_iter().map(clue).collect();
            let Some(all) = with_clues(&self.puzzle.rules, &clues) else { continue };
            let alone = with_clues(&self.bare(), &clues).filter(|_| !rule.form.is_coupled);
            let trial = alone.as_ref().unwrap_or(&all);
            // A line within one box would have equal sums whatever it meant.
            let is_idle =
                signature.look == Look::Line && Layout::outline(trial).conditions().is_empty();
            // In a plain killer, a sum that does not hold is a slip.
            let is_plain = || *rule == killer::RULE && self.words.are_ordinary(&all);
            if clues.is_empty() || is_idle || !self.allows(trial) && !is_plain() {
                continue;
            }
            let is_sure = self.puzzle.solution.is_some()
                || signature.look == Look::Cage
                || is_cage && ground != Ground::Custom
                || all == self.puzzle.rules;
            self.guesses.extend((!is_sure).then(|| guess::name(&clues[0])));
            self.puzzle.rules = all;
            return true;
        }
        false
    }
}

/// The rules with these clues too. One that they already have only takes the colour.
fn with_clues(rules: &Rules, clues: &[Constraint]) -> Option<Rules> {
    let mut rules = rules.clone();
    for clue in clues {
        let is_same = |known: &&mut Constraint| {
            (known.rule, known.value, known.kind, &known.digits)
                == (clue.rule, clue.value, clue.kind, &clue.digits)
                && (known.cells == clue.cells
                    || !clue.rule.form.is_directed && known.cells.iter().rev().eq(&clue.cells))
        };
        match rules.constraints.iter_mut().find(is_same) {
            Some(known) => known.colour = clue.colour,
            None if *clue.rule == killer::RULE => {
                rules.add_overlapping_cage(clue.cells.clone(), Some(clue.value?)).ok()?
            }
            None => rules.add(clue.clone()).ok()?,
        }
    }
    Some(rules)
}

/// Whether the word with this hue means that colour, rather than another of those that were drawn.
fn is_called(colour: Option<Colour>, word: Option<u32>, colours: &[Option<Colour>]) -> bool {
    let gap = |colour: &Option<Colour>| match (colour.map(Colour::hue), word) {
        (Some(None), None) => 0,
        (Some(Some(hue)), Some(word)) => hue.abs_diff(word).min(360 - hue.abs_diff(word)),
        _ => 180,
    };
    gap(&colour) <= NEAR_HUE && colours.iter().all(|other| gap(&colour) <= gap(other) + 10)
}

/// Takes the little strokes within the cells of a fortress, which its own picture has too.
fn take_signs(rules: &Rules, sketch: &mut Sketch) {
    for (mark, is_taken) in sketch.marks.iter().zip(&mut sketch.is_taken) {
        let cells = mark.cells(&sketch.grid);
        let is_sign = mark.form == Form::Line && cells.len() == 3 && cells[0] == cells[2];
        let is_inside = |fortress: &Constraint| fortress.cells.contains(&cells[0]);
        *is_taken |= is_sign && rules.of(&rules::fortress::RULE).any(is_inside);
    }
}
