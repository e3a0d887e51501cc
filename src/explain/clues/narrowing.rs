//! The ways to fill a clue's cells.

use super::Clue;
use super::known::KnownFillings;
use crate::explain::sums::Span;
use crate::grid::{Digit, DigitSet};
use rustc_hash::FxHashMap;
use shudu_engine::primitive::Paths;
use std::cell::{Cell, RefCell};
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

type Remembered<T> = RefCell<FxHashMap<Vec<DigitSet>, T>>;

/// Searches ask the same of a clue again and again, under suppositions that do not touch it.
#[derive(Default)]
pub struct Answers {
    narrowed: Remembered<Vec<DigitSet>>,
    ways: Remembered<Option<Rc<[Way]>>>,
    known: RefCell<KnownFillings>,
    room: RefCell<Room>,
    work: Cell<usize>,
}

/// What pruning works in, kept to spare its allocation.
#[derive(Default)]
struct Room {
    own: Vec<DigitSet>,
    spans: Vec<Span>,
    paths: Paths,
}

fn remembered<T: Clone>(answers: &Remembered<T>, key: &[DigitSet], find: impl FnOnce() -> T) -> T {
    if let Some(known) = answers.borrow().get(key) {
        return known.clone();
    }
    let (found, mut answers) = (find(), answers.borrow_mut());
    if answers.len() >= MOST_REMEMBERED {
        answers.clear();
    }
    answers.insert(key.to_vec(), found.clone());
    found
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
        self.pay(2 * options.len());
        remembered(&self.answers.narrowed, options, || {
            let (mut options, mut used) = (options.to_vec(), vec![DigitSet::EMPTY; options.len()]);
            self.pay(self.answers.known.borrow().add_within(&options, &mut used));
            if used == options || !self.prune(&mut options) {
                return used;
            }
            if !self.is_tried_out(&options) {
                return options;
            }
            for at in 0..options.len() {
                for digit in options[at].iter() {
                    if !used[at].contains(digit) && !self.fill(&options, at, digit, &mut used) {
                        options[at] -= DigitSet::only(digit);
                    }
                }
            }
            used
        })
    }

    /// Whether [`Self::narrowed`] would leave anything, which takes just one filling to show.
    pub fn is_possible(&self, mut options: Vec<DigitSet>) -> bool {
        if options.contains(&DigitSet::EMPTY) {
            return false;
        }
        self.pay(2 * options.len());
        self.is_known_possible(&options)
            || self.prune(&mut options)
                && (!self.is_tried_out(&options)
                    || self.finish(&options, &mut vec![DigitSet::EMPTY; options.len()]))
    }

    /// Whether a filling that was met before shows as much.
    pub(super) fn is_known_possible(&self, options: &[DigitSet]) -> bool {
        self.answers.known.borrow().has_within(options)
    }

    fn pay(&self, work: usize) {
        self.answers.work.update(|paid| paid + work);
    }

    /// Whether options that have been pruned are narrowed further, by trying their fillings.
    fn is_tried_out(&self, options: &[DigitSet]) -> bool {
        !self.is_exact_at_once() && options.iter().filter(|it| it.len() > 1).count() <= MOST_TRIED
    }

    /// Strikes each settled digit from the cells that see it, and then what each test rules out.
    fn prune(&self, options: &mut [DigitSet]) -> bool {
        let count = |options: &[DigitSet]| options.iter().map(|it| it.len()).sum::<usize>();
        let Room { own, spans, paths } = &mut *self.answers.room.borrow_mut();
        loop {
            let before = count(options);
            for (at, peers) in self.peers.iter().enumerate() {
                if options[at].len() == 1 {
                    peers.iter().for_each(|&peer| options[peer] -= options[at]);
                }
            }
            for test in &self.tests {
                own.clear();
                own.extend(test.at.iter().map(|&at| options[at]));
                self.pay(own.len() * if test.sum.is_some() { 3 } else { own.len() });
                match (&test.sum, test.condition) {
                    _ if own.contains(&DigitSet::EMPTY) => return false,
                    (Some(sum), _) if !sum.narrow(own, spans) => return false,
                    (None, Some(at)) => self.layout.conditions()[at].primitive.narrow(own, paths),
                    _ => {}
                }
                test.at.iter().zip(&*own).for_each(|(&at, &left)| options[at] &= left);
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

    /// Adds a filling with this digit in this place to `used`, and says whether there is one.
    fn fill(&self, options: &[DigitSet], at: usize, digit: Digit, used: &mut [DigitSet]) -> bool {
        self.with(options, at, digit).is_some_and(|options| self.finish(&options, used))
    }

    /// The same for any filling of options that have been pruned. Digits that none has used yet
    /// come first, so that one filling answers several questions.
    fn finish(&self, options: &[DigitSet], used: &mut [DigitSet]) -> bool {
        let Some(next) = options.iter().position(|own| own.len() > 1) else {
            self.answers.known.borrow_mut().keep(options, self.layout.size());
            add_to(used, options);
            return true;
        };
        let mut digits =
            (options[next] - used[next]).iter().chain((options[next] & used[next]).iter());
        digits.any(|digit| self.fill(options, next, digit, used))
    }

    /// The combinations for the cells at these places, in order, unless they are too many to list.
    pub fn ways(&self, options: &[DigitSet], places: &[usize]) -> Option<Rc<[Way]>> {
        let mut key = Vec::with_capacity(options.len() + places.len());
        key.extend(options);
        key.extend(places.iter().map(|&at| DigitSet::from_bits(at as u32)));
        remembered(&self.answers.ways, &key, || {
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
