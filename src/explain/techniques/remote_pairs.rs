//! Remote pairs: a chain of cells with the same two candidates, each seeing the next, holds them
//! by turns. A cell that sees an odd one and an even one can hold neither.

use crate::explain::kit::*;

const REMOTE_PAIRS: Technique = Technique::new("remote_pairs", 44);

pub const FAMILY: Family = Family {
    methods: &[Method::new(&[REMOTE_PAIRS], find).off_the_ladder()],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyRemotePairs } }

/// Finds the shortest chain between each two cells.
fn find(board: &Board, search: &mut Search) -> Flow {
    let (pairs, layout) = (board.pairs(), board.geometry.layout);
    for &start in &pairs {
        let digits = board.candidates(start);
        let (mut paths, mut at) = (vec![vec![start]], 0);
        while let Some(path) = paths.get(at).cloned() {
            search.spend(pairs.len())?;
            let last = path[path.len() - 1];
            for &next in
                pairs.iter().filter(|&&c| board.candidates(c) == digits && layout.sees(last, c))
            {
                if paths.iter().all(|known| known.last() != Some(&next)) {
                    paths.push([&path[..], &[next]].concat());
                }
            }
            if path.len() >= 4 && path.len() % 2 == 0 && start < last {
                step(board, &path).into_iter().try_for_each(|step| search.report(step))?;
            }
            at += 1;
        }
    }
    GO_ON
}

fn step(board: &Board, path: &[Cell]) -> Option<Step> {
    let digits = board.candidates(path[0]);
    let between =
        |a: usize, b: usize| digits.iter().flat_map(move |d| board.seeing(&[path[a], path[b]], d));
    between(0, path.len() - 1).next()?;
    let apart = (0..path.len()).flat_map(|a| (a + 3..path.len()).step_by(2).map(move |b| (a, b)));
    let mut remove: Vec<Candidate> = apart.flat_map(|(a, b)| between(a, b)).collect();
    remove.retain(|target| !path.contains(&target.cell));
    (!remove.is_empty()).then_some(())?;
    let reason = board.about_all(Words::WhyRemotePairs, &board.all_among(path));
    let mut step = Step::new(REMOTE_PAIRS, reason).shading(path);
    let both: Vec<Digit> = digits.iter().collect();
    for (index, &cell) in path.iter().enumerate() {
        let [on, off] = [index, index + 1].map(|turn| Candidate { cell, digit: both[turn % 2] });
        step = step.marking(&[on], Role::On).marking(&[off], Role::Off);
        let next = path.get(index + 1).map(|&cell| Candidate { cell, ..on });
        step.links.extend(next.map(|to| Link { from: on, to, strong: false }));
    }
    Some(step.counting_on(&cell_choices(path)).removing(&remove))
}
