use crate::api::{self, RateReply, VerdictName};
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Message> {
    let reply = context.timed(|budget| api::rate(puzzle, budget))?;
    answer.unsolved_if(reply.verdict == VerdictName::Unknown);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => answer.line(plain(&reply)),
    }
    Ok(())
}

fn plain(reply: &RateReply) -> String {
    match (reply.rating, reply.level, &reply.technique) {
        (Some(rating), Some(level), Some(technique)) => {
            let caveat = if reply.estimate { " (estimate)" } else { "" };
            format!("{rating:.1} {level} {technique}{caveat}")
        }
        (Some(rating), Some(level), None) => format!("{rating:.1} {level}"),
        (None, Some(level), _) => format!("unrated {level} (beyond the techniques)"),
        (_, None, _) => format!("{} ({})", <&str>::from(reply.verdict), reply.summary),
    }
}
