//! Answers every puzzle of the input. One that is refused keeps its place.

use super::answer::{Answer, Status};
use super::context::{Context, Style};
use super::input::{Input, Job};
use super::output::{Output, complain};
use super::pipeline;
use crate::api;
use crate::format::{Item, Piece, Reading};
use crate::message::Message;
use serde::Serialize;

/// Adds one puzzle's lines to an answer, or else nothing.
pub type Respond<'a> = &'a (dyn Fn(&Context, &Reading, &mut Answer) -> Result<(), Message> + Sync);

#[derive(Serialize)]
struct Refusal {
    error: String,
    code: &'static str,
    line: usize,
}

/// Gives each piece of the input to `answer_piece`, on every core, and prints in input order.
pub fn run(
    context: &Context,
    mut input: Input,
    answer_piece: impl Fn(Piece, &mut Answer) + Sync,
) -> Status {
    if input.is_typed() {
        complain("type or paste puzzles, and end with Ctrl-D");
    } else {
        context.progress.start(input.size());
    }
    let mut output = Output::new(&context.progress);
    pipeline::run(
        context.cores.all,
        |most| input.take(most),
        |job| answer_job(context, job, &answer_piece),
        |answer| output.print(answer),
    );
    output.finish()
}

fn answer_job(context: &Context, job: Job, answer_piece: impl Fn(Piece, &mut Answer)) -> Answer {
    let _core = context.cores.occupy();
    let mut answer =
        Answer { puzzles: job.puzzles() as u64, progress: job.bytes, ..Answer::default() };
    job.pieces.into_iter().for_each(|piece| answer_piece(piece, &mut answer));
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

/// Answers the piece's puzzles one by one.
pub fn answer_each(context: &Context, piece: Piece, respond: Respond, answer: &mut Answer) {
    for Item { line, reading } in piece.into_items() {
        let reading = reading.and_then(|reading| api::under_rules(reading, &context.options));
        let earlier = answer.remarks.len();
        if let Err(message) = reading.and_then(|reading| respond(context, &reading, answer)) {
            let error = message.to_string();
            answer.status = Status::BadInput;
            answer.remarks.push(error.clone());
            match context.style {
                Style::Json => answer.json(&Refusal { error, code: message.code, line }),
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
}
