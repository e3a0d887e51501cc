//! Pictures as input.

use crate::format::{Item, Piece, Reading};
use crate::message::Message;
use crate::scan::{self, Scan, ScanCode, file};
use std::fs::File;
use std::io::{self, Read, stdin};
use std::path::Path;

/// The puzzle in the picture at this path, or with `-` on standard input.
pub fn scan_file(path: &Path) -> Result<Scan, Message> {
    if path == Path::new("-") {
        return scan_rest(Vec::new(), stdin());
    }
    scan_rest(Vec::new(), File::open(path).map_err(unreadable)?)
}

/// A picture as one puzzle of a batch, with a remark on its doubtful cells.
pub fn as_piece(start: &[u8], rest: impl Read) -> (Piece, Option<String>) {
    let scan = scan_rest(start.into(), rest);
    let doubt = scan.as_ref().ok().and_then(Scan::doubt).map(|doubt| doubt.to_string());
    let reading = scan.map(|scan| {
        let unread = scan.unread_names();
        let mut reading = Reading::with_work(scan.puzzle, scan.entries, Vec::new());
        reading.unread = unread;
        reading
    });
    (Piece::Items(vec![Item { line: 1, reading }]), doubt)
}

/// The puzzle in a picture of which `bytes` have been read already.
fn scan_rest(mut bytes: Vec<u8>, rest: impl Read) -> Result<Scan, Message> {
    rest.take(file::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(scan::scan(&file::decode(&bytes)?)?.swap_remove(0))
}

fn unreadable(error: io::Error) -> Message {
    ScanCode::PictureUnreadable.message().text("reason", &error.to_string())
}
