//! For each technique, a position where it must fire, and a near miss where it must not.
//!
//! A position starts as a 9x9 grid with every candidate, and is narrowed by clauses:
//!
//! | Clause | Meaning |
//! |---|---|
//! | `r1c2=5` | the cell holds 5 |
//! | `r1c2:57` | the cell has only these candidates |
//! | `5r1:27` | in row 1 (or column `c`, or box `b`), 5 has only its 2nd and 7th cells |
//! | `10[r1c1,r1c2]` | a cage |
//! | `6*[r1c1,r1c2]` | a cage that multiplies |
//! | `thermo[r1c1,r1c2]` | a constraint of that rule |
//! | `latin`, `4x4` | a rule by its name, or a smaller grid |
//!
//! An effect is `r1c2=5` for a placement, or `r1c2-5` for one of the removals.

use crate::support::proof_checker::Checker;
use crate::support::reasoning::{assert_presentable, steps_of_each_method};
use shudu::internals::explain::{
    Board, Candidate, DrawnStep, Geometry, Rating, Reasoner, Step, Wanted, methods,
};
use shudu::internals::grid::{Digit, DigitSet, GridShape};
use shudu::internals::puzzle::{Constraint, Layout, Rules};
use shudu::internals::rules;

/// The technique, its rating in tenths, the shared clauses, those that make it fire, those that
/// replace them in the near miss, and its effect.
type Case = (&'static str, u8, &'static str, &'static str, &'static str, &'static str);

const ALL_PAIRS_4X4: &str = "4x4 r1c2:12 r1c3:34 r1c4:34 r2c1:34 r2c2:34 r2c3:12 r2c4:12 \
    r3c1:12 r3c2:12 r3c3:34 r3c4:34 r4c1:34 r4c2:34 r4c4:12 r1c1:123";
const SEVEN_IN_A_ROW: &str = "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7";
/// From 5.0, one search finds all of these, and stops at whichever it meets first.
const HARD_SUMS: &str = "innies outies cage-splitting innie-minus-outie clues-together";
const FOUR_CAGED: &str = "10[r1c1,r1c2,r1c3,r1c4]";

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("last-digit", 10, SEVEN_IN_A_ROW, "r1c8=8", "", "r1c9=9"),
    ("hidden-single", 12, "r2c4=5 r3c7=5 r4c2=5", "r7c3=5", "", "r1c1=5"),
    ("hidden-single", 15, "", "5r1:1", "5r1:14", "r1c1=5"),
    ("clue-digit", 11, "arrow[r1c1,r1c2,r1c3] r1c1=9", "r1c2=2", "", "r1c3=7"),
    ("clue-limits", 13, "consecutive[r1c1,r1c2]", "r1c1=5", "", "r1c2-7"),
    ("clue-candidates", 24, "consecutive[r1c1,r1c2] r1c2:137", "r1c1:24", "r1c1:246", "r1c2-7"),
    ("clue-pointing", 28, "renban[r1c1,r1c2,r1c3]", "r1c1:12", "r1c1:17", "r1c9-2"),
    ("naked-single", 23, "", "r1c1:5", "r1c1:56", "r1c1=5"),
    ("direct-pointing", 17, "5b1:12", "5b2:14", "5b2:147", "r2c4=5"),
    ("direct-claiming", 19, "latin windoku 5r2:23", "5r3:25", "5r3:259", "r3c5=5"),
    ("direct-hidden-pair", 20, "1r1:14 2r1:14", "3r1:17", "3r1:178", "r1c7=3"),
    ("direct-hidden-triple", 25, "1r1:14 2r1:47 3r1:17", "4r1:19", "4r1:189", "r1c9=4"),
    ("pointing", 26, "", "5b1:12", "5b1:15", "r1c4-5"),
    ("claiming", 28, "", "5r1:12", "5r1:14", "r2c1-5"),
    ("common-peer", 29, "diagonal", "5r1:15", "5r1:145", "r5c5-5"),
    ("naked-pair", 30, "r1c1:12", "r1c5:12", "r1c5:13", "r1c2-1"),
    ("naked-triple", 36, "r1c1:12 r1c4:23", "r1c7:13", "r1c7:14", "r1c2-3"),
    ("naked-quad", 50, "r1c1:12 r1c4:23 r1c7:34", "r1c8:14", "r1c8:15", "r1c2-4"),
    ("hidden-pair", 34, "1r1:14", "2r1:14", "2r1:15", "r1c1-3"),
    ("hidden-triple", 40, "1r1:14 2r1:47", "3r1:17", "3r1:18", "r1c7-4"),
    ("hidden-quad", 54, "1r1:14 2r1:47 3r1:27", "4r1:12", "4r1:13", "r1c2-5"),
    ("x-wing", 32, "5r1:14", "5r4:14", "5r4:17", "r2c1-5"),
    ("swordfish", 38, "5c1:14 5c4:47", "5c7:17", "5c7:18", "r1c2-5"),
    ("jellyfish", 52, "5r1:14 5r4:47 5r7:27", "5r9:12", "5r9:13", "r2c7-5"),
    ("skyscraper", 40, "5r1:14", "5r4:15", "5r4:18", "r2c5-5"),
    ("two-string-kite", 41, "5r1:27", "5c1:27", "5c1:47", "r7c7-5"),
    ("turbot-fish", 42, "5b1:15", "5r5:27", "5r5:37", "r1c7-5"),
    ("grouped-turbot-fish", 43, "5b1:2347", "5r5:17", "5r5:47", "r1c7-5"),
    ("three-strong-links", 54, "5r1:14 5r4:47", "5r7:27", "5r7:257", "r2c2-5"),
    ("four-strong-links", 58, "5r1:14 5r4:47 5r7:57", "5r9:25", "5r9:258", "r2c2-5"),
    ("xy-wing", 42, "r1c1:12 r1c5:13", "r5c1:23", "r5c1:24", "r5c5-3"),
    ("xyz-wing", 44, "r1c1:123 r1c5:13", "r2c2:23", "r5c1:23", "r1c2-3"),
    ("wxyz-wing", 55, "r1c1:12 r1c4:23 r1c7:34", "r5c1:14", "r5c1:15", "r5c7-4"),
    ("wxyz-wing", 56, "r1c1:123 r1c4:23 r1c7:34", "r5c1:14", "r5c2:14", "r5c7-4"),
    ("vwxyz-wing", 63, "r1c1:12 r1c4:23 r1c5:34 r1c7:45", "r5c1:15", "r5c1:19", "r5c7-5"),
    ("uvwxyz-wing", 66, "r1c1:12 r1c2:23 r1c4:34 r1c5:45 r1c7:56", "r5c1:16", "r5c1:19", "r5c7-6"),
    ("tuvwxyz-wing", 75, "r1c1:12 r1c2:23 r1c4:34 r1c5:45 r1c7:56 r1c8:67", "r5c1:17", "r5c1:19", "r5c8-7"),
    ("unique-rectangle", 45, "r1c1:12 r2c1:12 r1c4:12", "r2c4:123", "r2c4:134", "r2c4-1"),
    ("unique-rectangle", 45, "r1c1:12 r2c1:12 r1c4:123", "r2c4:123", "r2c4:124", "r3c4-3"),
    ("unique-rectangle", 46, "r1c1:12 r2c1:12 r1c4:123 r2c4:124", "r5c4:34", "r5c4:35", "r6c4-3"),
    ("unique-rectangle", 45, "r1c1:12 r2c1:12 r1c4:123 r2c4:124", "1c4:12", "1c4:1256789", "r1c4-2"),
    ("unique-rectangle", 45, "r1c1:12 r1c4:12", "r2c1:12", "r4c1:12", "r2c4-1"),
    ("unique-rectangle", 45, "r1c1:12 r1c4:12 r2c1:12", "", "diagonal", "r2c4-1"),
    ("unique-loop", 46, "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12 r2c1:345 r1c7:345 r3c4:345", "r3c1:123", "r3c1:134", "r3c1-2"),
    ("bivalue-universal-grave", 56, ALL_PAIRS_4X4, "r4c3:12", "r4c3:124", "r1c1-1"),
    ("aligned-pair-exclusion", 62, "r1c1:12 r1c2:34 r1c5:13", "r2c2:14", "r2c2:15", "r1c1-1"),
    ("aligned-triplet-exclusion", 75, "r1c1:12 r1c2:34 r1c3:56 r1c5:135 r1c8:136 r2c1:145", "r2c2:146", "r2c2:1467", "r1c1-1"),
    ("x-cycle", 65, "5r1:14 5r4:47", "5r7:17", "5r7:28", "r2c1-5"),
    ("y-cycle", 66, "r1c1:12 r1c5:23 r5c5:34", "r5c1:14", "r5c1:45", "r1c2-2"),
    ("x-chain", 66, "5r1:14", "5r4:15", "5r4:18", "r2c5-5"),
    ("mixed-cycle", 70, "r1c1:12 1r5:15", "2c5:15", "2c5:25", "r2c1-1"),
    ("mixed-chain", 71, "r1c1:12 r1c5:13", "r5c1:23", "r5c1:24", "r5c5-3"),
    ("nishio", 76, "5r4:14", "5r1:145", "5r1:148", "r2c4-5"),
    ("cell-forcing-chains", 83, "r1c1:123 r1c5:14 r1c6:24", "r2c2:34", "r2c2:35", "r2c4-4"),
    ("house-forcing-chains", 83, "r5c1:12 r9c5:12 r4c4:12", "1r1:145", "1r1:1458", "r5c5-2"),
    ("dynamic-forcing-chains", 88, "r1c1:123 r1c4:123", "r1c7:12", "r1c7:124", "r1c2-1"),
    ("dynamic-forcing-chains-plus", 92, "r1c1:123 r1c4:123", "r1c7:123", "r1c7:1234", "r1c2-1"),
    ("finned-x-wing", 42, "5r1:14", "5r4:145", "5r4:147", "r5c4-5"),
    ("sashimi-x-wing", 43, "5r1:14", "5r4:156", "5r4:158", "r5c4-5"),
    ("finned-swordfish", 52, "5r1:14 5r4:47", "5r7:178", "5r7:1578", "r8c7-5"),
    ("sashimi-swordfish", 53, "5r1:14 5r4:47", "5r7:189", "5r7:1589", "r8c7-5"),
    ("finned-jellyfish", 56, "5r1:14 5r4:47 5r5:27", "5r9:123", "5r9:1239", "r8c1-5"),
    ("sashimi-jellyfish", 57, "5r1:14 5r4:47 5r5:27", "5r9:156", "5r9:3589", "r8c4-5"),
    ("empty-rectangle", 42, "5b1:2347", "5r5:17", "5r5:47", "r1c7-5"),
    ("remote-pairs", 44, "r1c1:12 r1c5:12 r5c5:12", "r5c9:12", "r5c9:13", "r1c9-1"),
    ("w-wing", 44, "r1c1:12 r5c5:12", "1r9:15", "1r9:158", "r1c5-2"),
    ("simple-colouring", 45, "5r1:14 5c4:15", "5r5:24", "5r5:249", "r2c2-5"),
    ("simple-colouring", 45, "5r1:14 5c4:15 5c2:25", "5r5:24", "5r5:249", "r1c1-5"),
    ("unique-rectangle", 45, "r1c1:12 r2c4:123 r1c4:123", "r2c1:123", "r2c1:124", "r2c5-3"),
    ("unique-rectangle", 46, "r1c1:12 r2c4:12 r1c4:123 r2c1:124 1r1:14", "1r2:14", "1r2:147", "r1c4-1"),
    ("hidden-rectangle", 47, "r1c1:12 1r2:14", "1c4:12", "1c4:125", "r2c4-2"),
    ("xy-chain", 58, "r1c1:12 r1c5:23 r5c5:34", "r5c9:14", "r5c9:15", "r1c9-1"),
    ("sue-de-coq", 60, "r1c1:1234 r1c2:1234 r1c7:12", "r2c3:34", "r2c3:35", "r1c5-1"),
    ("als-xz", 61, "r1c1:12 r1c4:23 r5c1:14", "r5c7:34", "r5c7:45", "r5c4-3"),
    ("als-xy-wing", 62, "r1c1:12 r1c5:13 r5c1:24", "r5c2:34", "r5c2:45", "r5c5-3"),
    ("alternating-inference-chain", 70, "r1c1:12 r5c5:12", "1r9:15", "1r9:158", "r1c5-2"),
    ("grouped-alternating-inference-chain", 71, "r1c1:12 r9c5:12", "1b7:1489", "1b7:1459", "r1c5-2"),
    ("als-chain", 75, "r1c1:12 1r9:15 r5c5:13", "r5c6:23", "r5c6:34", "r1c6-2"),
    ("cage-remainder", 11, "10[r1c1,r1c2]", "r1c1=3", "", "r1c2=7"),
    ("cage-combination", 13, "", "4[r1c1,r1c2]", "15[r1c1,r1c2,r1c3]", "r1c1-2"),
    ("cage-candidates", 24, "15[r1c1,r1c2,r1c3]", "r1c1:12 r1c2:45", "", "r1c3-3"),
    ("cage-pointing", 28, "", "8[r1c1,r1c2,r1c3]", "9[r1c1,r1c2,r1c3]", "r1c4-1"),
    ("innies", 14, FOUR_CAGED, "26[r1c5,r1c6,r1c7,r1c8]", "26[r1c5,r1c6,r1c7,r2c7]", "r1c9=9"),
    ("innies", 31, FOUR_CAGED, "18[r1c5,r1c6,r1c7]", "18[r1c5,r1c6,r2c6]", "r1c9-7"),
    ("outies", 14, FOUR_CAGED, "36[r1c5,r1c6,r1c7,r1c8,r1c9,r2c9]", "27[r1c5,r1c6,r1c7,r1c8,r2c8]", "r2c9=1"),
    ("cage-splitting", 50, FOUR_CAGED, "38[r1c5,r1c6,r1c7,r1c8,r1c9,r2c8,r2c9]", "38[r1c5,r1c6,r1c7,r1c8,r2c7,r2c8,r2c9]", "r2c9-5"),
    ("innie-minus-outie", 50, FOUR_CAGED, "28[r1c5,r1c6,r1c7,r1c8,r2c8]", "", "r1c9-1"),
    ("clues-together", 50, "consecutive[r1c1,r1c2]", "consecutive[r1c2,r1c3]", "consecutive[r2c4,r2c5]", "r1c2-1"),
    ("cage-claiming", 50, "10[r1c1,r1c2]", "9r1:12", "9r1:123", "r1c1-2"),
    ("clashing-sets", 50, "5[r1c1,r1c2]", "6[r1c4,r1c5]", "13[r1c4,r1c5]", "r1c4-2"),
    ("killer-pair", 51, "5[r1c1,r1c2]", "6[r1c4,r1c5]", "7[r1c4,r1c5]", "r1c9-1"),
    ("hidden-killer-pair", 52, "10[r1c1,r1c2] 9[r1c4,r1c5] 8r1:1245", "9r1:1245", "9r1:12457", "r1c1-3"),
    ("house-total", 53, FOUR_CAGED, "r1c5:56 r1c6:56 r1c7:78 r1c8:78", "", "r1c9-1"),
    ("house-product", 53, "latin", "35*[r1c1,r1c2]", "6*[r1c1,r1c2]", "r1c3-5"),
    ("contradiction", 75, "10[r1c1,r1c2] r1c1:12 r1c2:89", "r1c3:19", "r1c3:159", "r1c1-1"),
];

fn digits(text: &str) -> DigitSet {
    text.bytes().map(Digit::from_ascii).collect()
}

fn rules_of(clauses: &[&str]) -> Rules {
    let mut rules = Rules::classic(if clauses.contains(&"4x4") { 4 } else { 9 });
    for name in clauses.iter().filter(|clause| clause.bytes().all(|byte| byte.is_ascii_lowercase()))
    {
        rules.add_named(name).unwrap();
    }
    for (sum, cells) in
        clauses.iter().filter_map(|clause| clause.strip_suffix(']')?.split_once('['))
    {
        let cells =
            cells.split(',').map(|name| GridShape::square(9).parse(name).unwrap()).collect();
        let constraint = match (rules::find(sum), sum.strip_suffix('*')) {
            (Ok(rule), _) => Constraint::new(rule, cells),
            (_, Some(product)) => {
                let cage = Constraint::new(rules::find("calcudoku").unwrap(), cells);
                cage.valued(product.parse().unwrap()).of_kind("multiply")
            }
            _ => {
                Constraint::new(rules::find("killer").unwrap(), cells).valued(sum.parse().unwrap())
            }
        };
        rules.add(constraint).unwrap();
    }
    rules
}

/// What the technique finds in the position, up to its rating. Each step is checked.
fn steps(
    &(technique, rating, ..): &Case,
    position: &str,
    wanted: Wanted,
    is_unique: bool,
) -> (Vec<DrawnStep>, usize) {
    let clauses: Vec<&str> = position.split_whitespace().collect();
    let layout = Layout::compile(&rules_of(&clauses)).unwrap();
    let size = layout.size();
    let (mut givens, mut allowed) =
        (vec![Digit::BLANK; size * size], vec![DigitSet::all(size); size * size]);
    for (name, digit) in clauses.iter().filter_map(|clause| clause.split_once('=')) {
        givens[GridShape::square(size).parse(name).unwrap()] = digit.parse().unwrap();
    }
    for (name, kept) in clauses.iter().filter_map(|clause| clause.split_once(':')) {
        let &[digit, kind, number] = name.as_bytes() else {
            allowed[GridShape::square(size).parse(name).unwrap()] &= digits(kept);
            continue;
        };
        let house = "rcb".find(char::from(kind)).unwrap() * size + usize::from(number - b'1');
        for (&cell, spot) in layout.houses()[house].cells.iter().zip(Digit::all(size)) {
            if !digits(kept).contains(spot) {
                allowed[cell] -= DigitSet::only(Digit::from_ascii(digit));
            }
        }
    }
    let geometry = Geometry::new(&layout);
    let mut reasoner = Reasoner::new(Board::new(&geometry, &givens, &allowed), is_unique);
    reasoner.ceiling = Rating(rating);
    let mut steps = steps_of_each_method(&reasoner, wanted);
    steps.retain(|step| technique.split(' ').any(|id| step.technique.id() == id));
    let checker = Checker::new(&rules_of(&clauses)).with_sight_of(&layout);
    let drawn = |step: &Step| {
        checker.assert_proved(step, &reasoner.board);
        assert_presentable(step, &reasoner.board);
        DrawnStep::new(step, &reasoner.board)
    };
    (steps.iter().map(drawn).collect(), size)
}

fn has_effect(step: &DrawnStep, effect: &str, size: usize) -> bool {
    let (name, digit) = effect.split_once(['=', '-']).unwrap();
    let (cell, digit) =
        (GridShape::square(size).parse(name).unwrap(), digit.parse::<Digit>().unwrap());
    let effects = if effect.contains('=') { &step.place } else { &step.remove };
    effects.contains(&Candidate { cell, digit })
}

#[test]
fn each_technique_fires_on_its_pattern() {
    let mut faults = Vec::new();
    for case @ &(technique, rating, shared, hit, _, effect) in CASES {
        let (steps, size) = steps(case, &format!("{shared} {hit}"), Wanted::Every, true);
        if !steps.iter().any(|step| step.rating == Rating(rating) && has_effect(step, effect, size))
        {
            let found: Vec<_> = steps.iter().map(|s| (s.rating, &s.place, &s.remove)).collect();
            faults.push(format!("{technique} should give {effect}, and gave {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_search_for_the_easiest_step_finds_it_too() {
    for &(technique, rating, shared, hit, ..) in CASES {
        let names =
            if HARD_SUMS.contains(technique) && rating == 50 { HARD_SUMS } else { technique };
        let case = &(names, rating, "", "", "", "");
        let [easiest, every] = [Wanted::Easiest, Wanted::Every].map(|wanted| {
            steps(case, &format!("{shared} {hit}"), wanted, true)
                .0
                .iter()
                .map(|step| step.rating)
                .min()
        });
        assert_eq!(easiest, every, "{technique}");
    }
}

#[test]
fn no_technique_fires_on_its_near_miss() {
    let mut faults = Vec::new();
    for case @ &(technique, _, shared, _, miss, _) in CASES {
        for step in steps(case, &format!("{shared} {miss}"), Wanted::Every, true).0 {
            faults.push(format!("{technique} with {miss}: {:?} {:?}", step.place, step.remove));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn uniqueness_is_never_assumed() {
    let assuming =
        ["unique-rectangle", "hidden-rectangle", "unique-loop", "bivalue-universal-grave"];
    for case @ &(technique, _, shared, hit, ..) in
        CASES.iter().filter(|case| assuming.contains(&case.0))
    {
        assert!(
            steps(case, &format!("{shared} {hit}"), Wanted::Every, false).0.is_empty(),
            "{technique}"
        );
    }
}

#[test]
fn every_instance_of_a_pattern_is_found() {
    // The technique, its highest rating, a position with two or three of it, and their effects.
    let cases: &[(&str, u8, &str, &[&str])] = &[
        ("hidden-single", 15, "5r1:1 6r9:9", &["r1c1=5", "r9c9=6"]),
        ("pointing", 26, "5b1:12 6b1:14 5b9:36", &["r1c4-5", "r4c1-6", "r4c9-5"]),
        ("naked-pair", 30, "r1c1:12 r1c2:12 r1c5:34 r1c8:34", &["r1c9-1", "r2c3-1", "r1c9-3"]),
        ("x-wing", 32, "5r1:14 5r4:14 5r2:78 5r8:78", &["r9c1-5", "r9c7-5"]),
        ("skyscraper", 40, "5r1:14 5r4:15 5r8:16", &["r2c5-5", "r2c6-5", "r9c5-5"]),
        ("xy-wing", 42, "r1c1:12 r1c5:13 r1c8:14 r5c1:23 r8c1:24", &["r5c5-3", "r8c8-4"]),
        (
            "unique-rectangle",
            45,
            "r1c1:12 r2c1:12 r1c4:12 r8c1:34 r9c1:34 r8c4:34",
            &["r2c4-1", "r9c4-3"],
        ),
        ("xy-chain", 58, "r1c1:12 r1c5:23 r5c5:34 r5c9:14 r9c5:45 r5c7:14", &["r1c9-1", "r1c7-1"]),
    ];
    for &(technique, rating, position, effects) in cases {
        let (steps, size) =
            steps(&(technique, rating, "", "", "", ""), position, Wanted::Every, true);
        for effect in effects {
            assert!(
                steps.iter().any(|step| has_effect(step, effect, size)),
                "{technique} {effect}"
            );
        }
    }
}

#[test]
fn one_thought_is_one_step_in_a_solvers_words() {
    // The technique, its highest rating, a position, its only step's words, and the cells pencilled in.
    #[rustfmt::skip]
    let cases = [
        ("innies", 31, "15[r1c1,r1c2] 24[r1c3,r1c4,r1c5,r1c6]", "That leaves 6 for r1c7, r1c8 and r1c9. They can only be 1, 2 and 3.", 3),
        ("cage-combination", 13, "latin 5*[r1c1,r1c2]", "The 5× cage at r1c1 is 1 and 5.", 2),
        ("cage-candidates", 24, "14[r1c1,r1c2,r1c3,r1c4] r1c1:123 r1c2:123 r1c3:123 r1c4:123458", "1, 2, 3 and 8", 4),
        ("cage-remainder", 11, "4[r1c1]", "This cage is a single cell", 1),
        ("clue-limits", 13, "whispers[r1c1,r1c2,r2c3,r3c4,r4c5]", "That cannot be done with 5.", 5),
        ("clue-limits", 13, "thermo[r1c1,r1c2,r1c3,r1c4]", "r1c1 can only be 1 to 6; r1c2 can only be 2 to 7", 4),
    ];
    for (technique, rating, position, words, pencilled) in cases {
        let (steps, _) = steps(&(technique, rating, "", "", "", ""), position, Wanted::Every, true);
        let (step, why) = (&steps[0], steps[0].why.to_string());
        assert!(why.contains(words), "{why}");
        assert_eq!(step.pencilled.len(), pencilled, "{why}");
        assert!(
            steps[1..].iter().all(|other| other.area != step.area || !step.place.is_empty()),
            "{why}"
        );
        assert!(technique != "clue-limits" || steps.len() == 1, "{why}");
    }
}

/// Nested chains take a whole puzzle, so proofs.rs has their cases.
#[test]
fn every_technique_has_a_case() {
    for id in methods().flat_map(|method| method.techniques).map(|technique| technique.id()) {
        assert!(id == "nested-forcing-chains" || CASES.iter().any(|case| case.0 == id), "{id}");
    }
}
