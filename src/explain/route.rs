//! The way from a position to its next digit.
//!
//! Each round takes every step of the easiest stage that has any, and notes which earlier steps
//! each one counts on. Once digits can be placed, those with the shortest ancestry are cut
//! down to what they need. Where no digit is in reach, the way is as much progress as was found.

use super::board::Board;
use super::candidate::Candidate;
use super::finds::Finds;
use super::ladder::{Ending, LADDER, Reasoner, TEACHING};
use super::method::{Method, Wanted};
use super::replay::{played, shortened, weight};
use super::scale::{Level, Rating};
use super::step::Step;
use crate::grid::DigitSet;
use crate::solve::{Budget, OutOfBudget};

/// The last teaching rank of each stage. Within a stage, fewer steps beat easier ones. Past
/// these, each method is a stage by itself.
const STAGES: [u8; 5] = [40, 57, 62, 69, 74];

/// The hardest single that takes no candidates to see, and the hardest step that places one.
const PLAIN_SINGLE: Rating = Rating(15);
const DIRECT: Rating = Rating(25);

/// A hint works out the puzzle's rating no further than this, and for no more work than this.
const RATED_UP_TO: Rating = Rating(94);
const RATING_WORK: u64 = 20_000_000;

/// Once it has a step to show, a hint looks for a digit for only so much more work, and then
/// spends only so much on shortening the way. A walkthrough can afford more.
const SEARCH_WORK: u64 = 2_000_000;
const SHORTENING_WORK: u64 = 1_500_000;
const WALKTHROUGH_PATIENCE: u64 = 4;

/// How many of the digits within reach have their routes played out.
const FINALISTS: usize = 8;

/// A longer way is given in parts of at most this many steps.
pub const LONGEST_PART: usize = 8;

pub struct Route<'a> {
    /// The player's position, without the candidates that both they and logic have ruled out.
    pub start: Board<'a>,
    /// Only the last can place a digit. There are none where no technique applies.
    pub steps: Vec<Step>,
}

pub struct Guide<'a, 'p> {
    start: Reasoner<'a>,
    /// For each cell, the candidates that the player's marks leave out.
    struck: &'p [DigitSet],
    progress: &'p dyn Fn(usize),
    patience: u64,
}

fn stages() -> impl Iterator<Item = &'static [&'static Method]> {
    let stage = |method: &Method| STAGES.iter().position(|&last| method.teaching <= last);
    TEACHING.chunk_by(move |a, b| stage(a).is_some() && stage(a) == stage(b))
}

impl<'a, 'p> Guide<'a, 'p> {
    pub fn new(start: Reasoner<'a>, struck: &'p [DigitSet]) -> Self {
        Self { start, struck, progress: &|_| {}, patience: 1 }
    }

    /// The way to the next digit, or its first part. `givens` is the puzzle as it was set. No step
    /// is rated above it, if there is such a way. `progress` is told the number of steps found.
    pub fn route(
        mut self,
        givens: Board<'a>,
        progress: &'p dyn Fn(usize),
        budget: &mut Budget,
    ) -> Result<Route<'a>, OutOfBudget> {
        self.progress = progress;
        let mut steps = match self.single(PLAIN_SINGLE, budget)? {
            Some(step) => vec![step],
            None => {
                self.start.ceiling = self.rating(givens, budget);
                self.catch_up(budget)?;
                self.way(budget)?
            }
        };
        // Parts of one length leave no last part of a single step.
        let parts = steps.len().div_ceil(LONGEST_PART).max(1);
        steps.truncate(steps.len().div_ceil(parts));
        Ok(Route { start: self.start.board, steps })
    }

    /// Solves the puzzle, and shows each step to `visit` before applying it. Without clues, that
    /// is the rating's own way. With them, most steps that apply are of no use, so it is a hint's.
    pub fn walk(
        mut self,
        givens: Board<'a>,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Board, &Step),
    ) -> Ending {
        if self.catch_up(budget).is_err() {
            return Ending::OutOfBudget;
        }
        if givens.geometry.clues.is_empty() {
            return self.start.walk(budget, visit).ending;
        }
        (self.struck, self.patience) = (&[], WALKTHROUGH_PATIENCE);
        self.start.ceiling = self.rating(givens, budget);
        while !self.start.board.is_full() {
            let Ok(steps) = self.way(budget) else { return Ending::OutOfBudget };
            if steps.is_empty() {
                return Ending::Stuck;
            }
            for step in &steps {
                visit(&self.start.board, step);
                self.start.board.apply(step);
            }
        }
        Ending::Solved
    }

    fn way(&mut self, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
        match self.single(DIRECT, budget)? {
            Some(step) => Ok(vec![step]),
            None => self.plan(budget),
        }
    }

    /// The easiest step that places a digit, if it is no harder than this.
    fn single(
        &mut self,
        ceiling: Rating,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        let usual = self.start.ceiling;
        self.start.ceiling = ceiling.min(usual);
        let found = self.start.easiest_digit(budget);
        self.start.ceiling = usual;
        Ok(found?.map(|(_, step)| step))
    }

    /// The puzzle's rating, or in a large grid as much of it as is quickly seen. With clues, it is
    /// only an estimate, which is not worth the time once it is diabolical.
    fn rating(&self, givens: Board<'a>, budget: &mut Budget) -> Rating {
        if !self.start.is_unique {
            return Rating::MAX;
        }
        let has_clues = !givens.geometry.clues.is_empty();
        let mut rater = Reasoner::new(givens, true);
        rater.ceiling = if has_clues { Level::Hard.ceiling() } else { RATED_UP_TO };
        let work = if has_clues { SEARCH_WORK } else { RATING_WORK };
        let walk = budget.lend(work, |budget| rater.walk(budget, &mut |_, _| {}));
        if walk.ending == Ending::Stuck { Rating::MAX } else { walk.rating() }
    }

    fn is_struck(&self, candidate: Candidate) -> bool {
        self.struck.get(candidate.cell.index()).is_some_and(|it| it.contains(candidate.digit))
    }

    /// Makes the removals that the player's marks show, as far as logic bears them out. Hard ones
    /// are looked for only while no digit is in sight.
    fn catch_up(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        'again: while self.start.board.all_candidates().iter().any(|&c| self.is_struck(c)) {
            for (rank, stage) in stages().enumerate().filter(|(_, stage)| stage[0].finds_all) {
                if rank == 1 && self.single(DIRECT, budget)?.is_some() {
                    break;
                }
                let mut shown = Vec::new();
                for method in stage.iter().filter(|method| !method.places) {
                    let steps = self.start.find(method, Wanted::Every, budget)?;
                    shown.extend(steps.iter().flat_map(|step| &step.remove));
                }
                shown.retain(|&candidate| self.is_struck(candidate));
                shown.iter().for_each(|&candidate| self.start.board.remove(candidate));
                if !shown.is_empty() {
                    continue 'again;
                }
            }
            break;
        }
        Ok(())
    }

    fn plan(&mut self, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
        let (mut finds, is_stuck) = self.explore(Self::teaching_round, budget)?;
        if is_stuck && self.start.ceiling < Rating::MAX {
            // A uniqueness pattern that the rating counts on is turned off, or no longer there.
            let ceiling = std::mem::replace(&mut self.start.ceiling, Rating::MAX);
            (finds, _) = self.explore(Self::ladder_round, budget)?;
            self.start.ceiling = ceiling.max(finds.hardest());
            if finds.has_digit() && self.start.ceiling > ceiling {
                let (taught, _) = self.explore(Self::teaching_round, budget)?;
                finds = if taught.has_digit() { taught } else { finds };
            }
        }
        match finds.has_digit() {
            true => self.best_route(&finds, budget),
            false => {
                let mut plan = finds.progress();
                plan.truncate(LONGEST_PART * self.patience as usize);
                played(&plan, &self.start, budget)
            }
        }
    }

    /// Runs rounds until no shorter way to a digit can turn up, or it has had enough. Also says
    /// whether the rounds came to an end with no digit.
    fn explore(&mut self, round: Round, budget: &mut Budget) -> Result<(Finds, bool), OutOfBudget> {
        let mut finds = Finds::new(&self.start.board);
        let mut ahead = self.start.on(&self.start.board);
        let mut has_moved = self.play(round, &mut ahead, &mut finds, budget)?;
        let _ = budget.lend(SEARCH_WORK * self.patience, |budget| {
            for rounds in 1.. {
                if !has_moved || finds.fewest_steps().is_some_and(|length| length <= rounds + 1) {
                    break;
                }
                has_moved = self.play(round, &mut ahead, &mut finds, budget)?;
            }
            Ok::<_, OutOfBudget>(())
        });
        let is_stuck = !has_moved && !finds.has_digit();
        budget.spend(0).map(|()| (finds, is_stuck))
    }

    /// Plays one round on the board ahead, and says whether it removed anything.
    fn play(
        &mut self,
        round: Round,
        ahead: &mut Reasoner,
        finds: &mut Finds,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let steps = round(ahead, finds.has_digit(), budget)?;
        let removed = finds.add_round(steps, &self.start.board, &ahead.board);
        for &gone in &removed {
            ahead.board.remove(gone);
            if self.is_struck(gone) {
                self.start.board.remove(gone);
            }
        }
        (self.progress)(finds.count());
        Ok(!removed.is_empty())
    }

    fn teaching_round(ahead: &mut Reasoner, has_digit: bool, budget: &mut Budget) -> Found {
        let mut finds = Vec::new();
        for stage in stages().take(if has_digit { 1 } else { usize::MAX }) {
            for &method in stage {
                let steps = ahead.find(method, Wanted::Every, budget)?;
                finds.extend(steps.into_iter().map(|step| (method, step)));
            }
            if !finds.is_empty() {
                break;
            }
        }
        Ok(finds)
    }

    fn ladder_round(ahead: &mut Reasoner, _: bool, budget: &mut Budget) -> Found {
        Ok(ahead.first_of(&LADDER, budget)?.into_iter().collect())
    }

    fn best_route(&self, finds: &Finds, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
        let plans = finds.plans(FINALISTS);
        let routes: Vec<Vec<Step>> = budget.lend(SHORTENING_WORK * self.patience, |budget| {
            plans
                .iter()
                .map_while(|plan| shortened(plan.clone(), &self.start, budget).ok())
                .collect()
        });
        budget.spend(0)?;
        match routes.into_iter().min_by_key(|steps| steps.iter().map(weight).sum::<usize>()) {
            Some(steps) => Ok(steps),
            None => played(&plans[0], &self.start, budget),
        }
    }
}

type Found = Result<Vec<(&'static Method, Step)>, OutOfBudget>;

/// Finds steps on a board that is ahead of the start. It is told whether a digit is in sight.
type Round = fn(&mut Reasoner, bool, &mut Budget) -> Found;
