use crate::api;
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::format::{self, Format, Reading};
use crate::message::Message;
use serde_json::json;

pub fn respond(
    context: &Context,
    reading: &Reading,
    options: &api::ConvertOptions,
    answer: &mut Answer,
) -> Result<(), Message> {
    super::warn_of_unread(reading, answer);
    let format = options.format()?;
    let text = match options.to {
        Some(_) => context.timed(|budget| api::convert_reading(reading, options, budget))?,
        None => format::one_line(&reading.puzzle),
    };
    match context.style {
        Style::Json if format != Some(Format::Json) => answer.json(&json!({ "text": text })),
        _ => answer.line(text),
    }
    Ok(())
}
