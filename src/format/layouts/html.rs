//! HTML tables, turned into rows with tabs between their cells.
//!
//! Only the tags of tables and inputs are followed, since a full parser would swell the page.

use super::grid;
use crate::format::model::value::is_among;
use crate::format::model::{NESTING_LIMIT, TEXT_LIMIT};

/// Lines with their numbers.
pub type Lines = Vec<(usize, String)>;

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
        self.lines.iter().for_each(|(number, text)| walk.line(*number, text));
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
    /// What has come since a `<` that is not yet closed.
    tag: Option<String>,
    number: usize,
    grids: Vec<Table>,
}

impl Walk {
    fn line(&mut self, number: usize, text: &str) {
        self.number = number;
        for character in text.chars().chain([' ']) {
            match (&mut self.tag, character) {
                (Some(tag), '>') if !tag.starts_with("!--") || tag.ends_with("--") => {
                    let tag = self.tag.take().unwrap_or_default();
                    self.follow(&tag);
                }
                (Some(tag), _) => tag.push(character),
                (None, '<') => self.tag = Some(String::new()),
                (None, _) => self.write(character),
            }
        }
    }

    fn follow(&mut self, tag: &str) {
        let number = self.number;
        let is = |names| is_among(name(tag), names);
        if is("table") && self.open.len() < NESTING_LIMIT || is("tr") && self.open.is_empty() {
            self.open.push(Table { first_line: number, ..Table::default() });
        }
        let Some(table) = self.open.last_mut() else { return };
        if is("/table") {
            self.close_table();
        } else if is("tr /tr /td /th") {
            table.in_cell = false;
            table.rows.extend(is("tr").then(|| (number, Vec::new())));
        } else if let Some((_, cells)) = table.rows.last_mut().filter(|_| is("td th")) {
            table.in_cell = true;
            cells.push(String::new());
        } else if is("input") && !attribute(tag, "type").eq_ignore_ascii_case("hidden") {
            attribute(tag, "value").chars().for_each(|character| self.write(character));
        }
    }

    fn write(&mut self, character: char) {
        let Some(Table { rows, in_cell: true, .. }) = self.open.last_mut() else { return };
        let Some(cell) = rows.last_mut().and_then(|(_, cells)| cells.last_mut()) else { return };
        if !character.is_ascii_whitespace() {
            cell.push(character);
        }
        let spaces = ["&nbsp;", "&#160;", "&#xa0;", "&#xA0;", "&ensp;", "&emsp;"];
        if let Some(space) = spaces.into_iter().find(|space| cell.ends_with(space)) {
            cell.truncate(cell.len() - space.len());
        }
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

fn tag_names(line: &str) -> impl Iterator<Item = &str> {
    line.split('<').skip(1).map(name)
}

/// The name at the start of what follows a `<`.
fn name(tag: &str) -> &str {
    tag.split([' ', '\t', '>']).next().unwrap_or_default()
}

/// An attribute's value, in either quote or in none; empty where the tag lacks it.
fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let start = tag.to_ascii_lowercase().replace('\t', " ").find(&format!(" {name}="));
    let value = start.map_or("", |start| &tag[start + name.len() + 2..]);
    let mut parts = match value.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(&['"', '\''][..]),
        None => value.split(&[' ', '\t', '/'][..]),
    };
    parts.next().unwrap_or_default()
}
