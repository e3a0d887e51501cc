//! The puzzle document: a puzzle as plain data, in which it is stored and crosses to JavaScript.

use super::decoration::MOST_ORNAMENTS;
use super::{Ornament, Puzzle, PuzzleCode};
use crate::drawing::Colour;
use crate::grid::{Cell, CellName, Digit, DigitSet, GridShape, Symbols, line};
use crate::message::Message;
use crate::rules::{self, Boxes, Constraint, RuleCode, Rules};
use serde::{Deserialize, Serialize};

/// The version of documents and of links.
pub const VERSION: usize = 1;

const REGION_LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// The rule whose constraints stand under `cages`.
const CAGES: &str = "killer";

/// Keys that a puzzle does not need are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PuzzleDocument {
    pub version: usize,
    pub size: usize,
    /// A line, in the standard symbols whatever `symbols` says.
    pub givens: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The top left cell of each square, where several overlap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grids: Option<Vec<String>>,
    /// The rules of the whole grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<String>>,
    /// One letter for each cell; it replaces the boxes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cages: Option<Vec<DocumentCage>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub constraints: Option<Vec<DocumentConstraint>>,
    /// How digits are shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
    /// The digits that each cell may hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Vec<Digit>>>,
    /// The parts of the input that were not understood and might hold a rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<Vec<String>>,
    /// The cells that were read from a picture with some doubt, and that nobody has checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unchecked: Option<Vec<String>>,
    /// The rules as the setter put them in words.
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "writtenRules")]
    pub written_rules: Option<String>,
    /// The setter's solution, as a line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// What else the setter drew, from the bottom up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoration: Option<Vec<Ornament>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DocumentCage {
    pub sum: u32,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct DocumentConstraint {
    /// The rule's name.
    #[serde(rename = "type")]
    pub rule: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digits: Option<Vec<Digit>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colour: Option<Colour>,
}

fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

impl From<&Puzzle> for PuzzleDocument {
    fn from(puzzle: &Puzzle) -> Self {
        let (rules, grid) = (&puzzle.rules, puzzle.grid());
        let regions =
            rules.boxes.regions_on(grid).filter(|_| rules.boxes != Boxes::usual(grid.size()));
        let letter =
            |&region: &u8| char::from(REGION_LETTERS[usize::from(region) % REGION_LETTERS.len()]);
        let (mut cages, mut constraints) = (Vec::new(), Vec::new());
        for constraint in rules.constraints.iter().filter(|it| !it.rule.form.is_switch()) {
            let cells = names(&constraint.cells, grid);
            if constraint.rule.name == CAGES {
                cages.push(DocumentCage { sum: constraint.number(), cells });
                continue;
            }
            constraints.push(DocumentConstraint {
                rule: constraint.rule.name.into(),
                cells: unless_empty(cells),
                value: constraint.value,
                kind: constraint.kind.map(String::from),
                digits: unless_empty(constraint.digits.clone()),
                colour: constraint.colour,
            });
        }
        let corners = grid.corners().iter().map(|&corner| CellName::at(corner).to_string());
        let digits = |set: &DigitSet| set.iter().collect();
        Self {
            version: VERSION,
            size: grid.size(),
            givens: line(&puzzle.givens),
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            grids: (!grid.is_square()).then(|| corners.collect()),
            rules: unless_empty(rules.names().into_iter().map(String::from).collect()),
            regions: regions.map(|regions| regions.iter().map(letter).collect()),
            cages: unless_empty(cages),
            constraints: unless_empty(constraints),
            symbols: (puzzle.symbols != Symbols::Standard).then(|| puzzle.symbols.name().into()),
            candidates: puzzle.candidates.as_ref().map(|sets| sets.iter().map(digits).collect()),
            unread: unless_empty(puzzle.unread.clone()),
            unchecked: unless_empty(names(&puzzle.unchecked, grid)),
            written_rules: puzzle.written_rules.clone(),
            solution: puzzle.solution.as_deref().map(line),
            decoration: unless_empty(puzzle.decoration.clone()),
        }
    }
}

impl PuzzleDocument {
    /// The puzzle, or the first thing that is wrong with the document.
    pub fn to_puzzle(&self) -> Result<Puzzle, Message> {
        if self.version != VERSION {
            return Err(bad_key("version"));
        }
        let rules = self.to_rules()?;
        let grid = rules.grid.clone();
        let mut puzzle = Puzzle::new(rules, digits("givens", &self.givens, &grid)?);
        puzzle.unread = self.unread.clone().unwrap_or_default();
        puzzle.unchecked = cells(self.unchecked.as_deref().unwrap_or_default(), &grid)?;
        puzzle.written_rules = self.written_rules.clone();
        puzzle.solution =
            self.solution.as_ref().map(|line| digits("solution", line, &grid)).transpose()?;
        if puzzle.solution.iter().flatten().any(|digit| digit.is_blank()) {
            return Err(bad_key("solution"));
        }
        for ornament in self.decoration.iter().flatten() {
            let checked = ornament
                .clone()
                .checked(&grid)
                .filter(|_| puzzle.decoration.len() < MOST_ORNAMENTS);
            puzzle.decoration.push(checked.ok_or_else(|| bad_key("decoration"))?);
        }
        (puzzle.title, puzzle.author) = (self.title.clone(), self.author.clone());
        if let Some(name) = &self.symbols {
            puzzle.symbols = crate::puzzle::symbols_named(name)?;
        }
        if let Some(sets) = &self.candidates {
            check_length("candidates", sets.len(), &grid)?;
            if sets.iter().flatten().any(|&digit| !(1..=grid.size()).contains(&digit.into())) {
                return Err(bad_key("candidates"));
            }
            puzzle.candidates =
                Some(sets.iter().map(|set| set.iter().copied().collect()).collect());
        }
        Ok(puzzle)
    }

    /// All of the document but its digits.
    pub fn to_rules(&self) -> Result<Rules, Message> {
        let mut rules = Rules::on(self.grid()?);
        rules.add_named(&self.rules.as_deref().unwrap_or_default().join(","))?;
        if let Some(letters) = &self.regions {
            rules.boxes = regions(letters, &rules.grid)?;
        }
        for cage in self.cages.iter().flatten() {
            if cage.cells.is_empty() || cage.sum > i32::MAX as u32 {
                return Err(bad_key("cages"));
            }
            let cells = cells(&cage.cells, &rules.grid)?;
            rules.add(Constraint::new(rules::find(CAGES)?, cells).valued(cage.sum))?;
        }
        for constraint in self.constraints.iter().flatten() {
            rules.add(constraint.to_constraint(&rules.grid)?)?;
        }
        Ok(rules)
    }

    pub fn grid(&self) -> Result<GridShape, Message> {
        let size = Rules::check_size(self.size)?;
        let Some(names) = &self.grids else { return Ok(GridShape::square(size)) };
        let corners: Option<Vec<_>> = names.iter().map(|name| CellName::position(name)).collect();
        let too_large = || {
            let message = PuzzleCode::BadGrids.message().number("cells", crate::grid::MOST_CELLS);
            message.number("side", crate::grid::LONGEST_SIDE)
        };
        GridShape::overlapping(size, &corners.ok_or_else(|| bad_key("grids"))?)
            .ok_or_else(too_large)
    }
}

impl DocumentConstraint {
    fn to_constraint(&self, grid: &GridShape) -> Result<Constraint, Message> {
        let rule = rules::find(&self.rule)?;
        let kind = |word: &str| {
            let found = rule.form.kinds.iter().find(|kind| kind.eq_ignore_ascii_case(word));
            let error =
                || RuleCode::BadConstraint.message().text("name", rule.name).text("key", "kind");
            found.copied().ok_or_else(error)
        };
        Ok(Constraint {
            rule,
            cells: cells(self.cells.as_deref().unwrap_or_default(), grid)?,
            value: self.value,
            kind: self.kind.as_deref().map(kind).transpose()?,
            digits: self.digits.clone().unwrap_or_default(),
            // A cage and a rule of the whole grid are stored with none.
            colour: self.colour.filter(|_| rule.name != CAGES && !rule.form.is_switch()),
        })
    }
}

/// The error for a key whose value has the wrong form.
pub fn bad_key(key: &str) -> Message {
    PuzzleCode::BadKey.message().text("key", key)
}

pub fn check_length(key: &str, found: usize, grid: &GridShape) -> Result<(), Message> {
    if found == grid.cell_count() {
        return Ok(());
    }
    let message = PuzzleCode::KeyLength.message().text("key", key);
    Err(message.number("found", found).number("needed", grid.cell_count()))
}

/// The boxes that one letter for each cell stands for.
pub fn regions(letters: &str, grid: &GridShape) -> Result<Boxes, Message> {
    check_length("regions", letters.chars().count(), grid)?;
    let region = |letter| REGION_LETTERS.iter().position(|&known| known == letter);
    let regions: Option<Vec<u8>> = letters.bytes().map(|byte| Some(region(byte)? as u8)).collect();
    Ok(Boxes::from_regions(regions.ok_or_else(|| bad_key("regions"))?, grid.size()))
}

pub fn cell(name: &str, grid: &GridShape) -> Result<Cell, Message> {
    let error = || {
        let name: String = name.chars().take(40).collect();
        PuzzleCode::BadCell.message().text("name", &name).number("size", grid.size())
    };
    grid.parse(name).ok_or_else(error)
}

fn cells(names: &[String], grid: &GridShape) -> Result<Vec<Cell>, Message> {
    names.iter().map(|name| cell(name, grid)).collect()
}

fn names(cells: &[Cell], grid: &GridShape) -> Vec<String> {
    cells.iter().map(|&cell| grid.name(cell).to_string()).collect()
}

fn digits(key: &str, line: &str, grid: &GridShape) -> Result<Vec<Digit>, Message> {
    check_length(key, line.chars().count(), grid)?;
    let digit = |symbol: char| {
        let value = if symbol == '.' { 0 } else { symbol.to_digit(36)? };
        (value as usize <= grid.size()).then(|| Digit::new(value as u8))
    };
    line.chars().map(digit).collect::<Option<_>>().ok_or_else(|| bad_key(key))
}
