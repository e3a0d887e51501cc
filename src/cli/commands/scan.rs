use crate::api::VerdictName;
use crate::cli::answer::{Answer, Status};
use crate::cli::context::{Context, Style};
use crate::cli::output::Output;
use crate::cli::{draw, picture, pipeline};
use crate::message::Message;
use crate::scan::Scan;
use serde_json::json;
use std::path::{Path, PathBuf};

pub fn run(context: &Context, paths: Vec<PathBuf>) -> Status {
    let mut paths = if paths.is_empty() { vec!["-".into()] } else { paths }.into_iter();
    let mut output = Output::new(&context.progress);
    pipeline::run(
        context.cores.all,
        |_| paths.next(),
        |path| answer(context, &path),
        |answer| output.print(answer),
    );
    output.finish()
}

fn answer(context: &Context, path: &Path) -> Answer {
    let mut answer = Answer { puzzles: 1, ..Answer::default() };
    match picture::scan_file(path) {
        Ok(scan) => respond(context, &scan, &mut answer),
        Err(message) => refuse(context, &message, &mut answer),
    }
    for remark in &mut answer.remarks {
        *remark = format!("{}: {remark}", path.display());
    }
    answer
}

fn respond(context: &Context, scan: &Scan, answer: &mut Answer) {
    let reply = scan.reply();
    answer.unsolved_if(reply.verdict != VerdictName::Unique);
    match context.style {
        Style::Json => return answer.json(&reply),
        Style::Plain => answer.line(&reply.puzzle),
        Style::Drawn => {
            let both = scan.puzzle.givens.iter().zip(&scan.entries);
            let digits: Vec<_> = both.map(|(given, &entry)| given.or(entry)).collect();
            answer.line(draw::grid(&scan.puzzle, &digits, &scan.doubtful));
        }
    }
    answer.remarks.extend([scan.caveat(), scan.doubt()].iter().flatten().map(Message::to_string));
}

fn refuse(context: &Context, message: &Message, answer: &mut Answer) {
    answer.status = Status::BadInput;
    answer.remarks.push(message.to_string());
    match context.style {
        Style::Json => answer.json(&json!({ "error": message.to_string(), "code": message.code })),
        Style::Plain | Style::Drawn => answer.line("error"),
    }
}
