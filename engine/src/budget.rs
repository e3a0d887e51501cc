use std::cell::Cell;

/// How much a search may do. The core has no clock, so a deadline is a function to ask.
///
/// A unit of work is about one cell's propagation: some tens of nanoseconds.
pub struct Budget<'a> {
    work_left: u64,
    work_until_clock: u64,
    expired: Option<&'a dyn Fn() -> bool>,
    found: Option<&'a Cell<u64>>,
}

/// The work or the time ran out. This says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("out of time")]
pub struct OutOfBudget;

/// Reading a clock from wasm is slow, so it is read only this often.
const WORK_BETWEEN_CLOCKS: u64 = 20_000;

impl<'a> Budget<'a> {
    pub fn unlimited() -> Self {
        Self::of_work(u64::MAX)
    }

    /// A budget that runs out at the same point on every machine.
    pub fn of_work(work: u64) -> Self {
        Self { work_left: work, work_until_clock: WORK_BETWEEN_CLOCKS, expired: None, found: None }
    }

    /// A budget that runs out once `expired` returns true.
    pub fn until(expired: &'a dyn Fn() -> bool) -> Self {
        Self { expired: Some(expired), ..Self::unlimited() }
    }

    /// Has a search keep its count of solutions in `found`, where `expired` can read it.
    pub fn counting_in(self, found: &'a Cell<u64>) -> Self {
        Self { found: Some(found), ..self }
    }

    #[inline]
    pub(crate) fn show_count(&self, count: u64) {
        self.found.inspect(|found| found.set(found.get().max(count)));
    }

    /// Pays for `work`. Once this fails, it always does.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), OutOfBudget> {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_until_clock = self.work_until_clock.saturating_sub(work);
        if self.work_until_clock == 0 {
            self.read_clock();
        }
        if self.is_spent() { Err(OutOfBudget) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// Runs `task` on at most `work` of this budget.
    pub fn lend<T>(&mut self, work: u64, task: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = work.min(self.work_left);
        let mut part = Budget { work_left: lent, ..*self };
        let result = task(&mut part);
        self.work_left -= lent - part.work_left;
        self.work_until_clock = part.work_until_clock;
        if part.is_spent() {
            self.read_clock();
        }
        result
    }

    #[cold]
    fn read_clock(&mut self) {
        self.work_until_clock = WORK_BETWEEN_CLOCKS;
        if self.expired.is_some_and(|expired| expired()) {
            self.work_left = 0;
        }
    }
}
