//! The rules, one to a file. Each compiles to primitives, and nothing else knows it by name.

mod constraint;
mod form;
mod set;

pub mod boxes;
pub mod jigsaw;
pub mod latin;

pub use boxes::Boxes;
use constraint::named;
pub use constraint::{Constraint, Flaw, Rule};
pub use form::{Form, Place};
pub use set::Rules;

macro_rules! list {
    ($($module:ident,)+) => {
        $(pub mod $module;)+

        /// Every rule that can be added to the rows, the columns and the boxes.
        pub static ALL: &[&Rule] = &[$(&$module::RULE),+];
    };
}

list! {
    diagonal,
    windoku,
    killer,
    anti_knight,
    thermo,
    sumless_cage,
    sum,
    little_killer,
    arrow,
    pill_arrow,
    double_arrow,
    sandwich,
    x_sums,
    skyscraper,
    region_sum,
    zipper,
    slow_thermo,
    whispers,
    renban,
    nabner,
    palindrome,
    between,
    lockout,
    entropic,
    modular,
    kropki,
    kropki_negative,
    consecutive_negative,
    ratio_negative,
    xv_negative,
    non_consecutive,
    anti_king,
    consecutive,
    xv,
    greater_than,
    fortress,
    quadruple,
    odd_even,
    clone,
    indexing,
    disjoint,
    one_diagonal,
    extra_region,
    calcudoku,
}

crate::message::codes! {
    /// Messages about rules and houses, in `puzzle.json`.
    RuleCode {
        BadSize, UnknownRule, UnknownConstraint, RulesDisagree, BadBoxes, BadConstraint, TooManyClues,
        NeedsBoxes, NeedsRectangles, NeedsThirds, NoWindows, RegionSize, CageTooLarge, CageOverlap, CageSum,
        Row, Column, Box, RowFrom, ColumnFrom, BoxAt, Region, Diagonal, AntiDiagonal, Window,
        SamePlace,
    }
}

/// The rule of this name, among those that are `known`.
pub fn find(known: &[&'static Rule], name: &str) -> Result<&'static Rule, crate::message::Message> {
    let found = known.iter().find(|rule| rule.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| RuleCode::UnknownConstraint.message().text("name", name))
}
