use crate::api;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    options: &api::SplitOptions,
    answer: &mut Answer,
) -> Result<(), Message> {
    let (reply, out_of_time) =
        context.timed(|budget| (api::split(puzzle, options, budget), budget.is_spent()));
    answer.unsolved_if(out_of_time);
    match context.style {
        Style::Json => answer.json(&reply?),
        _ => reply?.parts.iter().for_each(|part| answer.line(part)),
    }
    Ok(())
}
