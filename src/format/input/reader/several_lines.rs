//! What stays open over several lines: an HTML table, an array or object, and an XML tag.

use super::{Reader, is_json, read_rows};
use crate::format::input::block::Block;
use crate::format::input::long_json::LongJson;
use crate::format::input::search::Search;
use crate::format::layouts::html;
use crate::format::model::{ReadCode, TEXT_LIMIT};
use crate::format::programs::opensudoku;

impl Reader {
    pub(super) fn table_or_text(&mut self, number: usize, raw: &str) {
        // A killer's string of arrows may spell `<TR>`, and a title in JSON may hold anything.
        if self.table.is_none()
            && (self.block.is_some() || !html::may_start(raw) || raw.contains("^^") || is_json(raw))
        {
            return self.text(number, raw, true);
        }
        let table = self.table.get_or_insert_default();
        table.feed(number, raw);
        if !table.wants_more() {
            self.close_table();
        }
    }

    pub(super) fn close_table(&mut self) {
        if let Some(table) = self.table.take() {
            table.into_lines().iter().for_each(|(number, text)| self.text(*number, text, true));
        }
    }

    fn search(&self) -> Search {
        Search::new(self.found.symbols(), read_rows)
    }

    pub(super) fn continue_block(&mut self, number: usize, text: &str) {
        let Some(block) = &mut self.block else { return };
        match block.feed(number, text) {
            Ok(()) if !block.wants_more() => self.close_block(),
            Ok(()) if block.is_too_long() => self.continue_long(number, &[]),
            Ok(()) => {}
            Err(error) => {
                self.block = None;
                self.refuse(number, error);
            }
        }
    }

    /// Goes on with a list that is too long to hold, or starts one from the open block.
    pub(super) fn continue_long(&mut self, number: usize, texts: &[&str]) {
        let mut long = self.long.take().unwrap_or_else(|| {
            let lines = self.block.take().map(Block::into_lines).unwrap_or_default();
            self.close();
            self.opening = None;
            let mut long =
                Box::new(LongJson::new(lines.first().map_or(number, |line| line.0), self.search()));
            for text in lines.iter().flat_map(|(_, text)| [text, "\n"]) {
                long.feed(text, &mut self.found);
            }
            long
        });
        texts.iter().for_each(|text| long.feed(text, &mut self.found));
        self.long = Some(long);
    }

    pub(super) fn close_block(&mut self) {
        let Some(mut block) = self.block.take() else { return };
        let readings = block.readings(self.search());
        let lines = block.into_lines();
        if readings.is_empty() {
            return lines.iter().for_each(|(number, text)| self.text(*number, text, false));
        }
        self.close();
        // Code may print a board and then its solution, whereas a list has a puzzle a line.
        let (number, first) = &lines[0];
        let in_list = lines.len() == 1 && first.trim_ascii().starts_with(['[', '{']);
        let is_board = readings.len() == 1 && !in_list && !first.contains('{');
        for reading in readings {
            match is_board {
                true => self.found.grid(*number, reading),
                false => self.found.line(*number, reading),
            }
        }
    }

    pub(super) fn continue_tag(&mut self, number: usize, text: &str) {
        let (number, mut tags) = self.tag.take().unwrap_or((number, String::new()));
        self.close();
        tags.push(' ');
        tags += text;
        if tags.len() > TEXT_LIMIT {
            self.found.line(number, Err(ReadCode::TextTooLong.message()));
        } else if text.ends_with('>') {
            opensudoku::games(&tags)
                .into_iter()
                .for_each(|reading| self.found.line(number, reading));
        } else {
            self.tag = Some((number, tags));
        }
    }
}
