//! Adds to `src/generate/kept.txt` for the techniques that have too few puzzles there, and drops
//! any that no longer needs its technique:
//!
//!     cargo run --release --example keep_puzzles -- SEED SECONDS
//!
//! The techniques that are short of puzzles take turns.

use shudu::api::{GenerateOptions, Recipe};
use shudu::internals::explain::{Geometry, Needs, Rating};
use shudu::internals::generate::{Need, Random, Target, eased, fresh, thin};
use shudu::internals::grid::{ByCell, Cell, Digit, DigitSet, GridShape, line};
use shudu::internals::puzzle::{Layout, Puzzle, Rules};
use shudu::internals::solve::{self, Budget, Goal, Verdict};
use std::collections::HashMap;
use std::time::{Duration, Instant};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/kept.txt");
const WANTED: usize = 5;
/// The hardest puzzles so far, from which harder ones are bred.
const POOL: usize = 30;
/// Random puzzles almost never reach this rating.
const BRED: Rating = Rating(90);
const TURN: Duration = Duration::from_millis(100);
/// With less [`Keeper::resistance`] to the first trials, a puzzle does not outlast the later ones.
const PROMISING: usize = 150;

type Givens = Vec<Digit>;
/// Each cell's candidates, as bits.
type Masks = [u16; 81];
const ALL: u16 = 0x1ff;

struct Keeper<'a> {
    geometry: &'a Geometry<'a>,
    random: Random,
    kept: Vec<(Target, Vec<Givens>)>,
    closest: HashMap<&'static str, (Rating, Givens)>,
    hardest: Vec<(usize, Givens)>,
}

fn main() {
    let numbers: Vec<u32> = std::env::args().skip(1).flat_map(|word| word.parse()).collect();
    let [seed, seconds] = numbers[..] else { panic!("Give a seed and a number of seconds.") };
    let layout = Layout::compile(&Rules::classic(9)).expect("classic rules");
    let geometry = Geometry::new(&layout);
    let mut keeper = Keeper::load(&geometry, Random::new(seed, 0));
    let end = Instant::now() + Duration::from_secs(seconds.into());
    while Instant::now() < end && !keeper.wanted().is_empty() {
        keeper.wanted().into_iter().for_each(|target| keeper.take_turn(target));
    }
    keeper.save();
    println!("Hardest score: {:?}", keeper.hardest.first().map(|(score, _)| score));
    keeper.wanted().iter().for_each(|target| println!("Too few: {}", target.technique.id()));
}

fn classic(givens: &[Digit]) -> Puzzle {
    Puzzle::new(Rules::classic(9), givens.to_vec())
}

impl<'a> Keeper<'a> {
    fn load(geometry: &'a Geometry, random: Random) -> Self {
        let text = std::fs::read_to_string(FILE).expect("the kept puzzles");
        let is_classic = |target: &Target| {
            let fits =
                |needs| matches!(needs, Needs::Nothing | Needs::OneSolution | Needs::Uniqueness);
            target.methods().any(|method| fits(method.needs))
        };
        let with_puzzles = |target: Target| {
            let prefix = target.technique.id() + " ";
            let lines = text.lines().filter_map(|line| line.strip_prefix(&prefix));
            let mut all: Vec<Givens> =
                lines.map(|it| it.bytes().map(Digit::from_ascii).collect()).collect();
            all.retain(|it| target.need(geometry, it, &mut Budget::unlimited()) == Need::Exactly);
            (target, all)
        };
        let kept = Target::all().into_iter().filter(is_classic).map(with_puzzles).collect();
        Self { geometry, random, kept, closest: HashMap::new(), hardest: Vec::new() }
    }

    fn save(&self) {
        let lines = self.kept.iter().flat_map(|(target, all)| {
            all.iter().map(|givens| format!("{} {}\n", target.technique.id(), line(givens)))
        });
        std::fs::write(FILE, lines.collect::<String>()).expect("a writable file");
    }

    fn wanted(&self) -> Vec<Target> {
        // The others wait until the rarest have caught up.
        let fewest = self.kept.iter().map(|(_, all)| all.len()).min().unwrap_or(0);
        let is_short = |count: usize| count < WANTED && count <= fewest + 1;
        self.kept.iter().filter(|(_, all)| is_short(all.len())).map(|(it, _)| *it).collect()
    }

    fn verdict(&self, givens: &[Digit]) -> Verdict {
        solve::verdict(self.geometry.layout, &classic(givens), &mut Budget::unlimited())
    }

    fn thinned(
        &mut self,
        givens: &[Digit],
        symmetric: bool,
        spared: impl Fn(Cell) -> bool,
    ) -> Givens {
        let mut order = self.random.shuffled(Cell::all(81));
        order.retain(|&cell| !spared(cell) && !spared(cell.opposite(81)));
        let mut puzzle = classic(givens);
        thin(&mut puzzle, self.geometry.layout, &order, symmetric, &mut Budget::unlimited());
        puzzle.givens
    }

    fn random_puzzle(&mut self) -> (Puzzle, Givens) {
        let recipe = Recipe::from_options(&GenerateOptions::default()).expect("the defaults");
        fresh(&recipe, self.kept[0].0, &mut self.random, &mut Budget::unlimited()).expect("a grid")
    }

    /// A hidden quad is the easiest step only in a house with no digit. This empties the middle
    /// box, and gives four digits in a row and in a column that cross it.
    fn with_bare_box(&mut self) -> Option<Givens> {
        let grid = self.random_puzzle().1;
        let quad = [40, 41, 49, 50].map(|cell| grid[cell]);
        let is_middle = |cell: usize| cell / 27 == 1 && cell % 9 / 3 == 1;
        let givens: Givens =
            (0..81).map(|at| if is_middle(at) { Digit::BLANK } else { grid[at] }).collect();
        let crosses = |cell: Cell| {
            let (row, column) = GridShape::square(9).position(cell);
            (row == 3 || column == 3) && quad.contains(&grid[cell])
        };
        matches!(self.verdict(&givens), Verdict::Unique(_))
            .then(|| self.thinned(&givens, true, crosses))
    }

    /// Takes out a given or two, and puts in others until there is one solution again.
    fn changed(&mut self, mut givens: Givens, symmetric: bool) -> Option<Givens> {
        let mirror = |cell: Cell| if symmetric { cell.opposite(81) } else { cell };
        let cells = self.random.shuffled(Cell::all(81));
        let given: Vec<Cell> =
            cells.iter().copied().filter(|&cell| !givens[cell].is_blank()).collect();
        for &cell in &given[..=self.random.below(2)] {
            (givens[cell], givens[mirror(cell)]) = (Digit::BLANK, Digit::BLANK);
        }
        let layout = self.geometry.layout;
        let blank = *cells.iter().rfind(|&&cell| givens[cell].is_blank())?;
        let fitting = layout.allowed(&givens, blank);
        let mut start = classic(&givens).starting_candidates();
        // This steers towards another solution than the parent's.
        start[blank] = DigitSet::only(self.random.shuffled(fitting.iter()).pop()?);
        let search = |start: &[DigitSet], limit| {
            solve::search(layout, start, Goal { limit, keep: 2 }, &mut Budget::unlimited())
                .solutions
        };
        let grid = search(&start, 1).pop()?;
        let mut next = Some(blank);
        // A puzzle that takes many more is no neighbour.
        for _ in 0..4 {
            let cell = next?;
            (givens[cell], givens[mirror(cell)]) = (grid[cell], grid[mirror(cell)]);
            let found = search(&classic(&givens).starting_candidates(), 2);
            let Some(other) = found.iter().find(|&other| *other != grid) else {
                return Some(self.thinned(&givens, symmetric, |_| false));
            };
            next = cells.iter().copied().find(|&at| other[at] != grid[at]);
        }
        None
    }

    fn take_turn(&mut self, target: Target) {
        let is_bred = target.technique.rating >= BRED;
        let end = Instant::now() + if is_bred { 8 * TURN } else { TURN };
        while Instant::now() < end {
            let givens = if is_bred { self.harder() } else { self.closer(target) };
            if givens.is_some_and(|givens| self.keep(target, &givens)) {
                self.closest.remove(target.technique.code);
                return self.save();
            }
        }
    }

    /// Changes the puzzle that has come closest to using the target, unless that is a step back.
    fn closer(&mut self, target: Target) -> Option<Givens> {
        let code = target.technique.code;
        let (least, parent) = self.closest.get(code).cloned().unwrap_or_default();
        let givens = match self.random.below(4) {
            1.. if least > Rating(0) => self.changed(parent, true)?,
            _ if code == "hidden_quad" => self.with_bare_box()?,
            _ => self.random_puzzle().0.givens,
        };
        let (closeness, is_used) = self.closeness(target, &givens);
        if closeness >= least {
            self.closest.insert(code, (closeness, givens.clone()));
        }
        is_used.then_some(givens)
    }

    /// The hardest step to be taken while the target applied too, and whether it was the target's.
    fn closeness(&self, target: Target, givens: &[Digit]) -> (Rating, bool) {
        let (mut reasoner, mut best) = (target.reasoner(self.geometry, givens), Rating(0));
        let budget = &mut Budget::unlimited();
        reasoner.ceiling = Rating(target.technique.rating.0 + 2);
        while let Some(step) = target.next_step(&mut reasoner, budget) {
            if step.technique == target.technique {
                return (target.technique.rating, true);
            }
            let is_gain =
                step.rating > best.max(Rating(25)) && step.rating < target.technique.rating;
            if is_gain && target.steps(&mut reasoner, budget).is_some_and(|it| !it.is_empty()) {
                best = step.rating;
            }
            reasoner.board.apply(&step);
        }
        (best, false)
    }

    /// Changes one of the hardest puzzles, and returns the result if it is among the very hardest.
    /// Symmetry would make the climb far slower.
    fn harder(&mut self) -> Option<Givens> {
        let rank = self.random.below(POOL).min(self.random.below(POOL));
        let givens = match self.hardest.get(rank) {
            Some((_, parent)) => self.changed(parent.clone(), false)?,
            None => self.random_puzzle().0.givens,
        };
        let score = self.resistance(&givens, self.hardest.get(POOL - 1).map_or(0, |it| it.0))?;
        let rank = self.hardest.partition_point(|(other, _)| *other > score);
        if self.hardest.iter().any(|(_, other)| *other == givens) {
            return None;
        }
        self.hardest.insert(rank, (score, givens.clone()));
        self.hardest.truncate(POOL);
        (rank < 3 && score > 1000).then_some(givens)
    }

    /// Supposes each candidate and places singles. It scores one if that finds no contradiction and
    /// loses one if it does, with ten more if it outlasts all repeats. The total must reach `least`.
    fn resistance(&self, givens: &[Digit], least: usize) -> Option<usize> {
        let layout = self.geometry.layout;
        let mut candidates: Masks = std::array::from_fn(|cell| {
            if givens[cell].is_blank() { ALL } else { 1 << givens[cell].index() }
        });
        singles(layout, &mut candidates, Cell::all(81).collect());
        let open = |candidates: &Masks| -> Vec<(Cell, u16)> {
            let cells = candidates.cells().filter(|&cell| !candidates[cell].is_power_of_two());
            let pairs = cells.flat_map(|cell| (0..9).map(move |digit| (cell, 1 << digit)));
            pairs.filter(|&(cell, bit)| candidates[cell] & bit != 0).collect()
        };
        let fails = |mut supposed: Masks, (cell, bit): (Cell, u16)| {
            supposed[cell] = bit;
            !singles(layout, &mut supposed, vec![cell])
        };
        let mut score = None;
        loop {
            let (trials, before) = (open(&candidates), candidates);
            let failed: Vec<_> = trials.iter().filter(|&&trial| fails(before, trial)).collect();
            let first = *score.get_or_insert(trials.len().saturating_sub(2 * failed.len()));
            if first < least.min(PROMISING) || failed.is_empty() {
                let total = first + if failed.is_empty() { 10 * trials.len() } else { 0 };
                return (total >= least).then_some(total);
            }
            for &(cell, bit) in failed {
                candidates[cell] &= !bit;
            }
            singles(layout, &mut candidates, Cell::all(81).collect());
        }
    }

    /// Keeps the puzzle if it can be made to need the target, and returns whether it did.
    fn keep(&mut self, target: Target, givens: &[Digit]) -> bool {
        let Verdict::Unique(solution) = self.verdict(givens) else { return false };
        let (geometry, budget) = (self.geometry, &mut Budget::unlimited());
        let made = eased((classic(givens), solution), target, true, &mut self.random, budget);
        let slot = self.kept.iter_mut().find(|(it, _)| it.technique == target.technique);
        let all = &mut slot.expect("a wanted technique").1;
        let Some(made) = made.filter(|made| !all.contains(&made.puzzle.givens)) else {
            return false;
        };
        all.push(made.puzzle.givens);
        all.sort_by_cached_key(|givens| {
            target.reach(&mut target.reasoner(geometry, givens), budget).map(|step| step.length())
        });
        true
    }
}

/// Places naked and hidden singles, starting from these cells. Returns false at a contradiction.
fn singles(layout: &Layout, candidates: &mut Masks, mut changed: Vec<Cell>) -> bool {
    while !changed.is_empty() {
        changed.retain(|&cell| candidates[cell].is_power_of_two());
        while let Some(cell) = changed.pop() {
            let own = candidates[cell];
            for &peer in layout.peers(cell) {
                if candidates[peer] & own != 0 {
                    candidates[peer] &= !own;
                    match candidates[peer].count_ones() {
                        0 => return false,
                        1 => changed.push(peer),
                        _ => {}
                    }
                }
            }
        }
        for house in layout.houses() {
            let (mut once, mut twice) = (0, 0);
            for &cell in &house.cells {
                (twice, once) = (twice | (once & candidates[cell]), once | candidates[cell]);
            }
            if once != ALL {
                return false;
            }
            for &cell in &house.cells {
                let hidden = candidates[cell] & once & !twice;
                if hidden != 0 && hidden != candidates[cell] {
                    candidates[cell] = hidden;
                    changed.push(cell);
                }
            }
        }
    }
    true
}
