//! Files and standard input, streamed and cut into jobs.

use super::picture;
use crate::format::{Piece, ReadCode, Splitter};
use crate::message::Arg;
use crate::puzzle::Symbols;
use crate::scan::file::is_picture;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, stdin};
use std::path::{Path, PathBuf};

const CHUNK: usize = 128 << 10;
/// How many of the skipped lines a note names.
const LISTED_LINES: usize = 20;

/// Some puzzles of one file, and what there is to say about the file.
#[derive(Default)]
pub struct Job {
    pub file: String,
    pub pieces: Vec<Piece>,
    /// What the reader joined or left out, once the file has ended.
    pub notes: Vec<String>,
    pub failure: Option<io::Error>,
    /// About how much of the input this is.
    pub bytes: u64,
}

pub struct Input {
    paths: VecDeque<PathBuf>,
    symbols: Option<Symbols>,
    first_line: usize,
    open: Option<OpenFile>,
    /// What has been read and not yet taken.
    ready: Job,
    buffer: Vec<u8>,
}

struct OpenFile {
    reader: Box<dyn Read + Send>,
    splitter: Splitter,
    /// How many lines of words were passed over, and the first of them.
    skipped: usize,
    skipped_lines: Vec<Arg>,
    is_at_start: bool,
}

impl OpenFile {
    fn count_skipped(&mut self) {
        let skipped = self.splitter.take_skipped();
        let room = LISTED_LINES - self.skipped_lines.len();
        self.skipped += skipped.len();
        self.skipped_lines.extend(skipped.iter().take(room).map(|it| Arg::Number(it.line as u32)));
    }

    fn notes(self) -> Vec<String> {
        let all = ReadCode::SkippedLines.message().number("count", self.skipped);
        let all = (self.skipped > 1).then(|| all.with("lines", Arg::List(self.skipped_lines)));
        self.splitter.notes().iter().chain(&all).map(ToString::to_string).collect()
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Input {
    pub fn new(paths: Vec<PathBuf>, symbols: Option<Symbols>, first_line: usize) -> Self {
        let paths = if paths.is_empty() { ["-".into()].into() } else { paths.into() };
        Self {
            paths,
            symbols,
            first_line,
            open: None,
            ready: Job::default(),
            buffer: vec![0; CHUNK],
        }
    }

    /// Whether someone will type the puzzles.
    pub fn is_typed(&self) -> bool {
        self.paths.iter().any(|path| is_stdin(path)) && stdin().is_terminal()
    }

    /// The bytes in all, if the input is only plain files.
    pub fn size(&self) -> Option<u64> {
        let size = |path: &PathBuf| {
            let about = path.metadata().ok().filter(|about| about.is_file() && !is_stdin(path));
            about.map(|about| about.len())
        };
        self.paths.iter().map(size).sum()
    }

    /// The next job, of at most `most` puzzles. It waits for input only if it has nothing.
    pub fn take(&mut self, most: usize) -> Option<Job> {
        while self.ready.is_empty() {
            let read = match self.open.take() {
                Some(file) => self.read(file),
                None => {
                    let path = self.paths.pop_front()?;
                    self.open(&path)
                }
            };
            self.ready.failure = read.err();
        }
        Some(self.ready.take(most))
    }

    fn open(&mut self, path: &Path) -> io::Result<()> {
        self.ready.file =
            if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
        let reader: Box<dyn Read + Send> =
            if is_stdin(path) { Box::new(stdin()) } else { Box::new(File::open(path)?) };
        let splitter = Splitter::new(self.symbols).starting_at(self.first_line);
        self.open = Some(OpenFile {
            reader,
            splitter,
            skipped: 0,
            skipped_lines: Vec::new(),
            is_at_start: true,
        });
        Ok(())
    }

    /// Reads once. The file stays open unless it ends or fails.
    fn read(&mut self, mut file: OpenFile) -> io::Result<()> {
        let length = loop {
            match file.reader.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                length => break length?,
            }
        };
        self.ready.bytes += length as u64;
        let start = &self.buffer[..length];
        if std::mem::take(&mut file.is_at_start) && is_picture(start) {
            let (piece, doubt) = picture::as_piece(start, file.reader);
            self.ready.pieces = vec![piece];
            self.ready.notes.extend(doubt);
        } else if length > 0 {
            self.ready.pieces = file.splitter.push(&self.buffer[..length]);
            if length < CHUNK {
                self.ready.pieces.extend(file.splitter.pause());
            }
            self.ready.pieces = in_small_pieces(std::mem::take(&mut self.ready.pieces));
            file.count_skipped();
            self.open = Some(file);
        } else {
            self.ready.pieces = file.splitter.finish();
            file.count_skipped();
            self.ready.notes = file.notes();
        }
        Ok(())
    }
}

impl Job {
    pub fn puzzles(&self) -> usize {
        self.pieces.iter().map(Piece::count).sum()
    }

    fn is_empty(&self) -> bool {
        self.pieces.is_empty() && self.notes.is_empty() && self.failure.is_none()
    }

    /// Removes the first `most` puzzles, with their share of the bytes.
    fn take(&mut self, most: usize) -> Self {
        let puzzles = self.puzzles();
        if puzzles <= most {
            return std::mem::replace(self, Self { file: self.file.clone(), ..Self::default() });
        }
        let (mut whole, mut room) = (0, most);
        while let Some(left) = room.checked_sub(self.pieces[whole].count()) {
            (whole, room) = (whole + 1, left);
        }
        let mut pieces: Vec<Piece> = self.pieces.drain(..whole).collect();
        if room > 0 {
            pieces.push(take_front(&mut self.pieces[0], room));
        }
        let bytes = self.bytes * most as u64 / puzzles as u64;
        self.bytes -= bytes;
        Self { file: self.file.clone(), pieces, bytes, ..Self::default() }
    }
}

/// Jobs are taken from the front, which would shift a long run of items again and again.
fn in_small_pieces(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut small = Vec::new();
    for piece in pieces {
        let Piece::Items(items) = piece else {
            small.push(piece);
            continue;
        };
        let mut items = items.into_iter();
        while items.len() > 0 {
            small.push(Piece::Items(items.by_ref().take(16).collect()));
        }
    }
    small
}

fn take_front(piece: &mut Piece, count: usize) -> Piece {
    let all = piece.count();
    match piece {
        Piece::Items(items) => Piece::Items(items.drain(..count).collect()),
        Piece::Plain { line, text } => {
            let front = text.drain(..text.len() / all * count).as_slice().to_vec();
            Piece::Plain { line: std::mem::replace(line, *line + count), text: front }
        }
    }
}
