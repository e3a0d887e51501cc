//! The start of a text, which is held for as long as it has given no puzzle.

use super::{Reader, read_rows};
use crate::format::layouts::lookalikes;
use crate::format::list;
use crate::format::model::characters::with_usual_blanks;
use crate::format::model::{ReadCode, TEXT_LIMIT};
use crate::message::Message;

/// The most errors that wait to see whether the text is of some other kind.
const MOST_HELD_ERRORS: usize = 4096;

impl Reader {
    pub(super) fn watch_opening(&mut self, new_from: usize) {
        let items = &mut self.found.items;
        if self.is_refused && new_from < items.len() {
            let new = items.split_off(new_from);
            items.extend(new.into_iter().filter(|item| item.reading.is_ok()));
            self.is_refused = items.len() == new_from;
        }
        match &self.opening {
            Some(_) if self.found.has_puzzle() => self.opening = None,
            Some((_, text))
                if text.len() > TEXT_LIMIT + 1 || self.found.items.len() > MOST_HELD_ERRORS =>
            {
                self.judge_opening(false);
            }
            _ => {}
        }
    }

    /// Reads a text that has given only errors as a whole, or refuses it once, by its kind.
    pub(super) fn judge_opening(&mut self, is_whole: bool) {
        let Some((line, text)) = self.opening.take() else { return };
        let errors: Vec<&Message> =
            self.found.items.iter().filter_map(|item| item.reading.as_ref().err()).collect();
        // A batch that starts badly may go on well, and its lines have to keep their places.
        let is_named = |refusal: &Message| {
            is_whole || !errors.is_empty() && !ReadCode::NothingReadable.is(refusal)
        };
        if let Some(read) = list::whole_text(&text).filter(|_| is_whole) {
            self.found.replace(line, read(&text));
        } else if let Some(reading) = with_usual_blanks(&text)
            .filter(|_| is_whole)
            .and_then(|text| read_rows(&text, self.found.symbols()))
        {
            self.found.replace(line, vec![reading]);
        } else if let Some(refusal) = lookalikes::refusal(&text, &errors).filter(is_named) {
            self.found.replace(line, vec![Err(refusal)]);
            self.is_refused = true;
        }
    }
}
