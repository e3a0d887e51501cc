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
//! | `latin`, `4x4` | a rule by its name, or a smaller grid |
//!
//! An effect is `r1c2=5` for a placement, or `r1c2-5` for one of the removals.

use shudu::internals::explain::Technique::{self, *};
use shudu::internals::explain::{Board, Candidate, Geometry, Rating, Reasoner, Step};
use shudu::internals::puzzle::{Digit, DigitSet, Grid, Layout, Rules};
use strum::VariantNames;

/// The technique, its rating in tenths, the shared clauses, those that make it fire, those that
/// replace them in the near miss, and its effect.
type Case = (Technique, u8, &'static str, &'static str, &'static str, &'static str);

const ALL_PAIRS_4X4: &str = "4x4 r1c2:12 r1c3:34 r1c4:34 r2c1:34 r2c2:34 r2c3:12 r2c4:12 \
    r3c1:12 r3c2:12 r3c3:34 r3c4:34 r4c1:34 r4c2:34 r4c4:12 r1c1:123";
const SEVEN_IN_A_ROW: &str = "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7";
const FOUR_CAGED: &str = "10[r1c1,r1c2,r1c3,r1c4]";

#[rustfmt::skip]
const CASES: &[Case] = &[
    (LastDigit, 10, SEVEN_IN_A_ROW, "r1c8=8", "", "r1c9=9"),
    (HiddenSingle, 12, "r2c4=5 r3c7=5 r4c2=5", "r7c3=5", "", "r1c1=5"),
    (HiddenSingle, 15, "", "5r1:1", "5r1:14", "r1c1=5"),
    (NakedSingle, 23, "", "r1c1:5", "r1c1:56", "r1c1=5"),
    (DirectPointing, 17, "5b1:12", "5b2:14", "5b2:147", "r2c4=5"),
    (DirectClaiming, 19, "latin windoku 5r2:23", "5r3:25", "5r3:259", "r3c5=5"),
    (DirectHiddenPair, 20, "1r1:14 2r1:14", "3r1:17", "3r1:178", "r1c7=3"),
    (DirectHiddenTriple, 25, "1r1:14 2r1:47 3r1:17", "4r1:19", "4r1:189", "r1c9=4"),
    (Pointing, 26, "", "5b1:12", "5b1:15", "r1c4-5"),
    (Claiming, 28, "", "5r1:12", "5r1:14", "r2c1-5"),
    (CommonPeer, 29, "diagonal", "5r1:15", "5r1:145", "r5c5-5"),
    (NakedPair, 30, "r1c1:12", "r1c5:12", "r1c5:13", "r1c2-1"),
    (NakedTriple, 36, "r1c1:12 r1c4:23", "r1c7:13", "r1c7:14", "r1c2-3"),
    (NakedQuad, 50, "r1c1:12 r1c4:23 r1c7:34", "r1c8:14", "r1c8:15", "r1c2-4"),
    (HiddenPair, 34, "1r1:14", "2r1:14", "2r1:15", "r1c1-3"),
    (HiddenTriple, 40, "1r1:14 2r1:47", "3r1:17", "3r1:18", "r1c7-4"),
    (HiddenQuad, 54, "1r1:14 2r1:47 3r1:27", "4r1:12", "4r1:13", "r1c2-5"),
    (XWing, 32, "5r1:14", "5r4:14", "5r4:17", "r2c1-5"),
    (Swordfish, 38, "5c1:14 5c4:47", "5c7:17", "5c7:18", "r1c2-5"),
    (Jellyfish, 52, "5r1:14 5r4:47 5r7:27", "5r9:12", "5r9:13", "r2c7-5"),
    (Skyscraper, 40, "5r1:14", "5r4:15", "5r4:18", "r2c5-5"),
    (TwoStringKite, 41, "5r1:27", "5c1:27", "5c1:47", "r7c7-5"),
    (TurbotFish, 42, "5b1:15", "5r5:27", "5r5:37", "r1c7-5"),
    (GroupedTurbotFish, 43, "5b1:2347", "5r5:17", "5r5:47", "r1c7-5"),
    (ThreeStrongLinks, 54, "5r1:14 5r4:47", "5r7:27", "5r7:257", "r2c2-5"),
    (FourStrongLinks, 58, "5r1:14 5r4:47 5r7:57", "5r9:25", "5r9:258", "r2c2-5"),
    (XyWing, 42, "r1c1:12 r1c5:13", "r5c1:23", "r5c1:24", "r5c5-3"),
    (XyzWing, 44, "r1c1:123 r1c5:13", "r2c2:23", "r5c1:23", "r1c2-3"),
    (WxyzWing, 55, "r1c1:12 r1c4:23 r1c7:34", "r5c1:14", "r5c1:15", "r5c7-4"),
    (WxyzWing, 56, "r1c1:123 r1c4:23 r1c7:34", "r5c1:14", "r5c2:14", "r5c7-4"),
    (VwxyzWing, 63, "r1c1:12 r1c4:23 r1c5:34 r1c7:45", "r5c1:15", "r5c1:19", "r5c7-5"),
    (UvwxyzWing, 66, "r1c1:12 r1c2:23 r1c4:34 r1c5:45 r1c7:56", "r5c1:16", "r5c1:19", "r5c7-6"),
    (TuvwxyzWing, 75, "r1c1:12 r1c2:23 r1c4:34 r1c5:45 r1c7:56 r1c8:67", "r5c1:17", "r5c1:19", "r5c8-7"),
    (UniqueRectangle, 45, "r1c1:12 r2c1:12 r1c4:12", "r2c4:123", "r2c4:134", "r2c4-1"),
    (UniqueRectangle, 45, "r1c1:12 r2c1:12 r1c4:123", "r2c4:123", "r2c4:124", "r3c4-3"),
    (UniqueRectangle, 46, "r1c1:12 r2c1:12 r1c4:123 r2c4:124", "r5c4:34", "r5c4:35", "r6c4-3"),
    (UniqueRectangle, 45, "r1c1:12 r2c1:12 r1c4:123 r2c4:124", "1c4:12", "1c4:1256789", "r1c4-2"),
    (UniqueRectangle, 45, "r1c1:12 r1c4:12", "r2c1:12", "r4c1:12", "r2c4-1"),
    (UniqueRectangle, 45, "r1c1:12 r1c4:12 r2c1:12", "", "diagonal", "r2c4-1"),
    (UniqueLoop, 46, "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12 r2c1:345 r1c7:345 r3c4:345", "r3c1:123", "r3c1:134", "r3c1-2"),
    (BivalueUniversalGrave, 56, ALL_PAIRS_4X4, "r4c3:12", "r4c3:124", "r1c1-1"),
    (AlignedPairExclusion, 62, "r1c1:12 r1c2:34 r1c5:13", "r2c2:14", "r2c2:15", "r1c1-1"),
    (AlignedTripletExclusion, 75, "r1c1:12 r1c2:34 r1c3:56 r1c5:135 r1c8:136 r2c1:145", "r2c2:146", "r2c2:1467", "r1c1-1"),
    (XCycle, 65, "5r1:14 5r4:47", "5r7:17", "5r7:28", "r2c1-5"),
    (YCycle, 66, "r1c1:12 r1c5:23 r5c5:34", "r5c1:14", "r5c1:45", "r1c2-2"),
    (XChain, 66, "5r1:14", "5r4:15", "5r4:18", "r2c5-5"),
    (MixedCycle, 70, "r1c1:12 1r5:15", "2c5:15", "2c5:25", "r2c1-1"),
    (MixedChain, 71, "r1c1:12 r1c5:13", "r5c1:23", "r5c1:24", "r5c5-3"),
    (Nishio, 76, "5r4:14", "5r1:145", "5r1:148", "r2c4-5"),
    (CellForcingChains, 83, "r1c1:123 r1c5:14 r1c6:24", "r2c2:34", "r2c2:35", "r2c4-4"),
    (HouseForcingChains, 83, "r5c1:12 r9c5:12 r4c4:12", "1r1:145", "1r1:1458", "r5c5-2"),
    (DynamicForcingChains, 88, "r1c1:123 r1c4:123", "r1c7:12", "r1c7:124", "r1c2-1"),
    (DynamicForcingChainsPlus, 92, "r1c1:123 r1c4:123", "r1c7:123", "r1c7:1234", "r1c2-1"),
    (CageRemainder, 11, "10[r1c1,r1c2]", "r1c1=3", "", "r1c2=7"),
    (CageCombination, 13, "", "4[r1c1,r1c2]", "15[r1c1,r1c2,r1c3]", "r1c1-2"),
    (CageCandidates, 24, "15[r1c1,r1c2,r1c3]", "r1c1:12 r1c2:45", "", "r1c3-3"),
    (CagePointing, 28, "", "8[r1c1,r1c2,r1c3]", "9[r1c1,r1c2,r1c3]", "r1c4-1"),
    (Innies, 14, FOUR_CAGED, "26[r1c5,r1c6,r1c7,r1c8]", "26[r1c5,r1c6,r1c7,r2c7]", "r1c9=9"),
    (Innies, 31, FOUR_CAGED, "18[r1c5,r1c6,r1c7]", "18[r1c5,r1c6,r2c6]", "r1c9-7"),
    (Outies, 14, FOUR_CAGED, "36[r1c5,r1c6,r1c7,r1c8,r1c9,r2c9]", "27[r1c5,r1c6,r1c7,r1c8,r2c8]", "r2c9=1"),
];

fn digits(text: &str) -> DigitSet {
    text.bytes().map(|byte| byte - b'0').collect()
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
        let cells = cells.split(',').map(|name| Grid::square(9).parse(name).unwrap()).collect();
        rules.add_cage(cells, sum.parse().unwrap()).unwrap();
    }
    rules
}

/// What each family up to this rating finds in the position.
fn steps(position: &str, rating: Rating, is_unique: bool) -> (Vec<Step>, usize) {
    let clauses: Vec<&str> = position.split_whitespace().collect();
    let layout = Layout::compile(&rules_of(&clauses)).unwrap();
    let size = layout.size();
    let (mut givens, mut allowed) = (vec![0; size * size], vec![DigitSet::all(size); size * size]);
    for (name, digit) in clauses.iter().filter_map(|clause| clause.split_once('=')) {
        givens[Grid::square(size).parse(name).unwrap()] = digit.parse().unwrap();
    }
    for (name, kept) in clauses.iter().filter_map(|clause| clause.split_once(':')) {
        let &[digit, kind, number] = name.as_bytes() else {
            allowed[Grid::square(size).parse(name).unwrap()] &= digits(kept);
            continue;
        };
        let house = "rcb".find(char::from(kind)).unwrap() * size + usize::from(number - b'1');
        for (&cell, spot) in layout.houses()[house].cells.iter().zip(1..) {
            if !digits(kept).contains(spot) {
                allowed[cell] -= DigitSet::only(digit - b'0');
            }
        }
    }
    let geometry = Geometry::new(&layout);
    let mut reasoner = Reasoner::new(Board::new(&geometry, &givens, &allowed), is_unique);
    reasoner.ceiling = rating;
    (reasoner.step_of_each_family(), size)
}

fn has_effect(step: &Step, effect: &str, size: usize) -> bool {
    let (name, digit) = effect.split_once(['=', '-']).unwrap();
    let (cell, digit) = (Grid::square(size).parse(name).unwrap(), digit.parse::<Digit>().unwrap());
    let effects = if effect.contains('=') { &step.place } else { &step.remove };
    effects.contains(&Candidate { cell, digit })
}

#[test]
fn each_technique_fires_on_its_pattern() {
    let mut faults = Vec::new();
    for &(technique, rating, shared, hit, _, effect) in CASES {
        let (mut steps, size) = steps(&format!("{shared} {hit}"), Rating(rating), true);
        steps.retain(|step| step.technique == technique);
        if !steps.iter().any(|step| step.rating == Rating(rating) && has_effect(step, effect, size))
        {
            let found: Vec<_> = steps.iter().map(|s| (s.rating, &s.place, &s.remove)).collect();
            faults.push(format!("{technique:?} should give {effect}, and gave {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_technique_fires_on_its_near_miss() {
    let mut faults = Vec::new();
    for &(technique, rating, shared, _, miss, _) in CASES {
        let (steps, _) = steps(&format!("{shared} {miss}"), Rating(rating), true);
        for step in steps.iter().filter(|step| step.technique == technique) {
            faults.push(format!("{technique:?} with {miss}: {:?} {:?}", step.place, step.remove));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn uniqueness_is_never_assumed() {
    let assuming = [UniqueRectangle, UniqueLoop, BivalueUniversalGrave];
    for &(technique, rating, shared, hit, ..) in
        CASES.iter().filter(|case| assuming.contains(&case.0))
    {
        let (steps, _) = steps(&format!("{shared} {hit}"), Rating(rating), false);
        assert!(steps.iter().all(|step| step.technique != technique), "{technique:?}");
    }
}

#[test]
fn every_technique_has_a_case() {
    for &name in Technique::VARIANTS {
        assert!(CASES.iter().any(|case| <&str>::from(case.0) == name), "{name}");
    }
}
