//! Short chains on one digit: skyscrapers, kites, turbot fish and their longer forms.
//!
//! A strong link splits a digit's spots in a house into two ends: if it is not in the tail, it is
//! in the head. When each head sees the next tail, the digit is in the first tail or the last head.

use crate::explain::ExplainCode::{LookDigit, WhyStrongLinks};
use crate::explain::geometry::{HouseId, Spots};
use crate::explain::masks::{bits, has_one, has_several};
use crate::explain::step::keep_easier;
use crate::explain::{Board, Candidate, Fact, Rating, Role, Step, Technique};
use crate::puzzle::{Cell, Digit, DigitSet, HouseKind};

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
    /// The links whose tails this link's head sees.
    next: Vec<usize>,
    /// The cells with the digit that see all of the head.
    watchers: Vec<Cell>,
}

struct Links<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    links: Vec<StrongLink>,
}

pub fn find(board: &Board, count: usize) -> Option<Step> {
    let mut best = None;
    for digit in board.all_digits() {
        let links = Links::new(board, digit);
        // Most positions have no pattern at all, which the widest search shows at once.
        if let Some(widest) = links.search(count, Shape::Grouped) {
            let mut simpler = [Shape::Parallel, Shape::Lines, Shape::AnyHouses].into_iter();
            let step = simpler.find_map(|shape| links.search(count, shape)).unwrap_or(widest);
            keep_easier(&mut best, Some(step));
        }
    }
    best
}

impl<'a> Links<'a> {
    fn new(board: &'a Board, digit: Digit) -> Self {
        let mut links = Self { board, digit, links: Vec::new() };
        for house in board.houses().filter(|&house| has_several(board.spots(house, digit))) {
            links.add_splits(house);
        }
        let mut tails_from = vec![Vec::new(); board.cells().len()];
        for (index, link) in links.links.iter().enumerate() {
            tails_from[board.geometry.first_cell(link.house, link.tail)].push(index);
        }
        for index in 0..links.links.len() {
            let link = &links.links[index];
            let mut next = Vec::new();
            for &other in link.watchers.iter().flat_map(|&cell| &tails_from[cell]) {
                let StrongLink { house, tail, .. } = links.links[other];
                let is_watcher = |spot| link.watchers.contains(&board.geometry.cells(house)[spot]);
                if house != link.house && bits(tail).all(is_watcher) {
                    next.push(other);
                }
            }
            links.links[index].next = next;
        }
        links
    }

    /// Each split of the house's spots into two ends that are each a cell or in another house.
    fn add_splits(&mut self, house: HouseId) {
        let geometry = self.board.geometry;
        let spots = self.board.spots(house, self.digit);
        let crossings = |spots: Spots| {
            let houses = geometry.layout.houses_of(geometry.first_cell(house, spots)).iter();
            houses.filter(|&&other| other != house).map(|&other| geometry.overlap(house, other))
        };
        let first = self.links.len();
        for crossing in bits(spots).flat_map(|index| crossings(1 << index)) {
            let (inside, rest) = (spots & crossing, spots & !crossing);
            if rest == 0 || !crossings(rest).any(|crossing| rest & !crossing == 0) {
                continue;
            }
            for (tail, head) in [(inside, rest), (rest, inside)] {
                if self.links[first..].iter().all(|link| link.tail != tail) {
                    let peers = geometry.layout.peers(geometry.first_cell(house, head));
                    let watches = |&cell: &Cell| {
                        self.board.has(cell, self.digit) && geometry.sees_all(cell, house, head)
                    };
                    let watchers = peers.iter().copied().filter(watches).collect();
                    self.links.push(StrongLink { house, tail, head, next: Vec::new(), watchers });
                }
            }
        }
    }

    /// A chain of `count` links that removes something, by breadth-first search from each link.
    fn search(&self, count: usize, shape: Shape) -> Option<Step> {
        let mut reached_from = vec![usize::MAX; self.links.len()];
        // Each link that was reached, the place in this list of the one before it, and its depth.
        let mut queue: Vec<(usize, usize, usize)> = Vec::new();
        for (start, first) in self.links.iter().enumerate() {
            queue.clear();
            queue.extend(self.fits(first, first, shape).then_some((start, 0, 1)));
            reached_from[start] = start;
            let mut at = 0;
            while let Some(&(link, _, depth)) = queue.get(at) {
                if depth == count && self.targets(first, &self.links[link]).next().is_some() {
                    let path = std::iter::successors(Some(at), |&at| Some(queue[at].1)).take(count);
                    let mut chain: Vec<_> = path.map(|at| &self.links[queue[at].0]).collect();
                    chain.reverse();
                    return Some(self.step(&chain, shape));
                }
                for &next in self.links[link].next.iter().take_while(|_| depth < count) {
                    if reached_from[next] != start && self.fits(first, &self.links[next], shape) {
                        reached_from[next] = start;
                        queue.push((next, at, depth + 1));
                    }
                }
                at += 1;
            }
        }
        None
    }

    fn fits(&self, first: &StrongLink, link: &StrongLink, shape: Shape) -> bool {
        let kind = self.board.geometry.kind(link.house);
        let is_plain = has_one(link.tail) && has_one(link.head);
        let is_line = is_plain && matches!(kind, HouseKind::Row | HouseKind::Column);
        match shape {
            Shape::Parallel => is_line && kind == self.board.geometry.kind(first.house),
            Shape::Lines => is_line,
            Shape::AnyHouses => is_plain,
            Shape::Grouped => true,
        }
    }

    fn targets(&self, first: &StrongLink, last: &StrongLink) -> impl Iterator<Item = Candidate> {
        let sees_tail =
            |&&cell: &&Cell| self.board.geometry.sees_all(cell, first.house, first.tail);
        last.watchers.iter().filter(sees_tail).map(|&cell| Candidate { cell, digit: self.digit })
    }

    fn step(&self, chain: &[&StrongLink], shape: Shape) -> Step {
        use Technique::*;
        let (board, digit) = (self.board, self.digit);
        let (first, last) = (chain[0], chain[chain.len() - 1]);
        let of_two = [Skyscraper, TwoStringKite, TurbotFish, GroupedTurbotFish][shape as usize];
        let (technique, floor) =
            [(of_two, 40), (ThreeStrongLinks, 54), (FourStrongLinks, 58)][chain.len() - 2];
        let cells = |link: &StrongLink, end| board.geometry.cells_at(link.house, end);
        let reason = WhyStrongLinks
            .message()
            .digit("digit", digit)
            .cells("first", &cells(first, first.tail), board.size())
            .cells("last", &cells(last, last.head), board.size())
            .with("houses", board.house_names(&chain.iter().map(|l| l.house).collect::<Vec<_>>()));
        let mut step = Step::new(technique, Rating(floor + shape as u8), reason)
            .looking(LookDigit.message().digit("digit", digit), &[])
            .removing(&self.targets(first, last).collect::<Vec<_>>());
        let mut previous = None;
        for link in chain {
            let [tail, head] = [link.tail, link.head]
                .map(|end| board.among(&cells(link, end), DigitSet::only(digit)));
            if let Some(previous) = previous.replace(Fact::on(head[0])) {
                step = step.linking(previous, Fact::off(tail[0]));
            }
            step = step.linking(Fact::off(tail[0]), Fact::on(head[0]));
            step = step.marking(&tail, Role::Off).marking(&head, Role::On);
            step = step.shading(board.geometry.cells(link.house));
        }
        step
    }
}
