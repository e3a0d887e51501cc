//! `count`, `candidates`, `split` and `search`.

use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::cli::{draw, shared_count};
use shudu::{Error, Puzzle, SearchStatus, Searched, Verdict};

pub fn count(
    context: &Context,
    puzzle: &Puzzle,
    limit: u64,
    answer: &mut Answer,
) -> Result<(), Error> {
    let count = shared_count::count(context, puzzle, limit)?;
    answer.unsolved_if(!count.exact && count.count < limit);
    match context.style {
        Style::Json => answer.json(&count),
        _ => answer.line(count),
    }
    Ok(())
}

pub fn candidates(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Error> {
    let found = context.solver.candidates(puzzle)?;
    answer.unsolved_if(!found.complete);
    match (context.style, found.verdict) {
        (Style::Json, _) => answer.json(&found),
        // Half of the lists would pass for all of them.
        _ if !found.complete => answer.line("unknown (out of time)"),
        (_, Verdict::None | Verdict::Conflict) => answer.line("none (no solution)"),
        (Style::Drawn, _) => answer.line(format_args!("{found:#}")),
        (Style::Plain, _) => answer.line(found),
    }
    Ok(())
}

pub fn split(
    context: &Context,
    puzzle: &Puzzle,
    parts: u32,
    answer: &mut Answer,
) -> Result<(), Error> {
    let split = context.solver.split(puzzle, parts)?;
    answer.unsolved_if(!split.complete);
    match context.style {
        Style::Json => answer.json(&split),
        _ => split.parts.iter().for_each(|part| answer.line(part)),
    }
    Ok(())
}

pub fn print_search(context: &Context, puzzle: &Puzzle, searched: &Searched, answer: &mut Answer) {
    let is_stopped = searched.status == SearchStatus::Stopped;
    answer.unsolved_if(is_stopped);
    let work = format!("{} placements, {} backtracks", searched.placements, searched.backtracks);
    match (context.style, &searched.solution) {
        (Style::Json, _) => answer.json(searched),
        (Style::Plain, Some(grid)) => answer.line(format_args!("{} {work}", grid.in_own_symbols())),
        (Style::Drawn, Some(grid)) => {
            answer.drawing(&format!("{}\n{work}", draw::grid(puzzle, grid, &[])));
        }
        _ if is_stopped => answer.line(format_args!("unknown (stopped after {work})")),
        _ => answer.line(format_args!("none (no solution after {work})")),
    }
}
