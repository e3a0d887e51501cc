//! SudokuPad's shortened JSON: bare words, single quotes, `t` and `f`, and nothing for `{}`.

use crate::format::layouts::literal::unescape;

/// The line, if it is such a text. SudokuPad's server returns its older puzzles so.
pub fn find(line: &str) -> Option<&str> {
    let text = line.trim_ascii();
    // Its keys have no quotes, which tells it from JSON that only quotes such a text.
    let is_bare = !text.strip_prefix('{')?.trim_ascii_start().starts_with('"');
    (is_bare && (text.contains("{ce:[[") || text.contains(",ce:[["))).then_some(text)
}

/// The text as JSON, in which every word but `t`, `f` and `null` is a string.
pub fn expand(text: &str) -> String {
    let mut json = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let mut word = String::new();
        match character {
            _ if character.is_whitespace() => continue,
            ',' | ':' | '[' | ']' | '{' | '}' => {
                let is_gap = match character {
                    ',' => json.ends_with(['[', ',', ':']),
                    ']' | '}' => json.ends_with([',', ':']),
                    _ => false,
                };
                json += if is_gap { "{}" } else { "" };
                json.push(character);
                continue;
            }
            '\'' | '"' => {
                while let Some(next) = characters.next().filter(|&next| next != character) {
                    word.push(if next == '\\' { unescape(&mut characters) } else { next });
                }
            }
            _ => {
                word.push(character);
                word.extend(std::iter::from_fn(|| {
                    characters.next_if(|&next| !",:[]{}".contains(next))
                }));
                let flag =
                    ["true", "false", "null"].into_iter().find(|it| *it == word || it[..1] == word);
                if let Some(flag) = flag.filter(|_| characters.peek() != Some(&':')) {
                    json += flag;
                    continue;
                }
            }
        }
        json += &serde_json::Value::String(word).to_string();
    }
    json
}
