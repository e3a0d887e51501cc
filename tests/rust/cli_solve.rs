//! `shudu solve`, through the real program.

use crate::support::command::{Run, file, on_terminal, shudu};
use crate::support::{EASY, EASY_SOLUTION, LATIN_SOLUTION, LATIN_SQUARE, classic, digits, oracle};
use serde_json::json;

fn impossible() -> String {
    EASY.replacen("53.", "531", 1)
}

#[test]
fn a_unique_solution_is_one_line_and_success() {
    let expected = Run { status: 0, out: format!("{EASY_SOLUTION}\n"), err: String::new() };
    assert_eq!(shudu("solve", EASY), expected);
    let rows: Vec<_> = (0..9).map(|row| &EASY[row * 9..][..9]).collect();
    assert_eq!(shudu("solve -", rows.join("\r\n")), expected);
}

#[test]
fn other_verdicts_are_named_and_exit_with_1() {
    let run = shudu("solve", format!("{}\n{EASY}\n{}\n", impossible(), ".".repeat(81)));
    let lines = run.lines();
    assert_eq!((run.status, &lines[..2]), (1, &["none (no solution)", EASY_SOLUTION][..]));
    let one = lines[2].strip_prefix("multiple (one solution is ").unwrap().trim_end_matches(')');
    assert!(oracle::is_solution(&classic(&".".repeat(81)), &digits(one)));
}

#[test]
fn a_latin_square_gets_the_advice_and_then_its_solution() {
    let run = shudu("solve", LATIN_SQUARE);
    assert_eq!((run.status, run.out.matches('=').count()), (1, 12));
    assert!(run.out.starts_with("conflict r") && run.out.ends_with("(try --rules latin)\n"));
    assert_eq!(shudu("solve --rules latin", LATIN_SQUARE).lines(), [LATIN_SOLUTION]);
    let in_a_row = shudu("solve", EASY.replacen("53.", "535", 1));
    assert_eq!(in_a_row.out, "conflict r1c1=r1c3\n");
}

#[test]
fn json_is_one_object_a_line() {
    let run = shudu("solve --json", format!("{EASY}\n{}", EASY.replacen("53.", "535", 1)));
    let [solved, clash] = &run.objects()[..] else { panic!("{run:?}") };
    assert_eq!((&solved["puzzle"], &solved["solution"]), (&json!(EASY), &json!(EASY_SOLUTION)));
    assert_eq!((&solved["verdict"], &solved["conflicts"]), (&json!("unique"), &json!([])));
    assert_eq!((&clash["verdict"], &clash["solution"]), (&json!("conflict"), &json!(null)));
    assert_eq!(clash["conflicts"], json!([["r1c1", "r1c3"]]));
}

#[test]
fn a_bad_line_keeps_its_place_and_is_named() {
    file("bad-line.txt", format!("{EASY}\n{}\n{EASY}\n", &EASY[1..]));
    let run = shudu("solve bad-line.txt", "");
    assert_eq!((run.status, run.lines()), (2, vec![EASY_SOLUTION, "error", EASY_SOLUTION]));
    assert!(run.err.contains("bad-line.txt") && run.err.contains("80"), "{}", run.err);
    assert!(run.err.to_lowercase().contains("line 2"), "{}", run.err);
    let objects = shudu("solve --json bad-line.txt", "").objects();
    assert!(objects[1]["error"].as_str().unwrap().contains("80"));
    assert_eq!((&objects[1]["line"], &objects[2]["verdict"]), (&json!(2), &json!("unique")));
}

#[test]
fn files_are_read_in_order_past_one_that_is_missing() {
    file("first.txt", impossible());
    let run = shudu("solve first.txt absent.txt -", EASY);
    assert_eq!((run.status, run.lines()), (2, vec!["none (no solution)", EASY_SOLUTION]));
    assert!(run.err.starts_with("shudu: absent.txt: "), "{}", run.err);
}

#[test]
fn input_with_no_puzzle_is_refused() {
    for input in [&b""[..], b"hello\n", b"\xff\x00\x1b[2J\x80"] {
        let run = shudu("solve", input);
        assert_eq!(run.status, 2, "{run:?}");
        assert!(run.err.starts_with("shudu: standard input") && !run.err.contains('\x1b'));
    }
}

#[test]
fn what_the_reader_skipped_is_told_without_failing() {
    let run = shudu("solve", format!("My puzzles\n{EASY}\n"));
    assert_eq!((run.status, run.lines()), (0, vec![EASY_SOLUTION]));
    assert!(run.err.starts_with("shudu: standard input: ") && run.err.contains("line 1"));
}

#[test]
fn a_wrong_call_exits_with_2_and_answers_nothing() {
    for (arguments, named) in [
        ("solve --rules knight", "knight"),
        ("solve --threads 0", "--threads"),
        ("solve --timeout soon", "--timeout"),
        ("solve --timeout=-1", "--timeout"),
        ("solve --timeout NaN", "--timeout"),
        ("unravel", "unravel"),
    ] {
        let run = shudu(arguments, EASY);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(named), "{}", run.err);
    }
}

#[test]
fn out_of_time_is_unknown() {
    let run = shudu("solve --timeout 0", ".".repeat(625));
    assert_eq!((run.status, run.lines()), (1, vec!["unknown (out of time)"]));
    assert_eq!(shudu("solve --timeout 1e300", EASY).lines(), [EASY_SOLUTION]);
}

#[test]
fn a_terminal_gets_a_drawn_grid_with_givens_and_clashes_marked() {
    file("drawn.txt", format!("{EASY}\n{}", EASY.replacen("53.", "535", 1)));
    let Some(shown) = on_terminal("solve drawn.txt") else { return };
    let shown = shown.replace("\x1b[1m", "(").replace("\x1b[1;7m", "(!").replace("\x1b[0m", ")");
    assert!(shown.contains("+-------+\n| (5) (3) 4 | 6 (7) 8 | 9 1 2 |\n"), "{shown}");
    assert!(shown.contains("| 3 4 5 | 2 (8) 6 | 1 (7) (9) |\n+-------+"), "{shown}");
    assert!(shown.contains("| (!5) (3) (!5) | . (7) . | . . . |\n"), "{shown}");
    assert!(shown.contains("+\nconflict r1c1=r1c3\n"), "{shown}");
}
