//! What the tests of steps, hints and proofs share.

use shudu::internals::api;
use shudu::internals::explain::{
    Board, DrawnStep, Geometry, Level, Reasoner, Step, Wanted, methods,
};
use shudu::internals::puzzle::{Layout, Puzzle};
use shudu::internals::solve::Budget;

/// Arto Inkala's puzzles of 2012 and 2006, which need nested chains.
pub const HARDEST: [&str; 2] = [
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
];

/// Its 14th step is a long forcing chain.
pub const LONG_CHAIN: &str =
    ".9......1...58.2.....1..85..3761...8.........2...9543..54..7.....9.61...6......8.";

pub fn with_board<T>(puzzle: &Puzzle, task: impl FnOnce(Board) -> T) -> T {
    let layout = Layout::compile(&puzzle.rules).unwrap();
    let geometry = Geometry::new(&layout);
    task(Board::new(&geometry, &puzzle.givens, &puzzle.starting_candidates()))
}

pub fn generated(rules: &str, size: u32, level: Level, index: u32) -> api::Generated {
    let level = Some(<&str>::from(level).to_owned());
    let options = api::GenerateOptions {
        rules: Some(rules.into()),
        size: Some(size),
        level,
        ..Default::default()
    };
    let recipe = api::Recipe::from_options(&options).unwrap();
    api::generate(&recipe, index, &mut Budget::unlimited()).unwrap().unwrap()
}

/// What each method within the ceiling finds here, whether it is needed or not.
pub fn steps_of_each_method(reasoner: &Reasoner, wanted: Wanted) -> Vec<Step> {
    let find = |method| reasoner.on(&reasoner.board).find(method, wanted, &mut Budget::unlimited());
    methods().flat_map(|method| find(method).unwrap()).collect()
}

/// Every sentence is filled in, and everything to draw is on the board.
pub fn assert_presentable(step: &Step, board: &Board) {
    let shown = DrawnStep::new(step, board);
    let lines = shown.proof.iter().map(|line| &line.text);
    for text in [&shown.name, &shown.look, &shown.why].into_iter().chain(lines) {
        let text = text.to_string();
        assert!(
            !text.contains(['{', '_']) && !text.contains("  ") && !text.contains(" ."),
            "{text}"
        );
    }
    assert!(!shown.area.is_empty(), "{shown:?}");
    assert!(shown.blockers.iter().all(|&cell| !board.digits()[cell].is_blank()), "{shown:?}");
    assert!(shown.marks.iter().all(|mark| board.candidates(mark.cell).contains(mark.digit)));
}
