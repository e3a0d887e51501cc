//! Standard output, standard error and the progress bar.

use super::answer::{Answer, Status};
use std::io::{ErrorKind, Write, stderr, stdout};
use std::process::exit;

#[derive(Default)]
pub struct Output {
    status: Status,
}

impl Output {
    /// Prints the answer at once. If that fails the process ends here, since other threads may
    /// be waiting for input or deep in a search.
    pub fn print(&mut self, answer: Answer) {
        self.status = self.status.max(answer.status);
        answer.remarks.iter().for_each(|remark| complain(remark));
        let mut out = stdout().lock();
        match out.write_all(&answer.text).and_then(|()| out.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(Status::Success as i32),
            Err(error) => {
                complain(&format!("cannot write the output: {error}"));
                exit(Status::BadInput as i32);
            }
        }
    }

    pub fn finish(self) -> Status {
        self.status
    }
}

pub fn complain(remark: &str) {
    // The input is quoted in errors, and must not be able to drive the terminal.
    let remark = remark.replace(char::is_control, "\u{fffd}");
    // With standard error closed, there is nobody left to tell.
    let _ = stderr().write_all(format!("shudu: {remark}\n").as_bytes());
}
