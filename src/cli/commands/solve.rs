use crate::api::{self, SolveReply, VerdictName};
use crate::cli::answer::{Answer, Status};
use crate::cli::context::{Context, Style};
use crate::cli::draw;
use crate::message::Message;
use crate::puzzle::{CellName, Digit, Puzzle};

pub fn respond(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Message> {
    let reply = context.timed(|budget| api::solve(puzzle, budget))?;
    if reply.verdict != VerdictName::Unique {
        answer.worsen(Status::Unsolved);
    }
    match context.style {
        Style::Json => answer.json(&reply),
        Style::Plain => answer.line(plain(puzzle, &reply)),
        Style::Drawn => answer.line(drawn(puzzle, &reply)),
    }
    Ok(())
}

fn plain(puzzle: &Puzzle, reply: &SolveReply) -> String {
    let solution = || draw::line(puzzle, reply.solution.as_deref().unwrap_or_default());
    match reply.verdict {
        VerdictName::Unique => solution(),
        VerdictName::Multiple => format!("multiple (one solution is {})", solution()),
        VerdictName::None => "none (no solution)".into(),
        VerdictName::Unknown => "unknown (out of time)".into(),
        VerdictName::Conflict => {
            let pairs: Vec<_> = reply.conflicts.iter().map(|[a, b]| format!("{a}={b}")).collect();
            let advice = reply.suggestion.map(|rules| format!(" (try --rules {rules})"));
            format!("conflict {}{}", pairs.join(" "), advice.unwrap_or_default())
        }
    }
}

fn drawn(puzzle: &Puzzle, reply: &SolveReply) -> String {
    let digits: Vec<Digit> = reply.solution.as_deref().map_or(puzzle.givens.clone(), draw::digits);
    let clashes =
        |&cell: &usize| reply.conflicts.as_flattened().contains(&CellName::of(cell, puzzle.size()));
    let marked: Vec<_> = (0..digits.len()).filter(clashes).collect();
    let grid = draw::grid(puzzle, &digits, &marked);
    match reply.verdict {
        VerdictName::Unique => grid,
        VerdictName::Multiple => format!("{grid}\nmultiple (this is one of the solutions)"),
        _ => format!("{grid}\n{}", plain(puzzle, reply)),
    }
}
