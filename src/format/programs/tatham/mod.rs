//! The game ids of Simon Tatham's puzzles, `parameters:description`, alone or in a link.

pub mod keen;
pub mod solo;
pub mod unequal;
mod walls;

use crate::format::model::words::is_among;
use crate::format::model::{Outcome, ReadCode, excerpt};
use crate::message::Message;
use percent_encoding::percent_decode_str;

/// The first word of the line that is an id whose two halves `fit`, with any address before it cut off.
fn find_id(line: &str, fit: fn(&str, &str) -> bool) -> Option<&str> {
    // Five formats ask this of every line, and few lines have an id's colon, plain or escaped.
    line.bytes().find(|byte| matches!(byte, b':' | b'%'))?;
    let words = line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`']);
    let mut ids = words.map(|word| word.split_once(".html#").map_or(word, |(_, id)| id));
    ids.find(|id| {
        id.starts_with(|c: char| c.is_ascii_digit()) && halves(id).is_some_and(|(a, b)| fit(&a, &b))
    })
}

fn halves(id: &str) -> Option<(String, String)> {
    let id = percent_decode_str(id.trim_end_matches(['.', '!', '?'])).decode_utf8_lossy();
    let (parameters, description) = id.split_once(':')?;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ',');
    (parameters.len() < 16 && parameters.chars().chain(description.chars()).all(is_plain))
        .then(|| (parameters.into(), description.into()))
}

/// The number that starts the text, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn damaged(game: &str) -> Message {
    ReadCode::DamagedCode.message().text("name", game)
}

/// A random seed, `parameters#seed`, from which only the game itself can make the puzzle.
pub fn find_seed(line: &str) -> Option<&str> {
    let line = line.trim_ascii();
    let id = line.split_once(".html#").map_or(line, |(_, id)| id);
    let (parameters, seed) = id.split_once('#').or(id.split_once("%23"))?;
    let (size, options) = leading_number(parameters)?;
    let is_seed = size <= 25
        && (2..12).contains(&options.len())
        && options.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        && (6..24).contains(&seed.len())
        && seed.bytes().all(|byte| byte.is_ascii_digit());
    is_seed.then_some(id)
}

pub fn refuse_seed(_: &str) -> Outcome {
    Err(ReadCode::SeedOnly.message())
}

/// The name of another of the games: that in a link, or Towers, whose id has a clue for each end.
pub fn find_other_game(line: &str) -> Option<&str> {
    let line = line.trim_ascii();
    if let Some((_, page)) = line.split_once("~sgtatham/puzzles/") {
        let game = page.split_once(".html#")?.0.rsplit('/').next()?;
        return (!is_among(game, "solo keen unequal")).then_some(game);
    }
    let (parameters, clues) = line.split_once(':')?;
    let clues = clues.split(',').next()?.split('/');
    let is_clue = |clue: &str| matches!(clue.as_bytes(), [] | [b'1'..=b'9']);
    (leading_number(parameters)?.0.checked_mul(4)? == clues.clone().count()
        && clues.clone().all(is_clue))
    .then_some("towers")
}

pub fn refuse_game(name: &str) -> Outcome {
    let mut name = excerpt(name).to_owned();
    name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    Err(ReadCode::OtherGame.message().text("name", &name))
}

pub fn is_save(text: &str) -> bool {
    text.starts_with("SAVEFILE:41:")
}

/// Reads the puzzle of a saved game, whose lines are `KEY:length:value`.
pub fn read_save(text: &str) -> Vec<Outcome> {
    let value = |key| text.lines().find_map(|line| line.strip_prefix(key)?.splitn(3, ':').nth(2));
    let id = [value("CPARAMS"), value("DESC")].map(Option::unwrap_or_default).join(":");
    vec![match value("GAME").unwrap_or_default() {
        "Solo" => solo::read(&id),
        "Keen" => keen::read(&id),
        "Unequal" => unequal::read(&id),
        other => refuse_game(other),
    }]
}
