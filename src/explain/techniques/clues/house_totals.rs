//! A house's digits have a fixed total and a fixed product. So what its other cages and cells can
//! come to limits the one that is left, even where none of them is known exactly.

use super::parts::{MOST_SAID, Part};
use crate::explain::clues::{ClueCode, Way};
use crate::explain::kit::*;

const TOTAL: Technique = Technique::new("house_total", 53);
const PRODUCT: Technique = Technique::new("house_product", 53);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[TOTAL, PRODUCT], find).needing(Needs::Clues).taught_at(42)],
    sentences: Words::VARIANTS,
};

codes! {
    Words {
        LookTotal, LookProduct, WhyTotalLeast, WhyTotalMost, WhyTotalAmong, WhyTotalOdd, WhyTotalEven,
        WhyTotalOther, WhyProduct, WhyFactors, OddAndEven,
    }
}

/// The most lines that are added up together.
const MOST_LINES: usize = 3;

/// A bit for each amount that is possible.
type Amounts = u128;

/// What a digit counts for: itself, or else how often this prime divides it.
fn amount(digit: Digit, prime: Option<u8>) -> u32 {
    let power =
        |prime: u8| (1..5).take_while(|&n| u32::from(digit) % u32::from(prime).pow(n) == 0).count();
    prime.map_or(u32::from(digit), |prime| power(prime) as u32)
}

fn each(amounts: Amounts) -> impl Iterator<Item = u32> + Clone {
    (amounts.trailing_zeros()..Amounts::BITS - amounts.leading_zeros())
        .filter(move |n| amounts >> n & 1 == 1)
}

struct Zone<'a> {
    board: &'a Board<'a>,
    houses: &'a [HouseId],
    cells: Vec<Cell>,
    /// They cover its empty cells.
    parts: Vec<Part>,
}

fn find(board: &Board, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    // Where cages only add, innies and outies have said all that there is of several lines.
    let multiplies = geometry
        .clues
        .iter()
        .any(|clue| clue.is_cage() && clue.sum().is_none() && clue.cells.len() > 1);
    let houses: Vec<HouseId> = board.houses().collect();
    let runs = (2..=MOST_LINES).filter(|_| multiplies);
    let runs = runs.flat_map(|count| {
        geometry.lattices.iter().flatten().flat_map(move |lines| lines.windows(count))
    });
    for houses in houses.chunks(1).chain(runs) {
        let cells: Vec<Cell> =
            houses.iter().flat_map(|&house| geometry.cells(house)).copied().collect();
        if search.looks_in(&cells) {
            let zone = Zone::new(board, houses, cells);
            search.spend(zone.parts.len().pow(2) * 8)?;
            let primes = [2, 3, 5, 7, 11, 13]
                .into_iter()
                .filter(|&it| multiplies && usize::from(it) <= board.size());
            for prime in [None].into_iter().chain(primes.map(Some)) {
                zone.steps(prime).into_iter().try_for_each(|step| search.report(step))?;
            }
        }
    }
    GO_ON
}

impl<'a> Zone<'a> {
    fn new(board: &'a Board, houses: &'a [HouseId], cells: Vec<Cell>) -> Self {
        let clues = &board.geometry.clues;
        let mut free: Vec<Cell> =
            cells.iter().copied().filter(|&cell| board.digits()[cell].is_blank()).collect();
        let mut parts = Vec::new();
        for (id, clue) in clues.iter().enumerate().take_while(|(_, clue)| clue.is_given()) {
            let mut inside = clue.cells.iter().filter(|cell| cells.contains(cell));
            if clue.has_combinations()
                && inside.all(|cell| free.contains(cell) || !board.digits()[*cell].is_blank())
                && let Some(part) = Part::of_clue(board, id, &|cell| free.contains(&cell))
            {
                free.retain(|cell| !part.cells.contains(cell));
                parts.push(part);
            }
        }
        parts.extend(free.into_iter().map(|cell| Part::of_cell(board, cell)));
        Self { board, houses, cells, parts }
    }

    fn steps(&self, prime: Option<u8>) -> Vec<Step> {
        let board = self.board;
        let of_digits = |digits: &mut dyn Iterator<Item = Digit>| {
            digits.map(|it| amount(it, prime)).sum::<u32>()
        };
        let of_way = |way: &Way| of_digits(&mut way.digits.iter().copied());
        let total = of_digits(&mut board.all_digits()) * self.houses.len() as u32;
        if total >= Amounts::BITS || self.parts.len() < 2 || self.parts[0].clue.is_none() {
            return Vec::new();
        }
        let filled = of_digits(
            &mut self.cells.iter().map(|&it| board.digits()[it]).filter(|it| !it.is_blank()),
        );
        let amounts: Vec<Amounts> = self
            .parts
            .iter()
            .map(|part| part.ways.iter().fold(0, |all, way| all | 1 << of_way(way).min(127)))
            .collect();
        let step = |(own, part): (usize, &Part)| {
            (amounts[own].count_ones() > 1).then_some(())?;
            let others = amounts.iter().enumerate().filter(|it| it.0 != own);
            let rest: Amounts = others
                .fold(1 << filled, |all, (_, &next)| each(next).fold(0, |sum, n| sum | all << n));
            let fits = |n: u32| n <= total && rest >> (total - n) & 1 == 1;
            let left = part.narrowed_to(board, &|way| fits(of_way(way)))?;
            let [remove, _] = part.losses(board, &left);
            (!remove.is_empty()).then_some(())?;
            let crossed: Vec<u32> = each(amounts[own]).filter(|&n| !fits(n)).collect();
            let (reason, name) = match prime {
                None => self.why_total(total, rest, &crossed),
                Some(prime) => (self.why_product(own, prime, total, rest), None),
            };
            let reason = part.concluded(board, reason.with("part", part.name(board)), &left, &[]);
            let (technique, look) = if prime.is_some() {
                (PRODUCT, Words::LookProduct)
            } else {
                (TOTAL, Words::LookTotal)
            };
            let mut step = Step::new(technique, reason)
                .looking(board.about_zone(look, self.houses), &self.cells);
            let (clues, bases) = step.showing(board, &self.parts.iter().collect::<Vec<_>>());
            let step = step
                .outlining(ShapeRole::Set, &part.cells, DigitSet::EMPTY)
                .removing(&remove)
                .named(name);
            Some(
                step.proved_at_once(
                    Reason::Total { zone: self.houses.to_vec(), clues, prime },
                    &bases,
                ),
            )
        };
        self.parts.iter().enumerate().filter_map(step).collect()
    }

    /// The simplest thing about the rest's totals that rules out the `crossed` ones, and its name.
    fn why_total(&self, total: u32, rest: Amounts, crossed: &[u32]) -> (Message, Option<Message>) {
        let (least, most) =
            (rest.trailing_zeros(), Amounts::BITS - 1 - rest.leading_zeros().min(127));
        let is_odd = (total + least) % 2 == 1;
        let all = |test: &dyn Fn(u32) -> bool| crossed.iter().all(|&n| test(n));
        let bounded = Some(ClueCode::LeastAndMost.message());
        let (code, shown, name) = if least == most {
            (Words::WhyTotalAmong, rest, None)
        } else if all(&|n| n + least > total) {
            (Words::WhyTotalLeast, 1 << least, bounded)
        } else if all(&|n| n + most < total) {
            (Words::WhyTotalMost, 1 << most, bounded)
        } else if each(rest).all(|n| n % 2 == least % 2) && all(&|n| (n % 2 == 1) != is_odd) {
            (
                if is_odd { Words::WhyTotalOdd } else { Words::WhyTotalEven },
                0,
                Some(Words::OddAndEven.message()),
            )
        } else if rest.count_ones() as usize <= MOST_SAID {
            (Words::WhyTotalAmong, rest, None)
        } else {
            (
                Words::WhyTotalOther,
                crossed.iter().filter(|&&n| n <= total).fold(0, |all, n| all | 1 << (total - n)),
                None,
            )
        };
        (self.with_amounts(self.board.about_zone(code, self.houses), total, shown), name)
    }

    fn with_amounts(&self, message: Message, total: u32, rest: Amounts) -> Message {
        let rest = rest & (Amounts::MAX >> (Amounts::BITS - 1 - total));
        let mut left: Vec<Arg> = each(rest).map(|n| Arg::Number(total - n)).collect();
        left.reverse();
        message
            .with("rest", Arg::List(each(rest).map(Arg::Number).collect()))
            .with("left", Arg::List(left))
    }

    fn why_product(&self, own: usize, prime: u8, total: u32, rest: Amounts) -> Message {
        let board = self.board;
        let product = |digits: &mut dyn Iterator<Item = Digit>| {
            digits.map(|it| u32::from(it).max(1)).try_fold(1, u32::checked_mul)
        };
        let fixed = |part: &Part| {
            let mut all = part.ways.iter().map(|way| product(&mut way.digits.iter().copied()));
            all.next().flatten().filter(|&first| all.all(|it| it == Some(first)))
        };
        let whole = product(&mut self.houses.iter().flat_map(|_| board.all_digits()));
        let filled = product(&mut self.cells.iter().map(|&cell| board.digits()[cell]));
        let others = self.parts.iter().enumerate().filter(|it| it.0 != own);
        let known = others.fold(filled, |all, (_, part)| all?.checked_mul(fixed(part)?));
        let about = |code: Words| code.message().with("zone", board.zone_name(self.houses));
        match whole.zip(known).filter(|(whole, known)| whole % known == 0) {
            Some((whole, known)) => {
                let message = about(Words::WhyProduct)
                    .number("total", whole as usize)
                    .number("rest", known as usize);
                message.number("left", (whole / known) as usize)
            }
            None => {
                let message = about(Words::WhyFactors)
                    .number("total", total as usize)
                    .number("prime", prime.into());
                self.with_amounts(message, total, rest)
            }
        }
    }
}
