//! Turning a conflict into a clause, at the first point that all its causes pass through.

use super::Solver;
use super::activity::Activity;
use super::clauses::Clauses;
use super::trail::{Conflict, Lit, Origin, Reason, Trail};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    /// It is in the clause, or follows from literals that are.
    Covered,
    Uncovered,
}

/// How far back to look for a proof that a literal is needless.
const DEEPEST: usize = 40;

const SHARE_OF_A_CAUSE: f64 = 0.5;

#[derive(Default)]
pub struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// The clause. Its first literal is the one to assert, and its second is the latest other.
    pub learnt: Vec<Lit>,
}

fn causes<'a>(reason: &'a Reason, trail: &'a Trail, clauses: &'a Clauses) -> &'a [Lit] {
    match reason {
        Reason::Decision => &[],
        Reason::Lit(lit) => std::slice::from_ref(lit),
        Reason::Clause(clause) => clauses.lits(*clause),
        Reason::Group(group) => trail.groups.members(*group),
        Reason::Note(note) => trail.note(*note),
    }
}

impl Solver {
    /// Leaves the clause in the analysis, and returns its glue.
    pub(super) fn analyse(&mut self, conflict: Conflict) -> u32 {
        self.resolve(conflict);
        let Self { analysis, trail, clauses, activity, .. } = self;
        let glue = analysis.shorten(trail, clauses);
        let learnt = &mut analysis.learnt;
        // What led to the clause's literals had a part in the conflict too.
        for &lit in &learnt[1..] {
            for &cause in causes(&trail.origins[lit.variable()].reason, trail, clauses) {
                if cause != !lit && trail.level_of(cause) > 0 {
                    activity.bump(cause.variable(), SHARE_OF_A_CAUSE);
                }
            }
        }
        if let Some(latest) = (1..learnt.len()).max_by_key(|&index| trail.level_of(learnt[index])) {
            learnt.swap(1, latest);
        }
        trail.steps += 8 * analysis.marked.len();
        analysis.marked.drain(..).for_each(|variable| analysis.marks[variable] = Mark::None);
        glue
    }

    fn resolve(&mut self, Conflict(forced, mut reason): Conflict) {
        let Self { analysis, trail, clauses, activity, .. } = self;
        analysis.learnt.clear();
        analysis.learnt.push(Lit::FALSE);
        let mut earlier = trail.lits.iter().rev();
        let (mut first, mut unresolved) = (Some(forced), 0);
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.mark_used(clause);
            }
            for &lit in first.take().iter().chain(causes(&reason, trail, clauses)) {
                unresolved += usize::from(analysis.involve(lit, trail, activity));
            }
            let latest = earlier.find(|lit| analysis.marks[lit.variable()] == Mark::Covered);
            let &latest = latest.expect("a conflict has a literal of the last level");
            unresolved -= 1;
            if unresolved == 0 {
                analysis.learnt[0] = !latest;
                return;
            }
            reason = trail.origins[latest.variable()].reason;
        }
    }
}

impl Analysis {
    pub fn add_variable(&mut self) {
        self.marks.push(Mark::None);
    }

    fn mark(&mut self, lit: Lit, mark: Mark) {
        self.marks[lit.variable()] = mark;
        self.marked.push(lit.variable());
    }

    /// Takes in a cause of the conflict. Tells whether it is a new one of the last level.
    #[inline]
    fn involve(&mut self, lit: Lit, trail: &Trail, activity: &mut Activity) -> bool {
        let Origin { level, reason } = trail.origins[lit.variable()];
        if level == 0 || !self.cover(lit, activity) {
            return false;
        }
        match reason {
            _ if level as usize == trail.level() => return true,
            // One placed digit rules out many candidates. Naming it instead makes clauses less
            // than half as long.
            Reason::Lit(cause) if self.cover(cause, activity) => self.learnt.push(cause),
            Reason::Lit(_) => {}
            _ => self.learnt.push(lit),
        }
        false
    }

    /// Tells whether the literal is new.
    #[inline]
    fn cover(&mut self, lit: Lit, activity: &mut Activity) -> bool {
        let is_new = self.marks[lit.variable()] == Mark::None;
        if is_new {
            self.mark(lit, Mark::Covered);
            activity.bump(lit.variable(), 1.0);
        }
        is_new
    }

    /// Drops the literals that follow from the others. Returns the number of levels.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) -> u32 {
        let mut learnt = std::mem::take(&mut self.learnt);
        self.has_level.clear();
        self.has_level.resize(trail.level() + 1, false);
        let mut glue = 0;
        for &lit in &learnt[1..] {
            glue += u32::from(!std::mem::replace(&mut self.has_level[trail.level_of(lit)], true));
        }
        let asserted = learnt[0];
        learnt.retain(|&lit| lit == asserted || !self.follows(lit, 0, trail, clauses));
        self.learnt = learnt;
        glue
    }

    /// Whether all that forced the literal is covered by the clause.
    fn follows(&mut self, lit: Lit, depth: usize, trail: &Trail, clauses: &Clauses) -> bool {
        let reason = &trail.origins[lit.variable()].reason;
        if depth == DEEPEST || matches!(reason, Reason::Decision) {
            return false;
        }
        causes(reason, trail, clauses).iter().filter(|&&cause| cause != !lit).all(|&cause| {
            let level = trail.level_of(cause);
            if level > 0 && self.marks[cause.variable()] == Mark::None {
                let follows =
                    self.has_level[level] && self.follows(cause, depth + 1, trail, clauses);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Uncovered });
            }
            level == 0 || self.marks[cause.variable()] == Mark::Covered
        })
    }
}
