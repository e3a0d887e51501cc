use crate::api::{self, StepRequest, TechniqueOptions, VerdictName, WrittenStep};
use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use crate::message::Message;
use crate::puzzle::Puzzle;

pub fn respond(
    context: &Context,
    puzzle: &Puzzle,
    &techniques: &TechniqueOptions,
    answer: &mut Answer,
) -> Result<(), Message> {
    let request = StepRequest { techniques, ..StepRequest::default() };
    let reply = context.timed(|budget| api::explain(puzzle, &request, budget))?;
    answer.unsolved_if(reply.verdict == VerdictName::Unknown);
    match context.style {
        Style::Json => answer.json(&reply),
        _ => print_steps(&reply.steps, &reply.summary, answer),
    }
    Ok(())
}

/// A proof's lines stand under their step, further in for each supposition that holds.
pub fn print_steps(steps: &[WrittenStep], summary: &str, answer: &mut Answer) {
    for (number, step) in (1..).zip(steps) {
        answer.line(format_args!("{number}. {}", step.text));
        for (number, line) in (1..).zip(&step.proof) {
            let indent = 4 * (line.depth + 1);
            answer.line(format_args!("{:indent$}({number}) {}", "", line.text));
        }
    }
    answer.line(summary);
}
