//! Large grids and variants. Budgets are in work, so these tests do not depend on the machine.

use crate::support::caged::{Cage, Caged, edit_cages};
use crate::support::random::{cages, jigsaw, random, thinned};
use crate::support::{classic, digits, named, oracle, public_list};
use shudu::internals::format::read_one;
use shudu::internals::grid::{Digit, DigitSet, line};
use shudu::internals::puzzle::{Boxes, Layout, Puzzle, Rules};
use shudu::internals::rules::killer::possible_sums;
use shudu::internals::solve::{self, Budget, Verdict};

/// About a second.
const WORK: u64 = 50_000_000;

fn judge(puzzle: &Puzzle) -> Verdict {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let verdict = solve::verdict(&layout, puzzle, &mut Budget::of_work(WORK));
    if let Verdict::Unique(grid) | Verdict::Multiple(grid) = &verdict {
        assert!(oracle::is_solution(puzzle, grid));
    }
    assert_ne!(verdict, Verdict::Unknown, "{:?} {}", puzzle.rules, line(&puzzle.givens));
    verdict
}

fn empty(rules: Rules) -> Puzzle {
    let givens = vec![Digit::BLANK; rules.cell_count()];
    Puzzle::new(rules, givens)
}

fn some_solution(puzzle: &Puzzle) -> Vec<Digit> {
    match judge(puzzle) {
        Verdict::Unique(grid) | Verdict::Multiple(grid) => grid,
        other => panic!("{other:?} for {:?}", puzzle.rules),
    }
}

fn lines(name: &str) -> Vec<String> {
    std::fs::read_to_string(public_list(name)).unwrap().lines().map(String::from).collect()
}

#[test]
fn empty_grids_of_every_size_can_be_filled() {
    for size in 4..=25 {
        some_solution(&empty(Rules::latin(size)));
        some_solution(&empty(named(Rules::classic(size), "diagonal")));
    }
    for size in [9, 16, 25] {
        some_solution(&empty(named(Rules::classic(size), "windoku")));
    }
}

#[test]
fn sparse_large_grids_can_be_filled() {
    let grid = some_solution(&empty(Rules::classic(25)));
    for share in [0.01, 0.1, 0.2] {
        some_solution(&Puzzle::new(Rules::classic(25), thinned(&grid, share, &mut random(1))));
    }
}

#[test]
fn empty_jigsaws_can_be_filled() {
    for size in [6, 8, 9, 12] {
        let rules = Rules::classic(size);
        let boxes = jigsaw(&rules, &some_solution(&empty(rules.clone())), &mut random(2));
        some_solution(&empty(Rules { boxes, ..rules }));
    }
}

#[test]
fn an_impossible_jigsaw_is_refuted_without_givens() {
    // Rows as regions, but for two cells of one column, which would have to hold the same digit.
    for size in [5, 9, 16, 25] {
        let mut regions: Vec<u8> = (0..size * size).map(|cell| (cell / size) as u8).collect();
        regions.swap(size * (size - 2) + 2, size * (size - 1) + 2);
        let rules = Rules { boxes: Boxes::Regions(regions), ..Rules::latin(size) };
        assert_eq!(judge(&empty(rules)), Verdict::None);
    }
}

#[test]
fn too_many_cells_for_too_few_digits_are_refuted() {
    // Thirteen cells of the first row are left with the digits 1 to 12.
    let mut marks = vec![DigitSet::all(25); 625];
    marks[..13].fill(DigitSet::all(12));
    // These tell the digits apart, so that relabelling is no help.
    Digit::all(25).for_each(|digit| marks[600 + digit.index()] -= DigitSet::only(digit));
    let puzzle = Puzzle { candidates: Some(marks), ..empty(Rules::latin(25)) };
    assert_eq!(judge(&puzzle), Verdict::None);
}

#[test]
fn killers_of_other_sizes_are_solved_and_a_wrong_sum_is_refuted() {
    for (size, largest) in [(6, 6), (8, 5), (9, 9), (12, 4), (16, 4), (25, 2)] {
        let rules = Rules::classic(size);
        let cages = cages(&some_solution(&empty(rules.clone())), largest, &mut random(3));
        let mut puzzle = empty(rules.with_cages(cages));
        some_solution(&puzzle);
        let can_grow = |cage: &&mut Cage| cage.sum < *possible_sums(cage.cells.len(), size).end();
        edit_cages(&mut puzzle, |cages| cages.iter_mut().find(can_grow).unwrap().sum += 1);
        assert_eq!(judge(&puzzle), Verdict::None);
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_published_variants_have_just_their_solutions() {
    for row in lines("variants/expected.tsv").iter().skip(1) {
        let [file, solution, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let puzzle = read_one(&lines(&format!("variants/{file}")).concat()).unwrap();
        assert_eq!(judge(&puzzle), Verdict::Unique(digits(solution)), "{file}");
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_published_16x16_puzzles_are_unique() {
    for line in [lines("16x16.txt"), lines("16x16-minimal.txt")].concat() {
        assert!(matches!(judge(&classic(&line)), Verdict::Unique(_)), "{line}");
    }
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn the_published_25x25_puzzles_are_solved() {
    lines("25x25-random.txt").iter().for_each(|line| _ = some_solution(&classic(line)));
}

#[test]
#[ignore = "needs the lists in SHUDU_PUZZLES"]
fn five_of_each_list_of_latin_squares_have_no_solution() {
    for (size, name) in [(20, "latin-20.txt"), (25, "latin-25.txt")] {
        let verdict = |line: &String| judge(&Puzzle::new(Rules::latin(size), digits(line)));
        let verdicts: Vec<Verdict> = lines(name).iter().map(verdict).collect();
        let unsolvable = verdicts.iter().filter(|&verdict| *verdict == Verdict::None).count();
        assert_eq!(unsolvable, verdicts.len() / 3);
    }
}
