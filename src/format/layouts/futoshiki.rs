//! A futoshiki as people draw it: `<` and `>` between cells, and `^` or `v` on lines between rows.

use crate::format::model::keys::clue;
use crate::format::model::{Outcome, ReadCode, alphabet};
use crate::grid::Cell;
use crate::puzzle::Rules;

const UPWARD: [char; 2] = ['^', '∧'];
const DOWNWARD: [char; 3] = ['v', 'V', '∨'];

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || alphabet::is_blank(symbol)
}

fn is_row(line: &str) -> bool {
    line.chars().all(|symbol| is_cell(symbol) || " <>[]|".contains(symbol))
        && line.matches(is_cell).count() >= 4
}

fn is_between_rows(line: &str) -> bool {
    line.replace(UPWARD, "").replace(DOWNWARD, "").trim_ascii().is_empty()
}

pub fn recognise(text: &str) -> bool {
    // A `>` before a row is how mail quotes it.
    let has_sign = |line: &str| match is_row(line) {
        true => line.trim_start_matches(['>', ' ']).contains(['<', '>']),
        false => is_between_rows(line) && !line.trim_ascii().is_empty(),
    };
    let mut rows = text.lines().filter(|line| is_row(line));
    let size = rows.clone().count();
    (4..=9).contains(&size)
        && rows.all(|row| row.matches(is_cell).count() == size)
        && text.lines().any(has_sign)
}

pub fn read(text: &str) -> Vec<Outcome> {
    vec![puzzle(text)]
}

fn puzzle(text: &str) -> Outcome {
    let cells: String =
        text.lines().filter(|line| is_row(line)).flat_map(|row| row.matches(is_cell)).collect();
    let mut puzzle = alphabet::from_characters(&cells, cells.len().isqrt(), None)?;
    let size = puzzle.size();
    puzzle.rules = Rules::latin(size);
    // How many cells have gone by, and where those of the last row stand.
    let (mut count, mut places) = (0, Vec::new());
    for line in text.lines().filter(|line| is_row(line) || is_between_rows(line)) {
        if is_row(line) {
            places.clear();
        }
        for (place, symbol) in line.chars().enumerate() {
            let under = || {
                let column = places.iter().position(|&cell| cell == place)?;
                (count < size * size).then(|| (count - size + column, count + column))
            };
            let beside = || (count % size > 0).then(|| (count - 1, count));
            let swap = |(first, second)| (second, first);
            let pair = match symbol {
                '>' if places.is_empty() => continue,
                '>' => beside(),
                '<' => beside().map(swap),
                _ if DOWNWARD.contains(&symbol) => under(),
                _ if UPWARD.contains(&symbol) => under().map(swap),
                _ => {
                    places.extend(is_cell(symbol).then_some(place));
                    count += usize::from(is_cell(symbol));
                    continue;
                }
            };
            let stray = ReadCode::StraySign.message().text("symbol", &symbol.to_string());
            let (larger, smaller) = pair.ok_or(stray.number("row", count.div_ceil(size)))?;
            puzzle.rules.add(clue("greater-than", vec![Cell::new(larger), Cell::new(smaller)])?)?;
        }
    }
    Ok(puzzle.into())
}
