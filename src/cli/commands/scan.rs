use crate::cli::answer::{Answer, Status};
use crate::cli::context::{Context, Style};
use crate::cli::input::is_stdin;
use crate::cli::output::Output;
use crate::cli::{draw, pipeline};
use serde_json::json;
use shudu::{Error, Scan, Verdict};
use std::io::stdin;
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
    let solver = &context.solver;
    match if is_stdin(path) { solver.scan(stdin()) } else { solver.scan_file(path) } {
        Ok(scan) => respond(context, &scan, &mut answer),
        Err(error) => refuse(context, &error, &mut answer),
    }
    for remark in &mut answer.remarks {
        *remark = format!("{}: {remark}", path.display());
    }
    answer
}

fn respond(context: &Context, scan: &Scan, answer: &mut Answer) {
    let puzzle = scan.puzzle();
    answer.unsolved_if(scan.verdict() != Verdict::Unique);
    match context.style {
        Style::Json => return answer.json(scan),
        Style::Plain => answer.line(scan),
        Style::Drawn => answer.drawing(&draw::grid(&puzzle, &puzzle.position(), &scan.doubtful())),
    }
    answer.remarks.extend(scan.remarks());
}

fn refuse(context: &Context, error: &Error, answer: &mut Answer) {
    answer.refuse(error);
    match context.style {
        Style::Json => answer.json(&json!({ "error": error.to_string(), "code": error.code() })),
        Style::Plain | Style::Drawn => answer.line("error"),
    }
}
