//! Why a puzzle may not be the one that its setter meant, and what has to be said about that.

use super::{Flaw, Layout, Puzzle};
use crate::grid::{Cell, Digit};
use crate::message::{Arg, Message};
use crate::solve::{self, Budget, Verdict};
use std::sync::Arc;

crate::message::codes! {
    /// Messages about doubt, in `puzzle.json`.
    DoubtCode {
        UnreadFirst, UnreadWritten, SolutionDiffers, UncheckedCells, ManyUncheckedCells, AndThen,
        FlawAsRead, AsReadUnique, AsReadMultiple, AsReadNone, AsReadUnknown, AsReadMistake,
        WrittenRules, NotAllShown, Guessed, Unproven, OnlyWhatIsSure, UnreadDrawn,
    }
}

/// The name among the unread parts for a setter's solution that does not solve its puzzle.
const SOLUTION: &str = "solution";
/// The name that answers give to cells which have yet to be checked.
const UNCHECKED: &str = "unchecked";
/// What other programs call the rules in words.
pub const WRITTEN: [&str; 2] = ["rules", "ruleset"];
/// What other programs call the parts of a drawing, and Shudu's name for them all.
const DRAWN: &str =
    "lines arrows overlays underlays line circle rectangle text cage cages colours drawing";
/// What starts the name of a rule that was guessed.
pub const GUESS: &str = "guess:";
/// The name for rules that have not been shown to lead to the setter's solution, and to no other.
pub const UNPROVEN: &str = "unproven";
/// The most work that opening a puzzle spends on showing that: some tenths of a second.
const MOST_PROOF: u64 = 10_000_000;
const MOST_NAMED_CELLS: usize = 6;

impl Puzzle {
    /// The names of all that is in doubt, which every answer carries as `unread`.
    pub fn doubts(&self) -> Vec<String> {
        let unchecked = (!self.unchecked.is_empty()).then(|| UNCHECKED.into());
        self.unread.iter().cloned().chain(unchecked).collect()
    }

    pub fn is_in_doubt(&self) -> bool {
        !self.doubts().is_empty()
    }

    /// Whether a rule may be missing or misread, so that no given or clue can be blamed.
    pub fn has_doubtful_rules(&self) -> bool {
        !self.unread.is_empty()
    }

    /// What has to be said before any verdict. An unread part can take a rule away as well as add
    /// one, so a single solution needs it too.
    pub fn caveat(&self) -> Option<Message> {
        let (mut is_written, mut is_drawn) = (false, false);
        let (mut guesses, mut others) = (Vec::new(), Vec::new());
        let quoted = |part: &str| Arg::Text(["“", part, "”"].concat());
        for part in self.unread.iter().map(String::as_str) {
            match part.strip_prefix(GUESS).and_then(|guess| guess.split(':').next()) {
                Some(rule) if guesses.contains(&quoted(rule)) => {}
                Some(rule) => guesses.push(quoted(rule)),
                None if self.written_rules.is_some() && WRITTEN.contains(&part) => {
                    is_written = true
                }
                None if !self.decoration.is_empty() && DRAWN.split(' ').any(|it| it == part) => {
                    is_drawn = true
                }
                None if [SOLUTION, UNPROVEN].contains(&part) => {}
                None => others.push(quoted(part)),
            }
        }
        let listing = |code: DoubtCode, parts: Vec<Arg>| {
            (!parts.is_empty()).then(|| code.message().with("parts", Arg::List(parts)))
        };
        let differs = self.unread.iter().any(|it| it == SOLUTION);
        let has_judge = self.solution.is_some() && self.has_doubtful_rules() && !differs;
        let sentences = [
            is_written.then(|| DoubtCode::UnreadWritten.message()),
            (is_drawn && !is_written).then(|| DoubtCode::UnreadDrawn.message()),
            listing(DoubtCode::UnreadFirst, others),
            listing(DoubtCode::Guessed, guesses),
            differs.then(|| DoubtCode::SolutionDiffers.message()),
            (self.unread == [UNPROVEN]).then(|| DoubtCode::Unproven.message()),
            has_judge.then(|| DoubtCode::OnlyWhatIsSure.message()),
            self.name_unchecked(&self.unchecked),
        ];
        sentences.into_iter().flatten().reduce(and_then)
    }

    fn name_unchecked(&self, cells: &[Cell]) -> Option<Message> {
        let message = match cells.len() {
            0 => return None,
            1..=MOST_NAMED_CELLS => DoubtCode::UncheckedCells.message(),
            _ => DoubtCode::ManyUncheckedCells.message(),
        };
        Some(message.cells("cells", cells, self.grid()).number("count", cells.len()))
    }

    /// `plain`, or if the puzzle is in doubt, the caveat and then `as_read`.
    pub fn hedged(&self, plain: Message, as_read: Message) -> Message {
        self.caveat().map_or(plain, |caveat| and_then(caveat, as_read))
    }

    /// The flaws in the rules. Where those are in doubt, a clue may only mean something else.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = self.rules.flaws();
        for flaw in flaws.iter_mut().filter(|flaw| self.is_in_doubt() && !flaw.cells.is_empty()) {
            let as_read = match self.has_doubtful_rules() {
                true => DoubtCode::FlawAsRead.message().cell("cell", flaw.cells[0], self.grid()),
                false => flaw.message.clone(),
            };
            flaw.message = self.hedged(as_read.clone(), as_read);
        }
        flaws
    }

    /// Compiles the rules, or names their first flaw.
    pub fn layout(&self) -> Result<Arc<Layout>, Message> {
        Layout::compile(&self.rules)
            .map_err(|plain| self.flaws().into_iter().next().map_or(plain, |flaw| flaw.message))
    }

    /// The setter's solution, unless the puzzle has since been changed into one that it does not
    /// solve. Rules that are in doubt cannot tell against it.
    pub fn setters_solution(&self) -> Option<&[Digit]> {
        let agrees = |(given, digit): (&Digit, &Digit)| given.is_blank() || given == digit;
        self.solution.as_deref().filter(|digits| match self.has_doubtful_rules() {
            true => self.givens.iter().zip(*digits).all(agrees),
            false => self.is_solved_by(digits),
        })
    }

    pub fn is_solved_by(&self, digits: &[Digit]) -> bool {
        self.starting_candidates().iter().zip(digits).all(|(set, &digit)| set.contains(digit))
            && Layout::compile(&self.rules).is_ok_and(|layout| layout.is_solution(digits))
    }

    /// Lists the setter's solution as unread if it breaks the rules, which then cannot be the setter's.
    /// Rules that are unproven, and that lead to that solution alone, are understood.
    pub fn weigh_solution(&mut self) {
        let differs = self.solution.as_ref().is_some_and(|digits| !self.is_solved_by(digits));
        if differs && self.unread.iter().all(|part| part != SOLUTION) {
            self.unread.push(SOLUTION.into());
        }
        if self.unread.iter().all(|part| part != UNPROVEN) {
            return;
        }
        let layout = self.layout().ok().filter(|_| !differs);
        match layout.map(|it| solve::verdict(&it, self, &mut Budget::of_work(MOST_PROOF))) {
            Some(Verdict::Unique(digits)) if self.solution.as_ref() == Some(&digits) => {
                self.unread.clear()
            }
            _ if self.unread.len() > 1 => self.unread.retain(|part| part != UNPROVEN),
            _ => {}
        }
    }
}

fn and_then(first: Message, then: Message) -> Message {
    DoubtCode::AndThen.message().nested("first", first).nested("then", then)
}
