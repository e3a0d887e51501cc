//! Verifies a proof line by line. It knows no technique, and shares no code with any.
//!
//! A line holds if there is no way to make its claim false, given only the lines that it names,
//! the options on the board of the choices that it names, and that rivals are never both true.

use super::clue_checker::{self, Demand};
use super::oracle;
use shudu::internals::explain::{Board, Candidate, Choice, Claim, Node, Reason, Step};
use shudu::internals::grid::{ByCell, Cell, Digit, DigitSet};
use shudu::internals::layout::Condition;
use shudu::internals::puzzle::{Boxes, Layout, Rules};

/// A candidate, and whether it is said to be true.
type Literal = (Candidate, bool);

/// Each list has a literal that holds.
type Clauses = Vec<Vec<Literal>>;

pub struct Checker {
    pub(super) size: usize,
    pub(super) sees: Vec<Vec<bool>>,
    pub(super) houses: Vec<Vec<Cell>>,
    is_classic: bool,
    pub(super) conditions: Vec<Condition>,
}

fn demand(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn clauses(claim: &Claim, is_true: bool) -> Clauses {
    let each = |value| claim.candidates().iter().map(move |&candidate| (candidate, value));
    match (claim, is_true) {
        (Claim::Impossible, true) => vec![Vec::new()],
        (Claim::Impossible, false) => Vec::new(),
        (Claim::OneOf(_), true) | (Claim::NoneOf(_), false) => vec![each(true).collect()],
        _ => each(false).map(|literal| vec![literal]).collect(),
    }
}

fn implication(supposed: &Claim, result: &Claim) -> Clauses {
    let results = clauses(result, true);
    let with =
        |denial: Vec<Literal>| results.iter().map(move |result| [&denial[..], result].concat());
    clauses(supposed, false).into_iter().flat_map(with).collect()
}

impl Checker {
    pub fn new(rules: &Rules) -> Self {
        let peers = oracle::peers(rules);
        let sees: Vec<Vec<bool>> = peers
            .iter()
            .map(|own| peers.cells().map(|cell| own.contains(&cell)).collect())
            .collect();
        // The layout only numbers the houses: the oracle must agree that each is one.
        let layout = Layout::compile(rules).unwrap();
        let houses: Vec<Vec<Cell>> =
            layout.houses().iter().map(|house| house.cells.clone()).collect();
        for cells in &houses {
            assert_eq!(cells.len(), rules.size());
            assert!(cells.iter().all(|&a| cells.iter().all(|&b| a == b || sees[a][b])));
        }
        let is_classic = rules.constraints.is_empty() && matches!(rules.boxes, Boxes::Shape { .. });
        Self {
            size: rules.size(),
            sees,
            houses,
            is_classic,
            conditions: layout.conditions().to_vec(),
        }
    }

    /// Also lets cells be rivals where a clue keeps them apart, as along a thermometer.
    pub fn with_sight_of(mut self, layout: &Layout) -> Self {
        for (cell, sees) in layout.grid().cells().zip(&mut self.sees) {
            layout.peers(cell).iter().for_each(|&peer| sees[peer] = true);
        }
        self
    }

    #[track_caller]
    pub fn assert_proved(&self, step: &Step, board: &Board) {
        let nodes = &step.proof().nodes;
        if let Err(fault) = self.check(nodes, &step.place, &step.remove, board) {
            panic!("{}: {fault}\non {:?}\n{}", step.technique.id(), board.digits(), step.reason);
        }
    }

    pub fn check(
        &self,
        nodes: &[Node],
        place: &[Candidate],
        remove: &[Candidate],
        board: &Board,
    ) -> Result<(), String> {
        // For each line, the suppositions that hold there.
        let mut scopes: Vec<Vec<usize>> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let mut scope = scopes.last().cloned().unwrap_or_default();
            let opens = node.reason == Reason::Supposed;
            let outer = node.depth.checked_sub(opens.into()).filter(|&outer| outer <= scope.len());
            scope.truncate(outer.ok_or("a line is too deep")?);
            scope.extend(opens.then_some(index));
            scopes.push(scope);
            self.check_line(index, nodes, &scopes, board)
                .map_err(|fault| format!("line {} {fault}: {node:?}", index + 1))?;
        }
        let is_shown = |holds: &dyn Fn(&Claim) -> bool| {
            nodes.iter().any(|node| node.depth == 0 && holds(&node.claim))
        };
        let is_placed =
            |&placed: &Candidate| is_shown(&|claim| *claim == Claim::OneOf(vec![placed]));
        let is_removed = |gone: &Candidate| {
            is_shown(&|claim| matches!(claim, Claim::NoneOf(all) if all.contains(gone)))
        };
        demand(!place.is_empty() || !remove.is_empty(), "it does nothing")?;
        demand(
            place.iter().all(is_placed) && remove.iter().all(is_removed),
            "it proves less than it does",
        )
    }

    fn check_line(
        &self,
        index: usize,
        nodes: &[Node],
        scopes: &[Vec<usize>],
        board: &Board,
    ) -> Result<(), String> {
        let (node, scope) = (&nodes[index], &scopes[index]);
        let is_there = |c: &Candidate| board.candidates(c.cell).contains(c.digit);
        demand(node.claim.candidates().iter().all(is_there), "speaks of a candidate that is gone")?;
        let shape = (node.bases.len(), node.rests_on.len());
        match &node.reason {
            Reason::Supposed => return Ok(()),
            Reason::Deadly(cells, _) => return self.check_deadly(cells, &node.claim, board),
            Reason::Total { zone, clues, prime } => {
                let holds =
                    |&gone: &Candidate| !self.can_total(zone, clues, *prime, gone, node, board);
                let is_denial = matches!(&node.claim, Claim::NoneOf(all) if all.iter().all(holds));
                return demand(is_denial, "does not follow from the total");
            }
            // Clues that are alike are one step, in which each speaks for itself.
            Reason::Clues(clues, words) if shape == (0, 0) && clues.len() > 1 => {
                let shows = |gone: Candidate, id: usize| {
                    let (claim, reason) =
                        (Claim::NoneOf(vec![gone]), Reason::Clues(vec![id], words.clone()));
                    let alone = [Node { claim, reason, ..node.clone() }];
                    board.geometry.clues[id].cells.contains(&gone.cell)
                        && self.check(&alone, &[], &[gone], board).is_ok()
                };
                let holds = |&gone: &Candidate| clues.iter().any(|&id| shows(gone, id));
                return demand(
                    matches!(&node.claim, Claim::NoneOf(all) if all.iter().all(holds)),
                    "does not follow",
                );
            }
            Reason::Rivals => demand(shape == (0, 1), "needs more than one rival")?,
            Reason::LastOptions => demand(shape.0 == 1, "needs more than one choice")?,
            _ => {}
        }
        let closes = matches!(node.reason, Reason::Refuted | Reason::Either | Reason::Cases);
        let mut given = clauses(&node.claim, false);
        for &premise in &node.rests_on {
            demand(premise < index, "rests on a later line")?;
            let claim = &nodes[premise].claim;
            match scopes[premise].split_last() {
                Some((&supposed, outer)) if !scope.starts_with(&scopes[premise]) => {
                    demand(closes && outer == scope, "rests on a line of another branch")?;
                    given.extend(implication(&nodes[supposed].claim, claim));
                }
                _ => given.extend(clauses(claim, true)),
            }
        }
        let demands: Vec<Demand> = match &node.reason {
            Reason::Clues(clues, _) => {
                clues.iter().flat_map(|&id| self.demands(id, board)).collect()
            }
            _ => Vec::new(),
        };
        let cells = clue_checker::cells_of(&demands);
        // The clues' own cells are filled in last, within the options that the line counts on.
        for &base in
            node.bases.iter().filter(|base| !matches!(base, Choice::Cell(it) if cells.contains(it)))
        {
            let options = self.options(base, board);
            let is_filled = matches!(base, Choice::Cell(cell) if !board.digits()[cell].is_blank());
            demand(is_filled || !options.is_empty(), "counts on a choice that is settled")?;
            given.extend(
                (!is_filled).then(|| options.into_iter().map(|option| (option, true)).collect()),
            );
        }
        let can_be_made = |known: &mut Vec<Literal>| {
            let options = |&cell: &Cell| {
                let is_allowed =
                    |&digit: &Digit| self.allows(known, (Candidate { cell, digit }, true));
                (
                    cell,
                    clue_checker::counted_on(cell, node, board)
                        .iter()
                        .filter(is_allowed)
                        .collect::<DigitSet>(),
                )
            };
            self.can_fill(&demands, cells.iter().map(options).collect(), &mut |_| true)
        };
        demand(!self.is_satisfiable(&given, &mut Vec::new(), &can_be_made), "does not follow")
    }

    fn options(&self, choice: Choice, board: &Board) -> Vec<Candidate> {
        let all: Vec<Candidate> = match choice {
            Choice::Cell(cell) => {
                Digit::all(self.size).map(|digit| Candidate { cell, digit }).collect()
            }
            Choice::Place(house, digit) => {
                self.houses[house].iter().map(|&cell| Candidate { cell, digit }).collect()
            }
        };
        all.into_iter().filter(|c| board.candidates(c.cell).contains(c.digit)).collect()
    }

    fn allows(&self, known: &[Literal], (candidate, value): Literal) -> bool {
        let is_rival = |other: Candidate| match other.digit == candidate.digit {
            true => self.sees[other.cell][candidate.cell],
            false => other.cell == candidate.cell,
        };
        known.iter().all(|&(other, held)| {
            if other == candidate { held == value } else { !(held && value && is_rival(other)) }
        })
    }

    fn is_satisfiable(
        &self,
        clauses: &Clauses,
        known: &mut Vec<Literal>,
        accepts: &dyn Fn(&mut Vec<Literal>) -> bool,
    ) -> bool {
        let open =
            clauses.iter().filter(|clause| !clause.iter().any(|literal| known.contains(literal)));
        let ways = |clause: &Vec<Literal>| -> Vec<Literal> {
            clause.iter().copied().filter(|&literal| self.allows(known, literal)).collect()
        };
        let Some(tightest) = open.map(ways).min_by_key(Vec::len) else { return accepts(known) };
        tightest.into_iter().any(|literal| {
            known.push(literal);
            let is_satisfiable = self.is_satisfiable(clauses, known, accepts);
            known.pop();
            is_satisfiable
        })
    }

    /// Without the claim's candidates, every choice has two of the cells' candidates or none. So
    /// any solution that used only those would have a twin, which takes all the others.
    fn check_deadly(&self, cells: &[Cell], claim: &Claim, board: &Board) -> Result<(), String> {
        let Claim::OneOf(extras) = claim else { return Err("saves nothing".into()) };
        let count = |choice| {
            let options = self.options(choice, board).into_iter();
            options
                .filter(|option| cells.contains(&option.cell) && !extras.contains(option))
                .count()
        };
        let mut places = (0..self.houses.len())
            .flat_map(|house| Digit::all(self.size).map(move |digit| Choice::Place(house, digit)));
        demand(self.is_classic, "assumes uniqueness under other rules")?;
        demand(
            cells.iter().all(|&cell| count(Choice::Cell(cell)) == 2),
            "has a cell that is no pair",
        )?;
        demand(places.all(|place| [0, 2].contains(&count(place))), "has digits that could not swap")
    }
}
