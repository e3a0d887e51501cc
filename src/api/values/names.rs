//! The enums that are read and shown by the names that the command uses.

use crate::api::practice::technique_named;
use crate::generate::GenerateCode;
use crate::message::Message;
use crate::rules::RuleCode;
use crate::{Error, Format, Level, Order, Rule, Technique, Verdict};
use std::fmt;
use std::str::FromStr;

macro_rules! shown_by_name {
    ($($kind:ty),+) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.pad(self.into())
            }
        }
    )+};
}
shown_by_name!(Format, Level, Order, Rule, Technique, Verdict);

macro_rules! read_by_name {
    ($($kind:ty: $read:expr,)+) => {$(
        impl FromStr for $kind {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                Ok($read(name)?)
            }
        }
    )+};
}
read_by_name! {
    Format: Format::named,
    Level: Level::named,
    Order: Order::named,
    Rule: rule_named,
    Technique: Technique::named,
}

fn rule_named(name: &str) -> Result<Rule, Message> {
    Rule::named(name).ok_or_else(|| RuleCode::UnknownRule.message().text("name", name))
}

impl Rule {
    /// Reads a list of names, as in `latin,diagonal`.
    ///
    /// # Errors
    ///
    /// If one of them names no rule.
    pub fn parse_list(names: &str) -> Result<Vec<Self>, Error> {
        names.split([',', ' ', '+']).filter(|name| !name.is_empty()).map(str::parse).collect()
    }

    /// The list that [`Self::parse_list`] reads.
    pub(in crate::api) fn list(rules: impl IntoIterator<Item = Self>) -> String {
        rules.into_iter().map(<&str>::from).collect::<Vec<_>>().join(",")
    }
}

impl Level {
    pub(in crate::api) fn named(name: &str) -> Result<Self, Message> {
        let found = Self::ALL.into_iter().find(|&level| name.eq_ignore_ascii_case(level.into()));
        found.ok_or_else(|| GenerateCode::UnknownLevel.message().text("name", name))
    }
}

impl Technique {
    fn named(name: &str) -> Result<Self, Message> {
        Ok(technique_named(name)?.technique.kind)
    }

    /// What players call it, in the chosen [`Language`](crate::Language).
    ///
    /// ```
    /// use shudu::Technique;
    ///
    /// assert_eq!(Technique::XWing.title(), "X-Wing");
    /// assert_eq!(Technique::XWing.to_string(), "x-wing");
    /// ```
    pub fn title(self) -> String {
        let found = crate::explain::Technique::with_id(self.into());
        found.map_or_else(|| self.to_string(), |technique| technique.message().to_string())
    }
}
