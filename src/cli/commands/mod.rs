//! The subcommands: each turns one puzzle into lines of an answer.

mod convert;
mod count;
mod diagnose;
mod explain;
mod generate;
mod rate;
mod search;
mod solve;
mod split;

use super::answer::Status;
use super::args::{Arguments, Command, Files};
use super::batch::{self, Respond};
use super::context::{Context, Style};
use super::input::Input;
use crate::api::Options;
use crate::format::Format;
use crate::message::Message;
use crate::puzzle::{Boxes, Rules, SIZES};

pub fn run(Arguments { command, shared }: Arguments) -> Result<Status, Message> {
    let mut context = Context::new(shared);
    let options = &mut context.options;
    let (files, respond): (Files, Respond) = match command {
        Command::Solve(files) => return Ok(solve::run(&context, open(&context, files)?)),
        Command::Generate(wish) => return generate::run(&context, wish),
        Command::Rate(files) => (files, rate::respond),
        Command::Diagnose(files) => {
            context.paragraphs = true;
            (files, diagnose::respond)
        }
        Command::Explain(files) => {
            context.paragraphs = true;
            (files, explain::respond)
        }
        Command::Convert { files, to } => {
            let json = (context.style == Style::Json).then(|| Format::Json.name().to_owned());
            options.to = to.or(json);
            let format = options.to.as_deref().map(Format::named).transpose()?;
            context.paragraphs = format.is_some_and(|format| !format.is_one_line());
            (files, convert::respond)
        }
        Command::Count { files, limit } => {
            options.limit = limit.map(|limit| limit as f64);
            (files, count::respond)
        }
        Command::Search { files, order, seed, limit } => {
            (options.order, options.seed) = (Some(order), Some(seed));
            options.limit = limit.map(|limit| limit as f64);
            (files, search::respond)
        }
        Command::Split { files, parts } => {
            options.parts = parts;
            (files, split::respond)
        }
    };
    context.paragraphs &= context.style != Style::Json;
    let input = open(&context, files)?;
    Ok(batch::run(&context, input, |piece, answer| {
        batch::answer_each(&context, piece, respond, answer)
    }))
}

/// Checks the options first, so that a wrong call fails once and not for each puzzle.
fn open(context: &Context, files: Files) -> Result<Input, Message> {
    let options = &context.options;
    Rules::classic(9).add_named(options.rules.as_deref().unwrap_or_default())?;
    if let Some(shape) = &options.boxes
        && SIZES.into_iter().all(|size| Boxes::parse_shape(shape, size).is_err())
    {
        return Err(Options::refuse("--boxes"));
    }
    Ok(Input::new(files.paths, options.symbols()?, files.first_line as usize))
}
