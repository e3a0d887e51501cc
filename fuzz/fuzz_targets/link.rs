//! Any text as the payload of each kind of link.
#![no_main]

const STARTS: [&str; 11] = [
    "#p=",
    "https://f-puzzles.com/?load=",
    "https://sudoku.coach/SCv7_32_",
    "https://sudokuwiki.org/?bd=",
    "https://sudokuexchange.com/?s=",
    "https://sudokupad.app/scf",
    "https://sudokupad.app/scl",
    "https://sigh.github.io/Interactive-Sudoku-Solver/?q=",
    "https://example.org/?",
    "3x3k:",
    "4:",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in STARTS {
        shudu_fuzz::read_and_rewrite(format!("{start}{text}").as_bytes());
    }
    // Random changes seldom survive compression, so the text is packed as well.
    let packed = lz_str::compress_to_base64(text);
    for start in [STARTS[1], STARTS[6]] {
        shudu_fuzz::read_and_rewrite(format!("{start}{packed}").as_bytes());
    }
});
