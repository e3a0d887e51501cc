//! Batches through the real program: order, pipes, and the progress bar.

use crate::support::command::{file, on_terminal, shudu, start};
use crate::support::{EASY, EASY_SOLUTION, LATIN_SOLUTION, LATIN_SQUARE};
use shudu::internals::api::{self, ReadOptions};
use shudu::internals::solve::Budget;
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Every change of one cell: puzzles with each verdict. Every hundredth line is cut short.
fn mixed_lines() -> Vec<String> {
    let changed = |index: usize| {
        let (cell, digit) = (index / 10, index % 10);
        let line = format!("{}{digit}{}", &EASY[..cell], &EASY[cell + 1..]);
        if index % 100 == 99 { line[1..].to_owned() } else { line }
    };
    (0..810).map(changed).collect()
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let input = (mixed_lines().join("\n") + "\n").repeat(5);
    for subcommand in ["solve", "solve --json", "count", "convert --to grid", "search --limit 50"] {
        let alone = shudu(&format!("{subcommand} --threads 1"), &input);
        assert_eq!((alone.status, alone.err.lines().count()), (2, 40), "{subcommand}");
        assert!(alone == shudu(&format!("{subcommand} --threads 5"), &input), "{subcommand}");
    }
}

#[test]
fn solving_in_bulk_prints_what_solving_one_by_one_gives() {
    let lines = mixed_lines();
    let json = shudu("solve --json", lines.join("\r\n")).objects();
    let plain = shudu("solve", lines.join("\n"));
    assert_eq!((json.len(), plain.lines().len()), (lines.len(), lines.len()));
    for (index, line) in lines.iter().enumerate() {
        let start = match api::load(line, &ReadOptions::default()) {
            Ok(puzzle) => {
                let reply = api::solve(&puzzle, &mut Budget::unlimited()).unwrap();
                assert_eq!(json[index], serde_json::to_value(&reply).unwrap());
                let verdict: &str = reply.verdict.into();
                if verdict == "unique" {
                    reply.solution.unwrap().to_string()
                } else {
                    verdict.to_owned()
                }
            }
            Err(_) => {
                assert_eq!(json[index]["line"], index + 1);
                "error".to_owned()
            }
        };
        assert!(plain.lines()[index].starts_with(&start), "line {}", index + 1);
    }
}

#[test]
fn a_bad_line_is_numbered_across_reads() {
    let run = shudu("solve", format!("{}{}\n{EASY}", format!("{EASY}\n").repeat(5000), &EASY[1..]));
    assert!(run.err.starts_with("shudu: standard input:5001: Line 5001 "), "{}", run.err);
    assert_eq!(run.lines()[4999..], [EASY_SOLUTION, "error", EASY_SOLUTION]);
}

#[test]
fn a_piped_puzzle_is_answered_before_more_arrives() {
    let rows: String = (0..9).map(|row| format!("{}\n", &EASY[row * 9..][..9])).collect();
    let document =
        format!(r#"{{"version":1,"size":9,"givens":"{LATIN_SQUARE}","rules":["latin"]}}"#);
    let line = format!("{EASY}\n");
    for (arguments, exchanges) in [
        ("solve", vec![(line.clone(), EASY_SOLUTION), (document + "\n", LATIN_SOLUTION)]),
        ("solve --threads 1", vec![(line.clone(), EASY_SOLUTION); 3]),
        ("solve", vec![(rows, EASY_SOLUTION)]),
        ("count --threads 4", vec![(line, "1"); 3]),
    ] {
        let mut child = start(arguments);
        let (sender, answers) = mpsc::channel();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        for (text, expected) in exchanges {
            child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).as_deref(), Ok(expected), "{text}");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut child = start("solve");
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while stdin.write_all(format!("{EASY}\n").as_bytes()).is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), EASY_SOLUTION);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let mut command = std::process::Command::new(crate::support::command::SHUDU);
    let output = command.arg("solve").arg(file("full.txt", EASY)).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"shudu: cannot write the output"));
}

#[test]
fn a_long_run_shows_progress_only_on_a_terminal() {
    file("endless.txt", ".".repeat(81));
    let arguments = "count --timeout 1.5 endless.txt";
    let piped = thread::spawn(|| shudu(arguments, "").err);
    assert!(on_terminal(arguments).is_none_or(|shown| shown.contains("░░░░")));
    assert_eq!(piped.join().unwrap(), "");
}
