//! Literals, and the record of which are true, since when, and why.

use super::groups::Groups;
use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lit(pub(super) u32);

impl Lit {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub(super) fn positive(variable: usize) -> Self {
        Self(variable as u32 * 2)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Lit {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where to find the false literals that forced a literal. It may itself be listed among them.
#[derive(Clone, Copy)]
pub enum Reason {
    Decision,
    /// Just this one.
    Lit(Lit),
    Clause(u32),
    Group(u32),
    /// An index into the trail's notes.
    Note(u32),
}

/// A literal that its reason forces, though it is false.
pub struct Conflict(pub Lit, pub Reason);

#[derive(Clone, Copy)]
pub struct Origin {
    pub level: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Trail {
    /// For each literal: 1 if it is true, -1 if it is false, or 0.
    values: Vec<i8>,
    pub groups: Groups,
    pub origins: Vec<Origin>,
    /// The true literals, oldest first.
    pub lits: Vec<Lit>,
    /// How many of them have been shown to the clauses.
    pub propagated: usize,
    /// How many of them have ruled out the other members of their groups.
    victors: usize,
    /// For each decision, how many literals and notes there were before it.
    decisions: Vec<(usize, usize)>,
    /// Reasons that are no stored clause, each as its length and then its literals.
    notes: Vec<Lit>,
    /// Elementary steps that the budget has yet to pay for.
    pub steps: usize,
}

impl Trail {
    pub fn add_variable(&mut self) -> Lit {
        self.values.extend([0, 0]);
        self.groups.add_variable();
        self.origins.push(Origin { level: 0, reason: Reason::Decision });
        Lit::positive(self.origins.len() - 1)
    }

    #[inline(always)]
    pub fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    #[inline(always)]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.value(lit) > 0
    }

    pub fn level(&self) -> usize {
        self.decisions.len()
    }

    pub fn level_of(&self, lit: Lit) -> usize {
        self.origins[lit.variable()].level as usize
    }

    /// How many literals were true at the end of `level`, which is not the last.
    pub fn end_of(&self, level: usize) -> usize {
        self.decisions[level].0
    }

    #[inline(always)]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.origins[lit.variable()] = Origin { level: self.decisions.len() as u32, reason };
        self.lits.push(lit);
        self.groups.strike(!lit);
    }

    #[inline(always)]
    pub fn imply(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.value(lit) {
            0 => self.assign(lit, reason),
            1.. => {}
            _ => return Err(Conflict(lit, reason)),
        }
        Ok(())
    }

    /// Rules out the other members of each new literal's groups.
    #[inline(always)]
    pub fn crown_victors(&mut self) -> Result<(), Conflict> {
        while let Some(&lit) = self.lits.get(self.victors) {
            self.victors += 1;
            self.rule_out_rivals(lit)?;
        }
        Ok(())
    }

    /// Makes true the last member of some group, and tells whether a group was waiting for that.
    #[inline(always)]
    pub fn force_last_member(&mut self) -> Result<bool, Conflict> {
        while let Some(group) = self.groups.narrowed.pop_front() {
            let last = self.groups.first_of(group, self.groups.alive(group).max(1));
            if !self.is_true(last) {
                return self.imply(last, Reason::Group(group)).map(|()| true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn rule_out_rivals(&mut self, lit: Lit) -> Result<(), Conflict> {
        let mut index = 0;
        while let Some(seat) = self.groups.seat(lit, index) {
            index += 1;
            let mut rivals = self.groups.alive(seat.group) & !(1 << seat.bit);
            while rivals != 0 {
                self.imply(!self.groups.first_of(seat.group, rivals), Reason::Lit(!lit))?;
                rivals &= rivals - 1;
            }
        }
        Ok(())
    }

    /// Opens a level. It stays empty if the literal is true already.
    pub fn decide(&mut self, lit: Lit) {
        self.decisions.push((self.lits.len(), self.notes.len()));
        if !self.is_true(lit) {
            self.assign(lit, Reason::Decision);
        }
    }

    /// Keeps a reason for as long as this level lasts.
    pub fn write_note(&mut self, lits: impl Iterator<Item = Lit>) -> Reason {
        let start = self.notes.len();
        self.notes.push(Lit(0));
        self.notes.extend(lits);
        self.notes[start] = Lit((self.notes.len() - start - 1) as u32);
        Reason::Note(start as u32)
    }

    pub fn note(&self, start: u32) -> &[Lit] {
        &self.notes[start as usize + 1..][..self.notes[start as usize].index()]
    }

    /// Takes back every level above `level`, and reports each literal that was true in them.
    pub fn undo_to(&mut self, level: usize, mut undone: impl FnMut(Lit)) {
        let (lits, notes) = self.decisions[level];
        for &lit in &self.lits[lits..] {
            self.values[lit.index()] = 0;
            self.values[(!lit).index()] = 0;
            self.groups.revive(!lit);
            undone(lit);
        }
        self.steps += 4 * (self.lits.len() - lits);
        self.groups.narrowed.clear();
        self.lits.truncate(lits);
        self.notes.truncate(notes);
        self.decisions.truncate(level);
        (self.propagated, self.victors) = (lits, lits);
    }
}
