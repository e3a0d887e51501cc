//! Cutting a line into words.

/// Whether the character may stand between cells.
pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | ',' | ';' | ':' | '+' | '=' | '/' | '!')
        || matches!(character, '"' | '\'' | '[' | ']' | '{' | '}' | '\\' | '`')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub fn is_among(word: &str, words: &str) -> bool {
    // Words this short are split faster as bytes.
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether the word has the form of `2021-05-04` or of `4.5.2021`.
pub fn is_date(word: &str) -> bool {
    let figures = |part: &str| part.parse::<u16>().map_or(0, |_| part.len());
    let parts: Vec<usize> = word.split(['.', '-', '/']).take(4).map(figures).collect();
    matches!(parts[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
}

/// Whether the line is a date and a time of day, whose figures may be as many as a grid's cells.
pub fn is_moment(line: &str) -> bool {
    let is_time = |word: &str| {
        let after = word.trim_start_matches(|c: char| c.is_ascii_digit());
        matches!(after.as_bytes(), [b':', b'0'..=b'5', b'0'..=b'9', ..])
    };
    let words = || line.split([' ', '\t', ',', ';', 'T', '"', '[', ']']);
    line.len() < 40 && words().any(is_time) && words().any(is_date)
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
