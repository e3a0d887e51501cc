use crate::api::{self, Recipe};
use crate::cli::answer::{Answer, Status};
use crate::cli::args::Wish;
use crate::cli::context::{Context, Style};
use crate::cli::output::Output;
use crate::cli::pipeline;
use crate::format::PuzzleDocument;
use crate::message::Message;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub fn run(context: &Context, wish: Wish) -> Result<Status, Message> {
    let recipe = Recipe::from_options(&api::GenerateOptions {
        seed: Some(wish.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32)),
        level: wish.level,
        technique: wish.technique,
        size: wish.size,
        symmetric: Some(!wish.asymmetric),
        count: Some(wish.count),
        boxes: context.options.boxes.clone(),
        rules: context.options.rules.clone(),
    })?;
    // A recipe that fails once would fail slowly for every puzzle, so the first failure ends it.
    let failed = AtomicBool::new(false);
    let mut left = 0..wish.count;
    let take = |most: usize| {
        let end = left.end.min(left.start.saturating_add(most as u32));
        let numbers = std::mem::replace(&mut left.start, end)..end;
        (!numbers.is_empty() && !failed.load(Relaxed)).then_some(numbers)
    };
    context.progress.start(Some(wish.count.into()));
    let mut output = Output::new(&context.progress);
    let deliver = |answer: Answer| {
        if !failed.fetch_or(answer.status == Status::BadInput, Relaxed) {
            output.print(answer);
        }
    };
    pipeline::run(context.cores.all, take, |numbers| make(context, &recipe, numbers), deliver);
    Ok(output.finish())
}

fn make(context: &Context, recipe: &Recipe, numbers: Range<u32>) -> Answer {
    let count = numbers.len() as u64;
    let mut answer = Answer { puzzles: count, progress: count, ..Answer::default() };
    for number in numbers {
        match context.timed(|budget| api::generate_any(recipe, number, budget)) {
            Ok(Some(made)) if context.style == Style::Json => {
                answer.json(&PuzzleDocument::from(&made.puzzle))
            }
            Ok(Some(made)) => answer.line(made.text()),
            Ok(None) => {
                answer.unsolved_if(true);
                answer.remarks.push(format!("puzzle {} was not made: out of time", number + 1));
            }
            Err(message) => {
                answer.status = Status::BadInput;
                answer.remarks.push(message.to_string());
                break;
            }
        }
    }
    answer
}
