//! The characters that editors and input methods put in the place of plain ones.

use std::borrow::Cow;

/// The line as text, with look-alikes of cells, bars and spaces turned into ASCII.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return Cow::Borrowed(text);
    }
    // Beside straight quotes, curly ones are only the text of a string.
    let straighten = !text.contains('"');
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
            '\u{FEFF}' | '\u{AD}' | '\u{FE0F}' | '\u{20E3}' | '\u{1A}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '＂' => plain.push(if straighten { '"' } else { '\'' }),
            _ => plain.push(to_ascii(character)),
        }
    }
    Cow::Owned(plain)
}

fn to_ascii(character: char) -> char {
    match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' | '\u{B}' | '\u{C}' => ' ',
        '。' | '｡' | '·' | '・' | '•' | '∙' | '⋅' | '□' | '☐' | '⬜' => '.',
        '〇' => '0',
        '×' => 'x',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        // A long dash may stand for several. It counts as one, so the count shows the loss.
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => character,
    }
}
/// The text with dots for the one strange sign that stands in all its blanks, as `○` or `口` may.
pub fn with_usual_blanks(text: &str) -> Option<String> {
    let grid = || text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    let sign = grid().find(|character| !character.is_ascii())?;
    let is_only_blank = grid().all(|c| c == sign || c.is_ascii() && !matches!(c, '.' | '0'));
    (is_only_blank && grid().filter(|&c| c == sign).count() >= 8).then(|| text.replace(sign, "."))
}
