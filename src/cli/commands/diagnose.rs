use crate::api;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Message> {
    let reply = context.timed(|budget| api::diagnose(puzzle, budget))?;
    answer.unsolved_if(!reply.complete);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => reply.text.iter().for_each(|sentence| answer.line(sentence)),
    }
    Ok(())
}
