//! `explain`, `hint`, `steps` and `rate`, which reason as a person would.

use crate::cli::answer::Answer;
use crate::cli::context::{Context, Style};
use shudu::{Advice, Error, Puzzle, Rated, Solver, Step, Verdict};

pub fn explain(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Error> {
    let explanation = context.solver.explain(puzzle)?;
    answer.unsolved_if(explanation.verdict == Verdict::Unknown);
    match context.style {
        Style::Json => answer.json(&explanation),
        _ => print_steps(&explanation.steps, &explanation.summary, answer),
    }
    Ok(())
}

pub fn advise(
    ask: fn(&Solver<'static>, &Puzzle) -> Result<Advice, Error>,
) -> impl Fn(&Context, &Puzzle, &mut Answer) -> Result<(), Error> {
    move |context, puzzle, answer| {
        let advice = ask(&context.solver, puzzle)?;
        answer.unsolved_if(advice.verdict == Verdict::Unknown);
        match context.style {
            Style::Json => answer.json(&advice),
            _ => print_steps(&advice.steps, &advice.summary, answer),
        }
        Ok(())
    }
}

/// A proof's lines stand under their step, further in for each supposition that holds.
fn print_steps(steps: &[Step], summary: &str, answer: &mut Answer) {
    for (number, step) in (1..).zip(steps) {
        answer.line(format_args!("{number}. {}", step.text));
        for (number, line) in (1..).zip(&step.proof) {
            let indent = 4 * (line.depth + 1);
            answer.line(format_args!("{:indent$}({number}) {}", "", line.text));
        }
    }
    answer.line(summary);
}

pub fn rate(context: &Context, puzzle: &Puzzle, answer: &mut Answer) -> Result<(), Error> {
    let rated = context.solver.rate(puzzle)?;
    answer.unsolved_if(rated.verdict == Verdict::Unknown);
    match context.style {
        Style::Json => answer.json(&rated),
        _ => answer.line(rating_line(&rated)),
    }
    Ok(())
}

fn rating_line(rated: &Rated) -> String {
    match (rated.rating, rated.level, rated.technique) {
        (Some(rating), Some(level), Some(technique)) => {
            let caveat = if rated.estimate { " (estimate)" } else { "" };
            format!("{rating:.1} {level} {technique}{caveat}")
        }
        (Some(rating), Some(level), None) => format!("{rating:.1} {level}"),
        (None, Some(level), _) => format!("unrated {level} (beyond the techniques)"),
        (_, None, _) => format!("{} ({})", rated.verdict, rated.summary),
    }
}
