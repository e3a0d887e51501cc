//! The consequences of an assumption as a branch of a proof.

use super::bit_set::BitSet;
use super::consequences::Consequences;
use super::spread::{Cause, Spread};
use crate::explain::kit::*;
use crate::explain::techniques::houses::confinement;

/// By candidate: the nodes that say, in one branch, that it is false, and true.
struct Written {
    is_nested: bool,
    off: Vec<Option<usize>>,
    on: Vec<Option<usize>>,
}

impl<const W: usize> Consequences<'_, W> {
    /// Adds the branch in which the assumption proves impossible, and the node that denies it.
    pub fn write_refutation(&mut self, proof: &mut Proof) -> usize {
        self.refute(self.blank(false), proof)
    }

    /// Adds the branch in which the assumption rules a candidate out, and returns its last node.
    pub fn write_case(&mut self, candidate: usize, proof: &mut Proof) -> usize {
        let mut written = self.blank(false);
        self.suppose(&mut written, proof);
        let end = self.write_off(candidate, &mut written, proof);
        proof.end_branch();
        end
    }

    /// The choice that the assumption leaves no option, if it does.
    pub fn emptied(&self) -> Option<Choice> {
        self.spread.emptied.map(|(choice, _)| self.network.choices[choice])
    }

    fn blank(&self, is_nested: bool) -> Written {
        let none = vec![None; self.network.candidates.len()];
        Written { is_nested, off: none.clone(), on: none }
    }

    fn spread_of(&self, written: &Written) -> &Spread<W> {
        if written.is_nested { &self.inner } else { &self.spread }
    }

    fn suppose(&self, written: &mut Written, proof: &mut Proof) -> (usize, Candidate) {
        let assumption = usize::from(self.spread_of(written).truths[0]);
        let candidate = self.network.candidates[assumption];
        (*written.on[assumption].insert(proof.suppose(Fact::on(candidate))), candidate)
    }

    fn refute(&mut self, mut written: Written, proof: &mut Proof) -> usize {
        let (supposed, candidate) = self.suppose(&mut written, proof);
        let (choice, _) = self.spread_of(&written).emptied.expect("the assumption is impossible");
        let denials = self.write_all(self.network.options[choice], &mut written, proof);
        let bases = [self.network.choices[choice]];
        let impossible = proof.add(Claim::Impossible, Reason::LastOptions, &bases, &denials);
        proof.refute(supposed, impossible, Fact::off(candidate))
    }

    fn write_all(
        &mut self,
        gone: BitSet<W>,
        written: &mut Written,
        proof: &mut Proof,
    ) -> Vec<usize> {
        gone.iter().map(|candidate| self.write_off(candidate, written, proof)).collect()
    }

    fn write_off(&mut self, candidate: usize, written: &mut Written, proof: &mut Proof) -> usize {
        if let Some(node) = written.off[candidate] {
            return node;
        }
        let network = self.network;
        let fact = Fact::off(network.candidates[candidate]);
        let node = match self.spread_of(written).causes[candidate] {
            Cause::Rival(truth) => {
                let rival = self.write_on(truth.into(), written, proof);
                proof.add(fact, Reason::Rivals, &[], &[rival])
            }
            Cause::Pattern(index) => {
                let premises = self.patterns[usize::from(index)].premises;
                let denials = self.write_all(premises, written, proof);
                let gone: Vec<Candidate> =
                    premises.iter().map(|gone| network.candidates[gone]).collect();
                let pattern = &self.patterns[usize::from(index)];
                let reason = confinement::reason(network.board, &pattern.bases, &gone);
                proof.add(fact, reason, &pattern.bases, &denials)
            }
            Cause::Round(round) => {
                let mut nested = self.blank(true);
                for premise in self.follow_nested(candidate, round).premises.iter() {
                    nested.off[premise] = Some(self.write_off(premise, written, proof));
                }
                // Its premises may have had nested chains of their own to follow.
                self.follow_nested(candidate, round);
                self.refute(nested, proof)
            }
        };
        *written.off[candidate].insert(node)
    }

    fn write_on(&mut self, truth: usize, written: &mut Written, proof: &mut Proof) -> usize {
        if let Some(node) = written.on[truth] {
            return node;
        }
        let (network, spread) = (self.network, self.spread_of(written));
        let bases = [network.choices[usize::from(spread.forced_by[truth])]];
        let denials = self.write_all(spread.forcers(network, truth), written, proof);
        let node =
            proof.add(Fact::on(network.candidates[truth]), Reason::LastOptions, &bases, &denials);
        *written.on[truth].insert(node)
    }
}
