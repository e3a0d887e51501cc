//! Reasoning from one clue of any rule: a thermometer, a dot, an arrow, a number in the margin.
//! The rule supplies the sentence that says what it asks.

use crate::explain::fillings::Fillings;
use crate::explain::kit::*;
use crate::explain::memory::Question;
use crate::layout::Condition;

const DIGIT: Technique = Technique::new("clue_digit", 11);
const LIMITS: Technique = Technique::new("clue_limits", 13);
const CANDIDATES: Technique = Technique::new("clue_candidates", 24);
const POINTING: Technique = Technique::new("clue_pointing", 28);

pub const FAMILY: Family = Family {
    methods: &[
        Method::new(&[DIGIT], last_digit).needing(Needs::Clues).placing(),
        Method::new(&[LIMITS], limits).needing(Needs::Clues),
        Method::new(&[CANDIDATES], candidates).needing(Needs::Clues),
        Method::new(&[POINTING], pointing).needing(Needs::Clues),
    ],
    sentences: Words::VARIANTS,
};

codes! {
    Words {
        LookClue, WhyClue, WhyClueFilled, WhyClueUnfit, WhyClueUnfitFilled,
        WhyCluePartner, WhyClueCandidates, WhyCluePointing, DigitRange,
    }
}

/// Reports what `find` gives for each clue, unless it gave nothing last time.
fn ask(
    board: &Board,
    search: &mut Search,
    question: Question,
    find: &dyn Fn(Clue) -> Vec<Step>,
) -> Flow {
    for (slot, &index) in board.geometry.clues.iter().enumerate() {
        let condition = &board.geometry.layout.conditions()[index];
        if search.memory.is_clue_worth_asking(board, slot, question) {
            search.spend(8 * condition.cells.len().pow(2))?;
            let steps = find(Clue { board, index, condition });
            if steps.is_empty() {
                search.memory.note_clue_failure(board, slot, question);
            }
            steps.into_iter().try_for_each(|step| search.report(step))?;
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
struct Clue<'a> {
    board: &'a Board<'a>,
    index: usize,
    condition: &'a Condition,
}

impl Clue<'_> {
    fn cells(self, are_filled: bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &cell in &self.condition.cells {
            if self.board.digits()[cell].is_blank() != are_filled {
                push_new(&mut cells, cell);
            }
        }
        cells
    }

    fn rule(self, code: Words) -> Message {
        code.message().nested("rule", self.condition.reason(self.board.geometry.layout.grid()))
    }

    /// The step for a reason, with the digits that are in the clue's cells where it counts on them.
    fn step_by_rule(
        self,
        technique: Technique,
        [bare, filled]: [Words; 2],
        about: &dyn Fn(Message) -> Message,
    ) -> Step {
        let placed = |&cell: &Cell| Candidate { cell, digit: self.board.digits()[cell] };
        let placed: Vec<Candidate> = self.cells(true).iter().map(placed).collect();
        let reason = match placed.is_empty() {
            true => self.rule(bare),
            false => self.rule(filled).with("filled", self.board.names(&cells_of(&placed))),
        };
        self.step(technique, about(reason))
    }

    fn step(self, technique: Technique, reason: Message) -> Step {
        let look = Words::LookClue.message().nested("clue", self.condition.origin.clue.clone());
        Step::new(technique, reason).looking(look, &self.condition.cells)
    }

    /// Proves the step by the clue, and by the candidates of these of its cells.
    fn proved(self, step: Step, cells: &[Cell]) -> Step {
        let reason = Reason::Clue(self.index, step.reason.clone());
        step.proved_at_once(reason, &cell_choices(cells))
    }

    /// The board's candidates that are not among those kept.
    fn beyond(self, kept: &Fillings) -> Vec<Candidate> {
        let all = DigitSet::all(self.board.size());
        self.cells(false)
            .into_iter()
            .flat_map(|cell| self.board.among(&[cell], all - kept.at(cell)))
            .collect()
    }
}

/// A clue with one open cell, which only one digit can complete.
fn last_digit(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Remainder, &|clue| {
        let &[cell] = &clue.cells(false)[..] else { return Vec::new() };
        let digit = Fillings::by_digits(board, clue.condition).at(cell).single();
        let step = digit.filter(|&digit| board.has(cell, digit)).map(|digit| {
            let about = |reason: Message| {
                reason.with("cell", board.name(cell)).digits("digits", DigitSet::only(digit))
            };
            let step = clue.step_by_rule(DIGIT, [Words::WhyClue, Words::WhyClueFilled], &about);
            clue.proved(step.placing(Candidate { cell, digit }), &[])
        });
        step.into_iter().collect()
    })
}

/// Digits that the clue rules out, whatever its other open cells may hold.
fn limits(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Combination, &|clue| {
        let kept = Fillings::by_digits(board, clue.condition);
        let remove = clue.beyond(&kept);
        let Some(first) = remove.first() else { return Vec::new() };
        let step = match cells_of(&remove)[..] {
            [cell] if !kept.at(cell).is_empty() => {
                let about = |reason: Message| {
                    reason.with("cell", board.name(cell)).with("digits", briefly(kept.at(cell)))
                };
                clue.step_by_rule(LIMITS, [Words::WhyClue, Words::WhyClueFilled], &about)
            }
            _ => {
                let about = |reason: Message| {
                    reason.with("cell", board.name(first.cell)).digit("digit", first.digit)
                };
                clue.step_by_rule(LIMITS, [Words::WhyClueUnfit, Words::WhyClueUnfitFilled], &about)
            }
        };
        vec![clue.proved(step.removing(&remove), &[])]
    })
}

/// "2 to 7" for a long run, and otherwise the list.
fn briefly(digits: DigitSet) -> Arg {
    match (digits.lowest(), digits.highest()) {
        (Some(low), Some(high))
            if digits.len() > 3 && high.index() - low.index() < digits.len() =>
        {
            Arg::Message(Words::DigitRange.message().digit("low", low).digit("high", high))
        }
        _ => Arg::List(digits.iter().map(|digit| Arg::Digit { digit }).collect()),
    }
}

/// Candidates with which the other cells' candidates cannot obey the clue.
fn candidates(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Candidates, &|clue| {
        let (open, remove) =
            (clue.cells(false), clue.beyond(&Fillings::by_candidates(board, clue.condition)));
        let step_for = |remove: &[Candidate], reason: Message| {
            clue.proved(clue.step(CANDIDATES, reason).removing(remove), &open)
        };
        if let [one, other] = open[..] {
            // With two cells, each in turn is narrowed by the other's few candidates.
            let by_partner = |(cell, partner): (Cell, Cell)| {
                let remove: Vec<Candidate> =
                    remove.iter().copied().filter(|c| c.cell == cell).collect();
                let reason = clue.rule(Words::WhyCluePartner).with("partner", board.name(partner));
                let reason = reason
                    .digits("digits", board.candidates(partner))
                    .with("cell", board.name(cell));
                (!remove.is_empty())
                    .then(|| step_for(&remove, reason.digits("gone", digits_of(&remove))))
            };
            return [(one, other), (other, one)].into_iter().filter_map(by_partner).collect();
        }
        let reason = |first: &Candidate| {
            clue.rule(Words::WhyClueCandidates)
                .with("cell", board.name(first.cell))
                .digit("digit", first.digit)
        };
        remove.first().map(|first| step_for(&remove, reason(first))).into_iter().collect()
    })
}

/// A digit that the clue cannot do without leaves the cells that see all its places there.
fn pointing(board: &Board, search: &mut Search) -> Flow {
    ask(board, search, Question::Pointing, &|clue| {
        let open = clue.cells(false);
        let of_digit = |digit: Digit| {
            let places = board.among(&open, DigitSet::only(digit));
            let remove = board.seeing(&cells_of(&places), digit);
            (!remove.is_empty() && Fillings::need(board, clue.condition, digit)).then(|| {
                let reason = clue.rule(Words::WhyCluePointing).digit("digit", digit);
                let reason = reason.with("cells", board.names(&cells_of(&places)));
                clue.proved(
                    clue.step(POINTING, reason).marking(&places, Role::Pattern).removing(&remove),
                    &open,
                )
            })
        };
        board.digits_in(&open).iter().filter_map(of_digit).collect()
    })
}
