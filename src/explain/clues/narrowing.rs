//! The ways to fill a clue's cells.

use super::Clue;
use crate::grid::{Digit, DigitSet};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// With no more undecided cells than this, a player can try the fillings out. With more, only each
/// primitive's own bounds are used.
const MOST_TRIED: usize = 5;

/// Listing a clue's combinations is given up after so many tries.
const MOST_TRIES: usize = 4000;

/// How many answers of each kind a clue remembers.
const MOST_REMEMBERED: usize = 1000;

/// A combination: the digits that some of a clue's cells hold, in whatever order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// In rising order, with any repeats.
    pub digits: Vec<Digit>,
    pub set: DigitSet,
    /// What each of the clue's cells may then hold.
    pub kept: Vec<DigitSet>,
}

type Remembered<T> = RefCell<BTreeMap<Vec<u32>, T>>;

/// Searches ask the same of a clue again and again, under suppositions that do not touch it.
#[derive(Default)]
pub struct Answers {
    narrowed: Remembered<Vec<DigitSet>>,
    ways: Remembered<Option<Rc<[Way]>>>,
    work: Cell<usize>,
}

fn remembered<T: Clone>(answers: &Remembered<T>, key: Vec<u32>, find: impl FnOnce() -> T) -> T {
    if let Some(known) = answers.borrow().get(&key) {
        return known.clone();
    }
    let (found, mut answers) = (find(), answers.borrow_mut());
    if answers.len() >= MOST_REMEMBERED {
        answers.clear();
    }
    answers.insert(key, found.clone());
    found
}

fn masks(options: &[DigitSet]) -> Vec<u32> {
    options.iter().map(|digits| digits.bits()).collect()
}

fn add_to(all: &mut [DigitSet], more: &[DigitSet]) {
    all.iter_mut().zip(more).for_each(|(all, &more)| *all |= more);
}

impl Clue<'_> {
    /// The work done since this was last asked, for a search to pay for.
    pub fn take_work(&self) -> usize {
        self.answers.work.take()
    }

    fn is_exact_at_once(&self) -> bool {
        self.sum().is_some_and(|sum| sum.is_exact()) || self.cells.len() == 1
    }

    /// The options that some filling has. All are empty if there is no filling.
    pub fn narrowed(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        self.answers.work.update(|work| work + 2 * options.len());
        remembered(&self.answers.narrowed, masks(options), || {
            let (mut options, mut used) = (options.to_vec(), vec![DigitSet::EMPTY; options.len()]);
            if !self.prune(&mut options) {
                return used;
            }
            if self.is_exact_at_once()
                || options.iter().filter(|it| it.len() > 1).count() > MOST_TRIED
            {
                return options;
            }
            for at in 0..options.len() {
                for digit in options[at].iter() {
                    if !used[at].contains(digit) {
                        let filling = self.filling(&options, at, digit, &used).unwrap_or_default();
                        add_to(&mut used, &filling);
                    }
                }
            }
            used
        })
    }

    pub fn is_possible(&self, options: Vec<DigitSet>) -> bool {
        !options.contains(&DigitSet::EMPTY) && !self.narrowed(&options)[0].is_empty()
    }

    /// Strikes each settled digit from the cells that see it, and then what each test rules out.
    fn prune(&self, options: &mut [DigitSet]) -> bool {
        let count = |options: &[DigitSet]| options.iter().map(|it| it.len()).sum::<usize>();
        let mut own = Vec::new();
        loop {
            let before = count(options);
            for (at, peers) in self.peers.iter().enumerate() {
                if options[at].len() == 1 {
                    peers.iter().for_each(|&peer| options[peer] -= options[at]);
                }
            }
            for test in &self.tests {
                own.splice(.., test.at.iter().map(|&at| options[at]));
                let is_sum = test.sum.is_some();
                self.answers
                    .work
                    .update(|work| work + own.len() * if is_sum { 3 } else { own.len() });
                match (&test.sum, test.condition) {
                    _ if own.contains(&DigitSet::EMPTY) => return false,
                    (Some(sum), _) if !sum.narrow(&mut own) => return false,
                    (None, Some(index)) => self.layout.conditions()[index].narrow(&mut own),
                    _ => {}
                }
                test.at.iter().zip(&own).for_each(|(&at, &left)| options[at] &= left);
            }
            if options.contains(&DigitSet::EMPTY)
                || count(options) == before
                || self.is_exact_at_once()
            {
                return !options.contains(&DigitSet::EMPTY);
            }
        }
    }

    fn with(&self, options: &[DigitSet], at: usize, digit: Digit) -> Option<Vec<DigitSet>> {
        let mut options = options.to_vec();
        options[at] = DigitSet::only(digit);
        self.prune(&mut options).then_some(options)
    }

    /// A filling with this digit in this place. Digits that none has used yet come first, so that
    /// one filling answers several questions.
    fn filling(
        &self,
        options: &[DigitSet],
        at: usize,
        digit: Digit,
        used: &[DigitSet],
    ) -> Option<Vec<DigitSet>> {
        let options = self.with(options, at, digit)?;
        let Some(next) = options.iter().position(|own| own.len() > 1) else { return Some(options) };
        let mut digits =
            (options[next] - used[next]).iter().chain((options[next] & used[next]).iter());
        digits.find_map(|digit| self.filling(&options, next, digit, used))
    }

    /// The combinations for the cells at these places, in order, unless they are too many to list.
    pub fn ways(&self, options: &[DigitSet], places: &[usize]) -> Option<Rc<[Way]>> {
        let key = masks(options).into_iter().chain(places.iter().map(|&at| at as u32)).collect();
        remembered(&self.answers.ways, key, || {
            let options = self.narrowed(options);
            let mut listing = Listing { clue: self, places, tries: 0, ways: Vec::new() };
            if self.layout.all_differ(&self.cells_at(places)) {
                let pool = places.iter().fold(DigitSet::EMPTY, |pool, &at| pool | options[at]);
                listing.by_sets(&options, DigitSet::EMPTY, pool)?;
            } else if !options[0].is_empty() {
                listing.by_fillings(&options, 0)?;
                listing.ways.sort_by(|one, other| one.digits.cmp(&other.digits));
            }
            Some(listing.ways.into())
        })
    }
}

struct Listing<'a> {
    clue: &'a Clue<'a>,
    places: &'a [usize],
    tries: usize,
    ways: Vec<Way>,
}

impl Listing<'_> {
    fn try_one(&mut self) -> Option<()> {
        self.tries += 1;
        (self.tries <= MOST_TRIES).then_some(())
    }

    /// Cells that all differ hold a set just when they keep to as many digits as they are.
    fn by_sets(&mut self, options: &[DigitSet], set: DigitSet, pool: DigitSet) -> Option<()> {
        let wanted = self.places.len() - set.len();
        if pool.len() < wanted || !self.may_add_up(options, set, pool) {
            return Some(());
        }
        self.try_one()?;
        if let Some(digit) = pool.lowest().filter(|_| wanted > 0).map(DigitSet::only) {
            self.by_sets(options, set | digit, pool - digit)?;
            return self.by_sets(options, set, pool - digit);
        }
        let mut kept = options.to_vec();
        self.places.iter().for_each(|&at| kept[at] &= set);
        if !kept.contains(&DigitSet::EMPTY) {
            kept = self.clue.narrowed(&kept);
            let way = Way { digits: set.iter().collect(), set, kept };
            self.ways.extend((!way.kept[0].is_empty()).then_some(way));
        }
        Some(())
    }

    /// A short cut for plain sums, most of whose sets have quite the wrong total.
    fn may_add_up(&self, options: &[DigitSet], set: DigitSet, pool: DigitSet) -> bool {
        let Some(sum) = self.clue.sum().filter(|sum| sum.is_plain()) else { return true };
        let wanted = self.places.len() - set.len();
        let rest = |end: fn(DigitSet) -> Option<Digit>| -> i32 {
            let others = (0..options.len()).filter(|at| !self.places.contains(at));
            others.filter_map(|at| end(options[at])).chain(set.iter()).map(i32::from).sum()
        };
        let least = rest(DigitSet::lowest) + pool.iter().take(wanted).map(i32::from).sum::<i32>();
        let most = pool.iter().skip(pool.len() - wanted).map(i32::from).sum::<i32>();
        (least..=most + rest(DigitSet::highest)).contains(&sum.total)
    }

    fn by_fillings(&mut self, options: &[DigitSet], depth: usize) -> Option<()> {
        if let Some(&at) = self.places.get(depth) {
            for digit in options[at].iter() {
                self.try_one()?;
                if let Some(next) = self.clue.with(options, at, digit) {
                    self.by_fillings(&next, depth + 1)?;
                }
            }
            return Some(());
        }
        let mut digits: Vec<Digit> =
            self.places.iter().filter_map(|&at| options[at].single()).collect();
        digits.sort_unstable();
        match self.ways.iter_mut().find(|way| way.digits == digits) {
            Some(way) => add_to(&mut way.kept, options),
            None => self.ways.push(Way {
                set: digits.iter().copied().collect(),
                digits,
                kept: options.to_vec(),
            }),
        }
        Some(())
    }
}
