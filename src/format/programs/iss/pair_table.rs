//! `Pair` and `PairX`, whose table lists the digits that two cells may hold. A table is read
//! where it is one of Shudu's rules.

use super::Item;
use crate::format::model::keys::{add_line, clue};
use crate::format::model::unsupported;
use crate::grid::Cell;
use crate::message::Message;
use crate::puzzle::Rules;
use data_encoding::{BitOrder, Specification};

/// The table has a bit for each first digit and each second, lowest first. The old name of
/// the item goes with an alphabet whose last two signs change places.
fn bits(table: &str, is_old: bool) -> Option<Vec<u8>> {
    let mut base64 = Specification::new();
    base64.symbols = data_encoding::BASE64URL_NOPAD.specification().symbols;
    if is_old {
        base64.symbols = base64.symbols.replace("-_", "_-");
    }
    base64.bit_order = BitOrder::LeastSignificantFirst;
    // Zeros at the end are left out.
    let whole =
        format!("{table:A<width$}", width = table.len().next_multiple_of(4).min(u16::MAX.into()));
    base64.encoding().ok()?.decode(whole.as_bytes()).ok()
}

/// `is_for_all` says that the table binds every two cells of a list, and not only successive ones.
pub fn add(item: &Item, is_for_all: bool, rules: &mut Rules) -> Result<(), Message> {
    let (table, rest) = item.arguments.split_first().ok_or_else(|| item.damaged())?;
    let (bits, size) = (
        bits(table, item.name.starts_with("Binary")).ok_or_else(|| item.damaged())?,
        rules.size() as u32,
    );
    let allows = |at: u32| bits.get(at as usize / 8).is_some_and(|byte| byte >> (at % 8) & 1 == 1);
    let is = |test: &dyn Fn(u32, u32) -> bool| {
        (0..size * size).all(|at| allows(at) == test(at / size + 1, at % size + 1))
    };
    let unknown = || {
        let label = rest.iter().find_map(|argument| argument.strip_prefix('_'));
        unsupported(&label.map_or(item.name.into(), |label| {
            format!("{} {}", item.name, label.replace("%20", " "))
        }))
    };
    for names in rest.split(|name| name.is_empty() || name.starts_with('_')) {
        let mut cells: Vec<Cell> = item.cells(names, &rules.grid)?;
        let (all, successive) = (is_for_all || cells.len() <= 2, !is_for_all || cells.len() <= 2);
        let falls = is(&|a, b| a > b) || is(&|a, b| a >= b);
        let (rule, value) = if all && is(&|a, b| a.abs_diff(b) > 1) {
            ("nabner", None)
        } else if is(&|a, b| a < b) || is(&|a, b| a > b) {
            ("thermo", None)
        } else if is(&|a, b| a <= b) || falls {
            ("slow-thermo", None)
        } else if let Some(gap) =
            (1..size).find(|&gap| successive && is(&|a, b| a.abs_diff(b) >= gap))
        {
            ("whispers", Some(gap))
        } else if successive && is(&|a, b| a % 2 != b % 2) {
            ("modular", Some(2))
        } else if is(&|a, b| a != b) {
            rules.add_overlapping_cage(cells, None)?;
            continue;
        } else if is(&|a, b| a == b) {
            cells.windows(2).try_for_each(|pair| rules.add(clue("clone", pair.to_vec())?))?;
            continue;
        } else {
            let white =
                (1..size).find(|&gap| is(&|a, b| a.abs_diff(b) == gap)).map(|gap| ("white", gap));
            let black = (2..=size)
                .find(|&by| is(&|a, b| a == b * by || b == a * by))
                .map(|by| ("black", by));
            let (kind, value) = white.or(black).filter(|_| successive).ok_or_else(unknown)?;
            for pair in cells.windows(2) {
                rules
                    .add(clue("kropki", pair.to_vec())?.of_kind(kind).valued(value))
                    .map_err(|_| unknown())?;
            }
            continue;
        };
        if falls {
            cells.reverse();
        }
        add_line(rules, rule, cells, value)?;
    }
    Ok(())
}
