//! Verdicts on puzzles of which some part was not understood.

use super::{DiagnoseReply, SolveReply, VerdictName, diagnose, solve};
use crate::format::{ReadCode, Reading};
use crate::message::{Arg, Message};
use crate::puzzle::{Digit, Layout};
use crate::solve::Budget;

/// The name among the unread parts for a solution that does not solve its puzzle.
const SOLUTION: &str = "solution";

/// The parts of the input that were not understood and might hold a rule.
pub fn unread(reading: &Reading) -> Vec<String> {
    let puzzle = &reading.puzzle;
    let solves = |digits: &[Digit]| {
        puzzle.starting_candidates().iter().zip(digits).all(|(set, &digit)| set.contains(digit))
            && Layout::compile(&puzzle.rules).is_ok_and(|layout| layout.is_solution(digits))
    };
    let differs = reading.solution.as_ref().is_some_and(|digits| !solves(digits));
    reading.unread.iter().cloned().chain(differs.then(|| SOLUTION.into())).collect()
}

/// What has to be said before the verdict, where the unread parts put it in doubt. One solution
/// under fewer rules is still the only one, so that needs no word unless the input disagrees.
pub fn caveat(unread: &[String], verdict: VerdictName) -> Option<Message> {
    let others: Vec<Arg> = unread
        .iter()
        .filter(|part| *part != SOLUTION)
        .map(|part| Arg::Text(format!("“{part}”")))
        .collect();
    match (others.len(), unread.len()) {
        (0, 0) => None,
        (0, _) => Some(ReadCode::SolutionDiffers.message()),
        (count, all) if verdict == VerdictName::Unique && count == all => None,
        _ => Some(ReadCode::UnreadFirst.message().with("parts", Arg::List(others))),
    }
}

pub fn solve_reading(reading: &Reading, budget: &mut Budget) -> Result<SolveReply, Message> {
    Ok(SolveReply { unread: unread(reading), ..solve(&reading.puzzle, budget)? })
}

/// A diagnosis that blames no given where the cause may be a rule that was not read.
pub fn diagnose_reading(reading: &Reading, budget: &mut Budget) -> Result<DiagnoseReply, Message> {
    let mut reply = DiagnoseReply { unread: unread(reading), ..diagnose(&reading.puzzle, budget)? };
    if let Some(caveat) = caveat(&reply.unread, reply.verdict) {
        let verdict = match reply.verdict {
            VerdictName::Unique => ReadCode::AsReadUnique,
            VerdictName::Multiple => ReadCode::AsReadMultiple,
            VerdictName::None | VerdictName::Conflict => ReadCode::AsReadNone,
            VerdictName::Unknown => ReadCode::AsReadUnknown,
        };
        reply.text = vec![caveat.to_string(), verdict.message().to_string()];
        let written = reading.written_rules.as_ref();
        reply.text.extend(written.map(|rules| {
            let rules = rules.split(char::is_control).filter(|line| !line.is_empty());
            ReadCode::WrittenRules
                .message()
                .text("text", &rules.collect::<Vec<_>>().join(" "))
                .to_string()
        }));
        (reply.suspects, reply.repairs, reply.core, reply.missing) = Default::default();
    }
    Ok(reply)
}
