//! A technique that a puzzle is to need.

use crate::explain::{
    Board, Geometry, Level, Method, Needs, Rating, Reasoner, Step, Technique, Wanted, methods,
};
use crate::grid::{Digit, DigitSet};
use crate::solve::Budget;

/// In a 9×9 grid, these are nearly always another technique too, which comes first. Each may be
/// taken in place of a step with the same effect that is rated at least so many tenths.
const SECOND_NAMES: [(&str, u8); 8] = [
    ("direct_claiming", 17),
    ("empty_rectangle", 42),
    ("finned_x_wing", 42),
    ("sashimi_x_wing", 42),
    ("x_cycle", 54),
    ("x_chain", 54),
    ("aligned_pair_exclusion", 55),
    ("tuvwxyz_wing", 66),
];

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// In its easiest form.
    pub technique: Technique,
    /// Whether ratings know it. If not, it is sought in the order that hints use.
    is_on_ladder: bool,
}

/// What solving a puzzle shows of its need for a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Easier steps finish it.
    None,
    /// It takes this technique, and nothing harder.
    Exactly,
    /// It takes something harder, with these digits on the board.
    More { digits: Vec<Digit>, has_met: bool },
}

impl Target {
    /// Every technique once, easiest first.
    pub fn all() -> Vec<Self> {
        let mut forms: Vec<Technique> = methods().flat_map(|it| it.techniques).copied().collect();
        forms.sort_by_cached_key(|technique| technique.rating);
        let mut all: Vec<Self> = Vec::new();
        for technique in forms {
            if all.iter().all(|known| known.technique != technique) {
                let target = Self { technique, is_on_ladder: false };
                let is_on_ladder = target.methods().any(|method| method.ladder.is_some());
                all.push(Self { is_on_ladder, ..target });
            }
        }
        all
    }

    /// By its id or by its English name, with any case, spaces or hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |text: &str| text.to_ascii_lowercase().replace([' ', '-', '_'], "");
        Self::all().into_iter().find(|target| plain(target.technique.code) == plain(name))
    }

    pub fn methods(self) -> impl Iterator<Item = &'static Method> {
        methods().filter(move |method| method.techniques.contains(&self.technique))
    }

    /// Starts on a puzzle that has one solution.
    pub fn reasoner<'a>(self, geometry: &'a Geometry, givens: &[Digit]) -> Reasoner<'a> {
        let anything = vec![DigitSet::all(geometry.layout.size()); givens.len()];
        let mut reasoner = Reasoner::new(Board::new(geometry, givens, &anything), true);
        // A long chain rates up to 0.9 above a short one. Nothing harder is worth a search.
        reasoner.ceiling = Rating(self.technique.rating.0 + 9);
        reasoner
    }

    pub fn next_step(self, reasoner: &mut Reasoner, budget: &mut Budget) -> Option<Step> {
        if reasoner.board.is_full() {
            return None;
        }
        let step = match self.is_on_ladder {
            true => reasoner.next_step(budget).ok()??,
            false => reasoner.next_lesson(budget).ok()??,
        };
        let may_rename = |&(code, least): &(&str, u8)| {
            code == self.technique.code && code != step.technique.code && step.rating.0 >= least
        };
        if !SECOND_NAMES.iter().any(may_rename) {
            return Some(step);
        }
        let does_as_much = |own: &Step| {
            step.place.iter().all(|placed| own.place.contains(placed))
                && step.remove.iter().all(|gone| own.remove.contains(gone) || !own.place.is_empty())
        };
        Some(self.steps(reasoner, budget)?.into_iter().find(does_as_much).unwrap_or(step))
    }

    /// Every step of the technique that applies. There are none for forcing chains, which abound.
    pub fn steps(self, reasoner: &mut Reasoner, budget: &mut Budget) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for method in self.methods().filter(|method| method.finds_all) {
            steps.extend(reasoner.find(method, Wanted::Every, budget).ok()?);
        }
        steps.retain(|step| step.technique == self.technique);
        Some(steps)
    }

    /// Whether it takes several clues at once. Few puzzles cannot do without such a technique, but
    /// most have a use for it.
    pub fn is_seldom_needed(self) -> bool {
        self.technique.rating >= Level::Diabolical.floor()
            && self.methods().all(|it| it.needs == Needs::Clues)
    }

    /// Goes on to where the technique is the next step, and returns that step. One that is seldom
    /// needed is taken as soon as the simple steps run out and it applies.
    pub fn reach(self, reasoner: &mut Reasoner, budget: &mut Budget) -> Option<Step> {
        loop {
            let step = self.next_step(reasoner, budget)?;
            if step.technique == self.technique {
                return Some(step);
            }
            if self.is_seldom_needed() && step.rating >= Level::Hard.floor() {
                let own = reasoner.instances(self.technique, None, budget).ok()?.into_iter();
                if let Some(step) = own.min_by_key(|it| it.length() + it.remove.len()) {
                    return Some(step);
                }
            }
            reasoner.board.apply(&step);
        }
    }

    pub fn need(self, geometry: &Geometry, givens: &[Digit], budget: &mut Budget) -> Need {
        let mut reasoner = self.reasoner(geometry, givens);
        let mut met: Option<Rating> = None;
        while let Some(step) = self.next_step(&mut reasoner, budget) {
            if step.technique == self.technique {
                met = met.max(Some(step.rating));
            } else if step.rating >= self.technique.rating && Some(step.rating) > met {
                break;
            }
            reasoner.board.apply(&step);
        }
        match (reasoner.board.is_full(), met.is_some()) {
            (true, true) => Need::Exactly,
            (true, false) => Need::None,
            (false, has_met) => Need::More { digits: reasoner.board.digits().to_vec(), has_met },
        }
    }
}
