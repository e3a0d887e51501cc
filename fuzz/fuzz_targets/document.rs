//! Any text as a puzzle document, and as further keys of a good one.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    shudu_fuzz::read_and_rewrite(format!("{{{text}}}").as_bytes());
    let start = r#""version": 1, "size": 4, "givens": "..2.24....41....""#;
    shudu_fuzz::read_and_rewrite(format!("{{{start}, {text}}}").as_bytes());
});
