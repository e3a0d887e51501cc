//! `count`, `split` and `search`, through the real program.

use crate::support::command::shudu;
use crate::support::random::{Kind, random};
use crate::support::{EASY, EASY_SOLUTION, LATIN_SQUARE, oracle};
use serde_json::json;
use shudu::internals::format;
use shudu::internals::grid::Digit;
use shudu::internals::puzzle::{Puzzle, Rules};

/// The empty 5x5 Latin square, whose count is known and takes long enough to be shared.
const LATIN_5: &str = ".........................";
const LATIN_5_COUNT: u64 = 161_280;

#[test]
fn a_count_is_the_same_on_any_number_of_threads() {
    let input = format!("{LATIN_5}\n{EASY}\n{LATIN_5}\n{LATIN_SQUARE}\n");
    for threads in [1, 2, 7] {
        let run = shudu(&format!("count --threads {threads}"), &input);
        assert_eq!((run.status, run.lines()), (0, vec!["161280", "1", "161280", "0"]));
    }
}

#[test]
fn a_limit_is_met_exactly_and_marked() {
    for threads in [1, 3] {
        let count = |limit: u64, text: &str| {
            let run = shudu(&format!("count --threads {threads} --limit {limit}"), text);
            assert_eq!(run.status, 0);
            run.out
        };
        assert_eq!(count(200_000, &".".repeat(81)), "200000+\n");
        assert_eq!(count(LATIN_5_COUNT, LATIN_5), "161280+\n");
        assert_eq!(count(LATIN_5_COUNT + 1, LATIN_5), "161280\n");
    }
}

#[test]
fn a_count_that_runs_out_of_time_is_a_lower_bound() {
    for threads in [1, 2] {
        let run = shudu(&format!("count --json --timeout 0.1 --threads {threads}"), ".".repeat(81));
        let reply = &run.objects()[0];
        assert_eq!((run.status, &reply["exact"]), (1, &json!(false)));
        assert!(reply["count"].as_str().unwrap().parse::<u64>().unwrap() > 0);
    }
}

#[test]
fn the_printed_parts_add_up_under_every_rule() {
    let kinds = [4, 5, 6].into_iter().flat_map(Kind::all);
    let mut puzzles: Vec<_> =
        (0..).zip(kinds).map(|(seed, kind)| kind.any_puzzle(&mut random(seed))).collect();
    puzzles.retain(|puzzle| oracle::solutions(puzzle, 2000).len() < 2000);
    assert!(puzzles.len() > 40);
    let input: Vec<String> = puzzles.iter().map(format::one_line).collect();
    let replies = shudu("split --parts 6 --json", input.join("\n")).objects();
    assert_eq!(replies.len(), puzzles.len());
    for (puzzle, reply) in puzzles.iter().zip(replies) {
        let parts: Vec<_> =
            reply["parts"].as_array().unwrap().iter().map(|p| p.as_str().unwrap()).collect();
        let counts = shudu("count", parts.join("\n"));
        let total: usize = counts.lines().iter().map(|count| count.parse::<usize>().unwrap()).sum();
        assert_eq!(total, oracle::solutions(puzzle, 2000).len(), "{parts:?}");
    }
}

#[test]
fn parts_are_lines_unless_a_line_would_lose_something() {
    assert!(shudu("split --parts 4", ".".repeat(81)).lines().iter().all(|part| part.len() == 81));
    let latin = shudu("split --parts 4 --rules latin", ".".repeat(16));
    assert!(latin.objects().iter().all(|part| part["rules"] == json!(["latin"])));
    assert_eq!(shudu("count", latin.out).lines(), ["144"; 4]);
    let letters =
        Puzzle::new(Rules::classic(16), [vec![Digit::new(16)], vec![Digit::BLANK; 255]].concat());
    assert_eq!(format::read_one(&format::one_line(&letters)).unwrap(), letters);
}

#[test]
fn search_prints_the_solution_and_the_work() {
    let run = shudu("search --order scan", EASY);
    assert_eq!(
        (run.status, run.out),
        (0, format!("{EASY_SOLUTION} 4208 placements, 4157 backtracks\n"))
    );
    assert_eq!(shudu("search --json --rules latin", LATIN_SQUARE).objects()[0]["placements"], 21);
}

#[test]
fn a_stopped_search_does_not_pass_for_no_solution() {
    let none = shudu("search", LATIN_SQUARE);
    assert_eq!((none.status, none.out.split(' ').next()), (0, Some("none")));
    for budget in ["--limit 100", "--timeout 0"] {
        let run = shudu(&format!("search --order random --seed 3 {budget}"), EASY);
        assert_eq!((run.status, run.out.split(' ').next()), (1, Some("unknown")));
    }
}
