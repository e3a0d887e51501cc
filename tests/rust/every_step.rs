//! `steps` misses no instance of a pattern: each is looked for again here, naively and straight
//! from its definition. Patterns are also found in every grid of a samurai.

use crate::support::proof_checker::Checker;
use crate::support::reasoning::{generated, steps_of_each_method, with_board};
use shudu::internals::explain::{
    Board, Candidate, Geometry, Level, Rating, Reasoner, Step, Wanted,
};
use shudu::internals::grid::{Cell, Digit, DigitSet, GridShape};
use shudu::internals::puzzle::{Layout, Rules};
use shudu::internals::solve::Budget;

fn sees(a: Cell, b: Cell) -> bool {
    let (a, b) = (a.index(), b.index());
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

/// Rows, columns, then boxes.
fn house(index: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..81)
        .filter(move |cell| {
            [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].contains(&index)
        })
        .map(Cell::new)
}

fn subsets<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    let masks = (0..1_u32 << items.len()).filter(|mask| mask.count_ones() as usize == size);
    masks
        .map(|mask| (0..items.len()).filter(|at| mask >> at & 1 == 1).map(|at| items[at]).collect())
        .collect()
}

/// A position, with the steps that were listed in it.
struct Listed<'a> {
    board: &'a Board<'a>,
    steps: Vec<Step>,
    /// The techniques that had some instance to find.
    met: &'a mut Vec<&'static str>,
}

impl Listed<'_> {
    fn places(&self, cells: impl IntoIterator<Item = Cell>, digit: Digit) -> Vec<Cell> {
        cells.into_iter().filter(|&cell| self.board.candidates(cell).contains(digit)).collect()
    }

    fn digits(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.board.candidates(cell))
    }

    fn seeing(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        self.places(
            Cell::all(81).filter(|&cell| cells.iter().all(|&other| sees(cell, other))),
            digit,
        )
    }

    /// One step, whose technique has one of these words in its name, makes all of these removals.
    fn expect(&mut self, words: &[&'static str], digit: Digit, targets: &[Cell]) {
        let fits = |step: &Step| {
            words.iter().any(|word| step.technique.code.contains(word))
                && targets.iter().all(|&cell| step.remove.contains(&Candidate { cell, digit }))
        };
        if !targets.is_empty() {
            assert!(
                self.steps.iter().any(fits),
                "{words:?} {digit} {targets:?} {:?}",
                self.board.digits()
            );
            self.met.push(words[0]);
        }
    }

    fn finned_fish(&mut self, digit: Digit) {
        for (size, name) in [(2, "x_wing"), (3, "swordfish")] {
            for (first, other) in [(0, 9), (9, 0)] {
                let lines = |first: usize| subsets(&(first..first + 9).collect::<Vec<_>>(), size);
                for bases in lines(first) {
                    let own: Vec<_> =
                        bases.iter().map(|&base| self.places(house(base), digit)).collect();
                    for covers in
                        lines(other).into_iter().filter(|_| own.iter().all(|it| it.len() > 1))
                    {
                        let is_covered = |cell: &Cell| {
                            covers.contains(
                                &(other + [cell.index() / 9, cell.index() % 9][other / 9]),
                            )
                        };
                        let (body, fins): (Vec<_>, Vec<_>) =
                            own.concat().into_iter().partition(is_covered);
                        let is_used =
                            |&cover: &usize| house(cover).any(|cell| body.contains(&cell));
                        if own.iter().all(|it| it.iter().any(is_covered))
                            && covers.iter().all(is_used)
                        {
                            let mut targets = self.seeing(&fins, digit);
                            targets.retain(|cell| is_covered(cell) && !body.contains(cell));
                            self.expect(&[name], digit, &targets);
                        }
                    }
                }
            }
        }
    }

    /// The digit's two places in each house that has just two, both ways round.
    fn strong_links(&self, digit: Digit) -> Vec<[Cell; 2]> {
        let pairs = (0..27).filter_map(|index| self.places(house(index), digit).try_into().ok());
        pairs.flat_map(|[a, b]: [Cell; 2]| [[a, b], [b, a]]).collect()
    }

    fn turbot_fish(&mut self, digit: Digit) {
        for [a, b] in self.strong_links(digit) {
            for [c, d] in self.strong_links(digit) {
                if sees(b, c) && ![c, d].contains(&a) && b != d && !sees(a, d) {
                    self.expect(
                        &["skyscraper", "kite", "turbot"],
                        digit,
                        &self.seeing(&[a, d], digit),
                    );
                }
            }
        }
    }

    fn wings(&mut self, z: Digit) {
        let board = self.board;
        let pincers =
            self.places(Cell::all(81).filter(|&cell| board.candidates(cell).len() == 2), z);
        let other = |cell| (board.candidates(cell) - DigitSet::only(z)).lowest().unwrap();
        for (a, b) in pincers.iter().flat_map(|&a| pincers.iter().map(move |&b| (a, b))) {
            if a >= b || sees(a, b) {
                continue;
            }
            let (x, y, targets) = (other(a), other(b), self.seeing(&[a, b], z));
            if x == y && self.strong_links(x).iter().any(|&[c, d]| sees(a, c) && sees(b, d)) {
                self.expect(&["w_wing"], z, &targets);
            }
            for pivot in Cell::all(81).filter(|&cell| x != y && sees(cell, a) && sees(cell, b)) {
                if board.candidates(pivot) == [x, y].into_iter().collect() {
                    self.expect(&["xy_wing"], z, &targets);
                } else if board.candidates(pivot) == [x, y, z].into_iter().collect() {
                    self.expect(&["xyz_wing"], z, &self.seeing(&[a, b, pivot], z));
                }
            }
        }
    }

    fn als_xz(&mut self) {
        let open = |index| {
            house(index).filter(|&cell| self.board.candidates(cell).len() > 1).collect::<Vec<_>>()
        };
        let all =
            (0..27).flat_map(|index| (1..=3).flat_map(move |size| subsets(&open(index), size)));
        let sets: Vec<_> =
            all.filter(|cells| self.digits(cells).len() == cells.len() + 1).collect();
        for (one, other) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
            let (common, both) =
                (self.digits(one) & self.digits(other), [&one[..], other].concat());
            let is_apart = both.iter().any(|&a| both.iter().any(|&b| a != b && !sees(a, b)));
            for x in common.iter().filter(|_| is_apart && one < other) {
                let [here, there] = [one, other].map(|set| self.places(set.clone(), x));
                if here.iter().all(|&a| there.iter().all(|&b| sees(a, b))) {
                    for z in common.iter().filter(|&z| z != x) {
                        self.expect(&["als_xz"], z, &self.seeing(&self.places(both.clone(), z), z));
                    }
                }
            }
        }
    }
}

#[test]
fn every_instance_by_the_definitions_is_listed_and_in_order() {
    let mut met = Vec::new();
    for index in 0..24 {
        with_board(&generated("", 9, Level::Diabolical, index).puzzle, |board| {
            let mut reasoner = Reasoner::new(board, true);
            reasoner.ceiling = Rating(30);
            reasoner.walk(&mut Budget::unlimited(), &mut |_, _| {});
            reasoner.ceiling = Rating(61);
            let steps = reasoner.every_step(&mut Budget::unlimited()).unwrap();
            let groups: Vec<_> = steps.chunk_by(|a, b| a.technique == b.technique).collect();
            assert!(groups.is_sorted_by_key(|group| group[0].rating));
            assert!(
                groups.iter().all(|group| steps
                    .iter()
                    .filter(|it| it.technique == group[0].technique)
                    .count()
                    == group.len())
            );
            let mut listed = Listed { board: &reasoner.board, steps, met: &mut met };
            for digit in Digit::all(9) {
                listed.finned_fish(digit);
                listed.turbot_fish(digit);
                listed.wings(digit);
            }
            listed.als_xz();
        });
    }
    for word in ["x_wing", "swordfish", "skyscraper", "w_wing", "xy_wing", "xyz_wing", "als_xz"] {
        assert!(met.contains(&word), "{word}");
    }
}

#[test]
fn a_fish_is_found_in_each_grid_of_a_samurai() {
    let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let rules = Rules::on(GridShape::overlapping(9, &corners).unwrap());
    let (layout, checker) = (Layout::compile(&rules).unwrap(), Checker::new(&rules));
    let geometry = Geometry::new(&layout);
    assert_eq!((layout.cell_count(), layout.houses().len()), (369, 131));
    for (top, left) in corners {
        let at =
            |row: usize, column: usize| layout.grid().cell_at(top + row, left + column).unwrap();
        let mut allowed = vec![DigitSet::all(9); 369];
        for column in (0..9).filter(|column| ![0, 8].contains(column)) {
            [3, 5]
                .into_iter()
                .for_each(|row| allowed[at(row, column)] -= DigitSet::only(Digit::new(5)));
        }
        let mut reasoner =
            Reasoner::new(Board::new(&geometry, &[Digit::BLANK; 369], &allowed), false);
        reasoner.ceiling = Rating(62);
        let steps = steps_of_each_method(&reasoner, Wanted::Every);
        steps.iter().for_each(|step| checker.assert_proved(step, &reasoner.board));
        let fish: Vec<_> = steps.iter().filter(|step| step.technique.code == "x_wing").collect();
        assert_eq!((fish.len(), fish[0].remove.len()), (1, 14));
        assert!(fish[0].remove.contains(&Candidate { cell: at(8, 8), digit: Digit::new(5) }));
    }
}
