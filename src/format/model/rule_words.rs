//! The words by which people and other programs speak of rules.

use super::words::is_among;

/// Rules of the whole grid, each with its other names, in small letters with nothing between.
const NAMES: [(&str, &str); 7] = [
    ("diagonal", "diagonal diagonals x sudokux xsudoku"),
    ("windoku", "windoku hyper hypersudoku windows nrc"),
    ("latin", "latin latinsquare"),
    ("anti-knight", "antiknight knight knightsmove"),
    ("anti-king", "antiking king kingsmove"),
    ("non-consecutive", "nonconsecutive anticonsecutive"),
    ("disjoint", "disjoint disjointgroups disjointsets"),
];

/// What Chinese titles call the variants.
const CHINESE: [&str; 12] = [
    "对角线",
    "杀手",
    "锯齿",
    "不规则",
    "窗口",
    "温度计",
    "箭头",
    "无马",
    "无缘",
    "连续",
    "奇偶",
    "不等号",
];

/// A key or a name in small letters, with nothing between its words.
pub fn squeezed(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

/// Shudu's name for a rule of the whole grid, from one such as `Sudoku X` or `isHyper`.
pub fn rule_named(name: &str) -> Option<&'static str> {
    let whole = squeezed(name);
    let inner =
        ["is", "has", "use"].iter().find_map(|start| whole.strip_prefix(start)).unwrap_or(&whole);
    let ends = ["sudoku", "constraint", "rule"];
    let inner = ends.iter().find_map(|end| inner.strip_suffix(end)).unwrap_or(inner);
    NAMES.iter().find(|(_, others)| is_among(inner, others)).map(|(name, _)| *name)
}

/// The first word of the text that speaks of a rule beyond the classic ones.
pub fn mentioned(text: &str) -> Option<&str> {
    let (mut found, mut last, mut end) = (None, &b""[..], 0);
    for word in text.as_bytes().split(|byte| !byte.is_ascii_alphabetic()) {
        end += word.len() + 1;
        let is = |word: &[u8], other: &[u8]| word.eq_ignore_ascii_case(other);
        let pair = |first, second| is(word, second) && is(last, first);
        match word.len() {
            0 => continue,
            // The pattern of the givens may be diagonal too.
            4.. if is(&word[..4], b"symm") => return None,
            _ if is_rule_word(word) || pair(b"anti", b"king") => {
                found = found.or(text.get(end - 1 - word.len()..end - 1))
            }
            1 | 6 if pair(b"sudoku", b"x") || pair(b"x", b"sudoku") => {
                found = found.or(Some("Sudoku X"))
            }
            _ => {}
        }
        last = word;
    }
    let ends_in_x = text.trim_end_matches([' ', '"', ')']).strip_suffix('X');
    let is_marked =
        ends_in_x.is_some_and(|before| before.ends_with([' ', '\t', ',', ';', '"', '(']));
    found.or(is_marked.then_some("X")).or_else(|| {
        (!text.is_ascii()).then(|| CHINESE.into_iter().find(|word| text.contains(word)))?
    })
}

/// The first word that joins two cells, as `r1c1+r1c2=8` does.
pub fn clue_in(text: &str) -> Option<&str> {
    let is_cell =
        |four: &&[u8]| matches!(four, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.split([' ', '\t']).find(|word| word.as_bytes().windows(4).filter(is_cell).count() > 1)
}

#[rustfmt::skip]
fn is_rule_word(word: &[u8]) -> bool {
    let Some(&start) = word.first().filter(|_| word.len() <= 16) else { return false };
    if word.len() < 4 && start | 32 != b'x' {
        return false;
    }
    let mut small = [0; 16];
    small.iter_mut().zip(word).for_each(|(small, letter)| *small = letter | 32);
    let word = &small[..word.len()];
    matches!(
        word.strip_suffix(b"s").unwrap_or(word),
        b"diagonal" | b"sudokux" | b"xsudoku" | b"windoku" | b"hyper" | b"hypersudoku"
            | b"killer" | b"killercage" | b"littlekiller" | b"cage" | b"jigsaw" | b"irregular"
            | b"squiggly" | b"nonomino" | b"samurai" | b"futoshiki" | b"kenken" | b"calcudoku"
            | b"thermo" | b"thermometer" | b"arrow" | b"kropki" | b"xv" | b"sandwich"
            | b"skyscraper" | b"whisper" | b"renban" | b"nabner" | b"palindrome" | b"zipper"
            | b"lockout" | b"entropic" | b"quadruple" | b"knight" | b"antiknight" | b"antiking"
            | b"consecutive" | b"nonconsecutive" | b"disjoint" | b"disjointgroup" | b"asterisk"
            | b"girandola" | b"argyle" | b"toroidal" | b"inequality" | b"oddeven" | b"evenodd"
            | b"variant"
    )
}
