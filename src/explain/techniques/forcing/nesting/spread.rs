//! One candidate's effects, by rivals and last options alone, with the cause of each.

use super::bit_set::BitSet;
use super::network::Network;

/// The kinds of chain that may be nested, from the simplest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// One chain of links that hold before it starts.
    Chain,
    /// Several such chains, which between them rule out every option of a choice.
    Branches,
    /// Also links that appear on the way.
    Dynamic,
}

/// Why a candidate is false.
#[derive(Clone, Copy)]
pub enum Cause {
    Rival(u16),
    /// An index into the patterns of the consequences that the spread is part of.
    Pattern(u16),
    /// An index into their rounds of nested chains.
    Round(u16),
}

/// The candidates that are left, at some point under an assumption.
#[derive(Clone)]
pub struct State<const W: usize> {
    pub alive: BitSet<W>,
    pub on: BitSet<W>,
    /// By choice: how many of its options are alive.
    pub counts: Vec<u8>,
}

#[derive(Clone)]
pub struct Spread<const W: usize> {
    pub state: State<W>,
    /// The true candidates in the order found. The first is the assumption.
    pub truths: Vec<u16>,
    /// How many of them have ruled out their rivals.
    done: usize,
    /// By false candidate.
    pub causes: Vec<Cause>,
    /// By true candidate: the choice whose last option it was.
    pub forced_by: Vec<u16>,
    /// A choice with no option left, and the option that it lost last.
    pub emptied: Option<(usize, usize)>,
}

impl<const W: usize> State<W> {
    pub fn of(network: &Network<W>) -> Self {
        let counts = network.options.iter().map(|options| options.len() as u8).collect();
        Self { alive: network.all, on: BitSet::EMPTY, counts }
    }
}

impl<const W: usize> Spread<W> {
    pub fn new(network: &Network<W>) -> Self {
        let count = network.candidates.len();
        Self {
            state: State::of(network),
            truths: Vec::new(),
            done: 0,
            causes: vec![Cause::Rival(0); count],
            forced_by: vec![0; count],
            emptied: None,
        }
    }

    /// Starts again from `base`, and follows an assumption breadth first.
    pub fn assume(
        &mut self,
        network: &Network<W>,
        base: &State<W>,
        candidate: usize,
        reach: Reach,
    ) {
        (self.state.alive, self.state.on) = (base.alive, base.on | BitSet::only(candidate));
        self.state.counts.copy_from_slice(&base.counts);
        (self.done, self.emptied) = (0, None);
        self.truths.clear();
        self.truths.push(candidate as u16);
        let was_pair = |choice: usize| base.counts[choice] == 2;
        match reach {
            Reach::Chain => self.run(network, &|choice, _| was_pair(choice)),
            Reach::Branches => self.run(network, &|choice, left| left == 0 || was_pair(choice)),
            Reach::Dynamic => self.go_on(network),
        }
    }

    /// Follows whatever has become true since.
    pub fn go_on(&mut self, network: &Network<W>) {
        self.run(network, &|_, _| true);
    }

    pub fn rule_out(&mut self, network: &Network<W>, gone: BitSet<W>, cause: Cause) {
        self.remove(network, gone, cause, &|_, _| true);
    }

    /// `counts` says whether to act on a choice that has so many options left: one, or none.
    #[inline]
    fn run(&mut self, network: &Network<W>, counts: &impl Fn(usize, u8) -> bool) {
        while self.emptied.is_none()
            && let Some(&truth) = self.truths.get(self.done)
        {
            self.done += 1;
            let gone = network.rivals[usize::from(truth)] & self.state.alive;
            self.remove(network, gone, Cause::Rival(truth), counts);
        }
    }

    #[inline]
    fn remove(
        &mut self,
        network: &Network<W>,
        gone: BitSet<W>,
        cause: Cause,
        counts: &impl Fn(usize, u8) -> bool,
    ) {
        self.state.alive = self.state.alive - gone;
        for candidate in gone.iter() {
            self.causes[candidate] = cause;
            for choice in network.choices_of[candidate].iter().map(|&choice| usize::from(choice)) {
                let left = self.state.counts[choice] - 1;
                self.state.counts[choice] = left;
                if left > 1 || !counts(choice, left) {
                    continue;
                }
                if left == 0 {
                    self.emptied = self.emptied.or(Some((choice, candidate)));
                } else if let Some(last) = (network.options[choice] & self.state.alive).first()
                    && self.state.on.insert(last)
                {
                    self.forced_by[last] = choice as u16;
                    self.truths.push(last as u16);
                }
            }
        }
    }

    /// The candidates that must be false for this true one to be forced.
    pub fn forcers(&self, network: &Network<W>, truth: usize) -> BitSet<W> {
        match usize::from(self.truths[0]) == truth {
            true => BitSet::EMPTY,
            false => network.options[usize::from(self.forced_by[truth])] - BitSet::only(truth),
        }
    }
}
