//! The puzzle document: a puzzle as plain data, in which it is stored and crosses to JavaScript.

use super::{Puzzle, PuzzleCode};
use crate::grid::{Cell, CellName, Digit, DigitSet, Grid, Symbols, line};
use crate::message::Message;
use crate::rules::{self, Boxes, Constraint, Rule, RuleCode, Rules};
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
            let cells = constraint.cells.iter().map(|&cell| grid.name(cell).to_string()).collect();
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
        }
    }
}

impl PuzzleDocument {
    /// The puzzle, or the first thing that is wrong with the document. A wasm part links only the
    /// rules that it lists as `known`.
    pub fn to_puzzle(&self, known: &[&'static Rule]) -> Result<Puzzle, Message> {
        if self.version != VERSION {
            return Err(bad_key("version"));
        }
        let rules = self.to_rules(known)?;
        let grid = rules.grid.clone();
        check_length("givens", self.givens.chars().count(), &grid)?;
        let digit = |symbol: char| match symbol {
            '.' => Some(Digit::BLANK),
            _ => symbol
                .to_digit(36)
                .filter(|&digit| digit as usize <= grid.size())
                .map(|d| Digit::new(d as u8)),
        };
        let givens: Option<_> = self.givens.chars().map(digit).collect();
        let mut puzzle = Puzzle::new(rules, givens.ok_or_else(|| bad_key("givens"))?);
        (puzzle.title, puzzle.author) = (self.title.clone(), self.author.clone());
        if let Some(name) = &self.symbols {
            puzzle.symbols = Symbols::named(name)?;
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
    pub fn to_rules(&self, known: &[&'static Rule]) -> Result<Rules, Message> {
        let mut rules = Rules::on(self.grid()?);
        rules.add_named_among(known, &self.rules.as_deref().unwrap_or_default().join(","))?;
        if let Some(letters) = &self.regions {
            rules.boxes = regions(letters, &rules.grid)?;
        }
        for cage in self.cages.iter().flatten() {
            if cage.cells.is_empty() || cage.sum > i32::MAX as u32 {
                return Err(bad_key("cages"));
            }
            let cells = cells(&cage.cells, &rules.grid)?;
            rules.add(Constraint::new(rules::find(known, CAGES)?, cells).valued(cage.sum))?;
        }
        for constraint in self.constraints.iter().flatten() {
            rules.add(constraint.to_constraint(known, &rules.grid)?)?;
        }
        Ok(rules)
    }

    pub fn grid(&self) -> Result<Grid, Message> {
        let size = Rules::check_size(self.size)?;
        let Some(names) = &self.grids else { return Ok(Grid::square(size)) };
        let corners: Option<Vec<_>> = names.iter().map(|name| CellName::position(name)).collect();
        let too_large = || {
            let message = PuzzleCode::BadGrids.message().number("cells", crate::grid::MOST_CELLS);
            message.number("side", crate::grid::LONGEST_SIDE)
        };
        Grid::overlapping(size, &corners.ok_or_else(|| bad_key("grids"))?).ok_or_else(too_large)
    }
}

impl DocumentConstraint {
    fn to_constraint(&self, known: &[&'static Rule], grid: &Grid) -> Result<Constraint, Message> {
        let rule = rules::find(known, &self.rule)?;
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
        })
    }
}

/// The error for a key whose value has the wrong form.
pub fn bad_key(key: &str) -> Message {
    PuzzleCode::BadKey.message().text("key", key)
}

pub fn check_length(key: &str, found: usize, grid: &Grid) -> Result<(), Message> {
    if found == grid.cell_count() {
        return Ok(());
    }
    let message = PuzzleCode::KeyLength.message().text("key", key);
    Err(message.number("found", found).number("needed", grid.cell_count()))
}

/// The boxes that one letter for each cell stands for.
pub fn regions(letters: &str, grid: &Grid) -> Result<Boxes, Message> {
    check_length("regions", letters.chars().count(), grid)?;
    let region = |letter| REGION_LETTERS.iter().position(|&known| known == letter);
    let regions: Option<Vec<u8>> = letters.bytes().map(|byte| Some(region(byte)? as u8)).collect();
    Ok(Boxes::from_regions(regions.ok_or_else(|| bad_key("regions"))?, grid.size()))
}

pub fn cell(name: &str, grid: &Grid) -> Result<Cell, Message> {
    let error = || {
        let name: String = name.chars().take(40).collect();
        PuzzleCode::BadCell.message().text("name", &name).number("size", grid.size())
    };
    grid.parse(name).ok_or_else(error)
}

fn cells(names: &[String], grid: &Grid) -> Result<Vec<Cell>, Message> {
    names.iter().map(|name| cell(name, grid)).collect()
}
