//! LaTeX's `tabular`, `array` and `sudoku`, turned into rows with tabs between their cells.

use crate::format::model::words::is_among;

/// Commands whose first argument is a colour, a measure or unseen, and so no part of a cell.
const WITH_A_SETTING: &str =
    "color textcolor cellcolor rowcolor colorbox phantom hphantom cline hhline Xhline noalign";

/// The rows on a line of a table, or `None` if it is no such line. A rule has no rows.
pub fn rows(line: &str) -> Option<Vec<String>> {
    // The `sudoku` package ends each row of nine cells with a full stop.
    if line.starts_with('|') && line.ends_with("|.") && line.matches('|').count() == 10 {
        return Some(vec![line[1..line.len() - 2].replace('|', "\t")]);
    }
    // Links and HTML's entities have ampersands too.
    let is_plain = line.contains('&') && !line.contains(['=', ';', '"']);
    if !is_plain && !line.contains('\\') {
        return None;
    }
    let line = line.split('%').next().unwrap_or_default();
    let rows = line.split("\\\\").map(without_commands).filter(|row| !row.is_empty());
    let rows: Vec<String> = rows.collect();
    rows.iter().all(|row| row.matches('\t').count() >= 3).then_some(rows)
}

fn without_commands(row: &str) -> String {
    let mut plain = String::new();
    // `\\[2pt]` sets the space above a row.
    let mut rest = after_group(row, '[', ']');
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => rest = after_command(rest),
            '&' => plain.push('\t'),
            ' ' | '\t' | '~' | '$' | '{' | '}' => {}
            _ => plain.push(character),
        }
    }
    plain
}

/// What follows the command at the start of `text`, whose backslash has been read.
fn after_command(text: &str) -> &str {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_alphabetic());
    match &text[..text.len() - rest.len()] {
        "" => rest.strip_prefix([',', ';', '[', ']', '(', ')']).unwrap_or(rest),
        "begin" => after_group(after_group(after_group(rest, '{', '}'), '[', ']'), '{', '}'),
        "end" => after_group(rest, '{', '}'),
        name if is_among(name, WITH_A_SETTING) => {
            after_group(after_group(rest, '[', ']'), '{', '}')
        }
        _ => rest,
    }
}

/// What follows the bracketed group at the start of `text`, if there is one.
fn after_group(text: &str, open: char, close: char) -> &str {
    let Some(inside) = text.strip_prefix(open) else { return text };
    let mut depth = 1;
    let closes = |character| {
        depth += i32::from(character == open) - i32::from(character == close);
        depth == 0
    };
    inside.find(closes).map_or("", |end| &inside[end + 1..])
}
