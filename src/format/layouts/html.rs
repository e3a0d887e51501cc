//! HTML tables, turned into rows with tabs between their cells.

use super::grid;
use crate::format::model::words::is_among;
use crate::format::model::{NESTING_LIMIT, TEXT_LIMIT};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Lines with their numbers.
type Lines = Vec<(usize, String)>;

/// Whether a table, or its first row, starts on this line.
pub fn may_start(text: &str) -> bool {
    tag_names(text).any(|tag| is_among(tag, "table tr"))
}

/// The lines from a table's opening tag to its closing one.
#[derive(Default)]
pub struct Markup {
    lines: Lines,
    bytes: usize,
    /// How many tables are open. Rows that came without their table stay open to the end.
    depth: usize,
}

impl Markup {
    pub fn feed(&mut self, number: usize, text: &str) {
        for tag in tag_names(text) {
            if is_among(tag, "table") || self.depth == 0 && is_among(tag, "tr") {
                self.depth += 1;
            } else if is_among(tag, "/table") {
                self.depth = self.depth.saturating_sub(1);
            }
        }
        self.bytes += text.len() + 1;
        self.lines.push((number, text.into()));
    }

    pub fn wants_more(&self) -> bool {
        self.depth > 0 && self.bytes <= TEXT_LIMIT
    }

    /// The lines, with each grid's rows in place of its tags. Other tables may only lay out a page,
    /// and are left as they came.
    pub fn into_lines(self) -> Lines {
        let mut walk = Walk::default();
        walk.page(&self.lines);
        while !walk.open.is_empty() {
            walk.close_table();
        }
        let (mut lines, mut rest) = (Lines::new(), self.lines.into_iter().peekable());
        for Table { rows, first_line, last_line, .. } in walk.grids {
            while let Some(line) = rest.next_if(|(number, _)| *number <= last_line) {
                lines.extend((line.0 < first_line).then_some(line));
            }
            lines.push((first_line, String::new()));
            lines.extend(rows.into_iter().map(|(number, cells)| (number, cells.join("\t"))));
            lines.push((last_line, String::new()));
        }
        lines.extend(rest);
        lines
    }
}

#[derive(Default)]
struct Table {
    rows: Vec<(usize, Vec<String>)>,
    first_line: usize,
    last_line: usize,
    in_cell: bool,
    /// The tables in its cells.
    inner: Vec<Table>,
}

impl Table {
    fn width(&self) -> usize {
        self.rows.first().map_or(0, |(_, cells)| cells.len())
    }

    /// Whether its inner tables are the boxes of one grid, with one in each cell.
    fn has_boxes(&self) -> bool {
        let (bands, stacks) = (self.rows.len(), self.width());
        let is_box = |table: &Table| table.has_shape(stacks, bands);
        self.has_shape(bands, stacks)
            && bands.min(stacks) > 1
            && self.inner.len() == bands * stacks
            && self.inner.iter().all(is_box)
    }

    fn has_shape(&self, height: usize, width: usize) -> bool {
        self.rows.len() == height && self.rows.iter().all(|(_, cells)| cells.len() == width)
    }

    fn join_boxes(&mut self) {
        let stacks = self.width();
        self.rows.clear();
        for (index, table) in std::mem::take(&mut self.inner).into_iter().enumerate() {
            for (offset, row) in table.rows.into_iter().enumerate() {
                match self.rows.get_mut(index / stacks * stacks + offset) {
                    Some((_, cells)) => cells.extend(row.1),
                    None => self.rows.push(row),
                }
            }
        }
    }

    /// Whether it was meant as a grid. Labels, or a lost row, keep it from being square.
    fn is_grid(&self) -> bool {
        let rows: Vec<Vec<&str>> =
            self.rows.iter().map(|(_, cells)| cells.iter().map(String::as_str).collect()).collect();
        let (width, cells) = (grid::usual_width(&rows), rows.concat());
        let is_cell = |cell: &&&str| cell.len() <= 2 || cell.bytes().all(|b| b.is_ascii_digit());
        width.min(rows.len()) >= 4
            && width.abs_diff(rows.len()) <= 3
            && 4 * cells.iter().filter(is_cell).count() > 3 * cells.len()
            && cells.iter().any(|cell| !cell.is_empty())
    }

    fn find_grids(self, grids: &mut Vec<Table>) {
        if self.inner.is_empty() && self.is_grid() {
            return grids.push(self);
        }
        self.inner.into_iter().for_each(|table| table.find_grids(grids));
    }
}

#[derive(Default)]
struct Walk {
    open: Vec<Table>,
    number: usize,
    grids: Vec<Table>,
}

impl Walk {
    fn page(&mut self, lines: &Lines) {
        let (mut page, mut ends) = (String::new(), Vec::new());
        for (_, text) in lines {
            page.extend([text, "\n"]);
            ends.push(page.len());
        }
        let line_at = |at| lines[ends.partition_point(|&end| end <= at).min(lines.len() - 1)].0;
        let emitter = DefaultEmitter::<usize>::new_with_span();
        for Ok(token) in Tokenizer::new_with_emitter(page.as_str(), emitter) {
            match token {
                Token::StartTag(tag) => {
                    self.number = line_at(tag.span.start);
                    self.start(&tag);
                }
                Token::EndTag(tag) => {
                    self.number = line_at(tag.span.start);
                    self.end(&tag.name);
                }
                Token::String(text) => self.write(&text.value),
                _ => {}
            }
        }
        self.number = line_at(page.len());
    }

    fn start(&mut self, tag: &StartTag<usize>) {
        let name = tag.name.as_slice();
        if name == b"table" && self.open.len() < NESTING_LIMIT
            || name == b"tr" && self.open.is_empty()
        {
            self.open.push(Table { first_line: self.number, ..Table::default() });
        }
        let Some(table) = self.open.last_mut() else { return };
        let attribute =
            |name: &[u8]| tag.attributes.get(name).map_or(&[][..], |found| &found.value);
        match (name, table.rows.last_mut()) {
            (b"tr", _) => {
                table.in_cell = false;
                table.rows.push((self.number, Vec::new()));
            }
            (b"td" | b"th", Some((_, cells))) => {
                table.in_cell = true;
                cells.push(String::new());
            }
            (b"input", _) if !attribute(b"type").eq_ignore_ascii_case(b"hidden") => {
                self.write(attribute(b"value"));
            }
            _ => {}
        }
    }

    fn end(&mut self, name: &[u8]) {
        match (name, self.open.last_mut()) {
            (b"table", _) => self.close_table(),
            (b"tr" | b"td" | b"th", Some(table)) => table.in_cell = false,
            _ => {}
        }
    }

    fn write(&mut self, text: &[u8]) {
        let Some(Table { rows, in_cell: true, .. }) = self.open.last_mut() else { return };
        let Some(cell) = rows.last_mut().and_then(|(_, cells)| cells.last_mut()) else { return };
        cell.extend(String::from_utf8_lossy(text).split_whitespace());
    }

    fn close_table(&mut self) {
        let Some(mut table) = self.open.pop() else { return };
        table.last_line = self.number;
        if table.has_boxes() {
            table.join_boxes();
        }
        match self.open.last_mut() {
            Some(outer) => outer.inner.push(table),
            None => table.find_grids(&mut self.grids),
        }
    }
}

/// The names after each `<`, which are enough to tell how far a table reaches.
fn tag_names(line: &str) -> impl Iterator<Item = &str> {
    line.split('<').skip(1).filter_map(|tag| tag.split([' ', '\t', '>']).next())
}
