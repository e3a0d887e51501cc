//! `solve` and `diagnose`.

use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::cli::{batch, draw};
use shudu::{Batch, Chunk, Error, Puzzle, Solved, Verdict};
use std::time::Duration;

/// No classic 9x9 puzzle takes this long, so such a timeout need not be watched for them.
const AMPLE_TIME: Duration = Duration::from_millis(100);

/// Solves many classic lines at once, and goes back to any that has more to be said about it.
pub fn in_bulk(context: &Context, chunk: &Chunk, answer: &mut Answer) -> bool {
    let has_time = context.timeout.is_none_or(|timeout| timeout >= AMPLE_TIME);
    let Some(lines) = chunk.classic_lines().filter(|_| has_time) else { return false };
    let closely = |index, answer: &mut Answer| {
        batch::answer_one(context, chunk.get(index).expect("it is in the chunk"), &respond, answer);
    };
    match context.style {
        Style::Drawn => return false,
        Style::Json => {
            for (index, solved) in context.solver.solve_chunk(chunk).iter().enumerate() {
                let Ok(solved) = solved else {
                    closely(index, answer);
                    continue;
                };
                answer.unsolved_if(solved.verdict != Verdict::Unique);
                answer.json(solved);
            }
        }
        Style::Plain => {
            let batch = Batch::solve(lines).expect("the reader checked these lines");
            if answer.text.is_empty() && batch.counts().iter().all(|&count| count == 1) {
                answer.text = batch.into_lines();
                return true;
            }
            let solutions = batch.lines().chunks(batch.lines().len() / batch.len());
            for (index, (&count, solution)) in batch.counts().iter().zip(solutions).enumerate() {
                answer.unsolved_if(count == 2);
                match count {
                    1 => answer.text.extend_from_slice(solution),
                    2 => answer.line(format_args!(
                        "multiple (one solution is {})",
                        solution.trim_ascii_end().escape_ascii()
                    )),
                    _ => closely(index, answer),
                }
            }
        }
    }
    true
}

pub fn respond(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Error> {
    let solved = context.solver.solve(puzzle)?;
    answer.remarks.extend(puzzle.caveat());
    answer.unsolved_if(solved.verdict != Verdict::Unique);
    match context.style {
        Style::Json => answer.json(&solved),
        Style::Plain => answer.line(&solved),
        Style::Drawn => answer.drawing(&drawn(puzzle, &solved)),
    }
    Ok(())
}

fn drawn(puzzle: &Puzzle, solved: &Solved) -> String {
    let digits = solved.solution.as_ref().unwrap_or(&solved.puzzle);
    let grid = draw::grid(puzzle, digits, solved.conflicts.as_flattened());
    match solved.verdict {
        Verdict::Unique => grid,
        Verdict::Multiple => format!("{grid}\nmultiple (this is one of the solutions)"),
        _ => format!("{grid}\n{solved}"),
    }
}

pub fn diagnose(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Error> {
    let diagnosis = context.solver.diagnose(puzzle)?;
    answer.unsolved_if(!diagnosis.complete);
    match context.style {
        Style::Json => answer.json(&diagnosis),
        _ => diagnosis.text.iter().for_each(|sentence| answer.line(sentence)),
    }
    Ok(())
}
