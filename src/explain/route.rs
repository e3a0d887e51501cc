//! The way from a position to its next digit.
//!
//! Each round takes every step of the easiest stage that has any, and notes which earlier steps
//! each one counts on. Once digits can be placed, those with the shortest ancestry are cut
//! down to what they need.

use super::board::Board;
use super::candidate::Candidate;
use super::ladder::{Ending, LADDER, Reasoner, TEACHING};
use super::method::{Method, Wanted};
use super::replay::{Planned, shortened, weight};
use super::scale::Rating;
use super::step::Step;
use crate::puzzle::DigitSet;
use crate::solve::{Budget, OutOfBudget};
use crate::sorting::sort_by_number;

/// The last teaching rank of each stage. Within a stage, fewer steps beat easier ones. Past
/// these, each method is a stage by itself.
const STAGES: [u8; 5] = [40, 57, 62, 69, 74];

/// The hardest single that takes no candidates to see, and the hardest step that places one.
const PLAIN_SINGLE: Rating = Rating(15);
const DIRECT: Rating = Rating(25);

/// A hint works out the puzzle's rating no further than this, and for no more work than this.
const RATED_UP_TO: Rating = Rating(94);
const RATING_WORK: u64 = 20_000_000;

/// How many of the digits within reach have their routes played out.
const FINALISTS: usize = 8;

pub struct Route<'a> {
    /// The player's position, without the candidates that both they and logic have ruled out.
    pub start: Board<'a>,
    /// Only the last places a digit. There are none where logic reaches no digit.
    pub steps: Vec<Step>,
}

/// A step that some round found.
struct Found {
    planned: Planned,
    /// Earlier finds that between them remove its premises, in rising order.
    ancestors: Vec<usize>,
}

pub struct Guide<'a, 'p> {
    start: Reasoner<'a>,
    /// For each cell, the candidates that the player's marks leave out.
    struck: &'p [DigitSet],
    progress: &'p dyn Fn(usize),
    found: Vec<Found>,
    /// By candidate: the finds that remove it.
    removers: Vec<Vec<usize>>,
}

fn stages() -> impl Iterator<Item = &'static [&'static Method]> {
    let stage = |method: &Method| STAGES.iter().position(|&last| method.teaching <= last);
    TEACHING.chunk_by(move |a, b| stage(a).is_some() && stage(a) == stage(b))
}

impl<'a, 'p> Guide<'a, 'p> {
    pub fn new(start: Reasoner<'a>, struck: &'p [DigitSet]) -> Self {
        Self { start, struck, progress: &|_| {}, found: Vec::new(), removers: Vec::new() }
    }

    /// `givens` is the puzzle as it was set. No step is rated above it, if there is such a way.
    /// `progress` is told the number of steps found, since the hardest puzzles take seconds.
    pub fn route(
        mut self,
        givens: Board<'a>,
        progress: &'p dyn Fn(usize),
        budget: &mut Budget,
    ) -> Result<Route<'a>, OutOfBudget> {
        self.progress = progress;
        let mut single = self.single(PLAIN_SINGLE, budget)?;
        if single.is_none() {
            self.start.ceiling = self.rating(givens, budget);
            self.catch_up(budget)?;
            single = self.single(DIRECT, budget)?;
        }
        let steps = match single {
            Some(step) => vec![step],
            None => self.plan(budget)?,
        };
        Ok(Route { start: self.start.board, steps })
    }

    /// The position without what the player's marks leave out and logic can show.
    pub fn caught_up(mut self, budget: &mut Budget) -> Result<Reasoner<'a>, OutOfBudget> {
        self.catch_up(budget)?;
        Ok(self.start)
    }

    /// The easiest step on the ladder, if it places a digit and is no harder than this.
    fn single(&self, ceiling: Rating, budget: &mut Budget) -> Result<Option<Step>, OutOfBudget> {
        let mut reasoner = self.start.on(&self.start.board);
        reasoner.ceiling = ceiling.min(reasoner.ceiling);
        Ok(reasoner.next_step(budget)?.filter(|step| !step.place.is_empty()))
    }

    /// The puzzle's rating, or in a large grid as much of it as is quickly seen.
    fn rating(&self, givens: Board<'a>, budget: &mut Budget) -> Rating {
        if !self.start.is_unique {
            return Rating::MAX;
        }
        let mut rater = Reasoner::new(givens, true);
        rater.ceiling = RATED_UP_TO;
        let walk = budget.lend(RATING_WORK, |budget| rater.walk(budget, &mut |_, _| {}));
        if walk.ending == Ending::Stuck { Rating::MAX } else { walk.rating() }
    }

    fn is_struck(&self, candidate: Candidate) -> bool {
        self.struck[candidate.cell].contains(candidate.digit)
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
        let mut has_digit = self.explore(Self::teaching_round, budget)?;
        if !has_digit && self.start.ceiling < Rating::MAX {
            // A uniqueness pattern that the rating counts on is turned off, or no longer there.
            let ceiling = std::mem::replace(&mut self.start.ceiling, Rating::MAX);
            has_digit = self.explore(Self::ladder_round, budget)?;
            let ratings = self.found.iter().map(|found| found.planned.step.rating);
            self.start.ceiling = ratings.fold(ceiling, Rating::max);
            if has_digit && self.start.ceiling > ceiling {
                has_digit = self.explore(Self::teaching_round, budget)?
                    || self.explore(Self::ladder_round, budget)?;
            }
        }
        if has_digit { self.best_route(budget) } else { Ok(Vec::new()) }
    }

    /// Runs rounds until no shorter way to a digit can turn up, and says whether there is any.
    fn explore(&mut self, round: Round, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        self.found.clear();
        self.removers = vec![Vec::new(); self.start.board.slot_count()];
        let mut ahead = self.start.on(&self.start.board);
        let mut shortest: Option<usize> = None;
        for rounds in 1.. {
            let first = self.found.len();
            for (method, step) in round(&mut ahead, shortest.is_some(), budget)? {
                self.note(method, step, &ahead.board);
            }
            let mut has_moved = false;
            for (index, found) in self.found.iter().enumerate().skip(first) {
                if !found.planned.step.place.is_empty() {
                    let length = found.ancestors.len() + 1;
                    shortest = Some(shortest.map_or(length, |other| other.min(length)));
                }
                for &gone in &found.planned.step.remove {
                    has_moved = true;
                    ahead.board.remove(gone);
                    self.removers[gone.slot()].push(index);
                    if self.struck[gone.cell].contains(gone.digit) {
                        self.start.board.remove(gone);
                    }
                }
            }
            (self.progress)(self.found.len());
            if !has_moved || shortest.is_some_and(|length| length <= rounds + 1) {
                break;
            }
        }
        Ok(shortest.is_some())
    }

    fn teaching_round(ahead: &mut Reasoner, has_digit: bool, budget: &mut Budget) -> Finds {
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

    fn ladder_round(ahead: &mut Reasoner, _: bool, budget: &mut Budget) -> Finds {
        Ok(ahead.first_of(&LADDER, budget)?.into_iter().collect())
    }

    fn note(&mut self, method: &'static Method, step: Step, board: &Board) {
        let planned = Planned::new(method, step, &self.start.board, board);
        let ancestors = self.cover(&planned.premises);
        self.found.push(Found { planned, ancestors });
    }

    /// Picks finds that remove these candidates, each time the one that does most for its cost.
    fn cover(&self, premises: &[Candidate]) -> Vec<usize> {
        let (mut open, mut chosen) = (premises.to_vec(), Vec::new());
        // The candidate with the fewest ways to go leaves the least to choose.
        while let Some(gone) = open.iter().min_by_key(|gone| self.removers[gone.slot()].len()) {
            let added = |index: usize| {
                let line = self.found[index].ancestors.iter().copied().chain([index]);
                line.filter(|index| !chosen.contains(index)).collect::<Vec<_>>()
            };
            let is_removed = |gone: &Candidate, by: &[usize]| {
                self.removers[gone.slot()].iter().any(|remover| by.contains(remover))
            };
            let price = |added: &Vec<usize>| {
                self.cost(added) * 16 / open.iter().filter(|gone| is_removed(gone, added)).count()
            };
            let ways = self.removers[gone.slot()].iter().map(|&index| added(index));
            let added = ways.min_by_key(price).expect("some round removed it");
            open.retain(|gone| !is_removed(gone, &added));
            chosen.extend(added);
        }
        sort_by_number(&mut chosen, |&index| index);
        chosen
    }

    fn cost(&self, finds: &[usize]) -> usize {
        finds.iter().map(|&index| weight(&self.found[index].planned.step)).sum()
    }

    fn best_route(&self, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
        let mut finals: Vec<&Found> =
            self.found.iter().filter(|found| !found.planned.step.place.is_empty()).collect();
        sort_by_number(&mut finals, |last| self.cost(&last.ancestors) + weight(&last.planned.step));
        let (mut routes, mut tried) = (Vec::new(), Vec::new());
        for last in finals {
            if tried.len() < FINALISTS && !tried.contains(&&last.ancestors) {
                tried.push(&last.ancestors);
                let plan = last.ancestors.iter().map(|&index| &self.found[index]).chain([last]);
                routes.push(shortened(
                    plan.map(|found| found.planned.clone()).collect(),
                    &self.start,
                    budget,
                )?);
            }
        }
        let cost = |steps: &Vec<Step>| steps.iter().map(weight).sum::<usize>();
        Ok(routes.into_iter().min_by_key(cost).unwrap_or_default())
    }
}

type Finds = Result<Vec<(&'static Method, Step)>, OutOfBudget>;

/// Finds steps on a board that is ahead of the start. It is told whether a digit is in sight.
type Round = fn(&mut Reasoner, bool, &mut Budget) -> Finds;
