use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Tracks how many threads are at work, so that one large task can put the rest to use.
pub struct Cores {
    pub all: usize,
    busy: AtomicUsize,
}

/// A core at work, until this is dropped.
pub struct Busy<'a>(&'a Cores);

impl Cores {
    pub fn new(all: usize) -> Self {
        Self { all, busy: AtomicUsize::new(0) }
    }

    pub fn idle(&self) -> usize {
        self.all.saturating_sub(self.busy.load(Relaxed))
    }

    pub fn occupy(&self) -> Busy<'_> {
        self.busy.fetch_add(1, Relaxed);
        Busy(self)
    }

    pub fn occupy_if_idle(&self) -> Option<Busy<'_>> {
        let taken =
            self.busy.try_update(Relaxed, Relaxed, |busy| (busy < self.all).then_some(busy + 1));
        taken.ok().map(|_| Busy(self))
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.busy.fetch_sub(1, Relaxed);
    }
}
