//! Innies and outies: whole houses have a fixed sum, so the cages in and around them give the
//! sum of the cells that are left over.

use super::addends::Addends;
use super::cages::{CageMemory, Question, open_count, place_last};
use crate::explain::ExplainCode::*;
use crate::explain::sums::{Source, Sum, house_total};
use crate::explain::{Board, Rating, Role, Step, Technique};
use crate::message::{Arg, Message};
use crate::puzzle::{DigitSet, HouseKind};

/// The sum of more open cells than this says too little to be worth working out.
pub const MOST_OPEN: usize = 4;

/// A step from leftovers of the kind that has this rating.
pub fn find(board: &Board, rating: Rating, memory: &mut CageMemory) -> Option<Step> {
    let wanted = |sum: &Sum| sum.source != Source::Cage && rating_of(board, sum) == Some(rating);
    memory.ask(board, Question::Candidates, &wanted, &|sum, addends| {
        let remove = addends.useless();
        (!remove.is_empty()).then_some(())?;
        let step = describe(board, sum, &addends, rating);
        match addends.cells.len() {
            1 => place_last(step, &addends),
            _ => Some(step.removing(&remove)),
        }
    })
}

fn rating_of(board: &Board, sum: &Sum) -> Option<Rating> {
    match (open_count(board, sum), sum.zone.len()) {
        (1, 1) => Some(Rating(14)),
        (1, _) => Some(Rating(28)),
        (2..=MOST_OPEN, 1) => Some(Rating(31)),
        (2..=MOST_OPEN, _) => Some(Rating(39)),
        _ => None,
    }
}

fn describe(board: &Board, sum: &Sum, addends: &Addends, rating: Rating) -> Step {
    let total = sum.zone.len() * house_total(board.size());
    let (technique, code, caged) = match sum.source {
        Source::Outies => (Technique::Outies, WhyOuties, total + sum.total),
        _ => (Technique::Innies, WhyInnies, total - sum.total),
    };
    let rest = match addends.cells.len() == sum.cells.len() {
        true => SumOfAll.message(),
        false => SumOfRest.message().number("filled", sum.total - addends.left),
    };
    let rest = rest.number("left", addends.left).cells("cells", &addends.cells, board.size());
    let about_zone =
        |message: Message| message.with("zone", zone_name(board, sum)).number("total", total);
    let reason = about_zone(code.message()).number("caged", caged).nested("rest", rest);
    let step = Step::new(technique, rating, reason)
        .looking(about_zone(LookZone.message()), &[])
        .marking(&board.among(&addends.cells, DigitSet::all(board.size())), Role::Pattern);
    sum.zone.iter().fold(step, |step, &house| step.shading(board.geometry.cells(house)))
}

fn zone_name(board: &Board, sum: &Sum) -> Arg {
    let first = &board.geometry.layout.houses()[sum.zone[0]];
    let code = match first.kind {
        HouseKind::Row if sum.zone.len() > 2 => ZoneRows,
        HouseKind::Column if sum.zone.len() > 2 => ZoneColumns,
        _ => return board.house_names(&sum.zone),
    };
    Arg::Message(
        code.message()
            .number("first", first.index + 1)
            .number("last", first.index + sum.zone.len()),
    )
}
