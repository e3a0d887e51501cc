//! Short chains on one digit: skyscrapers, kites, turbot fish and their longer forms.
//!
//! A strong link splits a digit's spots in a house into two ends: if it is not in the tail, it is
//! in the head. When each head sees the next tail, the digit is in the first tail or the last head.

use crate::explain::kit::*;
use crate::explain::techniques::chains::proof::Strong;
use std::cell::LazyCell;
use std::ops::Range;

/// One for each [`Shape`].
const TWO: [Technique; 4] = [
    Technique::new("skyscraper", 40),
    Technique::new("two_string_kite", 41),
    Technique::new("turbot_fish", 42),
    Technique::new("grouped_turbot_fish", 43),
];
const THREE: Technique = Technique::new("three_strong_links", 54);
const FOUR: Technique = Technique::new("four_strong_links", 58);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&TWO, |board, search| find(board, search, 2)).taught_at(41),
        Method::new(&[THREE], |board, search| find(board, search, 3)).taught_at(63),
        Method::new(&[FOUR], |board, search| find(board, search, 4)).taught_at(63),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyTwoStrongLinks, WhyStrongLinks } }

/// The links that a pattern is made of, from the easiest to see.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Parallel,
    Lines,
    AnyHouses,
    Grouped,
}

struct StrongLink {
    house: HouseId,
    tail: Spots,
    head: Spots,
    tail_cell: Cell,
    /// Where the links whose tails this link's head sees are listed.
    next: Range<usize>,
}

struct Links<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    /// Each link, in both directions.
    links: Vec<StrongLink>,
    next: Vec<usize>,
}

/// Links, and the candidates that they remove.
type Chain<'a> = (Vec<&'a StrongLink>, Vec<Candidate>);

const SIMPLER: [Shape; 3] = [Shape::Parallel, Shape::Lines, Shape::AnyHouses];

fn find(board: &Board, search: &mut Search, count: usize) -> Flow {
    let mut links = Links { board, digit: Digit::new(1), links: Vec::new(), next: Vec::new() };
    for digit in board.all_digits() {
        links.collect(digit);
        // Most positions have no pattern at all, which the widest search shows at once.
        let mut chains = links.search(count, Shape::Grouped, search.wanted);
        search.spend(links.next.len())?;
        if search.wanted == Wanted::Every {
            chains.retain(|(chain, _)| links.is_worth_listing(chain));
            chains
                .sort_by_cached_key(|(chain, targets)| (targets.clone(), links.shape(chain) as u8));
            chains.dedup_by(|later, earlier| count > 2 && later.1 == earlier.1);
        } else if !chains.is_empty() {
            let mut simpler =
                SIMPLER.iter().map(|&shape| links.search(count, shape, search.wanted));
            chains = simpler.find(|chains| !chains.is_empty()).unwrap_or(chains);
        }
        for (chain, targets) in chains {
            let shape = links.shape(&chain) as u8;
            let technique =
                [TWO[usize::from(shape)], THREE.rated(54 + shape), FOUR.rated(58 + shape)]
                    [count - 2];
            if search.wants(technique.rating) {
                search.offer(links.step(technique, &chain, &targets));
            }
        }
    }
    GO_ON
}

impl Links<'_> {
    fn collect(&mut self, digit: Digit) {
        let (board, geometry) = (self.board, self.board.geometry);
        self.digit = digit;
        self.links.clear();
        self.next.clear();
        for house in board.houses().filter(|&house| has_several(board.spots(house, digit))) {
            self.add_splits(house);
        }
        for index in 0..self.links.len() {
            let (link, start) = (&self.links[index], self.next.len());
            let seen = geometry.seen_in(link.house);
            let sees_head = |cell: Cell| link.head & !seen[cell] == 0;
            for (other, &StrongLink { house, tail, tail_cell, .. }) in self.links.iter().enumerate()
            {
                if sees_head(tail_cell)
                    && house != link.house
                    && bits(tail).all(|spot| sees_head(geometry.cells(house)[spot]))
                {
                    self.next.push(other);
                }
            }
            self.links[index].next = start..self.next.len();
        }
    }

    /// Each split of the house's spots into two ends that each lie in another house.
    fn add_splits(&mut self, house: HouseId) {
        let geometry = self.board.geometry;
        let spots = self.board.spots(house, self.digit);
        let crossings = |spots: Spots| {
            let houses = geometry.layout.houses_of(geometry.first_cell(house, spots)).iter();
            houses.filter(|&&other| other != house).map(|&other| geometry.overlap(house, other))
        };
        let first = self.links.len();
        for crossing in crossings(spots) {
            let (inside, rest) = (spots & crossing, spots & !crossing);
            let is_new = rest != 0 && self.links[first..].iter().all(|link| link.tail != inside);
            if is_new && crossings(rest).any(|crossing| rest & !crossing == 0) {
                for (tail, head) in [(inside, rest), (rest, inside)] {
                    let tail_cell = geometry.first_cell(house, tail);
                    self.links.push(StrongLink { house, tail, head, tail_cell, next: 0..0 });
                }
            }
        }
    }

    /// Chains of `count` links that remove something, by breadth-first search from each link.
    fn search(&self, count: usize, shape: Shape, wanted: Wanted) -> Vec<Chain<'_>> {
        let mut found = Vec::new();
        let mut reached_from = vec![usize::MAX; self.links.len()];
        // Each link that was reached, the place in this list of the one before it, and its depth.
        let mut queue: Vec<(usize, usize, usize)> = Vec::with_capacity(self.links.len());
        for (start, first) in self.links.iter().enumerate() {
            queue.clear();
            if first.next.is_empty() || !self.fits(first, first, shape) {
                continue;
            }
            queue.push((start, 0, 1));
            reached_from[start] = start;
            let watchers =
                LazyCell::new(|| self.board.seeing_spots(first.house, first.tail, self.digit));
            let mut at = 0;
            while let Some(&(link, _, depth)) = queue.get(at) {
                let link = &self.links[link];
                let is_target = |watcher: &Candidate| {
                    self.board.geometry.sees_all(watcher.cell, link.house, link.head)
                };
                if depth < count {
                    for &next in &self.next[link.next.clone()] {
                        if reached_from[next] != start && self.fits(first, &self.links[next], shape)
                        {
                            reached_from[next] = start;
                            queue.push((next, at, depth + 1));
                        }
                    }
                } else if watchers.iter().any(is_target) {
                    let mut chain = vec![first; count];
                    let mut back = at;
                    for place in chain.iter_mut().rev() {
                        (*place, back) = (&self.links[queue[back].0], queue[back].1);
                    }
                    found.push((chain, watchers.iter().copied().filter(is_target).collect()));
                    if wanted == Wanted::Easiest {
                        return found;
                    }
                }
                at += 1;
            }
        }
        found
    }

    #[inline(always)]
    fn fits(&self, first: &StrongLink, link: &StrongLink, shape: Shape) -> bool {
        shape == Shape::Grouped || self.fits_simpler(first, link, shape)
    }

    fn fits_simpler(&self, first: &StrongLink, link: &StrongLink, shape: Shape) -> bool {
        let kind = self.board.geometry.kind(link.house);
        let is_plain = has_one(link.tail) && has_one(link.head);
        let is_line = is_plain && matches!(kind, HouseKind::Row | HouseKind::Column);
        match shape {
            Shape::Parallel => is_line && kind == self.board.geometry.kind(first.house),
            Shape::Lines => is_line,
            _ => is_plain,
        }
    }

    fn shape(&self, chain: &[&StrongLink]) -> Shape {
        let fits = |shape: &Shape| chain.iter().all(|link| self.fits(chain[0], link, *shape));
        SIMPLER.into_iter().find(fits).unwrap_or(Shape::Grouped)
    }

    /// It is no fish in disguise, and uses no place twice.
    fn is_worth_listing(&self, chain: &[&StrongLink]) -> bool {
        let geometry = self.board.geometry;
        let ends = chain.iter().flat_map(|link| [(link.house, link.tail), (link.house, link.head)]);
        let cells: Vec<Cell> =
            ends.flat_map(|(house, end)| geometry.cells_at(house, end)).collect();
        let tips = [cells[0], cells[cells.len() - 1]];
        let is_fish = self.shape(chain) == Shape::Parallel
            && geometry.houses_with(&tips).any(|house| geometry.is_line(house));
        !is_fish && (1..cells.len()).all(|index| !cells[..index].contains(&cells[index]))
    }

    fn step(&self, technique: Technique, chain: &[&StrongLink], targets: &[Candidate]) -> Step {
        let (board, digit) = (self.board, self.digit);
        let strong = |link: &&StrongLink| Strong::in_house(board, link.house, digit, link.tail);
        let links: Vec<Strong> = chain.iter().map(strong).collect();
        let houses: Vec<HouseId> = chain.iter().map(|link| link.house).collect();
        let names = |end: &[Candidate]| board.names(&cells_of(end));
        let reason = match &links[..] {
            [first, last] => board
                .about_house(Words::WhyTwoStrongLinks, houses[0])
                .with("second", names(&first.to))
                .with("third", names(&last.from))
                .nested("other", board.house_name(houses[1])),
            _ => Words::WhyStrongLinks.message().with("houses", board.house_names(&houses)),
        };
        let reason = reason.with("first", names(&links[0].from));
        let reason = reason.with("last", names(&links[links.len() - 1].to)).digit("digit", digit);
        let step = Step::new(technique, reason).looking_at_digit(digit);
        let step =
            houses.iter().fold(step, |step, &house| step.shading(board.geometry.cells(house)));
        step.chained(board, &links, targets)
    }
}
