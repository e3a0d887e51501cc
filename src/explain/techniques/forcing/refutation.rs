//! A trial that failed, cut down to the moves that its failure rests on, and written as a proof.

use super::trial::{Cause, Failure, Trial};
use crate::explain::clues::ClueId;
use crate::explain::kit::*;
use crate::explain::techniques::houses::confinement;

/// A move that is needed. The failure comes last, as the move after all others.
pub struct Line {
    index: usize,
    claim: Claim,
    /// The candidates that earlier moves must have ruled out, and those moves.
    premises: Vec<Candidate>,
    rests_on: Vec<usize>,
    /// The refutation of a digit that was tried on top.
    inner: Vec<Line>,
}

pub fn length(lines: &[Line]) -> usize {
    lines.iter().map(|line| 1 + length(&line.inner)).sum()
}

impl Trial<'_> {
    /// The lines, in order, of a trial that has failed.
    pub fn refutation(&self) -> Vec<Line> {
        self.lines_from(0, &mut vec![Vec::new(); self.moves.len()])
    }

    /// `needed` has, for each move, what later lines count on it to rule out.
    fn lines_from(&self, first: usize, needed: &mut Vec<Vec<Candidate>>) -> Vec<Line> {
        let (board, end) = (self.ground.board, self.moves.len());
        let mut lines = Vec::new();
        for index in (first..=end).rev() {
            if index != end && index != first && needed[index].is_empty() {
                continue;
            }
            let (claim, cause) = match (self.moves.get(index), self.failure) {
                (Some(made), _) => match made.placed {
                    Some(placed) => (Claim::OneOf(vec![placed]), made.cause.clone()),
                    None => (Claim::NoneOf(needed[index].clone()), made.cause.clone()),
                },
                (None, Some(Failure::Broken(clue))) => (Claim::Impossible, Cause::Clue(clue)),
                (None, Some(Failure::Emptied(choice))) => (Claim::Impossible, Cause::Last(choice)),
                (None, None) => unreachable!("only a trial that has failed is refuted"),
            };
            let gone = |choices: &[Choice]| -> Vec<Candidate> {
                let options = choices.iter().flat_map(|&choice| board.members(choice));
                options.filter(|it| usize::from(self.gone_by[it.slot()]) < index).collect()
            };
            let mut inner = Vec::new();
            let premises = match cause {
                Cause::Supposed => Vec::new(),
                Cause::Last(choice) => gone(&[choice]),
                Cause::Pattern(bases) => gone(&bases),
                Cause::Clue(id) => {
                    let all = gone(&cell_choices(&board.geometry.clues[id].cells));
                    self.fewest_premises(id, &claim, all, needed)
                }
                Cause::Refuted(trial) => {
                    let later = needed.split_off(index);
                    needed.resize(trial.moves.len(), Vec::new());
                    inner = trial.lines_from(index, needed);
                    needed.splice(index.., later);
                    Vec::new()
                }
            };
            let mut rests_on = Vec::new();
            for &premise in &premises {
                let by = usize::from(self.gone_by[premise.slot()]);
                push_new(&mut needed[by], premise);
                push_new(&mut rests_on, by);
            }
            lines.push(Line { index, claim, premises, rests_on, inner });
        }
        lines.reverse();
        lines
    }

    fn options_without(&self, id: ClueId, gone: &[Candidate]) -> Vec<DigitSet> {
        let board = self.ground.board;
        let clue = &board.geometry.clues[id];
        let mut options = clue.options(board);
        for it in gone {
            clue.place_of(it.cell)
                .into_iter()
                .for_each(|at| options[at] -= DigitSet::only(it.digit));
        }
        options
    }

    /// Does without each move that it can: first those that no other line needs, latest first.
    fn fewest_premises(
        &self,
        id: ClueId,
        claim: &Claim,
        mut premises: Vec<Candidate>,
        needed: &[Vec<Candidate>],
    ) -> Vec<Candidate> {
        let clue = &self.ground.board.geometry.clues[id];
        let holds = |gone: &[Candidate]| {
            let options = self.options_without(id, gone);
            let kept = clue.narrowed(&options);
            let left = |it: &Candidate| clue.place_of(it.cell).map(|at| kept[at]);
            kept[0].is_empty() && *claim == Claim::Impossible
                || match claim {
                    Claim::OneOf(placed) => {
                        left(&placed[0]) == Some(DigitSet::only(placed[0].digit))
                    }
                    Claim::NoneOf(all) => all.iter().all(|it| {
                        left(it).map_or_else(
                            || clue.rules_out(&options, *it),
                            |left| !left.contains(it.digit),
                        )
                    }),
                    Claim::Impossible => false,
                }
        };
        let by = |it: &Candidate| usize::from(self.gone_by[it.slot()]);
        let mut moves = Vec::new();
        premises.iter().for_each(|it| push_new(&mut moves, by(it)));
        moves.sort_by_cached_key(|&index| (needed[index].is_empty(), index));
        for index in moves.into_iter().rev() {
            let fewer: Vec<Candidate> =
                premises.iter().copied().filter(|it| by(it) != index).collect();
            if holds(&fewer) {
                premises = fewer;
            }
        }
        // What a placed digit does to its own cell is said at once, so that all stays.
        for at in (0..premises.len()).rev() {
            let premise = premises.remove(at);
            if self.moves[by(&premise)].placed.is_some_and(|it| it.cell == premise.cell)
                || !holds(&premises)
            {
                premises.insert(at, premise);
            }
        }
        premises
    }

    /// Adds the branch and the node that denies its supposition. `nodes` has those of earlier moves.
    pub fn write(&self, lines: &[Line], mut nodes: Vec<usize>, proof: &mut Proof) -> usize {
        let board = self.ground.board;
        nodes.resize(self.moves.len() + 1, 0);
        for Line { index, claim, premises, rests_on, inner } in lines {
            let rests_on: Vec<usize> = rests_on.iter().map(|&it| nodes[it]).collect();
            let cause = match (self.moves.get(*index), self.failure) {
                (Some(made), _) => made.cause.clone(),
                (None, Some(Failure::Emptied(choice))) => Cause::Last(choice),
                (None, Some(Failure::Broken(clue))) => Cause::Clue(clue),
                (None, None) => unreachable!("only a trial that has failed is written"),
            };
            nodes[*index] = match cause {
                Cause::Supposed => proof.suppose(claim.clone()),
                Cause::Last(choice) => {
                    proof.add(claim.clone(), Reason::LastOptions, &[choice], &rests_on)
                }
                Cause::Pattern(bases) => proof.add(
                    claim.clone(),
                    confinement::reason(board, &bases, premises),
                    &bases,
                    &rests_on,
                ),
                Cause::Clue(id) => {
                    let clue = &board.geometry.clues[id];
                    let words = clue.link(
                        board,
                        &self.options_without(id, premises),
                        *claim == Claim::Impossible,
                    );
                    let bases = cell_choices(&clue.cells_at(&clue.open(board)));
                    proof.add(claim.clone(), Reason::Clues(vec![id], words), &bases, &rests_on)
                }
                Cause::Refuted(trial) => trial.write(inner, nodes[..*index].to_vec(), proof),
            };
        }
        let supposed = lines[0].claim.candidates()[0];
        proof.refute(nodes[lines[0].index], nodes[self.moves.len()], Fact::off(supposed))
    }
}
