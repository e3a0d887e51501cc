//! OpenSudoku's XML, whose saved games tell givens from the player's digits.

use crate::format::model::run::read_run;
use crate::format::model::value::Entry;
use crate::format::model::words::is_among;
use crate::format::model::{Outcome, Reading, bad, extras};
use crate::grid::{Digit, DigitSet};
use crate::puzzle::{Puzzle, Rules};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

const DATA: &str = "data cells_data";
/// What the program keeps of the play.
const HARMLESS: &str = "state last_played command_stack mistake_counter hint_usage original_values";

/// Whether a `<game>` tag starts on this line.
pub fn may_start(line: &str) -> bool {
    line.starts_with('<') && line.contains("<game")
}

/// Reads each `<game>` among some tags, which need not be a whole file.
pub fn games(tags: &str) -> Vec<Outcome> {
    let mut xml = quick_xml::Reader::from_str(tags);
    xml.config_mut().allow_unmatched_ends = true;
    xml.config_mut().check_end_names = false;
    xml.config_mut().allow_dangling_amp = true;
    let mut games = Vec::new();
    loop {
        match xml.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.name().0 == "game" && tag.attributes().next().is_some() =>
            {
                games.push(game(&tag));
            }
            Ok(Event::Eof) => return games,
            Ok(_) => {}
            Err(_) => return games.into_iter().chain([Err(bad("data"))]).collect(),
        }
    }
}

fn game(tag: &BytesStart) -> Outcome {
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|_| bad("data"))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|_| bad("data"))?;
        attributes.push(Entry::of_text(attribute.key.0, &value));
    }
    let data = attributes.iter().find(|entry| is_among(&entry.key, DATA));
    let data = data.and_then(|entry| entry.value.text()).ok_or_else(|| bad("data"))?;
    let mut reading = match data.strip_prefix("version:") {
        Some(saved) => saved_game(saved).ok_or_else(|| bad("data"))?,
        None => read_run(data.trim_ascii(), None)?,
    };
    let is_other = |entry: &&Entry| !is_among(&entry.key, DATA) && !is_among(&entry.key, HARMLESS);
    extras::account(&mut reading, attributes.iter().filter(is_other))?;
    Ok(reading)
}

/// Reads a version and then each cell: its digit, its notes, and 0 if it is a given. Version 4
/// has a second set of notes, and version 5 one more field.
fn saved_game(data: &str) -> Option<Reading> {
    let mut fields = data.split(['|', ' ', '\n']).filter(|field| !field.is_empty());
    let version: usize = fields.next()?.parse().ok().filter(|version| (1..=5).contains(version))?;
    let (fields, width): (Vec<&str>, _) = (fields.collect(), version.max(3));
    let cells: Vec<&[&str]> = fields.chunks(width).collect();
    let digit = |field: &str| field.parse::<Digit>().ok().filter(|digit| digit.value() <= 9);
    // The fields are told by what they hold, so that their order cannot mislead.
    let is_flag =
        |&at: &usize| cells.iter().all(|cell| cell[at] == "1" || cell[at] == "0" && cell[0] != "0");
    let is_solution = |at: usize| {
        version == 5 && cells.iter().all(|cell| digit(cell[at]).is_some_and(|d| !d.is_blank()))
    };
    let editable = (2..width).rev().filter(|_| fields.len() == 81 * width).find(is_flag)?;
    let notes: Vec<usize> = (1..width).filter(|&at| at != editable && !is_solution(at)).collect();
    let set = |notes: &str| match notes.parse::<u32>() {
        Ok(mask) if version > 1 => DigitSet::from_bits(mask) & DigitSet::all(9),
        _ => notes
            .bytes()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .map(Digit::from_ascii)
            .collect(),
    };
    let entries: Vec<Digit> = cells.iter().map(|cell| digit(cell[0])).collect::<Option<_>>()?;
    let givens = cells
        .iter()
        .zip(&entries)
        .map(|(cell, &digit)| if cell[editable] == "0" { digit } else { Digit::BLANK });
    let marks =
        cells.iter().map(|cell| notes.iter().flat_map(|&at| set(cell[at]).iter()).collect());
    Some(Reading::with_work(
        Puzzle::new(Rules::classic(9), givens.collect()),
        entries.clone(),
        marks.collect(),
    ))
}
