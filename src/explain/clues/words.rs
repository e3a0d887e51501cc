//! How a clue is named, and how what it asks is said.

use super::{Clue, ClueId, Kind, Way};
use crate::explain::board::Board;
use crate::explain::masks::HouseId;
use crate::explain::sums::{Leftover, Source, Sum, house_total};
use crate::grid::{Cell, DigitSet};
use crate::layout::Primitive;
use crate::message::{Arg, Message};
use crate::puzzle::HouseKind;

crate::message::codes! {
    /// Messages about cages and other clues, in `explain.json`.
    ClueCode {
        Then, Also, Plus, OrElse, DigitRange, ZoneRows, ZoneColumns, ZoneBoxes, LookClue, LookClues, LookZone,
        NameCage, NameRun, NameTwo, NameInnies, NameOuties, NameDifference, NamePart,
        CageAlone, CageLast, CagePair, CageTotal, CageRest, CageMakes, CageHas, CageIs, CageRestIs,
        SumRest, RunRises, AllAlong, AlsoFor, TakenTogether,
        ZoneInnies, ZoneOuties, ZoneSplit, ZoneDifference, ZoneCompared, SumsJoined, Leaves, LeavesOfRest,
        SumIs, SumEqual, SumMore, SumCountingFilled,
        WaysAre, WaysOfRest, WaysCrossed, WaysSince, WaysLeft, WaysApart, WaysFitted,
        OnlyPlace, OnlyFit, OnlyOpen, MustHave, MustHaveInHouse,
        GivenHere, GivenLeft, GivenFilled, GivenBlocker, GivenNowhere, GivenIs, GivenOnly, GivenNot,
        NeverDigits, NeverWith, SameForAll, RoomOnRun, AtLeast, AtMost, Bounded,
        SoNoOther, LinkWhichever, LinkByClue, LinkSince, LinkBroken, LinkBrokenSince,
        LeastAndMost, FittingPairs, ImpossibleDigits, WholeLine, TwinCells, SingleCage, PossibleSets,
    }
}
use ClueCode::*;

impl Message {
    /// This sentence, and another after it.
    pub(in crate::explain) fn then(self, next: Self) -> Self {
        Then.message().nested("first", self).nested("next", next)
    }
}

fn joined(code: ClueCode, items: impl Iterator<Item = Arg>) -> Arg {
    let join = |first, rest| Arg::Message(code.message().with("first", first).with("rest", rest));
    items.reduce(join).unwrap_or(Arg::Number(0))
}

/// Statements that all hold. A list's "and" would be lost among those within them.
pub fn all_of(facts: Vec<Message>) -> Arg {
    joined(Also, facts.into_iter().map(Arg::Message))
}

/// "2 to 7" for a long run, and otherwise the list.
pub fn briefly(digits: DigitSet) -> Arg {
    match (digits.lowest(), digits.highest()) {
        (Some(low), Some(high))
            if digits.len() > 3 && high.index() - low.index() < digits.len() =>
        {
            Arg::Message(DigitRange.message().digit("low", low).digit("high", high))
        }
        _ => Arg::List(digits.iter().map(|digit| Arg::Digit { digit }).collect()),
    }
}

impl Board<'_> {
    /// A run of lines goes by its ends, where there is only one grid to count them in.
    pub(in crate::explain) fn zone_name(&self, zone: &[HouseId]) -> Arg {
        let houses = self.geometry.layout.houses();
        let first = &houses[zone[0]];
        let is_run = zone.len() > 1 && self.geometry.lattices.len() == 1;
        let code = match first.kind {
            HouseKind::Row if is_run => ZoneRows,
            HouseKind::Column if is_run => ZoneColumns,
            HouseKind::Box if is_run => {
                let number = |&house: &HouseId| Arg::Number(houses[house].index as u32 + 1);
                return Arg::Message(
                    ZoneBoxes
                        .message()
                        .with("numbers", Arg::List(zone.iter().map(number).collect())),
                );
            }
            _ => return self.house_names(zone),
        };
        let message =
            code.message().number("first", first.index + 1).number("others", zone.len() - 1);
        Arg::Message(message.number("last", first.index + zone.len()))
    }

    /// The end of a chain whose two ends reach their target through these clues, if through any.
    pub(in crate::explain) fn whichever(&self, clues: &[ClueId]) -> Option<Message> {
        let rules = clues.iter().map(|&id| self.geometry.clues[id].statement(self));
        Some(LinkWhichever.message().nested("rule", rules.reduce(Message::then)?))
    }

    /// The message with a `zone` and the `total` of its digits.
    pub(in crate::explain) fn about_zone(
        &self,
        code: impl Into<&'static str>,
        zone: &[HouseId],
    ) -> Message {
        let total = zone.len() * house_total(self.size()) as usize;
        Message::new(code.into()).with("zone", self.zone_name(zone)).number("total", total)
    }
}

impl Clue<'_> {
    /// Whether the order of its digits does not matter, so that a solver lists combinations.
    pub fn has_combinations(&self) -> bool {
        let is_set = self
            .first_condition()
            .is_some_and(|it| matches!(it.primitive, Primitive::Combination(_)));
        self.is_cage() || self.sum().is_some_and(Sum::is_plain) || (is_set && self.is_given())
    }

    /// "1, 2 and 3"; "1+4 or 2+3"; "1 and 3, or 2 and 6".
    pub fn say_ways(&self, ways: &[&Way]) -> Arg {
        let digits =
            |way: &Way| way.digits.iter().map(|&digit| Arg::Digit { digit }).collect::<Vec<_>>();
        match ways {
            [_, _, ..] if self.sum().is_some() || ways[0].digits.len() == 1 => {
                Arg::List(ways.iter().map(|way| joined(Plus, digits(way).into_iter())).collect())
            }
            // The outer list keeps a sentence's "or" from getting between one combination's digits.
            _ => Arg::List(vec![joined(OrElse, ways.iter().map(|way| Arg::List(digits(way))))]),
        }
    }

    /// The message with a cage's `label`, and the `cell` that it is printed in.
    pub(super) fn about_cage(&self, code: ClueCode, board: &Board) -> Message {
        code.message().with("label", self.label()).with("cell", board.name(self.first_cell()))
    }

    /// What is printed in a cage's corner.
    pub fn label(&self) -> Arg {
        self.first_condition().and_then(|it| it.origin.cage.clone()).unwrap_or(Arg::Number(0))
    }

    pub fn first_cell(&self) -> Cell {
        self.cells.iter().copied().min().unwrap_or_default()
    }

    /// A phrase such as "the 12 cage at r1c1".
    pub fn name(&self, board: &Board) -> Message {
        let conditions = self.layout.conditions();
        let mut phrases: Vec<&Message> =
            self.conditions().map(|it| &conditions[it].origin.clue).collect();
        phrases.dedup();
        match (&self.kind, &phrases[..]) {
            (Kind::Cage, _) => self.about_cage(NameCage, board),
            (_, &[phrase]) => phrase.clone(),
            (Kind::Rising, _) => {
                let cells = self.rising_order();
                NameRun
                    .message()
                    .with("first", board.name(cells[0]))
                    .with("last", board.name(cells[cells.len() - 1]))
            }
            (_, &[first, .., last]) => {
                NameTwo.message().nested("first", first.clone()).nested("last", last.clone())
            }
            _ => {
                let zone = self.leftover().map_or(&[][..], |it| &it.zone);
                if zone.is_empty() || !self.has_combinations() {
                    return NameDifference
                        .message()
                        .with("cells", board.names(&self.cells_at(&self.open(board))));
                }
                let is_inside =
                    self.layout.houses_of(self.cells[0]).iter().any(|it| zone.contains(it));
                board
                    .about_zone(if is_inside { NameInnies } else { NameOuties }, zone)
                    .number("left", self.left(board) as usize)
            }
        }
    }

    /// The same for some of its empty cells.
    pub fn name_of_part(&self, board: &Board, cells: &[Cell]) -> Message {
        let named =
            if self.leftover().is_some() { self.open_count(board) } else { self.cells.len() };
        match cells.len() == named {
            true => self.name(board),
            false => NamePart.message().nested("clue", self.name(board)),
        }
    }

    /// Where to look for it, and the cells to shade.
    pub fn look(&self, board: &Board) -> (Message, Vec<Cell>) {
        let Some(Leftover { zone, taken, .. }) = self.leftover() else {
            return (LookClue.message().nested("clue", self.name(board)), self.cells.clone());
        };
        let houses = zone.iter().flat_map(|&house| board.geometry.cells(house));
        let sums = taken.iter().flat_map(|&(index, _)| &self.layout.conditions()[index].cells);
        match zone.is_empty() {
            true => (LookClues.message(), sums.copied().collect()),
            false => (board.about_zone(LookZone, zone), houses.copied().collect()),
        }
    }

    /// What its empty cells must make, if it is a sum.
    fn left(&self, board: &Board) -> i32 {
        self.sum().map_or(0, |sum| {
            let filled = self.cells.iter().zip(&sum.weights);
            sum.total
                - filled
                    .map(|(&cell, weight)| i32::from(board.digits()[cell]) * weight)
                    .sum::<i32>()
        })
    }

    /// Whether [`Self::statement`] takes the digits in its cells into account.
    pub(super) fn states_digits(&self) -> bool {
        self.leftover().is_some()
            || self.is_cage()
            || (self.sum().is_some_and(Sum::is_plain) && self.cells.len() > 2)
    }

    /// What it asks of its empty cells, in whole sentences.
    pub fn statement(&self, board: &Board) -> Message {
        let (open, left) = (self.cells_at(&self.open(board)), self.left(board));
        let with_rest = |message: Message| {
            let filled = self.sum().map_or(0, |sum| sum.total - left).unsigned_abs() as usize;
            let left = left.unsigned_abs() as usize;
            let message =
                message.number("left", left).number("filled", filled).number("both", left + filled);
            message.number("count", open.len()).with("cells", board.names(&open))
        };
        let reason = |index: usize| self.layout.conditions()[index].reason(self.layout.grid());
        let is_empty = open.len() == self.cells.len();
        let rule = match &self.kind {
            Kind::Cage => {
                let code = match (self.sum(), open.len()) {
                    _ if self.cells.len() == 1 => CageAlone,
                    (None, _) if is_empty => CageMakes,
                    (None, _) => CageHas,
                    (_, 1) => CageLast,
                    _ if !is_empty => CageRest,
                    (_, 2) => CagePair,
                    _ => CageTotal,
                };
                let held =
                    self.cells.iter().map(|&cell| board.digits()[cell]).filter(|it| !it.is_blank());
                let held = Arg::List(held.map(|digit| Arg::Digit { digit }).collect());
                return with_rest(self.about_cage(code, board)).with("held", held);
            }
            Kind::Rising => {
                return RunRises.message().with("cells", board.names(&self.rising_order()));
            }
            Kind::Leftover(leftover) => match self.zone_sentence(leftover, board) {
                (zone, true) => {
                    return zone
                        .then(with_rest(if is_empty { Leaves } else { LeavesOfRest }.message()));
                }
                (zone, false) => return zone.nested("sum", self.equation(board)),
            },
            _ => self.conditions().next().map_or(LookClues.message(), reason),
        };
        match self.kind {
            Kind::Whole => rule.then(AllAlong.message().nested("clue", self.name(board))),
            Kind::Together => {
                let last = self.conditions().last().unwrap_or_default();
                let mut other = reason(last);
                if (other.code, other.arg("value")) == (rule.code, rule.arg("value")) {
                    other = AlsoFor
                        .message()
                        .with("cells", board.names(&self.layout.conditions()[last].cells));
                }
                rule.then(other).then(TakenTogether.message())
            }
            _ if self.states_digits() && !is_empty => rule.then(with_rest(SumRest.message())),
            _ => rule,
        }
    }

    /// Where a leftover comes from, and whether that comes to a plain difference of two numbers.
    fn zone_sentence(
        &self,
        Leftover { source, zone, taken }: &Leftover,
        board: &Board,
    ) -> (Message, bool) {
        let conditions = || taken.iter().map(|&(index, _)| &self.layout.conditions()[index]);
        if zone.is_empty() {
            let clues = conditions().map(|it| Arg::Message(it.origin.clue.clone()));
            return (SumsJoined.message().with("clues", Arg::List(clues.collect())), false);
        }
        let caged: i32 =
            conditions().filter_map(|it| Sum::of(self.layout, it)).map(|sum| sum.total).sum();
        let code = match source {
            _ if conditions().any(|it| it.origin.cage.is_none()) => ZoneCompared,
            Source::Innies => ZoneInnies,
            Source::Outies => ZoneOuties,
            Source::Split => ZoneSplit,
            _ => ZoneDifference,
        };
        let message = board.about_zone(code, zone).number("caged", caged as usize);
        (message.number("count", taken.len()), [ZoneInnies, ZoneOuties, ZoneSplit].contains(&code))
    }

    /// "r1c1 + r1c2 is 4 more than r4c1".
    fn equation(&self, board: &Board) -> Message {
        let (open, left) = (self.open(board), self.left(board));
        let weights = self.sum().map_or(&[][..], |sum| &sum.weights);
        let side = |sign: i32| -> Vec<Arg> {
            let times = |&at: &usize| {
                vec![board.name(self.cells[at]); (weights[at] * sign).max(0) as usize]
            };
            open.iter().flat_map(times).collect()
        };
        let sign = if left < 0 { -1 } else { 1 };
        let code = match left {
            _ if side(-sign).is_empty() => SumIs,
            0 => SumEqual,
            _ => SumMore,
        };
        let [more, less] = [sign, -sign].map(|sign| joined(Plus, side(sign).into_iter()));
        let equation = code
            .message()
            .with("more", more)
            .with("less", less)
            .number("left", left.unsigned_abs() as usize);
        if open.len() == self.cells.len() {
            equation
        } else {
            SumCountingFilled.message().nested("sum", equation)
        }
    }
}
