//! The rules, one to a file. Each gives its form and its look, and compiles to primitives.

mod constraint;
mod form;
mod look;
mod miscopy;
mod overlapping;
mod set;

pub mod boxes;
pub mod jigsaw;
pub mod latin;

pub use boxes::Boxes;
use constraint::named;
pub use constraint::{Constraint, Flaw, Rule};
use form::house_total;
pub use form::{Form, Place};
use look::Look;
pub use miscopy::{Miscopy, Original, is_in_one_piece};
pub use overlapping::OVERLAPPING;
pub use set::Rules;

macro_rules! list {
    ($($name:ident: $module:ident,)+) => {
        $(pub mod $module;)+

        /// Every rule that can be added to the rows, the columns and the boxes, in the order
        /// that they are named and offered.
        pub static ALL: &[&Rule] = &[$(&$module::RULE),+];

        pub mod name {
            /// A rule, or a kind of puzzle. It parses from and displays as a name such as
            /// `anti-knight`, and `docs/variants.md` says what each means.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
            #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
            #[serde(rename_all = "kebab-case")]
            #[strum(serialize_all = "kebab-case")]
            #[non_exhaustive]
            pub enum Rule {
                /// Rows, columns and boxes.
                Classic,
                /// Rows and columns, with no boxes.
                Latin,
                /// For new puzzles: irregular regions in place of the boxes.
                Jigsaw,
                /// For new puzzles: five grids that overlap.
                Samurai,
                /// For new puzzles: a Latin square with greater-than signs.
                Futoshiki,
                $(#[doc = concat!("The rule ", stringify!($name), ".")] $name,)+
            }

            impl Rule {
                /// Every rule.
                pub const ALL: &[Self] = &[
                    Self::Classic, Self::Latin, Self::Jigsaw, Self::Samurai, Self::Futoshiki,
                    $(Self::$name,)+
                ];

                pub(crate) fn named(name: &str) -> Option<Self> {
                    Self::ALL.iter().copied().find(|&rule| name.eq_ignore_ascii_case(rule.into()))
                }
            }
        }
    };
}

list! {
    Diagonal: diagonal,
    Windoku: windoku,
    Killer: killer,
    OneDiagonal: one_diagonal,
    AntiKnight: anti_knight,
    AntiKing: anti_king,
    NonConsecutive: non_consecutive,
    Disjoint: disjoint,
    ExtraRegion: extra_region,
    Thermo: thermo,
    SlowThermo: slow_thermo,
    Arrow: arrow,
    PillArrow: pill_arrow,
    DoubleArrow: double_arrow,
    SumlessCage: sumless_cage,
    Sum: sum,
    Calcudoku: calcudoku,
    LittleKiller: little_killer,
    Sandwich: sandwich,
    XSums: x_sums,
    RegionSum: region_sum,
    Zipper: zipper,
    MagicSquare: magic_square,
    Whispers: whispers,
    Renban: renban,
    Nabner: nabner,
    Palindrome: palindrome,
    Between: between,
    Lockout: lockout,
    Entropic: entropic,
    Modular: modular,
    Parity: parity,
    Kropki: kropki,
    Consecutive: consecutive,
    Xv: xv,
    GreaterThan: greater_than,
    Fortress: fortress,
    Quadruple: quadruple,
    OddEven: odd_even,
    Clone: clone,
    Indexing: indexing,
    Skyscraper: skyscraper,
    KropkiNegative: kropki_negative,
    ConsecutiveNegative: consecutive_negative,
    RatioNegative: ratio_negative,
    XvNegative: xv_negative,
}

crate::message::codes! {
    /// Messages about rules and houses, in `puzzle.json`.
    RuleCode {
        BadSize, UnknownRule, UnknownConstraint, RulesDisagree, BadBoxes, BadConstraint, TooManyClues, CluesTooHeavy,
        NeedsBoxes, NeedsRectangles, NeedsThirds, NoWindows, RegionSize, CageTooLarge, CageOverlap, CageSum,
        Row, Column, Box, RowFrom, ColumnFrom, BoxAt, Region, Diagonal, AntiDiagonal, Window,
        SamePlace,
    }
}

pub fn find(name: &str) -> Result<&'static Rule, crate::message::Message> {
    let found = ALL.iter().find(|rule| rule.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| RuleCode::UnknownConstraint.message().text("name", name))
}
