//! Grids whose blanks are spaces. Only the bars can say where the cells are.

use crate::format::model::alphabet;
use crate::format::model::words::words;

/// The most cells across one box.
const WIDEST_BOX: usize = 6;

/// The rows' cells, if the bars line up and every symbol sits where a cell should.
pub fn by_position<'a>(rows: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
    // Among letters, 0 and X may be values.
    let has_letters =
        rows.iter().any(|row| row.contains(['F', 'f']) && !row.starts_with(['F', 'f']));
    let has_blank =
        |row: &str| row.contains(alphabet::is_blank) || !has_letters && words(row).any(is_blank);
    let barred: Vec<&str> = rows.iter().copied().filter(|row| row.contains('|')).collect();
    if 2 * barred.len() <= rows.len() || barred.iter().any(|row| !row.is_ascii() || has_blank(row))
    {
        return None;
    }
    let parts: Vec<Vec<&str>> = barred.iter().map(|row| row.split('|').collect()).collect();
    let count = parts[0].len();
    let room = parts[0].get(1).filter(|_| count > 2)?.len();
    let lines_up = |row: &Vec<&str>| {
        row.len() == count && row[1..count - 1].iter().all(|part| part.len() == room)
    };
    if !parts.iter().all(lines_up) {
        return None;
    }
    let framed = count > 3 && parts.iter().all(|row| row[count - 1].trim_ascii().is_empty());
    let stacks = if framed { count - 2 } else { count };
    let mut best: Option<(usize, Vec<Vec<&str>>)> = None;
    for pitch in 1..=4 {
        for across in
            (2..=WIDEST_BOX).filter(|across| (across * pitch).abs_diff(room) < pitch.min(2))
        {
            let misfit =
                if across * stacks == barred.len() { 0 } else { 1 + across.abs_diff(stacks) };
            if best.as_ref().is_none_or(|(least, _)| misfit < *least)
                && let Some(cells) = (Spacing { room, pitch, across, framed }).cut(&parts)
            {
                best = Some((misfit, cells));
            }
        }
    }
    let mut cut = best?.1.into_iter();
    let next = |row: &&'a str| {
        if row.contains('|') { cut.next() } else { Some(words(row).collect()) }
    };
    rows.iter().map(next).collect()
}

fn is_blank(word: &str) -> bool {
    word.bytes().all(|byte| matches!(byte, b'0' | b'x' | b'X'))
}

/// One way to lay `across` cells, `pitch` characters apart, in the `room` between two bars.
struct Spacing {
    room: usize,
    pitch: usize,
    across: usize,
    framed: bool,
}

impl Spacing {
    fn cut<'a>(&self, rows: &[Vec<&'a str>]) -> Option<Vec<Vec<&'a str>>> {
        // The places within a cell at which symbols start, and at which they end.
        let (mut starts, mut ends) = (0u8, 0u8);
        let mut table = Vec::new();
        for parts in rows {
            let boxes = if self.framed { &parts[1..parts.len() - 1] } else { &parts[..] };
            let mut row = vec![""; boxes.len() * self.across];
            for (stack, part) in boxes.iter().enumerate() {
                for (at, symbol) in self.symbols(part) {
                    // With no frame, the first box ends at its bar, wherever it starts.
                    let at =
                        if stack == 0 { (at + self.room).checked_sub(part.len())? } else { at };
                    let (cell, start) = (at / self.pitch, at % self.pitch);
                    let end = start + symbol.len() - 1;
                    let fits = cell < self.across && end < self.pitch && symbol.len() <= 2;
                    let place = row.get_mut(stack * self.across + cell).filter(|_| fits)?;
                    *place = place.is_empty().then_some(symbol)?;
                    (starts, ends) = (starts | 1 << start, ends | 1 << end);
                }
            }
            table.push(row);
        }
        (starts.count_ones() <= 1 || ends.count_ones() <= 1).then_some(table)
    }

    /// The symbols between two bars, each with its place.
    fn symbols<'a>(&self, part: &'a str) -> Vec<(usize, &'a str)> {
        let mut symbols = Vec::new();
        let mut at = 0;
        while at < part.len() {
            let word = part[at..].bytes().take_while(|&byte| byte != b' ').count();
            let length = if self.pitch == 1 { word.min(1) } else { word };
            if length > 0 {
                symbols.push((at, &part[at..at + length]));
            }
            at += length.max(1);
        }
        symbols
    }
}
