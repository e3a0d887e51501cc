//! Any text as the payload of each kind of link.
#![no_main]

const STARTS: [&str; 5] = [
    "#p=",
    "https://f-puzzles.com/?load=",
    "https://sudoku.coach/SCv7_32_",
    "https://sudokuwiki.org/?bd=",
    "https://sudokuexchange.com/?s=",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in STARTS {
        shudu_fuzz::read_and_rewrite(format!("{start}{text}").as_bytes());
    }
    // Random changes seldom survive compression, so the text is packed as well.
    let packed = lz_str::compress_to_base64(text);
    shudu_fuzz::read_and_rewrite(format!("{}{packed}", STARTS[1]).as_bytes());
});
