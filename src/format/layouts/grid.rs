//! One grid in rows: its labels and margins are dropped, its shape is checked, and its bars
//! give the boxes.

use super::line_kind::Row;
use super::markings;
use super::separators::{self, Table};
use crate::format::model::findings::Findings;
use crate::format::model::{Outcome, ReadCode, Reading, candidates, misreading};
use crate::grid::{Digit, SIZES};
use crate::message::Message;
use crate::puzzle::{Boxes, Puzzle, Rules};

type Cells<'a> = Vec<Vec<&'a str>>;

fn table(rows: &[Row]) -> Table<'_> {
    separators::table(&rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>())
}

/// How wide the grid that starts with these rows seems to be, labels included.
pub fn width(rows: &[Row]) -> usize {
    let first = &rows[..rows.len().min(5)];
    match first.iter().all(|row| row.width == first[0].width && row.width >= 9) {
        true => first[0].width,
        false => usual_width(&table(first).cells),
    }
}

/// The commonest length of a row. Of two as common, that nearer to the number of rows.
pub fn usual_width(rows: &[Vec<&str>]) -> usize {
    let sample = &rows[..rows.len().min(64)];
    let support = |&width: &usize| {
        let votes = sample.iter().filter(|row| row.len() == width).count();
        (votes, usize::MAX - width.abs_diff(rows.len()))
    };
    sample.iter().map(Vec::len).max_by_key(support).unwrap_or(0)
}

/// Whether the row could be the columns' numbers or letters.
pub fn is_header(row: &Row) -> bool {
    let cells = &separators::alone(&row.text).cells[0];
    is_sequence(cells.iter().copied().filter(|cell| !cell.is_empty()))
}

pub fn read(rows: &[Row], found: &mut Findings) -> Outcome {
    let Table { mut cells, separated } = table(rows);
    let mut rows = rows;
    let mut skipped = None;
    let is_exact = found.is_declared() && cells.iter().all(|row| row.len() == cells.len());
    if !is_exact {
        skipped = drop_caption(&mut rows, &mut cells);
        drop_labels(&mut rows, &mut cells);
        drop_margins(&mut rows, &mut cells);
    }
    let size = check_shape(&cells, &|row| Some(rows[row].line))?;
    let rules = Rules { boxes: drawn_boxes(&rows[0].text, size), ..Rules::classic(size) };
    let tokens = cells.concat();
    // The labels of regions need not be digits of the grid.
    if let Some(map) = misreading::region_map(&tokens).filter(|_| !is_exact) {
        let labels = map.into_iter().map(|region| Digit::from_index(region.into())).collect();
        return Ok(Reading::from(Puzzle::new(Rules::classic(size), labels)).guessed());
    }
    let reading = candidates::from_tokens(&tokens, separated, &rules, found.symbols())
        .and_then(|reading| markings::account(reading.guessed(), &tokens, rows));
    if !is_exact && found.follows_grid(tokens.len()) && misreading::are_marks(&tokens, &reading) {
        return Err(ReadCode::WholesaleClashes.message().number("size", size));
    }
    if let (Some(caption), Ok(_)) = (skipped, &reading) {
        found.skip(caption.line, &caption.text);
    }
    reading.map_err(|error| match error.arg("row") {
        Some(&crate::message::Arg::Number(row)) => {
            error.number("line", rows[row as usize - 1].line)
        }
        _ => error,
    })
}

/// The grid's size, if every row has as many cells as there are rows.
pub fn check_shape(
    cells: &[Vec<&str>],
    line_of: &dyn Fn(usize) -> Option<usize>,
) -> Result<usize, Message> {
    let width = usual_width(cells);
    if let Some(row) = cells.iter().position(|row| row.len() != width) {
        // Where spaces were blanks, few rows agree, and their number is the better guide.
        let agreeing = cells.iter().filter(|row| row.len() == width).count();
        let needed = if 2 * agreeing > cells.len() && cells.len() != 9 {
            width
        } else {
            cells.len().max(width)
        };
        let row = cells.iter().position(|row| row.len() != needed).unwrap_or(row);
        let error = ReadCode::RowLength.message().number("row", row + 1);
        let error = error.number("found", cells[row].len()).number("needed", needed);
        return Err(line_of(row).into_iter().fold(error, |error, line| error.number("line", line)));
    }
    if cells.len() == 9 && width != 9 {
        let error = ReadCode::RowLength.message().number("row", 1);
        return Err(error.number("found", width).number("needed", 9));
    } else if cells.len() != width {
        let error = ReadCode::RowCount.message().number("found", cells.len());
        return Err(error.number("needed", width));
    }
    Rules::check_size(width)
}

fn drop_rows(rows: &mut &[Row], cells: &mut Cells, top: usize, bottom: usize) {
    *rows = &rows[top..rows.len() - bottom];
    cells.truncate(cells.len() - bottom);
    cells.drain(..top);
}

fn drop_columns(cells: &mut Cells, left: usize, right: usize) {
    for row in cells {
        row.truncate(row.len().saturating_sub(right));
        row.drain(..left.min(row.len()));
    }
}

/// Drops a date or a number just above or below a whole grid, and returns it.
fn drop_caption<'a>(rows: &mut &'a [Row], cells: &mut Cells) -> Option<&'a Row> {
    let (width, last) = (usual_width(cells), cells.len() - 1);
    if last != width {
        return None;
    }
    let is_caption = |&at: &usize| {
        let others = || rows.iter().filter(|row| row.line != rows[at].line);
        let is_strange = |c: char| !c.is_ascii_digit() && !others().any(|row| row.text.contains(c));
        let lacks =
            |c: char| others().all(|row| row.text.contains(c)) && !rows[at].text.contains(c);
        let differs = rows[at].text.contains(is_strange) || "| ,;\t".chars().any(lacks);
        cells[at].len() != width
            && (differs || rows[at].is_date() || cells[at].len().abs_diff(width) > 3)
    };
    let at = [0, last].into_iter().find(is_caption)?;
    let caption = &rows[at];
    drop_rows(rows, cells, usize::from(at == 0), usize::from(at != 0));
    Some(caption)
}

/// Drops column numbers and row labels, but only where a whole grid remains without them: they
/// are also a legal row and column.
fn drop_labels(rows: &mut &[Row], cells: &mut Cells) {
    let (count, width) = (cells.len(), usual_width(cells));
    for (top, bottom) in [(1, 1), (1, 0), (0, 1), (0, 0)] {
        let size = count.saturating_sub(top + bottom);
        if !SIZES.contains(&size) || !(size..=size + 2).contains(&width) {
            continue;
        }
        let is_header = |row: &Vec<&str>| {
            // The corner may hold a word.
            let is_name =
                |&(at, cell): &(usize, &&str)| !cell.is_empty() && (at > 0 || cell.len() <= 2);
            let names: Vec<&str> =
                row.iter().enumerate().filter(is_name).map(|(_, &cell)| cell).collect();
            names.len() == size && is_sequence(names.into_iter())
        };
        if top == 1 && !is_header(&cells[0]) || bottom == 1 && !is_header(&cells[count - 1]) {
            continue;
        }
        let body = &cells[top..count - bottom];
        let labels = |edge: fn(&Vec<&str>) -> Option<usize>| {
            is_sequence(body.iter().map(|row| edge(row).map_or("", |at| row[at])))
        };
        let left = usize::from(width > size && labels(|row| (!row.is_empty()).then_some(0)));
        let right = usize::from(width > size + left && labels(|row| row.len().checked_sub(1)));
        if width == size + left + right || width != count {
            drop_rows(rows, cells, top, bottom);
            return drop_columns(cells, left, right);
        }
    }
}

/// Whether the names count up from 0, 1 or A. Letters may skip I.
fn is_sequence<'a>(mut names: impl Iterator<Item = &'a str>) -> bool {
    let number = |name: &str| match name.trim_end_matches('.').as_bytes() {
        [symbol] => char::from(*symbol).to_digit(36),
        _ => name.parse().ok(),
    };
    let Some(first @ (0 | 1 | 10)) = names.next().and_then(number) else { return false };
    let follows = |last: u32, name| {
        number(name).filter(|&next| next == last + 1 || first == 10 && (last, next) == (17, 19))
    };
    names.try_fold(first, follows).is_some_and(|last| last >= first + 3)
}

/// Drops a sheet's empty rows and columns around the grid, where it is clear which they are.
fn drop_margins(rows: &mut &[Row], cells: &mut Cells) {
    let (count, width) = (cells.len(), usual_width(cells));
    let is_empty_row = |at: &usize| cells[*at].iter().all(|cell| cell.is_empty());
    let is_empty_column = |at: &usize| cells.iter().all(|row| row.get(*at) == Some(&""));
    let top = (0..count).take_while(is_empty_row).count();
    let bottom = (top..count).rev().take_while(is_empty_row).count();
    let left = (0..width).take_while(is_empty_column).count();
    let right = (left..width).rev().take_while(is_empty_column).count();
    let inner = (count - top - bottom, width - left - right);
    let is_9x9 =
        inner == (9, 9) && cells.iter().flatten().all(|cell| cell.len() < 2 && *cell < "A");
    let size = if is_9x9 { 9 } else { count.min(width) };
    // Markdown needs a header, even an empty one, and some programs end each row with a comma.
    let is_markdown = rows[0].text.contains('|') && count == size + 1 && top > 0;
    let ends_in_comma = width == size + 1 && right > 0;
    let above = if is_markdown { Some(1) } else { first_margin(count - size, top, bottom) };
    let before = if ends_in_comma { Some(0) } else { first_margin(width - size, left, right) };
    // Eight rows of nine are a grid that has lost a row.
    let lost_a_row = (count == 9 || width == 9) && size != 9;
    if let (Some(above), Some(before), 4.., false) = (above, before, size, lost_a_row) {
        drop_rows(rows, cells, above, count - size - above);
        drop_columns(cells, before, width - size - before);
    }
}

/// How much of the `excess` to drop from the first of two margins, if there is only one way.
fn first_margin(excess: usize, first: usize, second: usize) -> Option<usize> {
    let (least, most) = (excess.saturating_sub(second), excess.min(first));
    (least == most).then_some(most)
}

/// The boxes that a row's bars mark off, or the usual ones.
fn drawn_boxes(row: &str, size: usize) -> Boxes {
    let stacks = row.trim_ascii().trim_matches('|').split('|').filter(|part| !part.is_empty());
    // A label is narrower than any box.
    let widest = stacks.clone().map(str::len).max().unwrap_or(0);
    let height = stacks.filter(|part| part.len() > 3 || 2 * part.len() > widest + 1).count();
    let is_square = size.isqrt().pow(2) == size;
    match (2..size).contains(&height) && size.is_multiple_of(height) && !is_square {
        true => Boxes::Shape { height, width: size / height },
        false => Boxes::usual(size),
    }
}
