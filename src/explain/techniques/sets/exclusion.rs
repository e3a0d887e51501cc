//! Aligned exclusion: two or three cells cannot take digits that would leave a cell which sees
//! them all with none. A candidate goes if every combination with it would.

use crate::explain::kit::*;

const PAIR: Technique = Technique::new("aligned_pair_exclusion", 62);
const TRIPLET: Technique = Technique::new("aligned_triplet_exclusion", 75);

/// It tries case after case, so hints prefer any pattern or chain that has a name.
pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[PAIR], |board, search| find(board, search, 2)).taught_at(76),
        Method::new(&[TRIPLET], |board, search| find(board, search, 3)).taught_at(78),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyExclusion, LineEmptiesCell } }

struct Group<'a> {
    board: &'a Board<'a>,
    cells: &'a [Cell],
    /// Cells that see all of `cells`, and have no more candidates than those can take.
    excluders: &'a [Cell],
}

fn find(board: &Board, search: &mut Search, count: usize) -> Flow {
    let layout = board.geometry.layout;
    let is_small = |cell: &Cell| (2..=count).contains(&board.candidates(*cell).len());
    let mut open: Vec<Cell> =
        board.cells().filter(|&cell| board.candidates(cell).len() > 1).collect();
    let mut near = vec![Vec::new(); board.cells().len()];
    open.iter()
        .for_each(|&cell| near[cell].extend(layout.peers(cell).iter().copied().filter(is_small)));
    open.retain(|&cell| near[cell].len() >= 2);
    let (mut of_two, mut of_three) = (Vec::new(), Vec::new());
    let keep_seen = |kept: &mut Vec<Cell>, excluders: &[Cell], by: Cell| {
        excluders.clone_into(kept);
        // With no branch, since which cells see each other is hard to predict.
        let mut count = 0;
        for &excluder in excluders {
            kept[count] = excluder;
            count += usize::from(layout.sees(by, excluder));
        }
        kept.truncate(count);
        count >= 2
    };
    for (index, &first) in open.iter().enumerate() {
        for &second in &open[index + 1..] {
            search.spend(near[first].len())?;
            if !keep_seen(&mut of_two, &near[first], second) {
                continue;
            }
            if count == 2 {
                Group { board, cells: &[first, second], excluders: &of_two }.report(search)?;
                continue;
            }
            // As in Sudoku Explainer, the third cell is a small one that sees one of the others.
            let only_second = near[second].iter().filter(|&&cell| !layout.sees(first, cell));
            for &third in near[first].iter().chain(only_second) {
                let cells = &[first, second, third];
                if third != first && third != second && keep_seen(&mut of_three, &of_two, third) {
                    Group { board, cells, excluders: &of_three }.report(search)?;
                }
            }
        }
    }
    GO_ON
}

impl Group<'_> {
    fn report(&self, search: &mut Search) -> Flow {
        let board = self.board;
        let pool = board.digits_in(self.cells);
        let is_within = |cell: &&Cell| (board.candidates(**cell) - pool).is_empty();
        // One excluder alone finds nothing that a wing does not.
        if self.excluders.iter().filter(is_within).nth(1).is_none() {
            return GO_ON;
        }
        let mut possible = [DigitSet::EMPTY; 3];
        self.combine(0, &mut [DigitSet::EMPTY; 3], &mut possible);
        let mut remove: Vec<Candidate> = Vec::new();
        for (&cell, &possible) in self.cells.iter().zip(&possible) {
            for digit in (board.candidates(cell) - possible).iter() {
                remove.push(Candidate { cell, digit });
            }
        }
        if remove.is_empty() || search.steps.iter().any(|step| step.remove == remove) {
            return GO_ON;
        }
        let mut proof = Proof::default();
        for &candidate in &remove {
            let others: Vec<Cell> =
                self.cells.iter().copied().filter(|&c| c != candidate.cell).collect();
            self.refute(candidate, &others, &mut Vec::new(), &mut proof);
        }
        let is_used =
            |&cell: &Cell| proof.nodes.iter().any(|node| node.bases == [Choice::Cell(cell)]);
        let used: Vec<Cell> = self.excluders.iter().copied().filter(is_used).collect();
        if used.is_empty() {
            return GO_ON;
        }
        let reason = Words::WhyExclusion.message().with("cells", board.names(self.cells));
        let reason = reason.with("others", board.names(&used));
        let step = Step::new(if self.cells.len() == 2 { PAIR } else { TRIPLET }, reason)
            .shading(self.cells)
            .shading(&used)
            .marking(&board.all_among(self.cells), Role::Pivot)
            .marking(&board.all_among(&used), Role::Pattern);
        search.report(step.removing(&remove).proving(proof))
    }

    /// Shows that no digits in `others` go with `candidate` and with those `taken` in earlier nodes.
    fn refute(
        &self,
        candidate: Candidate,
        others: &[Cell],
        taken: &mut Vec<(Candidate, usize)>,
        proof: &mut Proof,
    ) -> usize {
        let (board, cell) = (self.board, others[0]);
        let supposed = proof.suppose(Fact::on(candidate));
        taken.push((candidate, supposed));
        let used: DigitSet = taken.iter().map(|(taken, _)| taken.digit).collect();
        let suppositions: Vec<usize> = taken.iter().map(|&(_, node)| node).collect();
        let mut denials = Vec::new();
        for option in board.members(Choice::Cell(cell)) {
            let is_rival = |(taken, _): &&(Candidate, usize)| {
                taken.digit == option.digit && board.geometry.layout.sees(taken.cell, cell)
            };
            let used = used | DigitSet::only(option.digit);
            let emptied = self.excluders.iter().find(|&&c| (board.candidates(c) - used).is_empty());
            denials.push(if let Some(&(_, rival)) = taken.iter().find(is_rival) {
                proof.add(Fact::off(option), Reason::Rivals, &[], &[rival])
            } else if let Some(&emptied) = emptied {
                let words =
                    board.about(Words::LineEmptiesCell, option).with("other", board.name(emptied));
                let reason = Reason::Pattern(words.digits("digits", board.candidates(emptied)));
                proof.add(Fact::off(option), reason, &[Choice::Cell(emptied)], &suppositions)
            } else {
                self.refute(option, &others[1..], taken, proof)
            });
        }
        taken.pop();
        let impossible =
            proof.add(Claim::Impossible, Reason::LastOptions, &[Choice::Cell(cell)], &denials);
        proof.refute(supposed, impossible, Fact::off(candidate))
    }

    /// Adds to `possible` the digits of each allowed combination that goes on from `taken`.
    fn combine(&self, depth: usize, taken: &mut [DigitSet; 3], possible: &mut [DigitSet; 3]) {
        let (board, cell) = (self.board, self.cells[depth]);
        let (mut digits, mut used) = (board.candidates(cell), DigitSet::EMPTY);
        for (&earlier, &digit) in self.cells[..depth].iter().zip(&*taken) {
            used |= digit;
            if board.geometry.layout.sees(cell, earlier) {
                digits -= digit;
            }
        }
        for &excluder in self.excluders {
            let left = board.candidates(excluder) - used;
            if left.single().is_some() {
                digits -= left;
            }
        }
        if depth + 1 < self.cells.len() {
            for digit in digits.iter() {
                taken[depth] = DigitSet::only(digit);
                self.combine(depth + 1, taken, possible);
            }
        } else if !digits.is_empty() {
            taken[depth] = digits;
            (0..=depth).for_each(|index| possible[index] |= taken[index]);
        }
    }
}
