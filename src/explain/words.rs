//! The phrases that steps share. A technique's own sentences are listed in its file.

use super::board::Board;
use super::candidate::{Candidate, cells_of, digits_of, push_new};
use super::masks::HouseId;
use crate::grid::{Cell, DigitSet};
use crate::message::{Arg, Message};

crate::message::codes! {
    /// Messages about steps, proofs, hints and ratings, in `explain.json`.
    ExplainCode {
        LookDigitInHouse, LookDigit, LookCells, LookChain,
        StepWhy, StepWhyAfterRemovals, StepText,
        FactIs, FactIsNot, FactsEither, SoPlace, SoRemove, SoRemoveMany, CellsAreNot, Clauses,
        LineSuppose, LineSupposeInstead, LineSameCell, LineSameHouse, LineSameDigit, LineWhichever,
        LineLastDigit, LineOnlyDigit, LineLastPlace, LineOnlyPlace, LineNoDigit, LineNoPlace,
        LinePattern, LineClash, LineRefuted, LineRefutedInside, LineSoFar, LineEither, LineCases, LineRestsOn,
        HintMistake, HintManyMistakes, HintMistakesTogether, HintStruck, HintManyStruck,
        HintStruckTogether, HintFinished, HintUnsolvable, HintOutOfTime, HintStuck,
        HintStuckSeveral, HintRoute, HintProgress, StepsFound,
        CageWays, CageNoWay, CageManyWays,
        WalkSolved, WalkStuck, WalkSeveral, WalkOutOfTime,
        RatedExactly, RatedRoughly, RatedFull, RatedBeyond, RatedSeveral, RatedOutOfTime,
        LevelEasy, LevelMedium, LevelHard, LevelDiabolical,
    }
}

impl Board<'_> {
    pub fn name(&self, cell: Cell) -> Arg {
        Arg::cell(cell, self.geometry.layout.grid())
    }

    pub fn names(&self, cells: &[Cell]) -> Arg {
        Arg::List(cells.iter().map(|&cell| self.name(cell)).collect())
    }

    pub(super) fn house_name(&self, house: HouseId) -> Message {
        self.geometry.layout.houses()[house].name()
    }

    pub(super) fn house_names(&self, houses: &[HouseId]) -> Arg {
        Arg::List(houses.iter().map(|&house| Arg::Message(self.house_name(house))).collect())
    }

    /// The message with a `house`.
    pub(super) fn about_house(&self, code: impl Into<&'static str>, house: HouseId) -> Message {
        Message::new(code.into()).nested("house", self.house_name(house))
    }

    /// The message with a `cell` and a `digit`.
    pub(super) fn about(&self, code: impl Into<&'static str>, candidate: Candidate) -> Message {
        let message = Message::new(code.into()).with("cell", self.name(candidate.cell));
        message.digit("digit", candidate.digit)
    }

    /// The message with the `cells` and the `digits` of these candidates.
    pub(super) fn about_all(&self, code: impl Into<&'static str>, all: &[Candidate]) -> Message {
        let message = Message::new(code.into()).with("cells", self.names(&cells_of(all)));
        message.digits("digits", digits_of(all))
    }

    /// "r1c1 or r1c2 is 5".
    pub(super) fn say_one_of(&self, candidates: &[Candidate]) -> Message {
        self.say_clauses(candidates, ExplainCode::FactIs, ExplainCode::FactsEither)
    }

    /// "r1c1 and r1c2 are not 5".
    pub(super) fn say_none_of(&self, candidates: &[Candidate]) -> Message {
        self.say_clauses(candidates, ExplainCode::FactIsNot, ExplainCode::Clauses)
    }

    /// A clause for each set of digits, about the cells that have just those among `candidates`.
    pub(super) fn say_clauses(
        &self,
        candidates: &[Candidate],
        clause: ExplainCode,
        joiner: ExplainCode,
    ) -> Message {
        let digits_at = |cell: Cell| -> DigitSet {
            candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect()
        };
        let (mut cells, mut sets) = (cells_of(candidates), Vec::new());
        cells.iter().for_each(|&cell| push_new(&mut sets, digits_at(cell)));
        cells.sort_unstable();
        let say = |digits: DigitSet| {
            let cells: Vec<Cell> =
                cells.iter().copied().filter(|&c| digits_at(c) == digits).collect();
            clause.message().with("cells", self.names(&cells)).digits("digits", digits)
        };
        let join = |first, rest| joiner.message().nested("first", first).nested("rest", rest);
        sets.into_iter().map(say).reduce(join).expect("a claim is about some candidate")
    }
}
