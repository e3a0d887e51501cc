//! Cuts text that comes in chunks of any size into numbered lines.

use crate::format::model::TEXT_LIMIT;

pub enum Line<'a> {
    /// A line without its end, or the last stretch of a long one.
    Whole(&'a str),
    /// A stretch of a line of JSON that is too long to hold. More of it follows.
    Stretch(&'a str),
    TooLong,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Length {
    #[default]
    Fits,
    Streamed,
    Dropped,
}

#[derive(Default)]
pub struct Lines {
    /// The start of a line.
    partial: String,
    length: Length,
    after_return: bool,
    /// The number of the last whole line.
    pub count: usize,
}

impl Lines {
    pub fn is_between_lines(&self) -> bool {
        self.partial.is_empty() && self.length == Length::Fits
    }

    pub fn finish(&mut self, take: &mut impl FnMut(usize, Line)) {
        if !self.is_between_lines() {
            self.end_line("", take);
        }
    }

    pub fn push(&mut self, mut rest: &str, take: &mut impl FnMut(usize, Line)) {
        while let Some(&first) = rest.as_bytes().first() {
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                rest = &rest[1..];
                continue;
            }
            let Some(end) = find_line_end(rest.as_bytes()) else { return self.hold(rest, take) };
            self.after_return = rest.as_bytes()[end] == b'\r';
            self.end_line(&rest[..end], take);
            rest = &rest[end + 1..];
        }
    }

    fn hold(&mut self, text: &str, take: &mut impl FnMut(usize, Line)) {
        match self.length {
            Length::Fits => self.partial.push_str(text),
            Length::Streamed => take(self.count + 1, Line::Stretch(text)),
            Length::Dropped => {}
        }
        if self.partial.len() <= TEXT_LIMIT {
            return;
        }
        let start = &self.partial[..self.partial.floor_char_boundary(80)];
        self.length = Length::Dropped;
        if start.trim_ascii_start().starts_with(['[', '{', '"']) {
            self.length = Length::Streamed;
            take(self.count + 1, Line::Stretch(&self.partial));
        }
        self.partial.clear();
    }

    fn end_line(&mut self, tail: &str, take: &mut impl FnMut(usize, Line)) {
        if self.is_between_lines() && tail.len() <= TEXT_LIMIT {
            self.count += 1;
            return take(self.count, Line::Whole(tail));
        }
        self.hold(tail, take);
        self.count += 1;
        let is_dropped = std::mem::replace(&mut self.length, Length::Fits) == Length::Dropped;
        take(self.count, if is_dropped { Line::TooLong } else { Line::Whole(&self.partial) });
        self.partial.clear();
    }
}

fn find_line_end(bytes: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    // Whole blocks are tested without branches, which compiles to vector instructions.
    let is_clear = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_end(byte));
    let clear = 16 * bytes.as_chunks().0.iter().take_while(is_clear).count();
    Some(clear + bytes[clear..].iter().position(is_end)?)
}
