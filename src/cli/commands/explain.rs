use crate::api::{self, VerdictName};
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Message> {
    let reply = context.timed(|budget| api::explain(puzzle, budget))?;
    answer.unsolved_if(reply.verdict == VerdictName::Unknown);
    if context.style == Style::Json {
        answer.json(&reply);
        return Ok(());
    }
    for (number, step) in (1..).zip(&reply.steps) {
        answer.line(format_args!("{number}. {}", step.text));
    }
    answer.line(reply.summary);
    Ok(())
}
