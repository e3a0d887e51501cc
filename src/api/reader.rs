//! Files of any size, as puzzles.

use super::{ReadOptions, under_rules};
use crate::format::{Item, Piece, RECORD, ReadCode, Splitter};
use crate::message::Arg;
use crate::puzzle::Rules;
use crate::{Batch, Digit, Error, Puzzle, Rule, Solved, Solver, Symbols, puzzle, solve};
use std::collections::VecDeque;
use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::sync::Arc;

const BUFFER: usize = 128 << 10;
/// How many of the skipped lines a note names.
const LISTED_LINES: usize = 20;
/// Puzzles are taken from the front, which would shift a long run of them again and again.
const MOST_ITEMS: usize = 16;

/// Reads the puzzles of a file in any format and any encoding, in a few megabytes however long
/// it is. What cannot be read is an [`Error`] in its place, and reading goes on after it.
///
/// ```
/// let file = "1.....2..3.....4\n1.....2..3.....\n4.....3..2.....1\n".as_bytes();
/// let puzzles: Vec<_> = shudu::Reader::new(file).collect();
/// assert!(matches!(puzzles[..], [Ok(_), Err(_), Ok(_)]));
/// ```
#[must_use = "iterators are lazy"]
pub struct Reader<R> {
    /// Until it ends or fails.
    source: Option<R>,
    splitter: Splitter,
    settings: Arc<Settings>,
    buffer: Vec<u8>,
    /// What has been read and not yet given, and its share of the bytes.
    ready: VecDeque<Piece>,
    ready_bytes: u64,
    position: u64,
    /// How many lines of words were passed over, and the first of them.
    skipped: usize,
    skipped_lines: Vec<Arg>,
}

#[derive(Clone, Debug, Default)]
struct Settings {
    options: ReadOptions,
    symbols: Option<Symbols>,
    first_line: usize,
    accepts_doubt: bool,
}

/// Its settings, which come before any reading.
impl<R: Read> Reader<R> {
    /// A reader that refuses any puzzle that is [in doubt](crate#doubt). It has its own buffer.
    pub fn new(source: R) -> Self {
        Self {
            source: Some(source),
            splitter: Splitter::new(None),
            settings: Arc::default(),
            buffer: vec![0; BUFFER],
            ready: VecDeque::new(),
            ready_bytes: 0,
            position: 0,
            skipped: 0,
            skipped_lines: Vec::new(),
        }
    }

    /// Gives puzzles even if some of them is [in doubt](crate#doubt).
    pub fn as_far_as_understood(self) -> Self {
        self.set(|settings| settings.accepts_doubt = true)
    }

    /// Rules of the whole grid, to add to each puzzle's own.
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.set(|settings| settings.options.rules = Some(Rule::list(rules)))
    }

    /// The shape of each puzzle's boxes.
    pub fn boxes(self, height: u8, width: u8) -> Self {
        self.set(|settings| settings.options.boxes = Some(format!("{height}x{width}")))
    }

    /// How the file writes its digits, where a large grid fits more than one way.
    pub fn symbols(self, symbols: Symbols) -> Self {
        self.set(|settings| settings.symbols = Some(symbols))
    }

    /// The number of the first line, for input that starts in the middle of a file.
    pub fn starting_at(self, line: usize) -> Self {
        self.set(|settings| settings.first_line = line)
    }

    fn set(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(Arc::make_mut(&mut self.settings));
        if self.position + self.ready_bytes == 0 {
            self.splitter =
                Splitter::new(self.settings.symbols).starting_at(self.settings.first_line);
        }
        self
    }
}

impl<R: Read> Reader<R> {
    /// Up to `most` of the next puzzles, for another thread to answer, or none at the end. It waits
    /// for input only if it has nothing to give.
    ///
    /// # Errors
    ///
    /// If the source fails, which ends the reading.
    pub fn next_chunks(&mut self, most: usize) -> io::Result<Vec<Chunk>> {
        while self.ready.is_empty()
            && let Some(source) = self.source.take()
        {
            self.read(source)?;
        }
        let ready: usize = self.ready.iter().map(Piece::count).sum();
        let (mut chunks, taken) = (Vec::new(), most.max(1).min(ready));
        let mut room = taken;
        while room > 0
            && let Some(mut piece) = self.ready.pop_front()
        {
            if piece.count() > room {
                self.ready.push_front(split_off(&mut piece, room));
            }
            room -= piece.count();
            chunks.push(Chunk { piece, settings: self.settings.clone() });
        }
        let bytes = (self.ready_bytes * taken as u64).checked_div(ready as u64);
        let bytes = bytes.unwrap_or(self.ready_bytes);
        (self.position, self.ready_bytes) = (self.position + bytes, self.ready_bytes - bytes);
        Ok(chunks)
    }

    /// About how many bytes the puzzles given so far took up.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// What has been joined or left out so far, in words.
    pub fn notes(&self) -> Vec<String> {
        let all = ReadCode::SkippedLines.message().number("count", self.skipped);
        let lines = Arg::List(self.skipped_lines.clone());
        let all = (self.skipped > 1).then(|| all.with("lines", lines));
        self.splitter.notes().iter().chain(&all).map(ToString::to_string).collect()
    }

    /// Reads once. The source is kept unless it ends or fails.
    fn read(&mut self, mut source: R) -> io::Result<()> {
        let length = loop {
            match source.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                length => break length?,
            }
        };
        self.ready_bytes += length as u64;
        let mut pieces = match length {
            0 => self.splitter.finish(),
            _ => self.splitter.push(&self.buffer[..length]),
        };
        if (1..BUFFER).contains(&length) {
            pieces.extend(self.splitter.pause());
        }
        for piece in pieces {
            let Piece::Items(items) = piece else {
                self.ready.push_back(piece);
                continue;
            };
            let mut items = items.into_iter();
            while items.len() > 0 {
                self.ready.push_back(Piece::Items(items.by_ref().take(MOST_ITEMS).collect()));
            }
        }
        let skipped = self.splitter.take_skipped();
        let room = LISTED_LINES - self.skipped_lines.len();
        self.skipped += skipped.len();
        self.skipped_lines.extend(skipped.iter().take(room).map(|it| Arg::Number(it.line as u32)));
        self.source = (length > 0).then_some(source);
        Ok(())
    }
}

/// Leaves the piece its first `count` puzzles, and returns the others.
fn split_off(piece: &mut Piece, count: usize) -> Piece {
    match piece {
        Piece::Items(items) => Piece::Items(items.split_off(count)),
        Piece::Plain { line, text } => {
            let front = text.drain(..count * RECORD).as_slice().to_vec();
            Piece::Plain { line: *line + count, text: std::mem::replace(text, front) }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next_chunks(1) {
            Ok(mut chunks) => chunks.pop()?.into_puzzles().next().map(|(_, puzzle)| puzzle),
            Err(error) => Some(Err(error.into())),
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Reader").field("position", &self.position).finish_non_exhaustive()
    }
}

/// A run of a file's puzzles, from [`Reader::next_chunks`].
#[derive(Clone, Debug)]
pub struct Chunk {
    piece: Piece,
    settings: Arc<Settings>,
}

impl Chunk {
    /// How many puzzles and errors it holds.
    pub fn len(&self) -> usize {
        self.piece.count()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Its text, if it is all classic 9×9 lines that [`Batch::solve`] takes.
    pub fn classic_lines(&self) -> Option<&[u8]> {
        match &self.piece {
            Piece::Plain { text, .. } if self.settings.options.keep_classic() => Some(text),
            _ => None,
        }
    }

    /// One of its puzzles, with the number of the line on which that starts.
    pub fn get(&self, index: usize) -> Option<(usize, Result<Puzzle, Error>)> {
        let item = match &self.piece {
            Piece::Items(items) => items.get(index)?.clone(),
            Piece::Plain { line, text } => {
                let text = text.chunks(RECORD).nth(index)?.to_vec();
                Piece::Plain { line: line + index, text }.into_items().pop()?
            }
        };
        Some(self.settings.finish(item))
    }

    /// All of them, in the same way.
    pub fn into_puzzles(self) -> impl Iterator<Item = (usize, Result<Puzzle, Error>)> {
        self.piece.into_items().into_iter().map(move |item| self.settings.finish(item))
    }
}

impl Settings {
    fn finish(&self, Item { line, reading }: Item) -> (usize, Result<Puzzle, Error>) {
        let puzzle =
            reading.and_then(|reading| under_rules(reading, &self.options)).map(Puzzle::of);
        let puzzle = puzzle.map_err(Error::from);
        (line, if self.accepts_doubt { puzzle } else { puzzle.and_then(Puzzle::unless_in_doubt) })
    }
}

impl Solver<'_> {
    /// Solves each puzzle of a file. Classic 9×9 lines go through a [`Batch`].
    ///
    /// ```
    /// use shudu::{Reader, Solver};
    ///
    /// let file = "1.....2..3.....4\n11..............\n".as_bytes();
    /// for solved in Solver::new().solve_all(Reader::new(file)) {
    ///     println!("{}", solved?);
    /// }
    /// # Ok::<(), shudu::Error>(())
    /// ```
    pub fn solve_all(
        &self,
        mut reader: Reader<impl Read>,
    ) -> impl Iterator<Item = Result<Solved, Error>> {
        let reads = std::iter::from_fn(move || match reader.next_chunks(usize::MAX) {
            Ok(chunks) => (!chunks.is_empty()).then(|| chunks.into_iter().map(Ok).collect()),
            Err(error) => Some(vec![Err(Error::from(error))]),
        });
        reads.flatten().flat_map(|chunk: Result<Chunk, Error>| match chunk {
            Ok(chunk) => self.solve_chunk(&chunk),
            Err(error) => vec![Err(error)],
        })
    }

    /// The same for one chunk.
    pub fn solve_chunk(&self, chunk: &Chunk) -> Vec<Result<Solved, Error>> {
        let closely = |index| self.solve(&chunk.get(index).expect("it is in the chunk").1?);
        let Some((lines, Ok(batch))) = chunk.classic_lines().map(|it| (it, Batch::solve(it)))
        else {
            return (0..chunk.len()).map(closely).collect();
        };
        let digits = |line: &[u8]| line[..81].iter().map(|&it| Digit::from_ascii(it)).collect();
        let pairs = lines.chunks(RECORD).zip(batch.lines().chunks(RECORD));
        let answer = |(index, (givens, solution))| match batch.counts()[index] {
            1 => {
                let puzzle = puzzle::Puzzle::new(Rules::classic(9), digits(givens));
                Ok(Solved::new(&puzzle, solve::Verdict::Unique(digits(solution))))
            }
            _ => closely(index),
        };
        pairs.enumerate().map(answer).collect()
    }
}
