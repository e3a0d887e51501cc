use crate::api;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::format::Reading;
use crate::message::Message;

pub fn respond(context: &Context, reading: &Reading, answer: &mut Answer) -> Result<(), Message> {
    let reply = context.timed(|budget| api::diagnose_reading(reading, budget))?;
    answer.unsolved_if(!reply.complete);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => reply.text.iter().for_each(|sentence| answer.line(sentence)),
    }
    Ok(())
}
