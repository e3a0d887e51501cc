//! Clues that lie in one house share out its digits, so the combinations of one limit the others'.

use super::parts::{self, MOST_SAID, Part};
use crate::explain::clues::Way;
use crate::explain::kit::*;

const CLAIMING: Technique = Technique::new("cage_claiming", 50);
const CLASH: Technique = Technique::new("clashing_sets", 50);
const KILLER_PAIR: Technique = Technique::new("killer_pair", 51);
const HIDDEN_PAIR: Technique = Technique::new("hidden_killer_pair", 52);

const fn method(techniques: &'static [Technique], find: fn(&Board, &mut Search) -> Flow) -> Method {
    Method::new(techniques, find).needing(Needs::Clues).taught_at(41)
}

pub const FAMILY: Family = Family {
    methods: &[
        method(&[CLAIMING], |b, s| each_house(b, s, &|house| house.hidden(1))),
        method(&[CLASH], |b, s| each_house(b, s, &House::clashes)),
        method(&[KILLER_PAIR], |b, s| each_house(b, s, &|house| house.naked(2))),
        method(&[HIDDEN_PAIR], |b, s| each_house(b, s, &|house| house.hidden(2))),
        method(&[KILLER_PAIR.rated(55)], |b, s| each_house(b, s, &|house| house.naked(3)))
            .taught_at(58),
        method(&[HIDDEN_PAIR.rated(56)], |b, s| each_house(b, s, &|house| house.hidden(3)))
            .taught_at(58),
    ],
    sentences: Words::VARIANTS,
};

codes! {
    Words {
        LookSharedHouse, WhyClash, WhyClashMany, WhyClashToo, WhyKillerPair, WhyKillerSet,
        WhyClaimed, WhyHiddenKiller, KillerTriple, HiddenKillerTriple,
    }
}

/// A neighbour with more combinations than this is not seen to clash.
const MOST_CLASHING: usize = 5;

struct House<'a> {
    board: &'a Board<'a>,
    id: HouseId,
    parts: Vec<Part>,
}

fn each_house<'a>(
    board: &'a Board,
    search: &mut Search,
    find: &dyn Fn(&House<'a>) -> Vec<Step>,
) -> Flow {
    for id in
        board.houses().filter(|&id| search.looks_in(board.geometry.cells(id))).collect::<Vec<_>>()
    {
        let house = House { board, id, parts: parts::in_house(board, id) };
        let ways: usize = house.parts.iter().map(|part| part.ways.len()).sum();
        search.spend(ways * house.parts.len())?;
        if house.parts.first().is_some_and(|part| part.clue.is_some()) {
            find(&house).into_iter().try_for_each(|step| search.report(step))?;
        }
    }
    GO_ON
}

impl House<'_> {
    fn step(
        &self,
        technique: Technique,
        reason: Message,
        parts: &[&Part],
        remove: &[Candidate],
        needed: DigitSet,
    ) -> Step {
        let board = self.board;
        let look = board.about_house(Words::LookSharedHouse, self.id);
        let mut step = Step::new(technique, reason)
            .looking(look, board.geometry.cells(self.id))
            .removing(remove);
        let (clues, mut bases) = step.showing(board, parts);
        bases.extend(needed.iter().map(|digit| Choice::Place(self.id, digit)));
        let outline =
            |step: Step, part: &&Part| step.outlining(ShapeRole::Set, &part.cells, DigitSet::EMPTY);
        parts.iter().fold(step, outline).by_clues(&clues, &bases)
    }

    /// The step that leaves the first of the parts only these ways.
    fn narrowing(
        &self,
        technique: Technique,
        reason: Message,
        parts: &[&Part],
        left: &[&Way],
        needed: DigitSet,
    ) -> Step {
        let [inner, outer] = parts[0].losses(self.board, left);
        let reason = parts[0].concluded(self.board, reason, left, &outer);
        self.step(technique, reason, parts, &[inner, outer].concat(), needed)
    }

    /// Each set of so many digits that the house still lacks.
    fn digit_sets(&self, count: usize) -> impl Iterator<Item = DigitSet> {
        let lacking = self.board.digits_in(self.board.geometry.cells(self.id));
        parts_of(lacking.bits(), count)
            .into_iter()
            .map(DigitSet::from_bits)
            .filter(move |it| it.len() == count)
    }

    /// A combination is out if it has a digit of each combination of some neighbour.
    fn clashes(&self) -> Vec<Step> {
        let clash = |way: &Way, other: &Part| other.counts(way.set).all(|count| count > 0);
        let find = |part: &Part| {
            let is_rival = |other: &&Part| {
                other.ways.len() <= MOST_CLASHING
                    && part.is_apart_from(other)
                    && part.ways.iter().any(|way| clash(way, other))
            };
            let mut rivals: Vec<&Part> = self.parts.iter().filter(is_rival).collect();
            rivals.sort_by_cached_key(|other| other.ways.len());
            let pairs =
                (0..rivals.len()).flat_map(|last| (0..last).map(move |first| vec![first, last]));
            let (chosen, left) =
                (0..rivals.len()).map(|one| vec![one]).chain(pairs).find_map(|chosen| {
                    let left = part.narrowed_to(self.board, &|way| {
                        !chosen.iter().any(|&it| clash(way, rivals[it]))
                    })?;
                    Some((chosen.iter().map(|&it| rivals[it]).collect::<Vec<_>>(), left))
                })?;
            let say = |(rank, other): (usize, &&Part)| {
                let is_crossed =
                    |way: &&Way| chosen.iter().position(|it| clash(way, it)) == Some(rank);
                let crossed: Vec<&Way> = part.ways.iter().filter(is_crossed).collect();
                let code = match rank {
                    _ if crossed.len() > MOST_SAID => Words::WhyClashMany,
                    0 => Words::WhyClash,
                    _ => Words::WhyClashToo,
                };
                let theirs = other.say(self.board, &other.ways.iter().collect::<Vec<_>>());
                let message =
                    self.board.about_house(code, self.id).with("part", part.name(self.board));
                message
                    .with("other", other.name(self.board))
                    .with("theirs", theirs)
                    .with("crossed", part.say(self.board, &crossed))
            };
            let reason = chosen.iter().enumerate().map(say).reduce(Message::then)?;
            Some(self.narrowing(
                CLASH,
                reason,
                &[&[part], &chosen[..]].concat(),
                &left,
                DigitSet::EMPTY,
            ))
        };
        self.parts.iter().filter(|part| part.clue.is_some()).filter_map(find).collect()
    }

    /// Some parts between them need all of a few digits, so the rest of the house has none.
    fn naked(&self, count: usize) -> Vec<Step> {
        let (board, technique) =
            (self.board, if count == 2 { KILLER_PAIR } else { KILLER_PAIR.rated(55) });
        let find = |digits: DigitSet| {
            // A part that needs one digit in particular is a simpler technique.
            let is_open = |part: &&Part| {
                digits.iter().all(|it| part.counts(DigitSet::only(it)).any(|has| has == 0))
            };
            let least = |part: &Part| part.counts(digits).min().unwrap_or(0);
            let needy: Vec<&Part> =
                self.parts.iter().filter(|part| least(part) > 0).filter(is_open).collect();
            groups(&needy, count).into_iter().find_map(|group| {
                (group[0].clue.is_some()
                    && group.iter().map(|part| least(part)).sum::<usize>() == count)
                    .then_some(())?;
                let mut remove = board.among(board.geometry.cells(self.id), digits);
                let (inside, outside) = remove.iter().partition::<Vec<_>, _>(|it| {
                    group.iter().any(|part| part.cells.contains(&it.cell))
                });
                remove = Some(outside).filter(|it| !it.is_empty())?;
                let code = if count == 2 { Words::WhyKillerPair } else { Words::WhyKillerSet };
                let names = Arg::List(group.iter().map(|part| part.name_and_ways(board)).collect());
                let reason =
                    board.about_house(code, self.id).with("parts", names).digits("digits", digits);
                let step = self
                    .step(technique, reason, &group, &remove, DigitSet::EMPTY)
                    .marking(&inside, Role::Pattern);
                Some(step.named((count > 2).then(|| Words::KillerTriple.message())))
            })
        };
        self.digit_sets(count).filter_map(find).collect()
    }

    /// The house needs a few digits, and the other parts cannot take them all, so one part must
    /// take the rest.
    fn hidden(&self, count: usize) -> Vec<Step> {
        let board = self.board;
        let technique = [CLAIMING, HIDDEN_PAIR, HIDDEN_PAIR.rated(56)][count - 1];
        let spots: Vec<Spots> =
            self.parts.iter().map(|part| board.geometry.spots_of(self.id, &part.cells)).collect();
        let (mut steps, mut most) = (Vec::new(), vec![0; spots.len()]);
        for digits in self.digit_sets(count) {
            let places = digits.iter().fold(0, |all, digit| all | board.spots(self.id, digit));
            for (most, part) in most.iter_mut().zip(&self.parts).filter(|_| count > 1) {
                *most = part.most_of(digits);
            }
            let able = || (0..spots.len()).filter(|&it| (1..count).contains(&most[it]));
            let pairs = able().filter(|_| count > 2).flat_map(|last| {
                able().take_while(move |&it| it < last).map(move |it| [Some(it), Some(last)])
            });
            let helpers = [[None; 2]]
                .into_iter()
                .filter(|_| count == 1)
                .chain(able().map(|it| [Some(it), None]))
                .chain(pairs);
            for others in helpers {
                let others = || others.into_iter().flatten();
                let (covered, taken) =
                    others().fold((0, 0), |all, it| (all.0 | spots[it], all.1 + most[it]));
                let is_rest = |&own: &usize| {
                    spots[own] & covered == 0 && places & !(covered | spots[own]) == 0
                };
                for own in (0..spots.len()).filter(|_| taken < count).filter(is_rest) {
                    let parts: Vec<&Part> =
                        [own].into_iter().chain(others()).map(|it| &self.parts[it]).collect();
                    let passes = |way: &Way| (way.set & digits).len() + taken >= count;
                    let left = parts[0]
                        .narrowed_to(board, &passes)
                        .filter(|_| parts.iter().any(|it| it.clue.is_some()));
                    let Some(left) = left else { continue };
                    let code = if count == 1 { Words::WhyClaimed } else { Words::WhyHiddenKiller };
                    let names = Arg::List(
                        parts[1..].iter().map(|part| part.name_and_ways(board)).collect(),
                    );
                    let reason = board
                        .about_house(code, self.id)
                        .digits("digits", digits)
                        .with("others", names);
                    let reason = reason
                        .with("part", parts[0].name(board))
                        .number("most", taken)
                        .number("least", count - taken);
                    let step = self.narrowing(technique, reason, &parts, &left, digits);
                    let step = step.marking(
                        &board.among(board.geometry.cells(self.id), digits),
                        Role::Pattern,
                    );
                    steps
                        .push(step.named((count > 2).then(|| Words::HiddenKillerTriple.message())));
                }
            }
        }
        steps
    }
}

/// Each way to take from two to `most` of the parts, with no cell in common.
fn groups<'a>(parts: &[&'a Part], most: usize) -> Vec<Vec<&'a Part>> {
    let mut groups: Vec<Vec<&Part>> = vec![Vec::new()];
    for &part in parts {
        for at in 0..groups.len() {
            if groups[at].len() < most && groups[at].iter().all(|other| part.is_apart_from(other)) {
                groups.push([&groups[at][..], &[part]].concat());
            }
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}
