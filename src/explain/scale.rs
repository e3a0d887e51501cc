//! A technique's name, and the Sudoku Explainer scale.

use super::name;
use super::words::ExplainCode;
use crate::message::Message;
use serde::{Serialize, Serializer};

/// A way to reason, by the name that players know it by.
#[derive(Clone, Copy, Debug)]
pub struct Technique {
    /// The code of its name in `explain.json`.
    pub code: &'static str,
    pub kind: name::Technique,
    /// The rating of its easiest form.
    pub rating: Rating,
}

impl Technique {
    pub const fn new(code: &'static str, tenths: u8) -> Self {
        Self { code, kind: name::Technique::with_code(code), rating: Rating(tenths) }
    }

    /// The same technique in a form with another rating.
    pub const fn rated(self, tenths: u8) -> Self {
        Self { rating: Rating(tenths), ..self }
    }

    /// The same technique, rated as a chain of so many nodes.
    pub fn of_length(self, nodes: usize) -> Self {
        Self { rating: Rating::of_chain(self.rating.0, nodes), ..self }
    }

    /// A stable name for programs, such as `hidden-single`.
    pub fn id(self) -> String {
        <&str>::from(self.kind).into()
    }

    pub fn message(self) -> Message {
        Message::new(self.code)
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Eq for Technique {}

/// A rating in tenths: `Rating(32)` is 3.2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub const MAX: Self = Self(u8::MAX);

    /// A chain's rating: its kind's, and 0.1 for each of 4, 6, 8, 12, 16, 24, ... that its
    /// number of nodes, less two, exceeds.
    pub fn of_chain(base: u8, nodes: usize) -> Self {
        let thresholds = (0..).map(|rank| (4 + rank % 2 * 2) << (rank / 2));
        Self(base + thresholds.take_while(|threshold| nodes > threshold + 2).count() as u8)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn text(self) -> String {
        format!("{}.{}", self.0 / 10, self.0 % 10)
    }

    pub fn level(self) -> Level {
        Level::ALL.into_iter().rfind(|level| level.floor() <= self).unwrap_or(Level::Easy)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64(self.value())
    }
}

/// How hard a puzzle is, in the bands of the Sudoku Exchange puzzle bank.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Rated below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 5.
    Hard,
    /// From 5 up, or beyond the techniques.
    Diabolical,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The lowest rating of this level.
    #[doc(hidden)]
    pub fn floor(self) -> Rating {
        Rating([0, 15, 25, 50][self as usize])
    }

    /// The highest rating of this level.
    #[doc(hidden)]
    pub fn ceiling(self) -> Rating {
        Self::ALL.get(self as usize + 1).map_or(Rating::MAX, |next| Rating(next.floor().0 - 1))
    }

    #[doc(hidden)]
    pub fn name(self) -> Message {
        use ExplainCode::{LevelDiabolical, LevelEasy, LevelHard, LevelMedium};
        [LevelEasy, LevelMedium, LevelHard, LevelDiabolical][self as usize].message()
    }
}
