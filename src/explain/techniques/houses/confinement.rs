//! Choices whose options all lie in as many other choices, which therefore lose the rest of
//! theirs. Locked candidates, subsets and fish all have this form, and forcing chains use them.

use crate::explain::kit::*;

codes! { Words { NowLocked, NowNakedPair, NowHiddenPair, NowXWing } }

#[derive(Clone)]
pub struct Confinement {
    pub bases: Vec<Choice>,
    /// The houses that lose candidates.
    pub covers: Vec<HouseId>,
    pub remove: Vec<Candidate>,
}

/// The reason for a line of a chain, where one or two bases have lost `gone`.
pub fn reason(board: &Board, bases: &[Choice], gone: &[Candidate]) -> Reason {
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
