//! Any bytes, read whole and as a stream.
#![no_main]

use shudu::internals::format::{self, Item, Piece, Splitter};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    shudu_fuzz::read_and_rewrite(bytes);

    let mut splitter = Splitter::new(None);
    let chunks = bytes.chunks(1 + bytes.len() % 97);
    let mut pieces: Vec<Piece> = chunks.flat_map(|chunk| splitter.push(chunk)).collect();
    pieces.extend(splitter.finish());
    let puzzle = |item: Item| (item.line, item.reading.map(|reading| reading.puzzle));
    let whole = format::read(bytes, None).items.into_iter().map(puzzle);
    assert!(pieces.into_iter().flat_map(Piece::into_items).map(puzzle).eq(whole));
});
