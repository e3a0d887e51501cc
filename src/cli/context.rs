use super::args::Shared;
use crate::api::Options;
use crate::message::Message;
use crate::puzzle::Rules;
use crate::solve::Budget;
use std::io::{IsTerminal, stdout};
use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    /// For programs: as a rule, one line a puzzle.
    Plain,
    /// For someone at a terminal.
    Drawn,
}

/// What every puzzle of a run shares.
pub struct Context {
    pub options: Options,
    pub style: Style,
    pub threads: usize,
    pub timeout: Option<Duration>,
}

impl Context {
    /// Checks the options, so that a wrong call fails once and not for each puzzle.
    pub fn new(shared: Shared) -> Result<Self, Message> {
        Rules::classic(9).add_named(shared.rules.as_deref().unwrap_or_default())?;
        let style = match (shared.json, stdout().is_terminal()) {
            (true, _) => Style::Json,
            (false, true) => Style::Drawn,
            (false, false) => Style::Plain,
        };
        let threads = shared.threads.map(NonZero::from).or_else(|| available_parallelism().ok());
        Ok(Self {
            options: Options { rules: shared.rules, ..Options::default() },
            style,
            threads: threads.map_or(1, NonZero::get),
            timeout: shared.timeout,
        })
    }

    /// Runs `task` within one puzzle's timeout.
    pub fn timed<T>(&self, task: impl FnOnce(&mut Budget) -> T) -> T {
        let Some(timeout) = self.timeout else {
            return task(&mut Budget::unlimited());
        };
        let start = Instant::now();
        task(&mut Budget::until(&|| start.elapsed() >= timeout))
    }
}
