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
use std::ops::Range;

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

pub fn find(board: &Board, count: usize) -> Option<Step> {
    let mut best = None;
    let mut links = Links { board, digit: 1, links: Vec::new(), next: Vec::new() };
    for digit in board.all_digits() {
        links.collect(digit);
        // Most positions have no pattern at all, which the widest search shows at once.
        if let Some(widest) = links.search(count, Shape::Grouped) {
            let mut simpler = [Shape::Parallel, Shape::Lines, Shape::AnyHouses].into_iter();
            let step = simpler.find_map(|shape| links.search(count, shape)).unwrap_or(widest);
            keep_easier(&mut best, Some(step));
        }
    }
    best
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
            for (other, &StrongLink { house, tail, tail_cell, .. }) in self.links.iter().enumerate()
            {
                let sees_head = |cell| geometry.sees_all(cell, link.house, link.head);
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

    /// A chain of `count` links that removes something, by breadth-first search from each link.
    fn search(&self, count: usize, shape: Shape) -> Option<Step> {
        let mut reached_from = vec![usize::MAX; self.links.len()];
        // Each link that was reached, the place in this list of the one before it, and its depth.
        let mut queue: Vec<(usize, usize, usize)> = Vec::with_capacity(self.links.len());
        for (start, first) in self.links.iter().enumerate() {
            queue.clear();
            queue.extend(self.fits(first, first, shape).then_some((start, 0, 1)));
            reached_from[start] = start;
            let watchers = self.board.seeing_spots(first.house, first.tail, self.digit);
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
                    for place in chain.iter_mut().rev() {
                        (*place, at) = (&self.links[queue[at].0], queue[at].1);
                    }
                    let mut targets = watchers;
                    targets.retain(is_target);
                    return Some(self.step(&chain, shape).removing(&targets));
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
            .looking(LookDigit.message().digit("digit", digit), &[]);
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
