//! Clauses with two watched literals.

use super::trail::{Conflict, Lit, Reason, Trail};

/// A clause's literals follow three words: their number, its glue, and when it was last used.
const HEADER: usize = 3;
const GLUE: usize = 1;
const USED: usize = 2;

/// Learnt clauses that tie no more levels together than this are kept for good.
const LASTING_GLUE: u32 = 2;

/// Clauses up to this glue outlive [`GRACE`] seasons without use; others, none.
const GOOD_GLUE: u32 = 6;
const GRACE: u32 = 3;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Lit,
    clause: u32,
}

/// In place of a clause's position: it has just the watched literal and the blocker.
const BINARY: u32 = u32::MAX;

#[derive(Default)]
pub struct Clauses {
    words: Vec<Lit>,
    /// For each literal, the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    /// How many times the clauses have been weeded.
    season: u32,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    /// Adds a clause that watches its first two literals, and returns it as a reason.
    /// Glue is the number of levels that a learnt clause ties together; others have 0.
    pub fn add(&mut self, lits: &[Lit], glue: u32) -> Reason {
        let clause = self.words.len() as u32;
        self.words.extend([lits.len() as u32, glue, self.season].map(Lit));
        self.words.extend(lits);
        let watched = if lits.len() == 2 { BINARY } else { clause };
        self.watches[lits[0].index()].push(Watch { blocker: lits[1], clause: watched });
        self.watches[lits[1].index()].push(Watch { blocker: lits[0], clause: watched });
        Reason::Clause(clause)
    }

    pub fn lits(&self, clause: u32) -> &[Lit] {
        &self.words[clause as usize + HEADER..][..self.words[clause as usize].index()]
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.words[clause as usize + USED] = Lit(self.season + 1);
    }

    /// Draws the consequences of a literal that has turned true.
    #[inline]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches[(!lit).index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[(!lit).index()]);
        let outcome = self.visit(!lit, &mut watches, trail);
        self.watches[(!lit).index()] = watches;
        outcome
    }

    #[inline]
    fn visit(
        &mut self,
        falsified: Lit,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        trail.steps += 2 + watches.len();
        let (mut read, mut kept, mut outcome) = (0, 0, Ok(()));
        let list = &mut watches[..];
        while read < list.len() {
            let watch = list[read];
            list[kept] = watch;
            read += 1;
            kept += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            let (forced, reason) = if watch.clause == BINARY {
                (watch.blocker, Reason::Lit(falsified))
            } else {
                trail.steps += 4;
                let start = watch.clause as usize;
                let length = self.words[start].index();
                let lits = &mut self.words[start + HEADER..][..length];
                let other = Lit(lits[0].0 ^ lits[1].0 ^ falsified.0);
                list[kept - 1].blocker = other;
                if trail.is_true(other) {
                    continue;
                }
                let spare = lits[2..].iter().position(|&lit| trail.value(lit) >= 0);
                if let Some(spare) = spare.map(|index| index + 2) {
                    let lit = lits[spare];
                    if trail.is_true(lit) {
                        list[kept - 1].blocker = lit;
                        continue;
                    }
                    (lits[0], lits[1], lits[spare]) = (other, lit, falsified);
                    self.watches[lit.index()].push(Watch { blocker: other, ..watch });
                    kept -= 1;
                    continue;
                }
                (other, Reason::Clause(watch.clause))
            };
            outcome = trail.imply(forced, reason);
            if outcome.is_err() {
                break;
            }
        }
        watches.drain(kept..read);
        outcome
    }

    /// Drops the less promising learnt clauses, and all that is settled for good.
    /// The trail must be fully propagated, with no decision.
    pub fn weed(&mut self, trail: &mut Trail) {
        let words = std::mem::take(&mut self.words);
        trail.steps += words.len();
        self.watches.iter_mut().for_each(Vec::clear);
        let mut rest = &words[..];
        let mut open = Vec::new();
        while let Some((header, after)) = rest.split_at_checked(HEADER) {
            let lits;
            (lits, rest) = after.split_at(header[0].index());
            let (glue, used) = (header[GLUE].0, header[USED].0);
            let idle = self.season + 1 - used;
            let wanted = glue <= LASTING_GLUE || idle == 0 || (glue <= GOOD_GLUE && idle <= GRACE);
            if wanted && !lits.iter().any(|&lit| trail.is_true(lit)) {
                open.clear();
                open.extend(lits.iter().filter(|&&lit| trail.value(lit) == 0));
                let start = self.words.len();
                self.add(&open, glue);
                self.words[start + USED] = Lit(used);
            }
        }
        self.season += 1;
    }
}
