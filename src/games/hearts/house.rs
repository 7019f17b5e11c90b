//! The house rules, as data and as text.

use std::fmt;
use std::str::FromStr;

use strum::{FromRepr, IntoStaticStr, VariantArray, VariantNames};

use crate::{Arg, Error, Message};

/// Hearts under some rules. It is written as a list of the changes to UVa 181's.
///
/// ```
/// use tricktable::games::Hearts;
///
/// assert_eq!("points:tricks, follow:suit, players:4".parse(), Ok(Hearts::WHIST));
/// assert_eq!(Hearts::WHIST.to_string(), "players:4,follow:suit,points:tricks");
/// assert_eq!(Hearts::UVA.to_string(), "");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Hearts {
    pub players: Players,
    pub follow: Follow,
    pub lead: Lead,
    pub points: Points,
}

/// How many play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantNames)]
#[allow(missing_docs)]
pub enum Players {
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "3")]
    Three,
}

/// What a player who lacks the led suit must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Follow {
    /// Play a trump, if there is one in the hand.
    Trump,
    /// Nothing: only the suit is a duty.
    Suit,
}

/// Who leads after the first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lead {
    /// Whoever took the trick before.
    Winner,
    /// The dealer's left.
    Left,
}

/// What scores: a suit at face value, or something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Points {
    Hearts,
    Clubs,
    Diamonds,
    Spades,
    /// One for each trick.
    Tricks,
    /// One for each heart, and 13 for the queen of spades.
    Ordinary,
}

/// A rule that a house may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Rule {
    Players,
    Follow,
    Lead,
    Points,
}

impl Rule {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The values that it can take. The first is UVa 181's.
    pub const fn values(self) -> &'static [&'static str] {
        match self {
            Self::Players => Players::VARIANTS,
            Self::Follow => Follow::VARIANTS,
            Self::Lead => Lead::VARIANTS,
            Self::Points => Points::VARIANTS,
        }
    }
}

impl Hearts {
    /// Five players, a duty to trump, and hearts at face value.
    pub const UVA: Self = Self {
        players: Players::Five,
        follow: Follow::Trump,
        lead: Lead::Winner,
        points: Points::Hearts,
    };

    /// Four players, no duty to trump, and a point for each trick.
    pub const WHIST: Self =
        Self { players: Players::Four, follow: Follow::Suit, points: Points::Tricks, ..Self::UVA };

    /// The sets of rules that have names.
    pub const PRESETS: [(&str, Self); 2] = [("uva", Self::UVA), ("whist", Self::WHIST)];

    /// The value that a rule has here.
    pub const fn value(self, rule: Rule) -> &'static str {
        rule.values()[match rule {
            Rule::Players => self.players as usize,
            Rule::Follow => self.follow as usize,
            Rule::Lead => self.lead as usize,
            Rule::Points => self.points as usize,
        }]
    }

    /// These rules with one changed, if it can take that value.
    pub fn with(mut self, rule: Rule, value: &str) -> Option<Self> {
        let place = rule.values().iter().position(|known| known.eq_ignore_ascii_case(value))?;
        match rule {
            Rule::Players => self.players = Players::from_repr(place)?,
            Rule::Follow => self.follow = Follow::from_repr(place)?,
            Rule::Lead => self.lead = Lead::from_repr(place)?,
            Rule::Points => self.points = Points::from_repr(place)?,
        }
        Some(self)
    }

    /// The rules that are not UVa 181's.
    pub fn changes(self) -> impl Iterator<Item = Rule> {
        Rule::VARIANTS.iter().copied().filter(move |&rule| self.value(rule) != rule.values()[0])
    }

    /// A rule as it stands here, in words: the template `FAMILYrule.value`.
    pub fn describe(self, family: &str, rule: Rule) -> Message {
        Message::of(family, &(String::from(rule.name()) + "." + self.value(rule)))
    }
}

impl Default for Hearts {
    fn default() -> Self {
        Self::UVA
    }
}

impl fmt::Display for Hearts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, rule) in self.changes().enumerate() {
            let comma = if place == 0 { "" } else { "," };
            write!(f, "{comma}{}:{}", rule.name(), self.value(rule))?;
        }
        Ok(())
    }
}

impl FromStr for Hearts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_preset = |preset: &&(&str, Self)| preset.0.eq_ignore_ascii_case(text.trim_ascii());
        if let Some(&(_, rules)) = Self::PRESETS.iter().find(is_preset) {
            return Ok(rules);
        }
        let (mut rules, mut given) = (Self::UVA, Vec::new());
        for item in text.split([',', '，', ';']).map(str::trim_ascii).filter(|it| !it.is_empty()) {
            let (name, value) = item.split_once([':', '：', '=']).unwrap_or((item, ""));
            let is_named = |rule: &&Rule| rule.name().eq_ignore_ascii_case(name.trim_ascii());
            let &rule = (Rule::VARIANTS.iter().find(is_named))
                .ok_or_else(|| Error::bad_option("rules", item))?;
            let values = Arg::list(rule.values().iter().copied());
            let expected = Message::new("expected.one-of").with("values", values);
            let changed = (rules.with(rule, value.trim_ascii()))
                .ok_or_else(|| Error::bad_value(rule.name(), value, expected))?;
            if given.contains(&rule) && changed != rules {
                return Err(Message::new("rule-twice").with("name", rule.name()).into());
            }
            given.push(rule);
            rules = changed;
        }
        Ok(rules)
    }
}
