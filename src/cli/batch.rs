//! Answers every puzzle of the input. One that is refused keeps its place.

use super::answer::{Answer, Status};
use super::context::{Context, Style};
use super::input::{Input, Job};
use super::output::{Output, complain};
use super::pipeline;
use serde::Serialize;
use shudu::{Chunk, Error, Puzzle};

/// Adds one puzzle's lines to an answer, or else nothing.
pub type Respond<'a> = &'a (dyn Fn(&Context, &Puzzle, &mut Answer) -> Result<(), Error> + Sync);

/// Answers a whole chunk in a quicker way, if it has one.
pub type Shortcut = fn(&Context, &Chunk, &mut Answer) -> bool;

#[derive(Serialize)]
struct Refusal {
    error: String,
    code: &'static str,
    line: usize,
}

/// Answers the input on every core, and prints in input order.
pub fn run(context: &Context, mut input: Input, respond: Respond, shortcut: Shortcut) -> Status {
    if input.is_typed() {
        complain("type or paste puzzles, and end with Ctrl-D");
    } else {
        context.progress.start(input.size());
    }
    let mut output = Output::new(&context.progress);
    pipeline::run(
        context.cores.all,
        |most| input.take(most),
        |job| answer_job(context, job, respond, shortcut),
        |answer| output.print(answer),
    );
    output.finish()
}

fn answer_job(context: &Context, job: Job, respond: Respond, shortcut: Shortcut) -> Answer {
    let _core = context.cores.occupy();
    let mut answer =
        Answer { puzzles: job.puzzles() as u64, progress: job.bytes, ..Answer::default() };
    if let Some(picture) = job.picture {
        answer_one(context, (1, picture), respond, &mut answer);
    }
    for chunk in job.chunks {
        if !shortcut(context, &chunk, &mut answer) {
            chunk.into_puzzles().for_each(|it| answer_one(context, it, respond, &mut answer));
        }
    }
    for remark in &mut answer.remarks {
        *remark = format!("{}:{remark}", job.file);
    }
    answer.remarks.extend(job.notes.iter().map(|note| format!("{}: {note}", job.file)));
    if let Some(error) = job.failure {
        answer.status = Status::BadInput;
        answer.remarks.push(format!("{}: {error}", job.file));
    }
    answer
}

/// Answers the puzzle that starts on a line, or says why it was refused.
pub fn answer_one(
    context: &Context,
    (line, puzzle): (usize, Result<Puzzle, Error>),
    respond: Respond,
    answer: &mut Answer,
) {
    let earlier = answer.remarks.len();
    if let Err(error) = puzzle.and_then(|puzzle| respond(context, &puzzle, answer)) {
        answer.refuse(&error);
        match context.style {
            Style::Json => {
                answer.json(&Refusal { error: error.to_string(), code: error.code(), line })
            }
            Style::Plain | Style::Drawn => answer.line("error"),
        }
    }
    for remark in &mut answer.remarks[earlier..] {
        *remark = format!("{line}: {remark}");
    }
    if context.paragraphs {
        answer.line("");
    }
}
