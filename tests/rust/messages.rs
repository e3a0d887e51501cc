//! Every code that the core can send has a sentence.

use shudu::internals::message::Message;
use shudu::internals::{api, diagnose, explain, format, generate, puzzle, rules, trace};
use strum::VariantNames;

#[test]
fn every_code_has_a_sentence() {
    let codes = [
        api::DiagramCode::VARIANTS,
        diagnose::DiagnoseCode::VARIANTS,
        explain::ExplainCode::VARIANTS,
        &explain::SHARED_SENTENCES.concat(),
        &explain::FAMILIES.iter().flat_map(|family| family.sentences).copied().collect::<Vec<_>>(),
        &explain::methods().flat_map(|it| it.techniques).map(|it| it.code).collect::<Vec<_>>(),
        format::ReadCode::VARIANTS,
        format::WriteCode::VARIANTS,
        generate::GenerateCode::VARIANTS,
        puzzle::DoubtCode::VARIANTS,
        puzzle::PuzzleCode::VARIANTS,
        rules::RuleCode::VARIANTS,
        shudu::scan::ScanCode::VARIANTS,
        trace::SearchCode::VARIANTS,
    ];
    let unworded = |&code: &&'static str| Message::new(code).to_string() == code;
    assert_eq!(codes.concat().into_iter().filter(unworded).collect::<Vec<_>>(), [""; 0]);
    assert!(unworded(&"no_such_code"));
}
