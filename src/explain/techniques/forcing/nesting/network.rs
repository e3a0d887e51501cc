use super::bit_set::BitSet;
use crate::explain::graph::Graph;
use crate::explain::kit::*;

/// The implication graph as sets of bits: candidates and open choices, each by its number.
pub struct Network<'a, const W: usize> {
    pub board: &'a Board<'a>,
    pub candidates: Vec<Candidate>,
    pub all: BitSet<W>,
    /// By candidate.
    pub rivals: Vec<BitSet<W>>,
    pub choices_of: Vec<Vec<u16>>,
    pub choices: Vec<Choice>,
    /// By choice.
    pub options: Vec<BitSet<W>>,
    /// By slot: the candidate's number.
    numbers: Vec<u16>,
}

impl<'a, const W: usize> Network<'a, W> {
    /// The board must have no more than `64 * W` candidates.
    pub fn new(board: &'a Board) -> Self {
        let graph = Graph::by_sight(board);
        let candidates = graph.candidates.clone();
        let (mut numbers, mut all) = (vec![0; board.slot_count()], BitSet::EMPTY);
        for (number, candidate) in candidates.iter().enumerate() {
            numbers[candidate.slot()] = number as u16;
            all.insert(number);
        }
        let (rivals, choices, options) = (Vec::new(), Vec::new(), Vec::new());
        let choices_of = vec![Vec::new(); candidates.len()];
        let mut network =
            Self { board, candidates, all, rivals, choices_of, choices, options, numbers };
        for &candidate in &graph.candidates {
            network.rivals.push(network.set_of(graph.denied_by(candidate).iter().copied()));
        }
        for choice in board.choices() {
            let options = network.set_of(board.members(choice));
            let Some(first) = options.first() else { continue };
            // A line and a box may offer a digit just the same places.
            if network.choices_of[first]
                .iter()
                .all(|&other| network.options[usize::from(other)] != options)
            {
                let number = network.choices.len() as u16;
                options.iter().for_each(|option| network.choices_of[option].push(number));
                network.choices.push(choice);
                network.options.push(options);
            }
        }
        network
    }

    pub fn number(&self, candidate: Candidate) -> usize {
        usize::from(self.numbers[candidate.slot()])
    }

    pub fn set_of(&self, candidates: impl IntoIterator<Item = Candidate>) -> BitSet<W> {
        candidates.into_iter().fold(BitSet::EMPTY, |set, one| set | BitSet::only(self.number(one)))
    }
}
