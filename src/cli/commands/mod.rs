//! The subcommands: each turns one puzzle into lines of an answer.

mod solve;

use super::answer::{Answer, Status};
use super::args::{Arguments, Command, Files};
use super::context::{Context, Style};
use super::input::{Input, Job};
use super::output::Output;
use super::pipeline;
use crate::api;
use crate::message::Message;
use crate::puzzle::Puzzle;
use serde_json::json;

type Respond = fn(&Context, &Puzzle, &mut Answer) -> Result<(), Message>;

pub fn run(arguments: Arguments) -> Result<Status, Message> {
    let context = Context::new(arguments.shared)?;
    Ok(match arguments.command {
        Command::Solve(files) => for_each_puzzle(&context, files, solve::respond),
    })
}

fn for_each_puzzle(context: &Context, files: Files, respond: Respond) -> Status {
    let mut input = Input::new(files.paths);
    let mut output = Output::default();
    pipeline::run(
        context.threads,
        |size| input.take(size),
        |job| answer_job(context, job, respond),
        |answer| output.print(answer),
    );
    output.finish()
}

fn answer_job(context: &Context, job: Job, respond: Respond) -> Answer {
    let mut answer = Answer::default();
    let entries = job.entries.unwrap_or_else(|error| {
        answer.worsen(Status::BadInput);
        answer.remarks.push(format!("{}: {error}", job.file));
        Vec::new()
    });
    for entry in entries {
        let answered = entry.puzzle.and_then(|mut puzzle| {
            api::apply_rules(&mut puzzle, &context.options)?;
            respond(context, &puzzle, &mut answer)
        });
        if let Err(message) = answered {
            answer.worsen(Status::BadInput);
            answer.remarks.push(format!("{}, line {}: {message}", job.file, entry.line));
            match context.style {
                Style::Json => answer.json(
                    &json!({ "error": message.to_string(), "code": message.code, "line": entry.line }),
                ),
                Style::Plain | Style::Drawn => answer.line("error"),
            }
        }
    }
    answer
}
