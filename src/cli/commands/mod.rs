//! The subcommands: each turns one puzzle into lines of an answer.

mod convert;
mod generate;
mod scan;
mod solve;
mod steps;
mod tallies;

use super::answer::{Answer, Status};
use super::args::{Arguments, Command, Files, Reasoning};
use super::batch::{self, Respond, Shortcut};
use super::context::{Context, Style};
use super::input::Input;
use shudu::{Error, Puzzle, Solver};

pub fn run(Arguments { command, shared }: Arguments) -> Result<Status, Error> {
    let mut context = Context::new(shared)?;
    match command {
        Command::Generate(wish) => generate::run(&context, wish),
        Command::Scan { pictures } => Ok(scan::run(&context, pictures)),
        Command::Solve(files) => answer_all(context, files, &solve::respond, solve::in_bulk),
        Command::Diagnose(files) => {
            context.paragraphs = true;
            // A diagnosis starts with the caveat by itself.
            answer_all(context, files, &solve::diagnose, |_, _, _| false)
        }
        Command::Convert { files, to } => {
            let target = convert::Target::new(to.as_deref(), context.style)?;
            context.paragraphs = target.takes_lines();
            answer_each(context, files, &|context, puzzle, answer| {
                convert::respond(context, puzzle, target, answer)
            })
        }
        Command::Rate(files) => answer_each(context, files, &steps::rate),
        Command::Explain(reasoning) => reason(context, reasoning, &steps::explain),
        Command::Hint(reasoning) => reason(context, reasoning, &steps::advise(Solver::hint)),
        Command::Steps(reasoning) => reason(context, reasoning, &steps::advise(Solver::steps)),
        Command::Candidates(files) => answer_each(context, files, &tallies::candidates),
        Command::Count { files, limit } => {
            answer_each(context, files, &|context, puzzle, answer| {
                tallies::count(context, puzzle, limit.unwrap_or(u64::MAX), answer)
            })
        }
        Command::Split { files, parts } => {
            answer_each(context, files, &|context, puzzle, answer| {
                tallies::split(context, puzzle, parts, answer)
            })
        }
        Command::Search { files, order, seed, limit } => {
            answer_each(context, files, &|context, puzzle, answer| {
                let searched = context.solver.search(puzzle, order, seed, limit)?;
                tallies::print_search(context, puzzle, &searched, answer);
                Ok(())
            })
        }
    }
}

fn reason(mut context: Context, reasoning: Reasoning, respond: Respond) -> Result<Status, Error> {
    context.paragraphs = true;
    context.solver = context.solver.uniqueness(!reasoning.no_uniqueness);
    answer_each(context, reasoning.files, respond)
}

/// Answers the puzzles one by one, each with a warning of any part that was not understood.
fn answer_each(context: Context, files: Files, respond: Respond) -> Result<Status, Error> {
    let with_caveat = |context: &Context, puzzle: &Puzzle, answer: &mut Answer| {
        respond(context, puzzle, answer).inspect(|()| answer.remarks.extend(puzzle.caveat()))
    };
    answer_all(context, files, &with_caveat, |_, _, _| false)
}

fn answer_all(
    mut context: Context,
    files: Files,
    respond: Respond,
    shortcut: Shortcut,
) -> Result<Status, Error> {
    // A wrong call fails once, and not for each puzzle.
    Puzzle::empty(9)?.with_rules(context.rules.iter().copied())?;
    context.paragraphs &= context.style != Style::Json;
    let input = Input::new(&context, files.paths, files.first_line as usize);
    Ok(batch::run(&context, input, respond, shortcut))
}
