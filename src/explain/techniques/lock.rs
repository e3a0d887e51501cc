//! Choices whose options all lie in as many other choices, which therefore lose the rest of
//! theirs. Locked candidates, subsets and fish all have this form, and forcing chains use them.

use crate::explain::addends::Addends;
use crate::explain::kit::*;

codes! { Words { NowLocked, NowNakedPair, NowHiddenPair, NowXWing, NowSum } }

#[derive(Clone)]
pub struct Lock {
    pub bases: Vec<Choice>,
    /// The houses that lose candidates.
    pub covers: Vec<HouseId>,
    /// The geometry's sum whose cells the bases are, if it is arithmetic that locks them.
    pub sum: Option<usize>,
    pub remove: Vec<Candidate>,
}

/// What the sums rule out on `rest`, because of the candidates that it has lost since `board`.
pub fn of_sums(board: &Board, rest: &Board) -> Vec<Lock> {
    let mut found = Vec::new();
    for (index, sum) in board.geometry.sums.iter().enumerate() {
        let has_changed =
            sum.cells.iter().any(|&cell| board.candidates(cell) != rest.candidates(cell));
        if has_changed && board.is_telling(sum) {
            let (bases, remove) = (cell_choices(&sum.cells), Addends::new(rest, sum).useless());
            found.push(Lock { bases, covers: Vec::new(), sum: Some(index), remove });
        }
    }
    found
}

/// The reason for a line of a chain, where one or two bases, or a sum, have lost `gone`.
pub fn reason(board: &Board, bases: &[Choice], sum: Option<usize>, gone: &[Candidate]) -> Reason {
    if let Some(index) = sum {
        let addends = Addends::new(board, &board.geometry.sums[index]);
        let words = Words::NowSum.message().with("cells", board.names(&addends.cells));
        return Reason::Sum(index, words.number("left", addends.left));
    }
    let options = bases.iter().flat_map(|&base| board.members(base));
    let left: Vec<Candidate> = options.filter(|option| !gone.contains(option)).collect();
    let mut houses = Vec::new();
    for &base in bases {
        if let Choice::Place(house, _) = base {
            push_new(&mut houses, house);
        }
    }
    let code = match (bases.len(), houses.len(), digits_of(&left).len()) {
        (1, ..) => Words::NowLocked,
        (_, 0, _) => Words::NowNakedPair,
        (_, _, 1) => Words::NowXWing,
        _ => Words::NowHiddenPair,
    };
    Reason::Pattern(board.about_all(code, &left).with("houses", board.house_names(&houses)))
}
