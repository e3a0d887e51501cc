use crate::api::CountReply;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::cli::shared_count;
use crate::message::Message;
use crate::puzzle::{Layout, Puzzle};
use crate::solve::End;

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    limit: &Option<u64>,
    answer: &mut Answer,
) -> Result<(), Message> {
    let limit = limit.unwrap_or(u64::MAX);
    let (count, end) =
        shared_count::count(context, &*Layout::compile(&puzzle.rules)?, puzzle, limit);
    answer.unsolved_if(end == End::OutOfBudget);
    let reply = CountReply::new(count, end);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => answer.line(format_args!("{count}{}", if reply.exact { "" } else { "+" })),
    }
    Ok(())
}
