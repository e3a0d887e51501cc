use crate::message::Message;
use std::sync::Arc;
use std::{fmt, io};

/// Why input was refused, or a request could not be met. It displays as a sentence.
///
/// ```
/// let error = "123".parse::<shudu::Puzzle>().unwrap_err();
/// println!("Cannot read the puzzle ({}): {error}", error.code());
/// ```
#[derive(Clone)]
pub struct Error(Cause);

#[derive(Clone)]
enum Cause {
    Refused(Message),
    Io(Arc<io::Error>),
}

impl Error {
    /// A name for the kind of error, the same as in the command and the npm package. It is `io` if
    /// a file could not be read.
    ///
    /// ```
    /// assert_eq!("knight".parse::<shudu::Rule>().unwrap_err().code(), "unknown_rule");
    /// ```
    pub fn code(&self) -> &'static str {
        match &self.0 {
            Cause::Refused(message) => message.code,
            Cause::Io(_) => "io",
        }
    }

    /// Whether the [`Solver`](crate::Solver) was stopped, which says nothing about the input.
    pub fn is_out_of_time(&self) -> bool {
        ["generation_timeout", "solutions_timeout", "picture_out_of_time"].contains(&self.code())
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(Cause::Refused(message))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(Cause::Io(error.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Cause::Refused(message) => message.fmt(out),
            Cause::Io(error) => error.fmt(out),
        }
    }
}

/// It shows the sentence, since this is what a `main` that fails prints.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Error");
        fields.field("code", &self.code()).field("message", &self.to_string()).finish()
    }
}

impl std::error::Error for Error {}
