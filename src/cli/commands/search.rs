use crate::api::{self, SearchStatus};
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::cli::draw;
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    options: &api::SearchOptions,
    answer: &mut Answer,
) -> Result<(), Message> {
    let reply = context.timed(|budget| api::search(puzzle, options, budget))?;
    answer.unsolved_if(reply.status == SearchStatus::Stopped);
    let work = format!("{} placements, {} backtracks", reply.placements, reply.backtracks);
    match (context.style, &reply.solution) {
        (Style::Json, _) => answer.json(&reply),
        (Style::Plain, Some(line)) => {
            answer.line(format_args!("{} {work}", api::in_own_symbols(puzzle, line)))
        }
        (Style::Drawn, Some(line)) => {
            answer.line(format_args!("{}\n{work}", draw::grid(puzzle, &api::digits_of(line), &[])));
        }
        _ if reply.status == SearchStatus::Stopped => {
            answer.line(format_args!("unknown (stopped after {work})"))
        }
        _ => answer.line(format_args!("none (no solution after {work})")),
    }
    Ok(())
}
