//! Cuts a plan for a digit down to the steps that the digit needs, by playing it without each.

use super::board::Board;
use super::candidate::{Candidate, push_new};
use super::ladder::Reasoner;
use super::masks::bits;
use super::method::{Method, Wanted};
use super::step::Step;
use crate::solve::{Budget, OutOfBudget};

/// Up to this teaching rank, a search is quick enough to run again for each step of a plan.
const QUICK: u8 = 57;

#[derive(Clone)]
pub struct Planned {
    method: &'static Method,
    pub step: Step,
    /// The candidates of the starting position that must be gone for the step to hold.
    pub premises: Vec<Candidate>,
}

impl Planned {
    /// A step that was found on `board`, which has lost some of the candidates of `start`.
    pub fn new(method: &'static Method, step: Step, start: &Board, board: &Board) -> Self {
        let mut premises = Vec::new();
        for base in step.all_bases() {
            for index in bits(start.options(base) & !board.options(base)) {
                push_new(&mut premises, start.option(base, index));
            }
        }
        Self { method, step, premises }
    }
}

/// What a step costs a reader: mostly that it is one more.
pub fn weight(step: &Step) -> usize {
    100 + usize::from(step.rating.0) + step.length()
}

/// The plan ends in a digit, and removes every premise before the step that has it.
pub fn shortened(
    mut plan: Vec<Planned>,
    start: &Reasoner,
    budget: &mut Budget,
) -> Result<Vec<Step>, OutOfBudget> {
    // A step that is looked for again may remove more than it did, and so spare another.
    for pass in 0.. {
        let length = plan.len();
        for place in (0..length - 1).rev() {
            let dropped = plan.remove(place);
            if replay(&plan, start, Replay::Check, budget)?.is_none() {
                plan.insert(place, dropped);
            }
        }
        if pass > 0 && plan.len() == length {
            break;
        }
        plan = match replay(&plan, start, Replay::Afresh, budget)? {
            Some(fresh) => fresh,
            None => replay(&plan, start, Replay::Check, budget)?.expect("the plan was checked"),
        };
    }
    Ok(plan.into_iter().map(|planned| planned.step).collect())
}

/// The steps of a plan that are of use, as they stand once the earlier ones are taken.
pub fn played(
    plan: &[Planned],
    start: &Reasoner,
    budget: &mut Budget,
) -> Result<Vec<Step>, OutOfBudget> {
    let played = play(plan, start, &mut start.on(&start.board), Replay::Afresh, budget)?;
    Ok(played.into_iter().map(|planned| planned.step).collect())
}

fn play(
    plan: &[Planned],
    start: &Reasoner,
    reasoner: &mut Reasoner,
    replay: Replay,
    budget: &mut Budget,
) -> Result<Vec<Planned>, OutOfBudget> {
    let mut played = Vec::new();
    for planned in plan {
        if let Some(step) = again(planned, reasoner, replay, budget)? {
            let planned = Planned::new(planned.method, step, &start.board, &reasoner.board);
            reasoner.board.apply(&planned.step);
            played.push(planned);
        }
    }
    Ok(played)
}

/// Plays a plan from the start, if it still leads to a digit. That may be another than its own.
fn replay(
    plan: &[Planned],
    start: &Reasoner,
    replay: Replay,
    budget: &mut Budget,
) -> Result<Option<Vec<Planned>>, OutOfBudget> {
    let (last, removals) = plan.split_last().expect("a plan ends in a digit");
    let mut reasoner = start.on(&start.board);
    let mut played = play(removals, start, &mut reasoner, replay, budget)?;
    budget.spend(plan.len() as u64 * 40)?;
    let digit = match reasoner.easiest_digit(budget)? {
        None => again(last, &mut reasoner, Replay::Check, budget)?.map(|step| (last.method, step)),
        easiest => easiest,
    };
    let Some((method, step)) = digit else { return Ok(None) };
    played.push(Planned::new(method, step, &start.board, &reasoner.board));
    Ok(Some(played))
}

#[derive(Clone, Copy, PartialEq)]
enum Replay {
    /// Any step that still holds will do as it is.
    Check,
    /// Steps are looked for again, so that they show just what is on the board by then.
    Afresh,
}

/// The planned step on another board, if it holds there and is still of use.
fn again(
    planned: &Planned,
    reasoner: &mut Reasoner,
    replay: Replay,
    budget: &mut Budget,
) -> Result<Option<Step>, OutOfBudget> {
    let (board, method) = (&reasoner.board, planned.method);
    let is_there = |candidate: &Candidate| board.has(candidate.cell, candidate.digit);
    let overlap =
        |step: &Step| step.remove.iter().filter(|c| planned.step.remove.contains(c)).count();
    if planned.step.place.is_empty() && !planned.step.remove.iter().any(is_there) {
        return Ok(None);
    }
    let holds = !planned.premises.iter().any(is_there);
    let mut kept = holds.then(|| planned.step.clone());
    kept.iter_mut().for_each(|step| step.remove.retain(is_there));
    let is_quick = (method.teaching <= QUICK || method.can_focus) && !method.places;
    let looks_again = match replay {
        _ if !holds => is_quick,
        Replay::Check => false,
        Replay::Afresh => {
            is_quick || (method.finds_all && !planned.step.mentions().all(|c| is_there(&c)))
        }
    };
    if !looks_again {
        return Ok(kept);
    }
    let least = kept.as_ref().map_or(1, overlap);
    let steps = reasoner.find_like(method, Wanted::Every, Some(&planned.step), budget)?.into_iter();
    // A contradiction can nearly always do without a step before it, by growing longer.
    let most = if method.can_focus && !holds { planned.step.length() + 2 } else { usize::MAX };
    let alike = steps.filter(|step| overlap(step) >= least && step.length() <= most);
    Ok(alike.min_by_key(|step| (std::cmp::Reverse(overlap(step)), weight(step))).or(kept))
}
