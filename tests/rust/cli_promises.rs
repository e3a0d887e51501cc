//! The command's flags, their values and its JSON keys, against `promises/command.txt`.

use crate::support::command::shudu;
use crate::support::{EASY, LATIN_SQUARE};
use serde_json::Value;
use std::collections::BTreeSet;

/// A killer whose first cage should add up to 3.
const MISTYPED_KILLER: &str = r#"{"version":1,"size":4,"givens":"1243342143122...","cages":[{"sum":4,"cells":["r1c1","r1c2"]}]}"#;

/// `--flag`, and `--flag=value` for each value that the help lists.
fn flags(subcommand: &str) -> Vec<String> {
    let mut flags = Vec::new();
    for line in shudu(&format!("{subcommand} -h"), "").lines() {
        let Some(flag) = line.split_whitespace().next().filter(|word| word.starts_with("--"))
        else {
            continue;
        };
        let listed =
            line.split_once("[possible values: ").map(|(_, list)| list.trim_end_matches(']'));
        flags.extend(
            listed
                .into_iter()
                .flat_map(|list| list.split(", "))
                .map(|value| format!("{flag}={value}")),
        );
        flags.push(flag.to_owned());
    }
    flags
}

/// Each path to a value, with the value's type, such as `.steps[].rating:number`.
pub fn keys(path: &str, value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, value)| keys(&format!("{path}.{key}"), value)).collect()
        }
        Value::Array(items) => {
            items.iter().flat_map(|item| keys(&format!("{path}[]"), item)).collect()
        }
        Value::String(_) => vec![format!("{path}:string")],
        Value::Number(_) => vec![format!("{path}:number")],
        Value::Bool(_) => vec![format!("{path}:boolean")],
        Value::Null => Vec::new(),
    }
}

/// Puzzles that between them fill every key.
fn samples() -> String {
    let hard = shudu("generate --level hard --seed 1", "").out;
    let (one_typo, hopeless) =
        (EASY.replacen("53.", "531", 1), format!("{:.<81}", "12345678.........9"));
    let (open, lopsided) = (".".repeat(15) + &EASY[15..], EASY.replacen("98", "9.", 1));
    let lines = [
        EASY,
        LATIN_SQUARE,
        &one_typo,
        &hopeless,
        &open,
        &lopsided,
        MISTYPED_KILLER,
        &EASY[1..],
        &hard,
    ];
    lines.join("\n")
}

fn surface(subcommand: &str, samples: &str) -> BTreeSet<String> {
    let calls: &[&str] = match subcommand {
        "convert" => &["", "--to line"],
        "count" | "search" => &["--limit 10000"],
        "generate" => &["--seed 1 --size 6 --rules killer,jigsaw,diagonal"],
        _ => &[""],
    };
    let replies = calls
        .iter()
        .flat_map(|call| shudu(&format!("{subcommand} --json {call}"), samples).objects());
    replies.flat_map(|reply| keys("", &reply)).chain(flags(subcommand)).collect()
}

#[test]
fn nothing_that_was_promised_is_gone() {
    let samples = samples();
    let mut sections: Vec<_> =
        include_str!("../promises/command.txt").split("\n## ").skip(1).collect();
    let shared = sections.remove(0).split_whitespace().skip(1);
    assert_eq!(sections.len(), 9);
    for section in sections {
        let (subcommand, promises) = section.split_once('\n').unwrap();
        let surface = surface(subcommand, &samples);
        let promises = promises.split_whitespace().chain(shared.clone());
        let gone: Vec<_> = promises.filter(|&promise| !surface.contains(promise)).collect();
        assert!(gone.is_empty(), "`shudu {subcommand}` lost {gone:?}; it has {surface:#?}");
    }
}

#[test]
fn nothing_that_was_promised_of_hints_is_gone() {
    let wrong = format!(":0000:x:{}:::", EASY.replacen("53.", "53+1", 1));
    let stuck = ".9......1...58.2.....1..85..3761...8.....8...2..795436.54..7.....9.61...6...5..8.";
    let samples = [EASY, stuck, &wrong].join("\n");
    let sections: Vec<_> = include_str!("../promises/command-hints.txt").split("\n## ").collect();
    assert_eq!(sections.len(), 5);
    for (subcommand, promises) in sections[1..].iter().filter_map(|it| it.split_once('\n')) {
        let surface = surface(subcommand, &samples);
        let gone: Vec<_> =
            promises.split_whitespace().filter(|&it| !surface.contains(it)).collect();
        assert!(gone.is_empty(), "`shudu {subcommand}` lost {gone:?}; it has {surface:#?}");
    }
}
