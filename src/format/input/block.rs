//! The lines from an opening bracket to the one that closes it: JSON, or a literal in code.

use super::search::{Search, is_row};
use crate::format::layouts::literal::Parser;
use crate::format::model::characters::normalise;
use crate::format::model::value::{Entry, Value};
use crate::format::model::{Outcome, ReadCode, TEXT_LIMIT, excerpt, rule_words};
use crate::message::Message;

/// Whether the line has a bracket that may open an array. Prose has round ones too.
pub fn may_start(text: &str) -> bool {
    text.contains(['[', '{'])
        || text.contains('(')
            && (["((", "rray", "rbind(", "(c(", "="].iter().any(|sign| text.contains(sign))
                || text == "(")
}

#[derive(Default)]
pub struct Block {
    /// Follows the brackets from line to line, and reads what turns out not to be JSON.
    literal: Parser,
    json: Option<Value>,
    /// Kept to be read again, should they hold no array after all.
    lines: Vec<(usize, String)>,
    bytes: usize,
}

/// The value of a text that is JSON, perhaps with the comma of a list after it.
fn json(text: &str) -> Option<Value> {
    Value::from_json(text.trim_ascii().trim_end_matches(','))
}

impl Block {
    pub fn feed(&mut self, number: usize, text: &str) -> Result<(), Message> {
        self.bytes += text.len() + 1;
        self.lines.push((number, text.into()));
        self.json = (self.lines.len() == 1).then(|| json(text)).flatten();
        match self.json {
            Some(_) => Ok(()),
            None => self.literal.feed(&normalise(text)),
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.bytes > TEXT_LIMIT + 1
    }

    pub fn wants_more(&self) -> bool {
        self.literal.is_open()
    }

    pub fn into_lines(self) -> Vec<(usize, String)> {
        self.lines
    }

    /// The puzzles that the block holds or was meant to hold.
    pub fn readings(&mut self, mut search: Search) -> Vec<Outcome> {
        let joined =
            || self.lines.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n");
        let whole =
            self.json.take().or_else(|| (self.lines.len() > 1).then(|| json(&joined())).flatten());
        let is_json = whole.is_some();
        let flaw = match &whole {
            None if self.literal.is_open() => Some(ReadCode::Unclosed),
            None if self.literal.is_mismatched() => Some(ReadCode::WrongBracket),
            _ => None,
        };
        let all = match whole {
            Some(value) => Value::List([Entry { key: Box::default(), value }].into()),
            None => std::mem::take(&mut self.literal).finish(),
        };
        let lists: Vec<&Value> = all.values().filter(|value| value.list().is_some()).collect();
        if lists.len() >= 4 && lists.iter().all(|list| is_row(list)) {
            search.rows(all.entries());
        } else {
            // A short list on a line of its own may be one row of a grid.
            let whole = self.lines.len() > 1;
            lists
                .iter()
                .filter(|list| whole || !is_row(list))
                .for_each(|list| search.value(list, false));
        }
        let is_object = self.lines[0].1.trim_ascii().starts_with('{')
            && self.lines.iter().take(2).any(|(_, text)| text.contains("\":"));
        let mut found = search.found;
        if let Some(first) = lists.first().filter(|_| found.is_empty())
            && let Some(object) =
                [*first].into_iter().chain(first.values()).find(|value| value.has_keys())
            && (is_object || is_json)
        {
            let keys: Vec<&str> =
                object.entries().iter().take(6).map(|entry| excerpt(&entry.key)).collect();
            found.push(Err(ReadCode::UnknownJson.message().text("keys", &keys.join(", "))));
        }
        // Names and comments in code may speak of a rule.
        if !is_json && let Some(word) = rule_words::mentioned(&joined()) {
            let bare = found.iter_mut().flatten().filter(|it| it.is_guess && it.is_classic());
            bare.for_each(|reading| reading.leave_unread(word));
        }
        match flaw {
            Some(code) if !found.is_empty() => vec![Err(code.message())],
            _ => found,
        }
    }
}
