//! SudokuPad's own links: `scf` for a 9x9 with few rules, and `scl` for a drawing.

pub mod abridged;
pub mod classic;
mod marks;
pub mod native;
pub mod sheet;

use super::address::Link;
use crate::format::model::ReadCode;
use crate::message::Message;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

/// What the address names, or all of the text that its server returns. Only the start of that tells
/// its format, since packed data may have anything further in.
fn id(link: &Link) -> &str {
    let text = link.text();
    let path = match text.split_once("://").map_or(text, |(_, rest)| rest).split_once('/') {
        Some((host, path)) if host.contains('.') || text.contains("://") => path,
        _ => text,
    };
    let folders = ["sudoku/", "sudoku.html", "api/puzzle/"];
    let path = folders.iter().find_map(|it| path.strip_prefix(it)).unwrap_or(path);
    let id = link.parameter("puzzleid").unwrap_or(path).trim_start_matches('/');
    id.split(['&', '?', '#']).next().unwrap_or_default().trim_end_matches(['.', ',', ';', '!'])
}

/// The refusal of a link that holds only a name on SudokuPad's server, with the address of its data.
pub fn short_link(link: &Link) -> Option<Message> {
    let name = id(link).trim_end_matches('/');
    let is_theirs = link.has("sudokupad") || link.has("app.crackingthecryptic.");
    (is_theirs && !name.is_empty() && name != link.text()).then(|| {
        let name = utf8_percent_encode(name, ESCAPED);
        ReadCode::ShortLink
            .message()
            .text("address", &format!("https://sudokupad.app/api/puzzle/{name}"))
    })
}
