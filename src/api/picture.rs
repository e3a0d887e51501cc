//! Pictures as input.

use crate::format::Reading;
use crate::message::Message;
use crate::scan::{self, ScanCode, file};
use crate::{Cell, Error, Puzzle, Solver, Verdict};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A puzzle that was read from a photo or a screenshot. It needs the feature `pictures`.
///
/// ```no_run
/// let scan = shudu::Solver::new().scan_file("photo.jpg")?;
/// println!("{:#}\nCheck {:?}", scan.puzzle().position(), scan.doubtful());
/// # Ok::<(), shudu::Error>(())
/// ```
pub struct Scan(scan::Scan);

impl Solver<'_> {
    /// Reads the puzzle in a JPEG, PNG or WebP picture.
    ///
    /// # Errors
    ///
    /// If the picture is damaged or too large, or shows no puzzle, or the time runs out.
    pub fn scan(&self, picture: impl Read) -> Result<Scan, Error> {
        let mut bytes = Vec::new();
        picture.take(file::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        let deadline = self.deadline();
        Ok(Scan(scan::scan(&file::decode(&bytes, &deadline)?, &deadline)?.swap_remove(0)))
    }

    /// As [`Self::scan`], for the picture at a path.
    pub fn scan_file(&self, path: impl AsRef<Path>) -> Result<Scan, Error> {
        self.scan(File::open(path).map_err(unreadable)?)
    }
}

fn unreadable(error: io::Error) -> Message {
    ScanCode::PictureUnreadable.message().text("reason", &error.to_string())
}

impl Scan {
    /// Whether a file that starts with these bytes is a picture, even of a kind that is refused.
    pub fn is_picture(start: &[u8]) -> bool {
        file::is_picture(start)
    }

    /// The puzzle, with the player's digits, and with all that is [in doubt](crate#doubt).
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::of(Reading::with_work(self.0.puzzle.clone(), self.0.entries.clone(), Vec::new()))
    }

    /// Of the puzzle as it was read, or `Unknown` if the picture shows a rule that was not.
    pub fn verdict(&self) -> Verdict {
        self.0.reply().verdict
    }

    /// The cells to check against the picture.
    pub fn doubtful(&self) -> Vec<Cell> {
        self.0.reply().doubtful
    }

    /// What to tell the person who took the picture.
    pub fn remarks(&self) -> Vec<String> {
        [self.0.caveat(), self.0.doubt()].iter().flatten().map(Message::to_string).collect()
    }
}

/// As `shudu scan` prints it: a classic's givens as a line, and any other puzzle as its document.
impl fmt::Display for Scan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let reply = self.0.reply();
        match reply.boxes.is_some() && !self.0.puzzle.rules.has_clues() {
            true => out.write_str(&reply.puzzle),
            false => {
                out.write_str(&serde_json::to_string(&reply.document).map_err(|_| fmt::Error)?)
            }
        }
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Scan").field(&self.puzzle()).finish()
    }
}

/// As `shudu scan --json` prints it.
#[cfg(feature = "serde")]
impl serde::Serialize for Scan {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.reply().serialize(out)
    }
}
