//! Nested forcing chains: dynamic forcing chains in which a link may be a whole chain of its own.
//!
//! One search proves many removals, and takes far longer than all other techniques together. So
//! those that it does not report are kept as leads. Each is tried again on the board as it then
//! stands, and taken if it is no harder than an earlier step, which leaves the rating as it is.

use super::forcing_chains::every_option;
use super::nesting::{Consequences, Network, Reach};
use crate::explain::kit::*;
use crate::explain::memory::Lead;

const NESTED: Technique = Technique::new("nested_forcing_chains", 95);
const BRANCHES: Technique = NESTED.rated(100);
const DYNAMIC: Technique = NESTED.rated(105);

const fn method(techniques: &'static [Technique], find: fn(&Board, &mut Search) -> Flow) -> Method {
    Method::new(techniques, find).needing(Needs::OneSolution).easiest_only()
}

pub const FAMILY: Family = Family {
    methods: &[
        method(&[NESTED], |board, search| find(board, search, None)).ranked(91),
        method(&[NESTED], |board, search| find(board, search, Some(NESTED))),
        method(&[BRANCHES], |board, search| find(board, search, Some(BRANCHES))),
        method(&[DYNAMIC], |board, search| find(board, search, Some(DYNAMIC))),
    ],
    sentences: Words::VARIANTS,
};

codes! { Words { WhyNoDigit, WhyNoPlace } }

/// The words in a set of candidates: enough for the hardest classic puzzles, and for any 9x9.
/// With more candidates than that, a search would take hours.
const NARROW: usize = 5;
const WIDE: usize = 12;

/// Searches with one kind of nested chain, or else follows up the leads.
fn find(board: &Board, search: &mut Search, kind: Option<Technique>) -> Flow {
    if kind.is_none() && search.memory.leads.is_empty() {
        return GO_ON;
    }
    let step = match board.all_candidates().len().div_ceil(64) {
        words if words <= NARROW => easiest(&Network::<NARROW>::new(board), search, kind),
        words if words <= WIDE => easiest(&Network::<WIDE>::new(board), search, kind),
        _ => None,
    };
    let Some(step) = step else { return GO_ON };
    search.memory.hardest_nested = search.memory.hardest_nested.max(step.rating);
    search.report(step)
}

fn reach(floor: Rating) -> Reach {
    let kinds = [(BRANCHES, Reach::Branches), (DYNAMIC, Reach::Dynamic)];
    kinds.iter().find(|(kind, _)| kind.rating == floor).map_or(Reach::Chain, |&(_, reach)| reach)
}

fn easiest<const W: usize>(
    network: &Network<W>,
    search: &mut Search,
    kind: Option<Technique>,
) -> Option<Step> {
    if let Some(kind) = kind {
        search.memory.leads = leads(network, kind.rating, search)?;
        let best = search.memory.leads.pop()?;
        return follow_up(network, best, Rating::MAX, search);
    }
    let ceiling = search.memory.hardest_nested;
    while let Some(lead) = search.memory.leads.pop() {
        let step = follow_up(network, lead, ceiling, search);
        if step.is_some() {
            return step;
        }
    }
    None
}

/// The shortest way to remove each candidate that can be removed, with the shortest of all last.
fn leads<const W: usize>(
    network: &Network<W>,
    floor: Rating,
    search: &mut Search,
) -> Option<Vec<Lead>> {
    let follow = |assumption| Consequences::of(network, assumption, reach(floor), search);
    let mut all: Vec<Consequences<W>> =
        (0..network.candidates.len()).map(follow).collect::<Option<_>>()?;
    let refuted = |one: &mut Consequences<W>| one.nodes_to_impossible().map(|nodes| (nodes, None));
    let mut best: Vec<Option<(usize, Option<Choice>)>> = all.iter_mut().map(refuted).collect();
    for (&choice, &options) in network.choices.iter().zip(&network.options) {
        let common =
            options.iter().fold(network.all - options, |common, one| common & all[one].ruled_out());
        search.spend(common.len() * 64).continue_value()?;
        for target in common.iter() {
            let most = best[target].map_or(usize::MAX, |(nodes, _)| nodes);
            let add = |sum, one: usize| {
                Some(sum + all[one].nodes_against(target)).filter(|&sum| sum < most)
            };
            if let Some(nodes) = options.iter().try_fold(0, add) {
                best[target] = Some((nodes, Some(choice)));
            }
        }
    }
    let mut leads: Vec<(usize, Lead)> = Vec::new();
    for (&target, best) in network.candidates.iter().zip(best) {
        leads.extend(best.map(|(nodes, cases)| (nodes, Lead { target, cases, floor })));
    }
    leads.sort_by_cached_key(|(nodes, _)| usize::MAX - nodes);
    Some(leads.into_iter().map(|(_, lead)| lead).collect())
}

/// The lead's step on this board, if it still holds and is no harder than `ceiling`.
fn follow_up<const W: usize>(
    network: &Network<W>,
    Lead { target, cases, floor }: Lead,
    ceiling: Rating,
    search: &mut Search,
) -> Option<Step> {
    let (board, mut proof) = (network.board, Proof::default());
    board.has(target.cell, target.digit).then_some(())?;
    let rated =
        |nodes| Some(NESTED.rated(floor.0).of_length(nodes)).filter(|it| it.rating <= ceiling);
    let mut follow =
        |assumption| Consequences::of(network, network.number(assumption), reach(floor), search);
    let step = match cases {
        None => {
            let mut consequences = follow(target)?;
            let technique = rated(consequences.nodes_to_impossible()?)?;
            consequences.write_refutation(&mut proof);
            let reason = match consequences.emptied()? {
                Choice::Cell(cell) => {
                    board.about(Words::WhyNoDigit, target).with("other", board.name(cell))
                }
                Choice::Place(house, digit) => {
                    let reason = board.about(Words::WhyNoPlace, target).digit("other", digit);
                    reason.nested("house", board.house_name(house))
                }
            };
            Step::new(technique, reason).looking(board.about(LookChain, target), &[target.cell])
        }
        Some(choice) => {
            let mut cases: Vec<Consequences<W>> =
                board.members(choice).map(follow).collect::<Option<_>>()?;
            let number = network.number(target);
            (cases.len() > 1 && cases.iter().all(|case| case.ruled_out().contains(number)))
                .then_some(())?;
            let technique = rated(cases.iter_mut().map(|case| case.nodes_against(number)).sum())?;
            let ends: Vec<usize> =
                cases.iter_mut().map(|case| case.write_case(number, &mut proof)).collect();
            proof.add(Fact::off(target), Reason::Cases, &[choice], &ends);
            every_option(board, technique, choice)
        }
    };
    Some(step.removing(&[target]).proving(proof))
}
