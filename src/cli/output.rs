//! Standard output and standard error.

use super::answer::{Answer, Status};
use super::progress::Progress;
use std::io::{self, ErrorKind, IsTerminal, Write, stderr, stdout};
use std::process::exit;

pub struct Output<'a> {
    progress: &'a Progress,
    on_terminal: bool,
    puzzles: u64,
    status: Status,
}

impl<'a> Output<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { progress, on_terminal: stdout().is_terminal(), puzzles: 0, status: Status::Success }
    }

    /// Prints the answer at once.
    pub fn print(&mut self, answer: Answer) {
        let shares_terminal = self.on_terminal || !answer.remarks.is_empty();
        let printed =
            if shares_terminal { self.progress.aside(|| write(&answer)) } else { write(&answer) };
        if let Err(error) = printed {
            self.abandon(&error);
        }
        self.status = self.status.max(answer.status);
        self.puzzles += answer.puzzles;
        self.progress.advance(answer.progress, self.puzzles);
    }

    /// Ends the process, since other threads may be waiting for input or deep in a search.
    fn abandon(&self, error: &io::Error) -> ! {
        self.progress.finish();
        if error.kind() == ErrorKind::BrokenPipe {
            exit(Status::Success as i32);
        }
        complain(&format!("cannot write the output: {error}"));
        exit(Status::BadInput as i32);
    }

    pub fn finish(self) -> Status {
        self.progress.finish();
        self.status
    }
}

fn write(answer: &Answer) -> io::Result<()> {
    answer.remarks.iter().for_each(|remark| complain(remark));
    let mut out = stdout().lock();
    out.write_all(&answer.text)?;
    out.flush()
}

pub fn complain(remark: &str) {
    // The input is quoted in errors, and must not be able to drive the terminal.
    let remark = remark.replace(char::is_control, "\u{fffd}");
    // With standard error closed, there is nobody left to tell.
    let _ = stderr().write_all(format!("shudu: {remark}\n").as_bytes());
}
