use crate::api::{self, SolveReply, VerdictName};
use crate::cli::answer::{Answer, Status};
use crate::cli::context::{Context, Style};
use crate::cli::input::Input;
use crate::cli::{batch, draw};
use crate::format::{Piece, RECORD, Reading};
use crate::message::Message;
use crate::puzzle::{ByCell, Cell, Digit, Puzzle, Rules};
use crate::solve::{Batch, solve_lines};
use std::time::Duration;

/// No classic 9x9 puzzle takes this long, so such a timeout need not be watched for them.
const AMPLE_TIME: Duration = Duration::from_millis(100);

pub fn run(context: &Context, input: Input) -> Status {
    let mut sample = Puzzle::new(Rules::classic(9), vec![Digit::BLANK; 81]);
    let in_bulk = api::apply_rules(&mut sample, &context.options).is_ok()
        && sample.rules.is_classic_9x9()
        && context.style != Style::Drawn
        && context.timeout.is_none_or(|timeout| timeout >= AMPLE_TIME);
    batch::run(context, input, |piece, answer| match piece {
        Piece::Plain { line, text } if in_bulk => solve_in_bulk(context, line, &text, answer),
        _ => batch::answer_each(context, piece, &respond, answer),
    })
}

/// Solves many classic lines at once, and goes back to any that has more to be said about it.
fn solve_in_bulk(context: &Context, first_line: usize, text: &[u8], answer: &mut Answer) {
    let Batch { counts, solutions } = solve_lines(text).expect("the splitter checked these lines");
    if context.style == Style::Plain && answer.text.is_empty() && counts.iter().all(|&n| n == 1) {
        answer.text = solutions;
        return;
    }
    for (index, count) in counts.into_iter().enumerate() {
        let [puzzle, solution] = [text, &solutions].map(|lines| &lines[index * RECORD..][..RECORD]);
        match (count, context.style) {
            (1, Style::Json) => answer.json(&unique(puzzle, solution)),
            (1, _) => answer.text.extend_from_slice(solution),
            (2, Style::Plain) => {
                answer.unsolved_if(true);
                answer.line(api::multiple_line(as_text(solution)));
            }
            _ => {
                let piece = Piece::Plain { line: first_line + index, text: puzzle.to_vec() };
                batch::answer_each(context, piece, &respond, answer);
            }
        }
    }
}

fn as_text(record: &[u8]) -> &str {
    str::from_utf8(record).expect("a record is ASCII").trim_ascii_end()
}

fn unique(puzzle: &[u8], solution: &[u8]) -> SolveReply {
    SolveReply {
        puzzle: as_text(puzzle).replace('0', "."),
        verdict: VerdictName::Unique,
        solution: Some(as_text(solution).to_owned()),
        conflicts: Vec::new(),
        suggestion: None,
        unread: Vec::new(),
    }
}

fn respond(context: &Context, reading: &Reading, answer: &mut Answer) -> Result<(), Message> {
    let (puzzle, reply) =
        (&reading.puzzle, context.timed(|budget| api::solve_reading(reading, budget))?);
    answer
        .remarks
        .extend(api::caveat(&reply.unread, reply.verdict).map(|caveat| caveat.to_string()));
    answer.unsolved_if(reply.verdict != VerdictName::Unique);
    match context.style {
        Style::Json => answer.json(&reply),
        Style::Plain => answer.line(api::answer_line(puzzle, &reply)),
        Style::Drawn => answer.line(drawn(puzzle, &reply)),
    }
    Ok(())
}

fn drawn(puzzle: &Puzzle, reply: &SolveReply) -> String {
    let digits: Vec<Digit> =
        reply.solution.as_deref().map_or(puzzle.givens.clone(), api::digits_of);
    let clashes = |&cell: &Cell| reply.conflicts.as_flattened().contains(&puzzle.grid().name(cell));
    let marked: Vec<_> = digits.cells().filter(clashes).collect();
    let grid = draw::grid(puzzle, &digits, &marked);
    match reply.verdict {
        VerdictName::Unique => grid,
        VerdictName::Multiple => format!("{grid}\nmultiple (this is one of the solutions)"),
        _ => format!("{grid}\n{}", api::answer_line(puzzle, reply)),
    }
}
