//! Files and standard input, streamed and cut into jobs.

use super::context::Context;
use shudu::{Chunk, Error, Puzzle, Reader, Scan};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, stdin};
use std::path::{Path, PathBuf};

/// As much as the reader takes at once, so that looking at the start changes nothing.
const START: usize = 128 << 10;

/// Some puzzles of one file, and what there is to say about the file.
#[derive(Default)]
pub struct Job {
    pub file: String,
    pub chunks: Vec<Chunk>,
    pub picture: Option<Result<Puzzle, Error>>,
    /// What the reader joined or left out, once the file has ended.
    pub notes: Vec<String>,
    pub failure: Option<io::Error>,
    /// About how much of the input this is.
    pub bytes: u64,
}

type Source = BufReader<Box<dyn Read + Send>>;

pub struct Input<'a> {
    context: &'a Context,
    paths: VecDeque<PathBuf>,
    first_line: usize,
    file: String,
    open: Option<Reader<Source>>,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl<'a> Input<'a> {
    pub fn new(context: &'a Context, paths: Vec<PathBuf>, first_line: usize) -> Self {
        let paths = if paths.is_empty() { ["-".into()].into() } else { paths.into() };
        Self { context, paths, first_line, file: String::new(), open: None }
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
        let job = match self.open.take() {
            Some(reader) => self.read(reader, most),
            None => {
                let path = self.paths.pop_front()?;
                self.start(&path, most)
            }
        };
        let job = job.unwrap_or_else(|error| Job { failure: Some(error), ..Job::default() });
        Some(Job { file: self.file.clone(), ..job })
    }

    fn start(&mut self, path: &Path, most: usize) -> io::Result<Job> {
        self.file =
            if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
        let source: Box<dyn Read + Send> =
            if is_stdin(path) { Box::new(stdin()) } else { Box::new(File::open(path)?) };
        let mut source = BufReader::with_capacity(START, source);
        let Context { solver, rules, boxes, symbols, .. } = self.context;
        let start = source.fill_buf()?;
        if Scan::is_picture(start) {
            let picture =
                solver.scan(source).and_then(|scan| self.context.under_rules(scan.puzzle()));
            return Ok(Job { picture: Some(picture), ..Job::default() });
        }
        if start.is_empty() {
            // A terminal would wait for a second end of input.
            source = BufReader::new(Box::new(io::empty()));
        }
        let mut reader = Reader::new(source).as_far_as_understood().rules(rules.iter().copied());
        reader = boxes.iter().fold(reader, |reader, &(height, width)| reader.boxes(height, width));
        reader = symbols.iter().copied().fold(reader, Reader::symbols);
        self.read(reader.starting_at(self.first_line), most)
    }

    /// The file stays open unless it ends or fails.
    fn read(&mut self, mut reader: Reader<Source>, most: usize) -> io::Result<Job> {
        let before = reader.position();
        let chunks = reader.next_chunks(most)?;
        let mut job = Job { chunks, bytes: reader.position() - before, ..Job::default() };
        match job.chunks.is_empty() {
            true => job.notes = reader.notes(),
            false => self.open = Some(reader),
        }
        Ok(job)
    }
}

impl Job {
    pub fn puzzles(&self) -> usize {
        self.chunks.iter().map(Chunk::len).sum::<usize>() + usize::from(self.picture.is_some())
    }
}
