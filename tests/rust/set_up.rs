//! Small inputs whose rules would take seconds and gigabytes to set up.

use shudu::internals::api::{self, ReadOptions, VerdictName, Work};
use shudu::internals::solve::Budget;

const HOSTILE: [&str; 4] = [
    "calcudoku25-setup.link.txt",
    "calcudoku9-setup.json",
    "xsums25-864B.link.txt",
    "xsums25-2464B.link.txt",
];

#[test]
fn heavy_clues_are_refused_or_left_unknown_within_a_counted_budget() {
    for name in HOSTILE {
        let text = std::fs::read_to_string(format!("tests/data/cases/{name}")).unwrap();
        let puzzle = api::load(&text, &ReadOptions::default()).unwrap();
        match api::examine(&puzzle, &mut Budget::of_work(200_000)) {
            Ok(found) => {
                assert_eq!((found.verdict, found.complete), (VerdictName::Unknown, false), "{name}")
            }
            Err(refusal) => assert_eq!(refusal.code, "clues_too_heavy", "{name}"),
        }
        // The board still draws it, so that it can be mended.
        assert!(!api::inspect(&puzzle, &Work::default()).unwrap().finished, "{name}");
    }
}
