use crate::api::{self, ReadOptions, bad_option};
use crate::format::{self, Reading};
use crate::grid::DigitSet;
use crate::puzzle::{Boxes, PuzzleDocument, Rules, document};
use crate::{Cell, Clue, Digit, Error, Grid, Rule, Step, grid, puzzle};
use std::fmt;
use std::str::FromStr;

/// A puzzle as it was written down: its rules, its givens, and a player's digits and marks.
///
/// Its givens may clash and its clues may be impossible, so that it can be
/// [diagnosed](Self::diagnose). It parses from text in any format that Shudu reads, and converts
/// from arrays with 0 for a blank.
///
/// ```
/// use shudu::Puzzle;
///
/// let typed: Puzzle = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4".parse()?;
/// let built = Puzzle::try_from([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]])?;
/// assert_eq!(typed, built);
/// assert_eq!(built.to_string(), "1.....2..3.....4");
/// # Ok::<(), shudu::Error>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    pub(in crate::api) reading: Reading,
    /// The candidates that applied steps have ruled out, as bit masks.
    pub(in crate::api) removed: Option<Vec<u32>>,
}

/// Making a puzzle.
impl Puzzle {
    pub(in crate::api) fn of(reading: impl Into<Reading>) -> Self {
        Self { reading: reading.into(), removed: None }
    }

    pub(in crate::api) fn core(&self) -> &puzzle::Puzzle {
        &self.reading.puzzle
    }

    /// For a change to the puzzle itself, after which no earlier step need hold.
    fn core_mut(&mut self) -> &mut puzzle::Puzzle {
        self.removed = None;
        &mut self.reading.puzzle
    }

    pub(in crate::api) fn unless_in_doubt(self) -> Result<Self, Error> {
        self.core().caveat().map_or(Ok(self), |caveat| Err(caveat.into()))
    }

    /// A classic grid with so many rows, and no givens.
    ///
    /// # Errors
    ///
    /// Unless the size is from 4 to 25.
    pub fn empty(size: usize) -> Result<Self, Error> {
        let rules = Rules::classic(Rules::check_size(size)?);
        Ok(Self::of(puzzle::Puzzle::new(rules, vec![Digit::BLANK; size * size])))
    }

    /// Parses a puzzle even if some of it is [in doubt](crate#doubt).
    ///
    /// # Errors
    ///
    /// Unless the text holds exactly one puzzle.
    pub fn as_far_as_understood(text: &str) -> Result<Self, Error> {
        Ok(Self::of(api::load_reading(text, &ReadOptions::default())?))
    }

    /// Adds rules of the whole grid. [`Rule::Latin`] takes the boxes away.
    ///
    /// ```
    /// use shudu::{Puzzle, Rule, Verdict};
    ///
    /// let square: Puzzle = "1234 2341 3412 ....".parse()?;
    /// assert_eq!(square.solve()?.verdict, Verdict::Conflict);
    /// assert_eq!(square.with_rules([Rule::Latin])?.solve()?.verdict, Verdict::Unique);
    /// # Ok::<(), shudu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a rule needs cells, and so is for [`Self::with_clue`].
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, Error> {
        self.core_mut().rules.add_named(&Rule::list(rules))?;
        Ok(self)
    }

    /// Adds a cage, a line, a dot or any other [`Clue`].
    ///
    /// # Errors
    ///
    /// If it lies outside the grid, or lacks a part that its rule needs.
    pub fn with_clue(mut self, clue: Clue) -> Result<Self, Error> {
        let constraint = clue.into_constraint(self.core().grid())?;
        self.core_mut().rules.add(constraint)?;
        Ok(self)
    }

    /// Gives the boxes another shape.
    ///
    /// # Errors
    ///
    /// If such boxes do not tile the grid.
    pub fn with_boxes(mut self, height: u8, width: u8) -> Result<Self, Error> {
        self.core_mut().rules.boxes =
            Boxes::parse_shape(&format!("{height}x{width}"), self.size())?;
        Ok(self)
    }

    /// Replaces the boxes with a jigsaw's regions, given as one letter for each cell.
    ///
    /// # Errors
    ///
    /// Unless there are as many letters as cells.
    pub fn with_regions(mut self, letters: &str) -> Result<Self, Error> {
        self.core_mut().rules.boxes = document::regions(letters, self.core().grid())?;
        Ok(self)
    }

    /// Prints a digit in a cell, or with [`Digit::BLANK`] clears it.
    ///
    /// # Errors
    ///
    /// If the grid has no such cell or digit.
    pub fn set_given(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        let place = self.place(cell, digit)?;
        self.core_mut().givens[place] = digit;
        self.change_work(|_, _| ());
        Ok(())
    }

    fn place(&self, cell: Cell, digit: Digit) -> Result<grid::Cell, Error> {
        if usize::from(digit) > self.size() {
            return Err(bad_option("digit").into());
        }
        Ok(document::cell(&cell.to_string(), self.core().grid())?)
    }
}

/// Looking at a puzzle.
impl Puzzle {
    /// How many different digits there are, which is also the side of a square grid.
    pub fn size(&self) -> usize {
        self.core().size()
    }

    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> Grid {
        Grid::new(self.core(), self.core().givens.clone())
    }

    /// The rules of the whole grid that set it apart from a classic puzzle.
    pub fn rules(&self) -> Vec<Rule> {
        self.core().rules.names().into_iter().filter_map(Rule::named).collect()
    }

    /// Its cages, lines, dots and other clues.
    pub fn clues(&self) -> Vec<Clue> {
        let clues = self.core().rules.constraints.iter().filter(|it| !it.rule.form.is_switch());
        clues.map(|clue| Clue::of(clue, self.core().grid())).collect()
    }

    /// Its title, if its text had one.
    pub fn title(&self) -> Option<&str> {
        self.core().title.as_deref()
    }

    /// Its author, if its text named one.
    pub fn author(&self) -> Option<&str> {
        self.core().author.as_deref()
    }

    /// The names of all that is [in doubt](crate#doubt) about it.
    pub fn unread(&self) -> Vec<String> {
        self.core().doubts()
    }

    /// What is [in doubt](crate#doubt) about it, in words to show before any answer.
    pub fn caveat(&self) -> Option<String> {
        self.core().caveat().map(|caveat| caveat.to_string())
    }
}

/// Playing a puzzle. Only hints, and the formats that hold a position, look at the player's work.
impl Puzzle {
    /// The givens, with the player's digits in their blanks.
    pub fn position(&self) -> Grid {
        let mut digits = self.core().givens.clone();
        for (digit, &entry) in digits.iter_mut().zip(self.reading.entries.iter().flatten()) {
            *digit = digit.or(entry);
        }
        Grid::new(self.core(), digits)
    }

    /// Writes a player's digit, or with [`Digit::BLANK`] rubs it out. A given stays as it is.
    ///
    /// # Errors
    ///
    /// If the grid has no such cell or digit.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        let place = self.place(cell, digit)?;
        self.change_work(|entries, _| entries[place] = digit);
        Ok(())
    }

    /// Replaces the player's pencil marks in a cell.
    ///
    /// # Errors
    ///
    /// If the grid has no such cell or digit.
    pub fn pencil(&mut self, cell: Cell, digits: &[Digit]) -> Result<(), Error> {
        let place = self.place(cell, digits.iter().copied().max().unwrap_or_default())?;
        self.change_work(|_, marks| marks[place] = set_of(digits));
        Ok(())
    }

    /// Keeps the work as it would be read: only in the blanks, and missing if there is none.
    fn change_work(&mut self, change: impl FnOnce(&mut [Digit], &mut [DigitSet])) {
        let count = self.core().givens.len();
        let mut entries = self.reading.entries.take().unwrap_or(vec![Digit::BLANK; count]);
        let mut marks = self.reading.marks.take().unwrap_or(vec![DigitSet::EMPTY; count]);
        change(&mut entries, &mut marks);
        let tidy = Reading::with_work(self.core().clone(), entries, marks);
        (self.reading.entries, self.reading.marks) = (tidy.entries, tidy.marks);
    }

    /// Takes a step, so that the next hint goes on from it.
    ///
    /// ```
    /// let mut puzzle: shudu::Puzzle = "1.....2..3.....4".parse()?;
    /// while let Some(step) = puzzle.hint()?.steps.first() {
    ///     println!("{}", step.text);
    ///     puzzle.apply(step)?;
    /// }
    /// assert_eq!(puzzle.position().to_string(), "1243342143122134");
    /// # Ok::<(), shudu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the step is about a cell or a digit that this grid lacks.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        let count = self.core().givens.len();
        for gone in &step.remove {
            let place = self.place(gone.cell, gone.digit)?;
            self.removed.get_or_insert_with(|| vec![0; count])[place] |=
                set_of(&[gone.digit]).bits();
        }
        step.place.iter().try_for_each(|placed| self.enter(placed.cell, placed.digit))
    }
}

fn set_of(digits: &[Digit]) -> DigitSet {
    digits.iter().copied().filter(|digit| !digit.is_blank()).collect()
}

/// Reads the one puzzle of a text in any format. It refuses one that is [in doubt](crate#doubt).
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::as_far_as_understood(text)?.unless_in_doubt()
    }
}

/// A classic puzzle from its digits, row by row, with 0 for a blank.
impl TryFrom<&[u8]> for Puzzle {
    type Error = Error;

    fn try_from(digits: &[u8]) -> Result<Self, Error> {
        let mut puzzle = Self::empty((digits.len() as f64).sqrt().round() as usize)?;
        document::check_length("givens", digits.len(), puzzle.core().grid())?;
        if digits.iter().any(|&digit| usize::from(digit) > puzzle.size()) {
            return Err(bad_option("digit").into());
        }
        puzzle.core_mut().givens = digits.iter().copied().map(Digit::new).collect();
        Ok(puzzle)
    }
}

/// A classic puzzle from its digits, row by row, with 0 for a blank.
impl<const N: usize> TryFrom<[u8; N]> for Puzzle {
    type Error = Error;

    fn try_from(digits: [u8; N]) -> Result<Self, Error> {
        digits.as_slice().try_into()
    }
}

/// A classic puzzle from its rows, with 0 for a blank.
impl<const N: usize> TryFrom<[[u8; N]; N]> for Puzzle {
    type Error = Error;

    fn try_from(rows: [[u8; N]; N]) -> Result<Self, Error> {
        rows.as_flattened().try_into()
    }
}

/// One line that reads back as this puzzle, without the player's work: its givens, or a document
/// if there is more to it.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format::one_line(self.core()))
    }
}

/// By the puzzle and the player's digits and marks, whatever format they were read from.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.core() == other.core()
            && self.reading.entries == other.reading.entries
            && self.reading.marks == other.reading.marks
            && self.removed == other.removed
    }
}

impl Eq for Puzzle {}

impl fmt::Debug for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Puzzle({self})")
    }
}

/// As its document, without the player's work. A binary format gets that as JSON text.
#[cfg(feature = "serde")]
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let document = PuzzleDocument::from(self.core());
        if out.is_human_readable() {
            return document.serialize(out);
        }
        out.serialize_str(&serde_json::to_string(&document).map_err(serde::ser::Error::custom)?)
    }
}

/// From its document, with any doubt that it records.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let document: PuzzleDocument = match source.is_human_readable() {
            true => PuzzleDocument::deserialize(source)?,
            false => serde_json::from_str(&String::deserialize(source)?).map_err(Error::custom)?,
        };
        document.to_puzzle().map(Self::of).map_err(Error::custom)
    }
}
