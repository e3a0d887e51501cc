//! What one clue shows by itself: which digits can fill it, and which it cannot do without.
//! Innies and outies are clues too. These searches report drafts, which are described when shown.

use crate::explain::clues::{Clue, ClueId, Kind};
use crate::explain::kit::*;
use crate::explain::memory::{Memory, Question};
use crate::explain::sums::Source;

const CAGE_LAST: Technique = Technique::new("cage_remainder", 11);
const CLUE_LAST: Technique = Technique::new("clue_digit", 11);
const CAGE_BARE: Technique = Technique::new("cage_combination", 13);
const CLUE_BARE: Technique = Technique::new("clue_limits", 13);
const CAGE_FIT: Technique = Technique::new("cage_candidates", 24);
const CLUE_FIT: Technique = Technique::new("clue_candidates", 24);
const CAGE_NEEDS: Technique = Technique::new("cage_pointing", 28);
const CLUE_NEEDS: Technique = Technique::new("clue_pointing", 28);
const INNIES: Technique = Technique::new("innies", 14);
const OUTIES: Technique = Technique::new("outies", 14);
const SPLIT: Technique = Technique::new("cage_splitting", 50);
const DIFFERENCE: Technique = Technique::new("innie_minus_outie", 50);
const TOGETHER: Technique = Technique::new("clues_together", 50);

/// The ratings for one open cell, and for a few: from one house, and from a larger zone.
const LEFTOVER_RATINGS: [[u8; 2]; 2] = [[14, 28], [31, 39]];
const FEW_OPEN: usize = 4;

const fn leftovers(rating: u8) -> [Technique; 2] {
    [INNIES.rated(rating), OUTIES.rated(rating)]
}

const HARD: [Technique; 5] = [SPLIT, DIFFERENCE, TOGETHER, INNIES.rated(50), OUTIES.rated(50)];

const fn method(techniques: &'static [Technique], find: fn(&Board, &mut Search) -> Flow) -> Method {
    Method::new(techniques, find).needing(Needs::Clues)
}

pub const FAMILY: Family = Family {
    methods: &[
        method(&[CAGE_LAST, CLUE_LAST], last_cell).placing(),
        method(&[CAGE_BARE, CLUE_BARE], by_rule_alone),
        method(&leftovers(14), |b, s| forced(b, s, 14)).placing(),
        method(&[CAGE_FIT, CLUE_FIT], |b, s| forced(b, s, 24)).placing(),
        method(&[CAGE_FIT, CLUE_FIT], |b, s| fitting(b, s, 24)),
        method(&leftovers(28), |b, s| forced(b, s, 28)).placing(),
        method(&[CAGE_NEEDS, CLUE_NEEDS], must_have),
        method(&leftovers(31), |b, s| forced(b, s, 31)).placing(),
        method(&leftovers(31), |b, s| fitting(b, s, 31)),
        method(&leftovers(39), |b, s| forced(b, s, 39)).placing(),
        method(&leftovers(39), |b, s| fitting(b, s, 39)),
        method(&HARD, |b, s| forced(b, s, 50)).placing().taught_at(41),
        method(&HARD, |b, s| fitting(b, s, 50)).taught_at(41),
    ],
    sentences: &[],
};

/// The technique that reads this clue with its cells' candidates, if any does.
fn reading(board: &Board, clue: &Clue) -> Option<Technique> {
    let leftover = match &clue.kind {
        _ if clue.is_in_run => return None,
        Kind::Cage => return Some(CAGE_FIT),
        Kind::Together => return Some(TOGETHER),
        Kind::Leftover(leftover) => leftover,
        _ => return Some(CLUE_FIT),
    };
    let open = clue.open_count(board);
    let rating = LEFTOVER_RATINGS[usize::from(open > 1)][usize::from(leftover.zone.len() > 1)];
    let rating = if open > FEW_OPEN { 50 } else { rating };
    match leftover.source {
        Source::Innies => Some(INNIES.rated(rating)),
        Source::Outies => Some(OUTIES.rated(rating)),
        Source::Split => Some(SPLIT),
        Source::Difference => (open <= FEW_OPEN).then_some(DIFFERENCE),
        Source::Joined => Some(TOGETHER),
    }
}

/// A digit to place, and candidates to remove.
type Effects = (Option<Candidate>, Vec<Candidate>);

/// Reports what `find` gives for each clue that has a technique, unless it gave nothing last time.
fn ask(
    board: &Board,
    search: &mut Search,
    question: Question,
    technique: &dyn Fn(&Clue) -> Option<Technique>,
    find: &dyn Fn(&Clue, &[DigitSet]) -> Option<Effects>,
) -> Flow {
    let clues = &board.geometry.clues;
    let ids = match search.again.and_then(|step| step.clues.first()) {
        Some(&id) => id..id + 1,
        None => 0..clues.len(),
    };
    for (id, clue) in ids.map(|id| (id, &clues[id])) {
        let Some(technique) = technique(clue) else { continue };
        if search.memory.is_worth_asking(board, id, question) {
            let found = find(clue, &clue.options(board));
            search.spend(clue.take_work())?;
            match found.filter(|(place, remove)| place.is_some() || !remove.is_empty()) {
                Some((place, remove)) => {
                    search.report(draft(board, technique, &[id], place, &remove, question))?
                }
                None => search.memory.note_failure(board, id, question),
            }
        }
    }
    GO_ON
}

fn draft(
    board: &Board,
    technique: Technique,
    ids: &[ClueId],
    place: Option<Candidate>,
    remove: &[Candidate],
    question: Question,
) -> Step {
    let clue = &board.geometry.clues[ids[0]];
    // The rule alone counts on no candidates, and nor does the last cell of a sum.
    let is_bare = matches!(question, Question::Bare | Question::LastCell)
        || (clue.leftover().is_some() && clue.open_count(board) == 1);
    let cells = if is_bare { Vec::new() } else { clue.cells_at(&clue.open(board)) };
    let mut step = Step::new(technique, technique.message()).removing(remove);
    step.place.extend(place);
    step.is_draft = true;
    step.by_clues(ids, &cell_choices(&cells))
}

fn own_kind(clue: &Clue, [cage, other]: [Technique; 2]) -> Technique {
    if clue.is_cage() { cage } else { other }
}

/// A clue with one empty cell, which only one digit can complete.
fn last_cell(board: &Board, search: &mut Search) -> Flow {
    let technique = |clue: &Clue| {
        (clue.is_given() && clue.open_count(board) == 1)
            .then(|| own_kind(clue, [CAGE_LAST, CLUE_LAST]))
    };
    ask(board, search, Question::LastCell, &technique, &|clue, _| {
        Some((settled(board, clue, &clue.narrowed(&clue.bare_options(board)), 1), Vec::new()))
    })
}

/// A cell with at least so many candidates, of which just one is kept.
fn settled(board: &Board, clue: &Clue, kept: &[DigitSet], fewest: usize) -> Option<Candidate> {
    clue.cells.iter().zip(kept).find_map(|(&cell, kept)| {
        let digit = kept.single().filter(|&digit| board.has(cell, digit))?;
        (board.candidates(cell).len() >= fewest).then_some(Candidate { cell, digit })
    })
}

/// Digits that a clue rules out, whatever else is known. Small clues that do just the same, such
/// as every pair on a whisper line, are one thought and so one step.
fn by_rule_alone(board: &Board, search: &mut Search) -> Flow {
    let clues = &board.geometry.clues;
    let mut alike: Vec<(_, Vec<ClueId>, Vec<Candidate>)> = Vec::new();
    let is_read =
        |clue: &Clue| !clue.is_in_run && (clue.is_given() || matches!(clue.kind, Kind::Rising));
    for (id, clue) in clues.iter().enumerate().filter(|(_, clue)| is_read(clue)) {
        if search.again.is_some_and(|step| !step.clues.is_empty() && !step.clues.contains(&id))
            || !search.memory.is_worth_asking(board, id, Question::Bare)
        {
            continue;
        }
        let kept = clue.narrowed(&clue.bare_options(board));
        let remove = clue.beyond(board, &kept);
        search.spend(clue.take_work())?;
        if remove.is_empty() {
            search.memory.note_failure(board, id, Question::Bare);
        } else if matches!(clue.kind, Kind::Single)
            && clue.cells.len() <= 2
            && clue.open_count(board) == clue.cells.len()
        {
            let origins = clue
                .conditions()
                .map(|it| board.geometry.layout.conditions()[it].origin.reason.code);
            let key = (origins.collect::<Vec<_>>(), kept);
            match alike.iter_mut().find(|known| known.0 == key) {
                Some((_, ids, all)) => (ids.push(id), all.extend(remove)).0,
                None => alike.push((key, vec![id], remove)),
            }
        } else {
            let technique = own_kind(clue, [CAGE_BARE, CLUE_BARE]);
            search.report(draft(board, technique, &[id], None, &remove, Question::Bare))?;
        }
    }
    alike.iter().try_for_each(|(_, ids, remove)| {
        search.report(draft(board, CLUE_BARE, ids, None, remove, Question::Bare))
    })
}

fn reading_at(board: &Board, clue: &Clue, rating: u8) -> Option<Technique> {
    (clue.leftover().is_some() != (rating == 24) || rating == 50).then_some(())?;
    reading(board, clue).filter(|technique| technique.rating.0 == rating)
}

/// A cell that holds the same digit in every filling.
fn forced(board: &Board, search: &mut Search, rating: u8) -> Flow {
    ask(
        board,
        search,
        Question::Forced,
        &|clue| reading_at(board, clue, rating),
        &|clue, options| {
            let fewest =
                if clue.leftover().is_some() && clue.open_count(board) == 1 { 1 } else { 2 };
            Some((settled(board, clue, &clue.narrowed(options), fewest), Vec::new()))
        },
    )
}

/// Candidates that are in no filling. A leftover also takes its must-have digits from other cells.
fn fitting(board: &Board, search: &mut Search, rating: u8) -> Flow {
    let technique = |clue: &Clue| {
        reading_at(board, clue, rating).filter(|_| clue.is_given() || clue.open_count(board) > 1)
    };
    ask(board, search, Question::Fitting, &technique, &|clue, options| {
        let kept = clue.narrowed(options);
        let mut remove = clue.beyond(board, &kept);
        // A line is worth reading as a whole only where that goes beyond two neighbours.
        (!matches!(clue.kind, Kind::Whole) || cells_of(&remove).len() > 2).then_some(())?;
        if rating > 24 {
            remove.extend(clue.pointed_at(board, &kept));
        }
        Some((None, remove))
    })
}

/// A digit that a clue cannot do without leaves the cells that see its places there.
fn must_have(board: &Board, search: &mut Search) -> Flow {
    let technique = |clue: &Clue| {
        let is_read = !clue.is_in_run && (clue.is_given() || matches!(clue.kind, Kind::Rising));
        is_read.then(|| own_kind(clue, [CAGE_NEEDS, CLUE_NEEDS]))
    };
    ask(board, search, Question::MustHave, &technique, &|clue, options| {
        let kept = clue.narrowed(options);
        let outer = Some(clue.pointed_at(board, &kept)).filter(|it| !it.is_empty())?;
        // Listing the combinations shows both which digits they all have, and which none has.
        let unused = DigitSet::all(board.size())
            - clue.open(board).iter().fold(DigitSet::EMPTY, |all, &at| all | kept[at]);
        let inner = board
            .among(&clue.cells, if clue.has_combinations() { unused } else { DigitSet::EMPTY });
        Some((None, [inner, outer].concat()))
    })
}

/// Removes what each clue rules out below the rating 5.0, and says whether there was anything.
pub fn narrow_all(board: &mut Board, memory: &mut Memory) -> bool {
    let mut narrowed = false;
    for (id, clue) in board.geometry.clues.iter().enumerate() {
        if (clue.is_given()
            || reading(board, clue).is_some_and(|it| it.rating.0 < 50 && clue.leftover().is_some()))
            && memory.is_worth_asking(board, id, Question::InBulk)
        {
            let remove = clue.beyond(board, &clue.narrowed(&clue.options(board)));
            remove.iter().for_each(|&candidate| board.remove(candidate));
            narrowed |= !remove.is_empty();
            memory.note_failure(board, id, Question::InBulk);
        }
    }
    narrowed
}
