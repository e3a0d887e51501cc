use serde::Serialize;
use shudu::Error;
use std::fmt::Display;
use std::io::Write;

/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// No unique solution, or out of time.
    Unsolved = 1,
    BadInput = 2,
}

/// What one job has to print, kept until its turn comes.
#[derive(Default)]
pub struct Answer {
    pub text: Vec<u8>,
    /// Lines for standard error.
    pub remarks: Vec<String>,
    pub status: Status,
    pub puzzles: u64,
    /// How much of the whole run this was, for the progress bar.
    pub progress: u64,
}

impl Answer {
    pub fn line(&mut self, line: impl Display) {
        // Lines quote the input, which must not be able to drive the terminal.
        let line = line.to_string().replace(|it: char| it.is_control() && it != '\n', "\u{fffd}");
        self.drawing(&line);
    }

    /// Text of our own, which may hold the terminal's codes for colour.
    pub fn drawing(&mut self, text: &str) {
        writeln!(self.text, "{text}").expect("writing to memory cannot fail");
    }

    pub fn json(&mut self, reply: &impl Serialize) {
        serde_json::to_writer(&mut self.text, reply).expect("replies are plain data");
        self.text.push(b'\n');
    }

    pub fn refuse(&mut self, error: &Error) {
        let status = if error.is_out_of_time() { Status::Unsolved } else { Status::BadInput };
        self.status = self.status.max(status);
        self.remarks.push(error.to_string());
    }

    pub fn unsolved_if(&mut self, unsolved: bool) {
        if unsolved {
            self.status = self.status.max(Status::Unsolved);
        }
    }
}
