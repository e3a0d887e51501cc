use crate::cli::answer::{Answer, Status};
use crate::cli::args::{BEGINNER, Wish};
use crate::cli::context::{Context, Style};
use crate::cli::output::Output;
use crate::cli::pipeline;
use shudu::{Error, Generator};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

fn generator(context: &Context, wish: &Wish) -> Result<Generator, Error> {
    let seed = wish.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let mut generator = Generator::new(seed).symmetric(!wish.asymmetric);
    generator = match (&wish.level, &wish.technique) {
        (Some(level), _) if level.eq_ignore_ascii_case(BEGINNER) => generator.for_beginners(),
        (Some(level), _) => generator.level(level.parse()?),
        (_, Some(technique)) => generator.technique(technique.parse()?),
        _ => generator,
    };
    if let Some((height, width)) = context.boxes {
        generator = generator.boxes(height, width);
    }
    if !context.rules.is_empty() {
        generator = generator.rules(context.rules.iter().copied());
    }
    Ok(wish.size.into_iter().fold(generator, Generator::size))
}

pub fn run(context: &Context, wish: Wish) -> Result<Status, Error> {
    let generator = generator(context, &wish)?;
    // A wish that fails once would fail slowly for every puzzle, so the first failure ends it.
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
    pipeline::run(context.cores.all, take, |numbers| make(context, &generator, numbers), deliver);
    Ok(output.finish())
}

fn make(context: &Context, generator: &Generator, numbers: Range<u32>) -> Answer {
    let count = numbers.len() as u64;
    let mut answer = Answer { puzzles: count, progress: count, ..Answer::default() };
    for number in numbers {
        match context.solver.generate(generator, number) {
            Ok(puzzle) if context.style == Style::Json => answer.json(&puzzle),
            Ok(puzzle) => answer.line(puzzle),
            Err(error) if error.is_out_of_time() => {
                answer.unsolved_if(true);
                answer.remarks.push(format!("puzzle {} was not made: out of time", number + 1));
            }
            Err(error) => {
                answer.refuse(&error);
                break;
            }
        }
    }
    answer
}
