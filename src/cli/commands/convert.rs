use crate::api;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::format::{self, Format};
use crate::message::Message;
use crate::puzzle::Puzzle;
use serde_json::json;

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    options: &api::ConvertOptions,
    answer: &mut Answer,
) -> Result<(), Message> {
    let format = options.to.as_deref().map(Format::named).transpose()?;
    let text = match format {
        Some(_) => context.timed(|budget| api::convert(puzzle, options, budget))?,
        None => format::one_line(puzzle),
    };
    match context.style {
        Style::Json if format != Some(Format::Json) => answer.json(&json!({ "text": text })),
        _ => answer.line(text),
    }
    Ok(())
}
