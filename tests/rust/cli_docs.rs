//! Runs the `console` examples of the manual in a shell, and compares what they print.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Each command after a `$`, with the lines that follow it.
fn examples(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let calls = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    calls.map(|call| call.split_once('\n').unwrap_or((call, ""))).collect()
}

fn check(name: &str, page: &str, least: usize) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_shudu")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    assert!(examples(page).len() >= least);
    for (call, expected) in examples(page) {
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", call]).current_dir(&folder).env("PATH", &path).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(printed.trim_end(), expected, "in docs/{name}.md: {call}");
    }
}

#[test]
fn the_examples_of_the_command_print_what_they_show() {
    check("command", include_str!("../../docs/command.md"), 16);
}
