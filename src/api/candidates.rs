//! The digits that each cell holds in some solution.

use super::VerdictName;
use super::values::Frame;
use crate::Candidates;
use crate::diagnose::Survey;
use crate::grid::DigitSet;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::solve::{self, Budget, Verdict};
use serde::Serialize;

/// What is known of them so far, for the board. Each list has a bit mask for each cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TrueCandidates {
    pub verdict: VerdictName,
    /// The digits that a solution has shown.
    pub possible: Vec<u32>,
    /// The digits that are not ruled out. A cell with only one is forced.
    pub open: Vec<u32>,
    /// Whether the two lists have met.
    pub complete: bool,
}

/// The listener is told after so many searches.
const SEARCHES_PER_REPORT: usize = 16;

pub fn true_candidates(
    puzzle: &Puzzle,
    listener: Option<&dyn Fn(TrueCandidates)>,
    budget: &mut Budget,
) -> Result<TrueCandidates, Message> {
    let layout = puzzle.layout()?;
    let found = solve::verdict(&layout, puzzle, budget);
    let verdict = VerdictName::from(&found);
    let so_far = |survey: &Survey| {
        let masks = |sets: &[DigitSet]| sets.iter().map(|set| set.bits()).collect();
        let complete = verdict != VerdictName::Unknown && survey.seen == survey.open;
        TrueCandidates {
            verdict,
            possible: masks(&survey.seen),
            open: masks(&survey.open),
            complete,
        }
    };
    let mut survey = Survey::new(&layout, puzzle.starting_candidates());
    if let Verdict::Unique(solution) | Verdict::Multiple(solution) = &found {
        survey.record(solution);
    }
    match verdict {
        VerdictName::Unknown => {}
        VerdictName::Multiple => {
            let mut searches = 0;
            let mut tell = |survey: &Survey| {
                if let Some(listener) = listener.filter(|_| searches % SEARCHES_PER_REPORT == 0) {
                    listener(so_far(survey));
                }
                searches += 1;
            };
            // Running out of time shows in the reply, whose lists have not met.
            _ = survey.widen(puzzle.size(), &mut tell, budget);
        }
        _ => survey.open = survey.seen.clone(),
    }
    Ok(so_far(&survey))
}

pub fn candidates(puzzle: &Puzzle, budget: &mut Budget) -> Result<Candidates, Message> {
    let TrueCandidates { verdict, possible, complete, .. } = true_candidates(puzzle, None, budget)?;
    let digits = |mask| DigitSet::from_bits(mask).iter().collect();
    let candidates = possible.into_iter().map(digits).collect();
    Ok(Candidates {
        verdict,
        candidates,
        complete,
        unread: puzzle.doubts(),
        frame: Frame::of(puzzle),
    })
}
