//! The Rust tests, as one program: that builds far faster than one for each file.

mod classic;
mod cli_docs;
mod cli_promises;
mod cli_scan;
mod cli_search;
mod cli_solve;
mod cli_stream;
mod cli_subcommands;
mod cliffs;
mod counts;
mod daily;
mod diagnose;
mod diagnose_clues;
mod diagnose_properties;
mod diagram;
mod doubt;
mod every_step;
mod explain;
mod format_account;
mod format_cases;
mod format_corpus;
mod format_grids;
mod format_lines;
mod format_links;
mod format_markup;
mod format_properties;
mod format_sudokupad;
mod format_svg;
mod format_variants;
mod general;
mod generate;
mod hints;
mod learning;
mod library;
mod messages;
mod proofs;
mod rating;
mod rules;
mod scan;
mod scan_variants;
mod set_up;
mod setting;
mod split;
mod support;
mod techniques;
mod trace;
mod variants;
mod verdicts;

#[test]
fn every_file_of_tests_is_listed_here() {
    for entry in std::fs::read_dir("tests/rust").unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if let Some(name) = file.strip_suffix(".rs").filter(|&name| name != "main") {
            assert!(include_str!("main.rs").contains(&format!("mod {name};")), "{file}");
        }
    }
}
