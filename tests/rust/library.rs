//! The crate, as its users have it. Its doc tests show the rest.

use crate::doubt::doubtful_puzzles;
use crate::support::random::{Kind, pick, random};
use crate::support::{EASY, EASY_SOLUTION, oracle, seeded};
use proptest::prelude::*;
use serde_json::{from_value, json, to_value};
use shudu::internals::{explain, format, generate, rules};
use shudu::*;
use std::collections::HashSet;
use std::io::{self, Read};
use std::time::Duration;

fn easy() -> Puzzle {
    EASY.parse().unwrap()
}

fn code<T: std::fmt::Debug>(result: Result<T, Error>) -> &'static str {
    result.unwrap_err().code()
}

#[test]
fn every_rule_and_technique_has_one_name_that_reads_back() {
    let found: HashSet<_> =
        explain::methods().flat_map(|it| it.techniques).map(|it| it.kind).collect();
    let unused: Vec<_> = Technique::ALL.iter().filter(|it| !found.contains(it)).collect();
    assert!(unused.is_empty(), "no method finds {unused:?}");
    for &technique in Technique::ALL {
        assert_eq!(to_value(technique).unwrap(), technique.to_string());
        assert_eq!(technique.to_string().parse::<Technique>().unwrap(), technique);
    }
    let setters = generate::SETTERS.iter().map(|setter| setter.name);
    for name in rules::ALL.iter().map(|rule| rule.name).chain(setters) {
        let rule: Rule = name.parse().unwrap();
        assert_eq!((rule.to_string(), to_value(rule).unwrap()), (name.into(), json!(name)));
    }
}

#[test]
fn a_puzzle_comes_from_arrays_and_a_solution_goes_back() {
    let digits: [u8; 81] = (&easy().givens()).try_into().unwrap();
    let rows: [[u8; 9]; 9] = (&easy().givens()).try_into().unwrap();
    assert_eq!([Puzzle::try_from(digits).unwrap(), rows.try_into().unwrap()], [easy(), easy()]);
    let solution = easy().solve().unwrap().unique().unwrap();
    assert_eq!(solution, EASY_SOLUTION.parse().unwrap());
    assert_eq!(solution.iter().nth(9), Some((Cell::new(2, 1), Digit::new(6))));
    assert_eq!([Cell::new(0, 1), Cell::new(1, 10)].map(|cell| solution.get(cell)), [None; 2]);
    let batch = Batch::solve_arrays(&[digits, [0; 81], [1; 81]]).unwrap();
    let answers: Vec<_> = batch.iter().collect();
    assert_eq!(answers[0], (Verdict::Unique, (&solution).try_into().ok()));
    assert_eq!((answers[1].0, answers[2]), (Verdict::Multiple, (Verdict::None, None)));
}

#[test]
fn what_does_not_fit_is_an_error() {
    let (outside, inside) = (Cell::new(10, 1), Cell::new(1, 3));
    assert_eq!(code(Puzzle::try_from([0; 80])), "key_length");
    assert_eq!(code(Puzzle::try_from([0; 9])), "bad_size");
    assert_eq!(code(Puzzle::try_from([5; 16])), "bad_option");
    assert_eq!(code(Batch::solve_arrays(&[[10; 81]])), "batch_character");
    assert_eq!(code(<[[u8; 4]; 4]>::try_from(&easy().givens())), "bad_option");
    assert_eq!(code(easy().set_given(outside, Digit::new(1))), "bad_cell");
    assert_eq!(code(easy().enter(inside, Digit::new(10))), "bad_option");
    assert_eq!(code(easy().pencil(inside, &[Digit::BLANK, Digit::new(200)])), "bad_option");
    assert_eq!(code(easy().with_rules([Rule::Thermo])), "unknown_rule");
    assert_eq!(code(easy().with_clue(Clue::new(Rule::Killer, [inside]))), "bad_constraint");
    assert_eq!(code(easy().with_boxes(2, 3)), "bad_boxes");
    assert_eq!(code(easy().with_regions("AB")), "key_length");
    assert_eq!(code(Generator::new(1).size(3).puzzle(0)), "bad_size");
    assert!(["r0c1", "r1c300", "a1"].iter().all(|name| name.parse::<Cell>().is_err()));
}

#[test]
fn an_impossible_cage_cannot_be_solved_but_can_be_diagnosed() {
    let cage = Clue::new(Rule::Killer, [Cell::new(1, 3), Cell::new(1, 4)]).with_value(70);
    let puzzle = easy().with_clue(cage.clone()).unwrap();
    assert_eq!(code(puzzle.solve()), "cage_sum");
    assert_eq!(puzzle.solutions().map(code).collect::<Vec<_>>(), ["cage_sum"]);
    assert_eq!(puzzle.diagnose().unwrap().clues, puzzle.clues());
    assert_eq!(puzzle.clues(), [cage]);
}

#[test]
fn hints_that_are_applied_one_step_at_a_time_finish_a_hard_puzzle() {
    let mut puzzle = Generator::new(1).technique(Technique::XWing).puzzle(0).unwrap();
    let mut removals = 0;
    for _ in 0..200 {
        let Some(step) = puzzle.hint().unwrap().steps.into_iter().next() else { break };
        removals += step.remove.len();
        puzzle.apply(&step).unwrap();
    }
    assert!(removals > 0);
    assert_eq!(Some(puzzle.position()), puzzle.solve().unwrap().unique());
}

#[test]
fn a_players_work_goes_through_a_link_and_can_be_rubbed_out() {
    let (mut puzzle, cells) = (easy(), [1, 3, 4].map(|column| Cell::new(1, column)));
    cells[..2].iter().for_each(|&cell| puzzle.enter(cell, Digit::new(4)).unwrap());
    puzzle.pencil(cells[2], &[2, 6].map(Digit::new)).unwrap();
    assert!(puzzle.position().to_string().starts_with("534.7"));
    assert_eq!(puzzle.convert(Format::Link).unwrap().parse::<Puzzle>().unwrap(), puzzle);
    puzzle.enter(cells[1], Digit::BLANK).unwrap();
    puzzle.pencil(cells[2], &[]).unwrap();
    assert_eq!(puzzle, easy());
}

#[test]
fn a_stopped_search_never_passes_for_a_finished_one() {
    let large = Puzzle::empty(25).unwrap();
    for solver in [Solver::new().timeout(Duration::ZERO), Solver::new().stop_when(|| true)] {
        assert_eq!(solver.solve(&large).unwrap().verdict, Verdict::Unknown);
        assert_eq!(solver.hint(&large).unwrap().verdict, Verdict::Unknown);
        assert!(!solver.count(&large, u64::MAX).unwrap().exact);
        assert!(!solver.candidates(&large).unwrap().complete);
        assert!(!solver.split(&large, 100).unwrap().complete);
        let list: Vec<_> = solver.solutions(&easy()).collect();
        assert!(matches!(&list[..], [Err(error)] if error.is_out_of_time()));
        assert!(solver.generate(&Generator::new(1).size(25), 0).unwrap_err().is_out_of_time());
    }
}

#[test]
fn a_long_list_has_each_solution_once() {
    let killer = Clue::new(Rule::Killer, [Cell::new(1, 1), Cell::new(2, 2)]).with_value(5);
    let latin = Puzzle::empty(5).unwrap().with_clue(killer).unwrap();
    let classic: Puzzle = format!("{:.<81}", &EASY_SOLUTION[..45]).parse().unwrap();
    for puzzle in [latin, classic] {
        let list: Vec<Grid> = puzzle.solutions().map(Result::unwrap).collect();
        let count = puzzle.count(u64::MAX).unwrap().count as usize;
        assert!(count > 1000, "{count}");
        assert_eq!((list.len(), HashSet::<_>::from_iter(&list).len()), (count, count));
    }
}

/// Gives a few bytes at a time, and fails at the end.
struct Failing<'a>(&'a [u8]);

impl Read for Failing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            Err(io::Error::other("unplugged"))
        } else {
            self.0.read(&mut buffer[..50])
        }
    }
}

#[test]
fn a_file_is_solved_as_its_puzzles_are_one_by_one() {
    let (open, none) = (".".repeat(81), EASY.replace("79", "49"));
    let twist = r#"{"puzzle": "1.....2..3.....4", "twist": 1}"#;
    let file = [EASY, EASY, &open, &none, &EASY[1..], EASY, twist, EASY, ""].join("\n");
    let shown = |solved: Result<Solved, Error>| solved.map_err(|error| error.code());
    let together: Vec<_> =
        Solver::new().solve_all(Reader::new(file.as_bytes())).map(shown).collect();
    let apart: Vec<_> = Reader::new(file.as_bytes())
        .map(|puzzle| shown(puzzle.and_then(|it| it.solve())))
        .collect();
    assert_eq!(together, apart);
    let verdicts: Vec<_> =
        together.iter().map(|it| it.as_ref().ok().map(|it| it.verdict)).collect();
    let [unique, multiple] = [Verdict::Unique, Verdict::Multiple].map(Some);
    assert_eq!(
        verdicts,
        [unique, unique, multiple, Some(Verdict::None), None, unique, None, unique]
    );
    let last = Solver::new().solve_all(Reader::new(Failing(file.as_bytes()))).last().unwrap();
    assert_eq!(code(last), "io");
    let diagonal =
        Solver::new().solve_all(Reader::new(file.as_bytes()).rules([Rule::Diagonal])).next();
    assert_ne!(diagonal.unwrap().unwrap().verdict, Verdict::Unique);
}

#[test]
fn overlapping_grids_are_drawn_where_they_stand() {
    let samurai = Generator::new(1).size(4).rules([Rule::Samurai]).puzzle(0).unwrap();
    let solution = samurai.solve().unwrap().unique().unwrap();
    let drawn = format!("{solution:#}");
    for (cell, digit) in solution.iter() {
        let row = drawn.lines().nth(usize::from(cell.row()) - 1).unwrap();
        assert_eq!(row.as_bytes()[2 * usize::from(cell.column() - 1)], b'0' + digit.value());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn solutions_are_those_of_the_oracle(seed: u64) {
        let random = &mut random(seed);
        let core = pick(&Kind::all(4), random).unwrap().any_puzzle(random);
        let puzzle: Puzzle = from_value(to_value(format::PuzzleDocument::from(&core))?)?;
        let mut ours: Vec<_> = puzzle.solutions().map(|it| it.unwrap().digits().to_vec()).collect();
        let mut expected = oracle::solutions(&core, 1000);
        ours.sort();
        expected.sort();
        prop_assert_eq!(ours, expected);
    }

    #[test]
    fn doubt_is_refused_or_comes_with_every_answer(core in doubtful_puzzles()) {
        let (text, solver) = (format::one_line(&core), Solver::new());
        prop_assert!(text.parse::<Puzzle>().is_err());
        prop_assert!(Reader::new(text.as_bytes()).next().unwrap().is_err());
        let reader = || Reader::new(text.as_bytes()).as_far_as_understood();
        let puzzle = reader().next().unwrap()?;
        let mut seen = vec![
            puzzle.solve()?.unread,
            puzzle.solutions().unread(),
            puzzle.count(9)?.unread,
            puzzle.candidates()?.unread,
            puzzle.diagnose()?.unread,
            puzzle.hint()?.unread,
            puzzle.explain()?.unread,
            puzzle.rate()?.unread,
            solver.steps(&puzzle)?.unread,
            solver.search(&puzzle, Order::Scan, 0, None)?.unread,
            solver.solve_all(reader()).next().unwrap()?.unread,
            solver.split(&puzzle, 4)?.unread,
            from_value::<Puzzle>(to_value(&puzzle)?)?.unread(),
        ];
        seen.extend(solver.split(&puzzle, 4)?.parts.iter().map(Puzzle::unread));
        for text in Format::ALL.iter().filter_map(|&format| puzzle.convert(format).ok()) {
            seen.push(Puzzle::as_far_as_understood(&text)?.unread());
        }
        prop_assert!(seen.iter().all(|unread| *unread == core.doubts()), "{seen:?}");
        prop_assert_eq!(puzzle.solve()?.unique(), None);
    }
}
