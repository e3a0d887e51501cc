//! The subcommands: each turns one puzzle into lines of an answer.

mod convert;
mod count;
mod diagnose;
mod explain;
mod generate;
mod hint;
mod rate;
mod scan;
mod search;
mod solve;
mod split;

use super::answer::{Answer, Status};
use super::args::{Arguments, Command, Files, Reasoning};
use super::batch::{self, Respond};
use super::context::{Context, Style};
use super::input::Input;
use crate::api::{self, ConvertOptions, SearchOptions, SplitOptions, VerdictName, bad_option};
use crate::format::{Format, Reading};
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle, Rules, SIZES};

pub fn run(Arguments { command, shared }: Arguments) -> Result<Status, Message> {
    let mut context = Context::new(shared);
    match command {
        Command::Solve(files) => Ok(solve::run(&context, open(&context, files)?)),
        Command::Generate(wish) => generate::run(&context, wish),
        Command::Scan { pictures } => Ok(scan::run(&context, pictures)),
        Command::Rate(files) => answer_all(context, files, &rate::respond),
        Command::Diagnose(files) => {
            context.paragraphs = true;
            answer_readings(context, files, &diagnose::respond)
        }
        Command::Explain(reasoning) => {
            context.paragraphs = true;
            let respond = with(reasoning.techniques(), explain::respond);
            answer_all(context, reasoning.files, &respond)
        }
        Command::Hint(reasoning) => answer_positions(context, reasoning, api::written_hint),
        Command::Steps(reasoning) => answer_positions(context, reasoning, api::written_steps),
        Command::Convert { files, to } => {
            let json = (context.style == Style::Json).then(|| Format::Json.name().to_owned());
            let options = ConvertOptions { to: to.or(json) };
            let format = options.format()?;
            context.paragraphs = format.is_some_and(|format| !format.is_one_line());
            answer_readings(context, files, &|context, reading, answer| {
                convert::respond(context, reading, &options, answer)
            })
        }
        Command::Count { files, limit } => answer_all(context, files, &with(limit, count::respond)),
        Command::Search { files, order, seed, limit } => {
            let options = SearchOptions {
                order: Some(order),
                seed: Some(seed),
                limit: limit.map(|limit| limit as f64),
                timeout: context.timeout.map(|timeout| timeout.as_secs_f64()),
            };
            answer_all(context, files, &with(options, search::respond))
        }
        Command::Split { files, parts } => {
            answer_all(context, files, &with(SplitOptions { parts }, split::respond))
        }
    }
}

/// Binds a subcommand to its own options.
fn with<Options>(
    options: Options,
    respond: fn(&Context, &Puzzle, &Options, &mut Answer) -> Result<(), Message>,
) -> impl Fn(&Context, &Puzzle, &mut Answer) -> Result<(), Message> {
    move |context, puzzle, answer| respond(context, puzzle, &options, answer)
}

/// Runs a subcommand that sees only the puzzle, after a warning of any part that was not understood.
fn answer_all(
    context: Context,
    files: Files,
    respond: &(dyn Fn(&Context, &Puzzle, &mut Answer) -> Result<(), Message> + Sync),
) -> Result<Status, Message> {
    answer_readings(context, files, &|context, reading, answer| {
        warn_of_unread(reading, answer);
        respond(context, &reading.puzzle, answer)
    })
}

/// The same for a subcommand that starts from the player's work.
fn answer_positions(
    mut context: Context,
    reasoning: Reasoning,
    ask: api::Ask,
) -> Result<Status, Message> {
    context.paragraphs = true;
    let techniques = reasoning.techniques();
    answer_readings(context, reasoning.files, &|context, reading, answer| {
        warn_of_unread(reading, answer);
        hint::respond(context, reading, (ask, techniques), answer)
    })
}

fn warn_of_unread(reading: &Reading, answer: &mut Answer) {
    let caveat = api::caveat(&api::unread(reading), VerdictName::Unknown);
    answer.remarks.extend(caveat.map(|caveat| caveat.to_string()));
}

fn answer_readings(
    mut context: Context,
    files: Files,
    respond: Respond,
) -> Result<Status, Message> {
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
        return Err(bad_option("--boxes"));
    }
    Ok(Input::new(files.paths, options.symbols()?, files.first_line as usize))
}
