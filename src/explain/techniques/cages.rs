//! Cages, whose different digits have a known sum: which digits can make it, and which it cannot
//! do without.

use crate::explain::addends::Addends;
use crate::explain::kit::*;
use crate::explain::memory::Question;
use crate::explain::sums::Sum;

const REMAINDER: Technique = Technique::new("cage_remainder", 11);
const COMBINATION: Technique = Technique::new("cage_combination", 13);
const CANDIDATES: Technique = Technique::new("cage_candidates", 24);
const POINTING: Technique = Technique::new("cage_pointing", 28);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[REMAINDER], remainder).needing(Needs::Sums).placing(),
        Method::new(&[COMBINATION], combination).needing(Needs::Sums),
        Method::new(&[CANDIDATES], candidates).needing(Needs::Sums),
        Method::new(&[POINTING], pointing).needing(Needs::Sums),
    ],
    sentences: Words::VARIANTS,
};

codes! {
    Words {
        LookCage, WhyCageRemainder, WhyCageWays, WhyCageNever, WhyCageCandidates, WhyCagePointing,
        Plus, NoRest, NoRests,
    }
}

/// More ways to make a sum than this are not spelled out, nor are longer ones.
const MOST_WAYS: usize = 4;
const LONGEST_WAY: usize = 9;

/// Reports what `find` gives for each sum that is `wanted`, unless it gave nothing last time.
pub fn ask(
    board: &Board,
    search: &mut Search,
    question: Question,
    wanted: &dyn Fn(&Sum) -> bool,
    find: &dyn Fn(usize, Addends) -> Vec<Step>,
) -> Flow {
    for (index, sum) in board.geometry.sums.iter().enumerate().filter(|(_, sum)| wanted(sum)) {
        if search.memory.is_worth_asking(board, index, question) {
            let steps = find(index, Addends::new(board, sum));
            if steps.is_empty() {
                search.memory.note_failure(board, index, question);
            }
            steps.into_iter().try_for_each(|step| search.report(step))?;
        }
    }
    GO_ON
}

/// A cage with one open cell.
fn remainder(board: &Board, search: &mut Search) -> Flow {
    let cages = board.geometry.sums.iter().enumerate().take_while(|(_, sum)| sum.is_cage());
    for (index, cage) in cages.filter(|(_, cage)| board.open_count(cage) == 1) {
        let addends = Addends::new(board, cage);
        let reason = about(board, Words::WhyCageRemainder, index, &addends);
        let step = place_last(step(board, REMAINDER, reason, index), index, &addends);
        step.into_iter().try_for_each(|step| search.report(step))?;
    }
    GO_ON
}

/// Fills the only open cell of a sum. That is arithmetic alone, so it counts on no candidates.
pub fn place_last(step: Step, sum: usize, addends: &Addends) -> Option<Step> {
    let digit = addends.options[0].iter().find(|&digit| usize::from(digit) == addends.left)?;
    Some(by_sum(step.placing(Candidate { cell: addends.cells[0], digit }), sum, &[]))
}

/// Proves the step by the sum, and by the candidates of these of its cells.
pub fn by_sum(step: Step, sum: usize, cells: &[Cell]) -> Step {
    let reason = Reason::Sum(sum, step.reason.clone());
    step.proved_at_once(reason, &cell_choices(cells))
}

/// Digits that are in no set of different digits with the cage's sum, whatever else is known.
fn combination(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Combination, &Sum::is_cage, &|cage, mut addends| {
        let digits = board.geometry.sums[cage].cells.iter().map(|&cell| board.digits()[cell]);
        let free =
            DigitSet::all(board.size()) - digits.filter(|&digit| !digit.is_blank()).collect();
        addends.options.fill(free);
        let never = addends.useless_anywhere();
        let remove = board.among(&addends.cells, never);
        if remove.is_empty() {
            return Vec::new();
        }
        let reason = match spelled_out(free - never, &addends) {
            Some(ways) => about(board, Words::WhyCageWays, cage, &addends).with("ways", ways),
            None => about(board, Words::WhyCageNever, cage, &addends)
                .digits("digits", digits_of(&remove)),
        };
        vec![by_sum(step(board, COMBINATION, reason, cage).removing(&remove), cage, &[])]
    })
}

/// "1+4 or 2+3", if there are few enough ways.
fn spelled_out(digits: DigitSet, addends: &Addends) -> Option<Arg> {
    fn gather(
        digits: DigitSet,
        count: usize,
        left: usize,
        taken: DigitSet,
        ways: &mut Vec<DigitSet>,
    ) {
        match digits.lowest() {
            _ if count == 0 => ways.extend((left == 0).then_some(taken)),
            Some(digit) if usize::from(digit) * count <= left && ways.len() <= MOST_WAYS => {
                let (only, less) = (DigitSet::only(digit), left - usize::from(digit));
                gather(digits - only, count - 1, less, taken | only, ways);
                gather(digits - only, count, left, taken, ways);
            }
            _ => {}
        }
    }
    let (count, mut ways) = (addends.cells.len(), Vec::new());
    (count <= LONGEST_WAY && digits.len() <= 2 * LONGEST_WAY).then_some(())?;
    gather(digits, count, addends.left, DigitSet::EMPTY, &mut ways);
    let plus =
        |first, rest| Arg::Message(Words::Plus.message().with("first", first).with("rest", rest));
    let spell = |way: &DigitSet| way.iter().map(|digit| Arg::Digit { digit }).reduce(plus);
    (1..=MOST_WAYS)
        .contains(&ways.len())
        .then(|| Arg::List(ways.iter().filter_map(spell).collect()))
}

/// Candidates with which the other cells' candidates cannot make the cage's sum.
fn candidates(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Candidates, &Sum::is_cage, &|cage, addends| {
        let remove = addends.useless();
        if remove.is_empty() {
            return Vec::new();
        }
        let reason = about(board, Words::WhyCageCandidates, cage, &addends);
        let reason = reason.nested("example", example(board, &addends, &remove));
        vec![by_sum(step(board, CANDIDATES, reason, cage).removing(&remove), cage, &addends.cells)]
    })
}

/// Why the first of the removals cannot be part of the sum.
pub fn example(board: &Board, addends: &Addends, remove: &[Candidate]) -> Message {
    let others: Vec<Cell> =
        addends.cells.iter().copied().filter(|&c| c != remove[0].cell).collect();
    let code = if remove.len() == 1 { Words::NoRest } else { Words::NoRests };
    board.about(code, remove[0]).number("left", addends.left).number("count", others.len())
}

/// A digit that the cage needs leaves the cells that see all its places there.
fn pointing(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Pointing, &Sum::is_cage, &|cage, addends| {
        let of_digit = |digit: Digit| {
            let places = board.among(&addends.cells, DigitSet::only(digit));
            let remove = board.seeing(&cells_of(&places), digit);
            (!remove.is_empty() && addends.needs(digit)).then(|| {
                let reason = about(board, Words::WhyCagePointing, cage, &addends);
                let reason =
                    reason.digit("digit", digit).with("cells", board.names(&cells_of(&places)));
                let step = step(board, POINTING, reason, cage).marking(&places, Role::Pattern);
                by_sum(step.removing(&remove), cage, &addends.cells)
            })
        };
        board.all_digits().filter_map(of_digit).collect()
    })
}

fn about(board: &Board, code: Words, cage: usize, addends: &Addends) -> Message {
    name(board, code, cage).number("count", addends.cells.len()).number("left", addends.left)
}

/// A cage goes by its sum and its first cell, where the sum is printed.
fn name(board: &Board, code: Words, cage: usize) -> Message {
    let cage = &board.geometry.sums[cage];
    let first = cage.cells.iter().copied().min().unwrap_or_default();
    code.message().number("sum", cage.total).with("cell", board.name(first))
}

fn step(board: &Board, technique: Technique, reason: Message, cage: usize) -> Step {
    let look = name(board, Words::LookCage, cage);
    Step::new(technique, reason).looking(look, &board.geometry.sums[cage].cells)
}
