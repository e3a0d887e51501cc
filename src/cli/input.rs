//! Files and standard input, cut into jobs.

use crate::format;
use crate::message::Message;
use crate::puzzle::Puzzle;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Some of one file's puzzles, or the reason why the file cannot be read.
pub struct Job {
    pub file: Arc<str>,
    pub entries: io::Result<Vec<Entry>>,
}

pub struct Entry {
    pub line: usize,
    pub puzzle: Result<Puzzle, Message>,
}

pub struct Input {
    paths: std::vec::IntoIter<PathBuf>,
    file: Arc<str>,
    entries: std::vec::IntoIter<Entry>,
}

impl Input {
    pub fn new(mut paths: Vec<PathBuf>) -> Self {
        if paths.is_empty() {
            paths.push("-".into());
        }
        Self { paths: paths.into_iter(), file: "".into(), entries: Vec::new().into_iter() }
    }

    /// The next job, of at most `size` puzzles.
    pub fn take(&mut self, size: usize) -> Option<Job> {
        if self.entries.len() == 0 {
            let path = self.paths.next()?;
            let is_stdin = path == Path::new("-");
            self.file =
                if is_stdin { "standard input".into() } else { path.to_string_lossy().into() };
            let mut bytes = Vec::new();
            let read = match is_stdin {
                true => io::stdin().read_to_end(&mut bytes),
                false => {
                    std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
                }
            };
            if let Err(error) = read {
                return Some(Job { file: self.file.clone(), entries: Err(error) });
            }
            self.entries = entries(&String::from_utf8_lossy(&bytes)).into_iter();
        }
        Some(Job {
            file: self.file.clone(),
            entries: Ok(self.entries.by_ref().take(size).collect()),
        })
    }
}

/// One puzzle a line if any line is a puzzle, and otherwise one puzzle in all.
fn entries(text: &str) -> Vec<Entry> {
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
    let each: Vec<_> =
        lines.map(|(line, text)| Entry { line, puzzle: format::read_one(text) }).collect();
    match each.iter().any(|entry| entry.puzzle.is_ok()) {
        true => each,
        false => vec![Entry { line: 1, puzzle: format::read_one(text) }],
    }
}
