use super::args::Shared;
use super::cores::Cores;
use super::progress::Progress;
use shudu::{Error, Puzzle, Rule, Solver, Symbols};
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
    pub solver: Solver<'static>,
    pub rules: Vec<Rule>,
    pub boxes: Option<(u8, u8)>,
    pub symbols: Option<Symbols>,
    pub style: Style,
    /// Whether an answer takes several lines, so that a blank one must follow it.
    pub paragraphs: bool,
    pub timeout: Option<Duration>,
    pub cores: Cores,
    pub progress: Progress,
}

impl Context {
    pub fn new(shared: Shared) -> Result<Self, Error> {
        let Shared { json, rules, boxes, symbols, lang, threads, timeout } = shared;
        lang.choose();
        let style = match (json, stdout().is_terminal()) {
            (true, _) => Style::Json,
            (false, true) => Style::Drawn,
            (false, false) => Style::Plain,
        };
        let threads = threads.map(NonZero::from).or_else(|| available_parallelism().ok());
        Ok(Self {
            solver: timeout.into_iter().fold(Solver::new(), Solver::timeout),
            rules: Rule::parse_list(rules.as_deref().unwrap_or_default())?,
            boxes,
            symbols,
            style,
            paragraphs: false,
            timeout,
            cores: Cores::new(threads.map_or(1, NonZero::get)),
            progress: Progress::hidden(),
        })
    }

    /// A function that tells whether one puzzle's timeout has passed since now.
    pub fn deadline(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let end = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        move || end.is_some_and(|end| Instant::now() >= end)
    }

    /// Adds the rules and the boxes of the call to a puzzle that came through no reader.
    pub fn under_rules(&self, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
        if let Some((height, width)) = self.boxes {
            puzzle = puzzle.with_boxes(height, width)?;
        }
        puzzle.with_rules(self.rules.iter().copied())
    }
}
