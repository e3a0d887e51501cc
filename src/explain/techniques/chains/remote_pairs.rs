//! Remote pairs: a chain of cells with the same two candidates, each seeing the next, holds them
//! by turns. A cell that sees an odd one and an even one can hold neither.

use super::search::LONGEST_CHAIN;
use super::sight::Smallest;
use crate::explain::kit::*;

const REMOTE_PAIRS: Technique = Technique::new("remote_pairs", 44);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[REMOTE_PAIRS], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyRemotePairs } }

fn find(board: &Board, search: &mut Search) -> Flow {
    let mut smallest = Smallest::default();
    for start in board.pairs() {
        extend(board, &mut vec![start], &mut smallest, search)?;
    }
    smallest.report(search, &|path, remove| {
        step(board, &Vec::from_iter(path.iter().copied().map(Cell::new)), remove)
    })
}

/// Offers the path, and each longer one that starts with it.
fn extend(
    board: &Board,
    path: &mut Vec<Cell>,
    smallest: &mut Smallest,
    search: &mut Search,
) -> Flow {
    let (first, last) = (path[0], path[path.len() - 1]);
    let (digits, peers) = (board.candidates(first), board.geometry.layout.peers(last));
    search.spend(peers.len())?;
    if path.len() >= 4 && path.len().is_multiple_of(2) && first < last {
        let indexes = || Some(path.iter().map(|cell| cell.index()).collect());
        smallest.offer(&mut targets(board, path), path.len(), indexes);
    }
    for &next in peers.iter().filter(|&&cell| board.candidates(cell) == digits) {
        if path.len() < LONGEST_CHAIN && !path.contains(&next) {
            path.push(next);
            extend(board, path, smallest, search)?;
            path.pop();
        }
    }
    GO_ON
}

/// There are none unless the two ends have some, since a shorter path would do.
fn targets(board: &Board, path: &[Cell]) -> Vec<Candidate> {
    let between = |(a, b): (usize, usize)| {
        let seeing = board
            .candidates(path[0])
            .iter()
            .flat_map(move |d| board.seeing(&[path[a], path[b]], d));
        seeing.filter(|target| !path.contains(&target.cell))
    };
    let apart = (0..path.len()).flat_map(|a| (a + 3..path.len()).step_by(2).map(move |b| (a, b)));
    let ends_count = between((0, path.len() - 1)).next().is_some();
    apart.filter(|_| ends_count).flat_map(between).collect()
}

fn step(board: &Board, path: &[Cell], remove: &[Candidate]) -> Step {
    let digits = board.candidates(path[0]);
    let reason = board.about_all(Words::WhyRemotePairs, &board.all_among(path));
    let mut step = Step::new(REMOTE_PAIRS, reason).shading(path);
    let both: Vec<Digit> = digits.iter().collect();
    for (index, &cell) in path.iter().enumerate() {
        let [on, off] = [index, index + 1].map(|turn| Candidate { cell, digit: both[turn % 2] });
        step = step.marking(&[on], Role::On).marking(&[off], Role::Off);
        let next = path.get(index + 1).map(|&cell| Candidate { cell, ..on });
        step.links.extend(next.map(|to| Link { from: on, to, strong: false }));
    }
    step.counting_on(&cell_choices(path)).removing(remove)
}
