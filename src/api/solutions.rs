use crate::grid::line;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Enumeration, OutOfBudget};
use crate::trace::SearchCode;
use crate::{Digit, Error, Grid};
use std::iter::FusedIterator;
use std::{fmt, vec};

/// Each of a puzzle's solutions once, from [`Puzzle::solutions`](crate::Puzzle::solutions).
///
/// If it is stopped before the last, it ends with an [`Error`], so that a part of the list never
/// passes for all of it.
#[must_use = "iterators are lazy"]
pub struct Solutions<'a> {
    puzzle: Puzzle,
    search: Option<Enumeration>,
    found: vec::IntoIter<Vec<Digit>>,
    has_ended: bool,
    expired: Box<dyn Fn() -> bool + Send + Sync + 'a>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(puzzle: &Puzzle, expired: Box<dyn Fn() -> bool + Send + Sync + 'a>) -> Self {
        let (puzzle, found) = (puzzle.clone(), Vec::new().into_iter());
        Self { puzzle, search: None, found, has_ended: false, expired }
    }

    /// What is [in doubt](crate#doubt) about the puzzle.
    pub fn unread(&self) -> Vec<String> {
        self.puzzle.doubts()
    }

    fn find_more(&mut self) -> Result<Vec<Vec<Digit>>, Message> {
        let search = match &mut self.search {
            Some(search) => search,
            unstarted => unstarted.insert(Enumeration::new(&self.puzzle)?),
        };
        more_solutions(search, &self.expired)
    }
}

/// The solutions as text, a few lines at a time, until there are none. Lines can carry no doubt, so
/// a puzzle with any is refused.
pub fn solution_lines(
    puzzle: &Puzzle,
    expired: impl Fn() -> bool + 'static,
) -> Result<SolutionLines, Message> {
    if let Some(caveat) = puzzle.caveat() {
        return Err(SearchCode::SolutionsInDoubt.message().nested("caveat", caveat));
    }
    let mut search = Enumeration::new(puzzle)?;
    Ok(Box::new(move || {
        let found = more_solutions(&mut search, &expired)?;
        Ok(found.iter().map(|digits| line(digits)).collect::<Vec<_>>().join("\n"))
    }))
}

pub type SolutionLines = Box<dyn FnMut() -> Result<String, Message>>;

/// The next few solutions, or none once all have been given.
fn more_solutions(
    search: &mut Enumeration,
    expired: &dyn Fn() -> bool,
) -> Result<Vec<Vec<Digit>>, Message> {
    // Each search is too short for its own budget to look at the clock.
    let found = match !search.is_done() && expired() {
        true => Err(OutOfBudget),
        false => search.next_few(&mut Budget::until(expired)),
    };
    found.map_err(|OutOfBudget| SearchCode::SolutionsTimeout.message())
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.found.len() == 0 && !self.has_ended {
            let more = self.find_more();
            self.has_ended = more.as_ref().map_or(true, Vec::is_empty);
            match more {
                Ok(more) => self.found = more.into_iter(),
                Err(message) => return Some(Err(message.into())),
            }
        }
        self.found.next().map(|digits| Ok(Grid::new(&self.puzzle, digits)))
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Solutions").finish_non_exhaustive()
    }
}
