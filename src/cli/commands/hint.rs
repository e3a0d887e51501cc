//! `hint` and `steps`, which start from the player's work.

use super::explain::print_steps;
use crate::api::{Ask, StepRequest, TechniqueOptions, VerdictName};
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::format::Reading;
use crate::message::Message;

pub fn respond(
    context: &Context,
    reading: &Reading,
    (ask, techniques): (Ask, TechniqueOptions),
    answer: &mut Answer,
) -> Result<(), Message> {
    let request = StepRequest::of(reading, techniques);
    let reply = context.timed(|budget| ask(&reading.puzzle, &request, budget))?;
    answer.unsolved_if(reply.verdict == VerdictName::Unknown);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => print_steps(&reply.steps, &reply.summary, answer),
    }
    Ok(())
}
