//! Cutting a line into words.

/// Whether the character may stand between cells.
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | ',' | ';' | ':' | '+' | '=' | '/' | '!')
        || matches!(character, '"' | '\'' | '[' | ']' | '{' | '}' | '\\')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The line up to a comment or a closing tag. `#367` is a marked cell among pencil marks.
pub fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let starts = |&at: &usize| match bytes[at..] {
        [b'#', b'0'..=b'9', ..] | [b':', b'/', b'/', ..] => false,
        [b' ' | b'\t', b'#', b'0'..=b'9', ..] => false,
        [b' ' | b'\t', b'#', ..] | [b' ', b'/', b'/', ..] | [b'<', b'-', ..] | [b'[', b'/', ..] => {
            true
        }
        _ => false,
    };
    &line[..(0..bytes.len()).find(starts).unwrap_or(bytes.len())]
}

/// A link's line without the punctuation of the sentence around it. A last dot is a cell
/// unless the blanks are zeros.
pub fn without_punctuation(line: &str) -> &str {
    let line = line.trim_end_matches([',', ';', '!', '?']);
    line.strip_suffix('.').filter(|rest| rest.contains('0') && !rest.contains('.')).unwrap_or(line)
}

/// Numbers of `width` digits each, written with nothing between them.
pub fn numbers(text: &str, radix: u32, width: usize) -> Option<Vec<u32>> {
    let add = |number, digit: &u8| Some(number * radix + char::from(*digit).to_digit(radix)?);
    let number = |digits: &[u8]| digits.iter().try_fold(0, add).filter(|_| digits.len() == width);
    text.as_bytes().chunks(width).map(number).collect()
}
