//! SudokuPad's shortened JSON: bare words, single quotes, `t` and `f`, and nothing for `{}`.

/// The text as JSON, in which every word but `t` and `f` is a string.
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
                    word.extend(match next {
                        '\\' => characters
                            .next()
                            .map(|escaped| if escaped == 'n' { '\n' } else { escaped }),
                        _ => Some(next),
                    });
                }
            }
            _ => {
                word.push(character);
                word.extend(std::iter::from_fn(|| {
                    characters.next_if(|&next| !",:[]{}".contains(next))
                }));
                if matches!(&*word, "t" | "f") && characters.peek() != Some(&':') {
                    json += if word == "t" { "true" } else { "false" };
                    continue;
                }
            }
        }
        json += &serde_json::Value::String(word).to_string();
    }
    json
}
