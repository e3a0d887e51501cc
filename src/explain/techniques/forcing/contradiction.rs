//! What a solver does when the clues show no more: try one digit, follow it for a few moves, and
//! meet a contradiction. The shorter that is, the better the hint.

use super::refutation::{Line, length};
use super::trial::{Failure, Ground, Trial};
use crate::explain::kit::*;

const CONTRADICTION: Technique = Technique::new("contradiction", 75);
const NESTED: Technique = Technique::new("nested_forcing_chains", 95);

const fn method(techniques: &'static [Technique], find: fn(&Board, &mut Search) -> Flow) -> Method {
    Method::new(techniques, find)
        .needing(Needs::Clues)
        .ranked(74)
        .taught_at(76)
        .easiest_only()
        .focusing()
}

pub const FAMILY: Family = Family {
    methods: &[
        method(&[CONTRADICTION], |board, search| shortest(board, search, false)),
        method(&[CONTRADICTION.rated(85)], |board, search| shortest(board, search, true)),
        method(&[NESTED], nested).needing(Needs::CluesAndOneSolution),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { LookTrial, WhyTrialNoDigit, WhyTrialNoPlace, WhyTrialBroken, NestedLinks } }

/// How many failures have their proofs worked out, and how many of those are reported.
const FINALISTS: usize = 24;
const MOST_REPORTED: usize = 8;

fn targets(ground: &Ground, search: &Search) -> Vec<Candidate> {
    let board = ground.board;
    let mut all = search.again.map_or_else(|| board.all_candidates(), |step| step.remove.clone());
    all.retain(|it| board.has(it.cell, it.digit));
    // Ruling out one of two is a digit at once.
    all.sort_by_cached_key(|it| board.candidates(it.cell).len());
    all
}

fn shortest(board: &Board, search: &mut Search, with_patterns: bool) -> Flow {
    let ground = Ground::new(board);
    let (start, mut failed) = (Trial::new(&ground), Vec::new());
    let (mut most_rounds, mut is_safe) = (usize::MAX, vec![false; board.slot_count()]);
    for candidate in targets(&ground, search) {
        if is_safe[candidate.slot()] {
            continue;
        }
        let mut trial = start.supposing(candidate);
        let Some(rounds) = trial.play(most_rounds, with_patterns, search) else { return GO_ON };
        if trial.failure.is_some() {
            most_rounds = most_rounds.min(rounds + 1 + rounds / 3);
            failed.push((rounds, trial));
        } else if rounds < most_rounds {
            // What it makes true can lead no further than it did.
            trial.placed().for_each(|placed| is_safe[placed.slot()] = true);
        }
    }
    failed.sort_by_cached_key(|(rounds, trial)| (*rounds, trial.moves.len()));
    let mut proved: Vec<_> =
        failed.iter().take(FINALISTS).map(|(_, it)| (it.refutation(), it)).collect();
    proved.sort_by_cached_key(|(lines, _)| length(lines));
    let most = proved.first().map_or(0, |(lines, _)| length(lines) * 4 / 3 + 1);
    let technique = if with_patterns { CONTRADICTION.rated(85) } else { CONTRADICTION };
    let near = proved.iter().take(MOST_REPORTED).filter(|(lines, _)| length(lines) <= most);
    near.into_iter().try_for_each(|(lines, trial)| search.report(step(technique, trial, lines)))
}

/// The first digit that fails once other digits may be tried on top of it. Those that lead
/// furthest by themselves are the likeliest to, and to do so quickly.
fn nested(board: &Board, search: &mut Search) -> Flow {
    let ground = Ground::new(board);
    let (start, mut trials) = (Trial::new(&ground), Vec::new());
    for candidate in targets(&ground, search) {
        let mut trial = start.supposing(candidate);
        if trial.play(usize::MAX, false, search).is_none() {
            return GO_ON;
        }
        let left = trial.undecided().len() + 4 * board.candidates(candidate.cell).len();
        trials.push((left, trial));
    }
    trials.sort_by_cached_key(|(left, _)| *left);
    let mut is_safe = vec![false; board.slot_count()];
    for (_, mut trial) in trials {
        if trial.placed().take(1).any(|supposed| is_safe[supposed.slot()]) {
            continue;
        }
        if deepen(&mut trial, search).is_none() {
            return GO_ON;
        }
        if trial.failure.is_some() {
            return search.report(step(NESTED, &trial, &trial.refutation()));
        }
        trial.placed().for_each(|placed| is_safe[placed.slot()] = true);
    }
    GO_ON
}

/// Rules out each further digit that fails, until the trial does or none is left.
fn deepen(trial: &mut Trial, search: &mut Search) -> Option<()> {
    loop {
        trial.play(usize::MAX, true, search)?;
        let (before, mut is_safe) = (trial.moves.len(), vec![false; trial.gone_by.len()]);
        let mut open = trial.undecided();
        open.sort_by_cached_key(|it| trial.rest.candidates(it.cell).len());
        for candidate in open {
            if trial.failure.is_some() {
                return Some(());
            }
            if !is_safe[candidate.slot()] && trial.rest.has(candidate.cell, candidate.digit) {
                let mut inner = trial.supposing(candidate);
                inner.play(usize::MAX, false, search)?;
                if inner.failure.is_some() {
                    trial.refute(candidate, inner);
                    trial.play(usize::MAX, false, search)?;
                } else {
                    inner.placed().for_each(|placed| is_safe[placed.slot()] = true);
                }
            }
        }
        if trial.failure.is_some() || trial.moves.len() == before {
            return Some(());
        }
    }
}

fn step(technique: Technique, trial: &Trial, lines: &[Line]) -> Step {
    let (board, mut proof) = (trial.ground.board, Proof::default());
    trial.write(lines, Vec::new(), &mut proof);
    let supposed = proof.nodes[0].claim.candidates()[0];
    let mut reason = match trial.failure {
        Some(Failure::Emptied(Choice::Place(house, digit))) => board
            .about(Words::WhyTrialNoPlace, supposed)
            .digit("other", digit)
            .nested("house", board.house_name(house)),
        Some(Failure::Emptied(Choice::Cell(cell))) => {
            board.about(Words::WhyTrialNoDigit, supposed).with("other", board.name(cell))
        }
        Some(Failure::Broken(id)) => board
            .about(Words::WhyTrialBroken, supposed)
            .nested("clue", board.geometry.clues[id].name(board)),
        None => unreachable!("only a trial that has failed is a step"),
    };
    reason = reason.number("count", lines.len().saturating_sub(1));
    if length(lines) > lines.len() {
        reason = reason.then(Words::NestedLinks.message());
    }
    let step = Step::new(technique.of_length(length(lines)), reason);
    step.looking(board.about(Words::LookTrial, supposed), &[supposed.cell])
        .removing(&[supposed])
        .proving(proof)
}
