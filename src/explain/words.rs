//! The phrases that steps share.

use super::geometry::HouseId;
use super::step::push_new;
use super::{Board, Candidate, Step};
use crate::message::{Arg, Message};
use crate::puzzle::{Cell, DigitSet};

crate::message::codes! {
    /// Messages about steps, hints and ratings, in `explain.json`.
    ExplainCode {
        LookLastDigit, LookHiddenSingle, LookNakedSingle, LookDigitInHouse, LookDigit, LookHouse,
        LookCells, LookChain, LookCage, LookZone,
        WhyLastDigit, WhyHiddenSingle, WhyNakedSingle, WhyLocked, WhyDirectLocked, WhyCommonPeer,
        WhyNakedSubset, WhyHiddenSubset, WhyDirectHidden, WhyFish, WhyStrongLinks,
        WhyXyWing, WhyXyzWing, WhyWing, WhyWingRing, WhyExclusion,
        WhyUniqueLoop, WhyGrave, EscapeCell, EscapeDigit, EscapePair, EscapeSubset,
        WhyChain, WhyCycle, WhyContradiction, WhyEitherWay, WhyCellChains, WhyHouseChains,
        WhyCageRemainder, WhyCageOnly, WhyCageNever, WhyCageCandidates, WhyCagePointing,
        WhyInnies, WhyOuties, SumOfAll, SumOfRest, ZoneRows, ZoneColumns,
        StepWhy, StepWhyAfterRemovals, StepText, StepTextWithChains,
        FactIs, FactIsNot, SoPlace, SoRemove, SoRemoveMany, CellsAreNot, Clauses,
        HintMistake, HintManyMistakes, HintMistakesTogether, HintFinished, HintUnsolvable, HintOutOfTime,
        HintStuck, HintStuckSeveral,
        WalkSolved, WalkStuck, WalkSeveral, WalkOutOfTime,
        GradeRated, GradeEstimated, GradeFull, GradeBeyond, GradeSeveral, GradeOutOfTime,
        LevelEasy, LevelMedium, LevelHard, LevelDiabolical,
    }
}

impl Board<'_> {
    pub(super) fn house_name(&self, house: HouseId) -> Message {
        self.geometry.layout.houses()[house].name()
    }

    pub(super) fn house_names(&self, houses: &[HouseId]) -> Arg {
        Arg::List(houses.iter().map(|&house| Arg::Message(self.house_name(house))).collect())
    }

    /// The message with a `house`.
    pub(super) fn about_house(&self, code: ExplainCode, house: HouseId) -> Message {
        code.message().nested("house", self.house_name(house))
    }

    /// The message with a `cell` and a `digit`.
    pub(super) fn about(&self, code: ExplainCode, candidate: Candidate) -> Message {
        code.message().cell("cell", candidate.cell, self.size()).digit("digit", candidate.digit)
    }
}

impl Step {
    /// What the step does, as a sentence. It counts the removals instead of listing them if
    /// that would take more than `most_cells` cells' names.
    pub fn conclusion(&self, board: &Board, most_cells: usize) -> Message {
        if let Some(&placed) = self.place.first() {
            return board.about(ExplainCode::SoPlace, placed);
        }
        let groups = self.removals_by_digits(board);
        let is_short = groups.iter().map(|(_, cells)| cells.len()).sum::<usize>() <= most_cells;
        let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            ExplainCode::CellsAreNot.message().digits("digits", *digits).cells(
                "cells",
                cells,
                board.size(),
            )
        };
        let join = |first, rest| {
            ExplainCode::Clauses.message().nested("first", first).nested("rest", rest)
        };
        match groups.iter().map(clause).reduce(join).filter(|_| is_short) {
            Some(claim) => ExplainCode::SoRemove.message().nested("claim", claim),
            None => ExplainCode::SoRemoveMany.message().number("count", self.remove.len()),
        }
    }

    /// The cells that lose candidates, grouped by the digits that they lose.
    fn removals_by_digits(&self, board: &Board) -> Vec<(DigitSet, Vec<Cell>)> {
        let mut lost = vec![DigitSet::EMPTY; board.cells().len()];
        self.remove.iter().for_each(|gone| lost[gone.cell] |= DigitSet::only(gone.digit));
        let mut sets = Vec::new();
        self.remove.iter().for_each(|gone| push_new(&mut sets, lost[gone.cell]));
        let losing = |set| (set, board.cells().filter(|&cell| lost[cell] == set).collect());
        sets.into_iter().map(losing).collect()
    }
}
