//! Groups of literals of which exactly one is true, each with a bit for every member not yet false.
//!
//! A grid is little else, and a mask shows a group's last member or its live rivals at a glance,
//! where clauses would have to be searched.

use super::trail::Lit;
use std::collections::VecDeque;

pub const LARGEST_GROUP: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
pub struct Seat {
    pub group: u32,
    pub bit: u32,
}

#[derive(Default)]
pub struct Groups {
    members: Vec<Lit>,
    /// For each group, its range of `members`.
    ranges: Vec<(u32, u32)>,
    alive: Vec<u64>,
    /// For each literal, its groups.
    seats: Vec<Vec<Seat>>,
    /// Groups that have come down to one member, or none.
    pub narrowed: VecDeque<u32>,
}

impl Groups {
    pub fn add_variable(&mut self) {
        self.seats.extend([Vec::new(), Vec::new()]);
    }

    /// Takes two or more literals that have no value yet.
    pub fn add(&mut self, lits: &[Lit]) {
        let group = self.alive.len() as u32;
        for (bit, lit) in (0..).zip(lits) {
            self.seats[lit.index()].push(Seat { group, bit });
        }
        self.alive.push(u64::MAX >> (LARGEST_GROUP - lits.len()));
        self.ranges.push((self.members.len() as u32, (self.members.len() + lits.len()) as u32));
        self.members.extend(lits);
    }

    #[inline(always)]
    pub fn members(&self, group: u32) -> &[Lit] {
        let (start, end) = self.ranges[group as usize];
        &self.members[start as usize..end as usize]
    }

    #[inline(always)]
    pub fn alive(&self, group: u32) -> u64 {
        self.alive[group as usize]
    }

    /// The first of the members in a mask that is not empty.
    #[inline(always)]
    pub fn first_of(&self, group: u32, mask: u64) -> Lit {
        self.members[(self.ranges[group as usize].0 + mask.trailing_zeros()) as usize]
    }

    #[inline(always)]
    pub fn seat(&self, lit: Lit, index: usize) -> Option<Seat> {
        self.seats[lit.index()].get(index).copied()
    }

    #[inline(always)]
    pub fn strike(&mut self, lit: Lit) {
        for seat in &self.seats[lit.index()] {
            let alive = &mut self.alive[seat.group as usize];
            *alive ^= 1 << seat.bit;
            match *alive {
                // A conflict makes all that is waiting needless.
                0 => self.narrowed.push_front(seat.group),
                left if left & (left - 1) == 0 => self.narrowed.push_back(seat.group),
                _ => {}
            }
        }
    }

    #[inline(always)]
    pub fn revive(&mut self, lit: Lit) {
        for seat in &self.seats[lit.index()] {
            self.alive[seat.group as usize] |= 1 << seat.bit;
        }
    }
}
