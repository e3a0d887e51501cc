use crate::cli::answer::Answer;
use crate::cli::args::SVG;
use crate::cli::context::{Context, Style};
use serde_json::json;
use shudu::{Error, Format, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A line, or a document where a line cannot hold the puzzle.
    Shortest,
    Text(Format),
    Svg,
}

impl Target {
    pub fn new(name: Option<&str>, style: Style) -> Result<Self, Error> {
        Ok(match name {
            Some(name) if name.eq_ignore_ascii_case(SVG) => Self::Svg,
            Some(name) => Self::Text(name.parse()?),
            None if style == Style::Json => Self::Text(Format::Json),
            None => Self::Shortest,
        })
    }

    pub fn takes_lines(self) -> bool {
        matches!(self, Self::Text(format) if !format.is_one_line())
    }
}

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    target: Target,
    answer: &mut Answer,
) -> Result<(), Error> {
    let text = match target {
        Target::Text(format) => context.solver.convert(puzzle, format)?,
        Target::Svg => puzzle.to_svg(),
        Target::Shortest => match puzzle.to_string() {
            // This refuses a document that is too long to read back.
            document if document.starts_with('{') => puzzle.convert(Format::Json)?,
            line => line,
        },
    };
    match context.style == Style::Json && target != Target::Text(Format::Json) {
        true => answer.json(&json!({ "text": text, "unread": puzzle.unread() })),
        false => answer.line(text),
    }
    Ok(())
}
