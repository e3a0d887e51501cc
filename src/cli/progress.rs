//! The progress bar, on standard error when that is a terminal.

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{IsTerminal, stderr};
use std::thread;
use std::time::Duration;

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

pub struct Progress(ProgressBar);

impl Progress {
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    pub fn can_show() -> bool {
        stderr().is_terminal()
    }

    /// Shows progress towards `total`, or a spinner if that is not known.
    pub fn start(&self, total: Option<u64>) {
        if !Self::can_show() {
            return;
        }
        let template = match total {
            Some(_) => "{elapsed_precise} {bar:24} {percent:>3}% {wide_msg}",
            None => "{elapsed_precise} {spinner} {wide_msg}",
        };
        let bar = self.0.clone();
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.set_length(total.unwrap_or(0));
        thread::spawn(move || {
            thread::sleep(DELAY);
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(TICK);
        });
    }

    pub fn advance(&self, amount: u64, puzzles_so_far: u64) {
        self.0.inc(amount);
        let rate = puzzles_so_far as f64 / self.0.elapsed().as_secs_f64();
        self.tell(|| {
            format!("{} done, {} a second", HumanCount(puzzles_so_far), HumanCount(rate as u64))
        });
    }

    pub fn counted(&self, solutions: u64, parts_done: usize, parts: usize) {
        self.tell(|| {
            format!(
                "at least {} solutions, {parts_done} of {parts} parts done",
                HumanCount(solutions)
            )
        });
    }

    fn tell(&self, news: impl FnOnce() -> String) {
        if !self.0.is_hidden() {
            self.0.set_message(news());
        }
    }

    /// Runs `print` with the bar out of the way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn finish(&self) {
        self.0.finish_and_clear();
    }
}
