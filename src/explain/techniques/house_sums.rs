//! Innies and outies: whole houses have a fixed sum, so the cages in and around them give the
//! sum of the cells that are left over.

use super::cages::{ask, by_sum, example, place_last};
use crate::explain::addends::{Addends, MOST_OPEN};
use crate::explain::kit::*;
use crate::explain::memory::Question;
use crate::explain::sums::{Source, Sum, house_total};

const INNIES: Technique = Technique::new("innies", 14);
const OUTIES: Technique = Technique::new("outies", 14);

/// The ratings for one open cell, and for several: from one house, and from a larger zone.
const RATINGS: [[u8; 2]; 2] = [[14, 28], [31, 39]];

const fn rated(open: usize, zone: usize) -> [Technique; 2] {
    [INNIES.rated(RATINGS[open][zone]), OUTIES.rated(RATINGS[open][zone])]
}

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&rated(0, 0), |b, s| find(b, s, RATINGS[0][0])).needing(Needs::Sums).placing(),
        Method::new(&rated(0, 1), |b, s| find(b, s, RATINGS[0][1])).needing(Needs::Sums).placing(),
        Method::new(&rated(1, 0), |b, s| find(b, s, RATINGS[1][0])).needing(Needs::Sums),
        Method::new(&rated(1, 1), |b, s| find(b, s, RATINGS[1][1])).needing(Needs::Sums),
    ],
    sentences: Words::VARIANTS,
};

codes! {
    Words { LookZone, WhyInnies, WhyOuties, SumOfAll, SumOfRest, SumAndExample, ZoneRows, ZoneColumns }
}

/// Steps from leftovers of the kind that has this rating.
fn find(board: &Board, search: &mut Search, rating: u8) -> Flow {
    let wanted = |sum: &Sum| !sum.is_cage() && rating_of(board, sum) == Some(rating);
    ask(board, search, Question::Candidates, &wanted, &|index, addends| {
        let remove = addends.useless();
        if remove.is_empty() {
            return Vec::new();
        }
        let mut step = describe(board, &board.geometry.sums[index], &addends, rating);
        if addends.cells.len() == 1 {
            return place_last(step, index, &addends).into_iter().collect();
        }
        let example = example(board, &addends, &remove);
        step.reason =
            Words::SumAndExample.message().nested("sum", step.reason).nested("example", example);
        let step = step.outlining(ShapeRole::Set, &addends.cells, DigitSet::EMPTY);
        vec![by_sum(step.removing(&remove), index, &addends.cells)]
    })
}

fn rating_of(board: &Board, sum: &Sum) -> Option<u8> {
    let open = Some(board.open_count(sum)).filter(|open| (1..=MOST_OPEN).contains(open))?;
    Some(RATINGS[usize::from(open > 1)][usize::from(sum.zone.len() > 1)])
}

fn describe(board: &Board, sum: &Sum, addends: &Addends, rating: u8) -> Step {
    let total = sum.zone.len() * house_total(board.size());
    let (technique, code, caged) = match sum.source {
        Source::Outies => (OUTIES, Words::WhyOuties, total + sum.total),
        _ => (INNIES, Words::WhyInnies, total - sum.total),
    };
    let rest = match addends.cells.len() == sum.cells.len() {
        true => Words::SumOfAll.message(),
        false => Words::SumOfRest.message().number("filled", sum.total - addends.left),
    };
    let rest = rest.number("left", addends.left).with("cells", board.names(&addends.cells));
    let about_zone =
        |code: Words| code.message().with("zone", zone_name(board, sum)).number("total", total);
    let reason = about_zone(code).number("caged", caged).nested("rest", rest);
    let step = Step::new(technique.rated(rating), reason).looking(about_zone(Words::LookZone), &[]);
    sum.zone.iter().fold(step, |step, &house| step.shading(board.geometry.cells(house)))
}

/// A run of lines goes by its ends, where there is only one grid to count them in.
fn zone_name(board: &Board, sum: &Sum) -> Arg {
    let first = &board.geometry.layout.houses()[sum.zone[0]];
    let is_run = sum.zone.len() > 2 && board.geometry.lattices.len() == 1;
    let code = match first.kind {
        HouseKind::Row if is_run => Words::ZoneRows,
        HouseKind::Column if is_run => Words::ZoneColumns,
        _ => return board.house_names(&sum.zone),
    };
    let message = code.message().number("first", first.index + 1);
    Arg::Message(message.number("last", first.index + sum.zone.len()))
}
