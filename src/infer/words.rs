//! The written rules: what they speak of, and whether they say anything out of the ordinary.

use super::signatures::{COMMON, HARMLESS, Look, SIGNATURES, Signature};
use crate::puzzle::Rules;

/// No setter writes more, and it bounds the work.
const MOST_SENTENCES: usize = 100;
const NUMBERS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// The words for colours, each with its hue unless it is a grey.
const COLOURS: [(&str, Option<u32>); 11] = [
    ("grey|gray|silver", None),
    ("red_", Some(0)),
    ("orange|peach|brown|beige", Some(28)),
    ("gold", Some(46)),
    ("yellow", Some(55)),
    ("green", Some(110)),
    ("teal|turquoise|cyan", Some(175)),
    ("blue", Some(205)),
    ("lavender|violet", Some(265)),
    ("purple", Some(285)),
    ("pink|magenta", Some(315)),
];

/// Words in small letters, with a `_` on either side of each.
pub struct Sentence(String);

impl Sentence {
    pub fn new(text: &str) -> Self {
        let mut spelt = String::from("_");
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            spelt.extend([&word.to_ascii_lowercase(), "_"]);
        }
        Self(spelt)
    }

    /// The names and kinds of a puzzle's rules, as if they were a sentence.
    pub fn of_rules(rules: &Rules) -> Self {
        let names = rules.constraints.iter().flat_map(|it| [it.rule.name, it.kind.unwrap_or("")]);
        Self::new(&names.collect::<Vec<_>>().join(" "))
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split('_').filter(|word| !word.is_empty())
    }

    /// Whether a word starts with any of the group's choices.
    fn has(&self, group: &str) -> bool {
        let starts =
            |choice| self.0.match_indices(choice).any(|(at, _)| self.0[..at].ends_with('_'));
        group.split('|').any(starts)
    }

    /// See [`Signature::cue`]. `all` are the sentences of its text.
    pub fn meets(&self, cue: &str, all: &[Self]) -> bool {
        cue.split_ascii_whitespace().all(|group| match group.split_at(1) {
            (";", _) => true,
            ("!", barred) => !self.has(barred),
            ("~", barred) => !all.iter().any(|sentence| sentence.has(barred)),
            _ => self.has(group),
        })
    }

    /// The number in "at least five" or "add up to 12".
    pub fn number(&self) -> Option<u32> {
        self.words().zip(self.words().skip(1)).find_map(|(before, word)| {
            let spelt = || Some(NUMBERS.iter().position(|&number| number == word)? as u32 + 2);
            let number = word.parse().ok().or_else(spelt).filter(|&number| number > 1);
            number.filter(|_| ["least", "by", "of", "to"].contains(&before))
        })
    }

    /// The hues of the colours that it names.
    pub fn hues(&self) -> impl Iterator<Item = Option<u32>> {
        COLOURS.iter().filter(|colour| self.has(colour.0)).map(|colour| colour.1)
    }

    fn keeps_to(&self, vocabulary: &str) -> bool {
        self.words().all(|word| {
            let mut known = COMMON.split(' ').chain(vocabulary.split(' '));
            known.any(|known| word == known || word.strip_suffix('s') == Some(known))
        })
    }
}

pub struct Words {
    sentences: Vec<Sentence>,
    is_whole: bool,
}

impl Words {
    pub fn new(text: &str) -> Self {
        // A server's text may have its line breaks written out.
        let text = text.replace("\\n", "\n");
        let sentences = text.split(['.', '!', '\n', '。']).map(Sentence::new);
        let mut sentences = sentences.filter(|sentence| sentence.0.len() > 1);
        let first = sentences.by_ref().take(MOST_SENTENCES).collect();
        Self { sentences: first, is_whole: sentences.next().is_none() }
    }

    /// The sentences that speak of the signature's rule. With a judge, a hint of it is enough.
    pub fn about(&self, signature: &Signature, has_judge: bool) -> Vec<&Sentence> {
        let hint = signature.cue.split(';').next().filter(|_| has_judge);
        let cue = hint.unwrap_or(signature.cue);
        self.sentences.iter().filter(|sentence| sentence.meets(cue, &self.sentences)).collect()
    }

    /// Whether they only put these rules in the usual ways. A sentence may go on from the last.
    pub fn are_ordinary(&self, rules: &Rules) -> bool {
        let is_read =
            |it: &&Signature| rules.constraints.iter().any(|clue| clue.rule.name == it.rule);
        let is_ordinary = |(index, sentence): (usize, &Sentence)| {
            let near = &self.sentences[index.saturating_sub(1)..=index];
            let is_about = |signature: &Signature| {
                let (subject, vocabulary) = signature.words.split_once(' ').unwrap_or_default();
                near.iter().any(|it| it.has(subject)) && sentence.keeps_to(vocabulary)
            };
            HARMLESS.iter().any(|vocabulary| sentence.keeps_to(vocabulary))
                || SIGNATURES.iter().filter(is_read).any(is_about)
        };
        // These are put in words that other rules use too: "all dots are given", "digits may repeat".
        let read = Sentence::of_rules(rules);
        let is_missed = |it: &Signature| {
            (it.look == Look::Words || it.rule == "sum")
                && !is_read(&it)
                && read.meets(it.beside, &[])
                && !self.about(it, false).is_empty()
        };
        self.is_whole
            && self.sentences.iter().enumerate().all(is_ordinary)
            && !SIGNATURES.iter().any(is_missed)
    }
}
