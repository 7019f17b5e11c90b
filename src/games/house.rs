//! House rules, as data and as text. Each game's folder says what its own rules mean.

use std::fmt;
use std::str::FromStr;

use super::Variant;
use super::variant::RULES;
use crate::{Arg, Error, Message};

/// A rule that a house may change. No two games give a rule the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its public name.
    pub name: &'static str,
    /// The values that it can take. The first is the usual one.
    pub values: &'static [&'static str],
}

/// The value of the `rules` option. It is written as a list of the changes to the usual rules.
///
/// ```
/// use tricktable::games::{Hearts, HouseRules};
///
/// let whist = HouseRules::from(Hearts::WHIST);
/// assert_eq!("points:tricks, follow:suit, players:4".parse(), Ok(whist));
/// assert_eq!(whist.to_string(), "players:4,follow:suit,points:tricks");
/// assert_eq!(HouseRules::default().to_string(), "");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules([u8; RULES.len()]);

impl Rule {
    fn index(self) -> usize {
        RULES.iter().position(|known| known.name == self.name).unwrap_or_default()
    }
}

impl HouseRules {
    /// Gives each of `rules` the value at that place in its list.
    pub(super) fn of<const N: usize>(rules: [Rule; N], places: [u8; N]) -> Self {
        let mut house = Self::default();
        rules.iter().zip(places).for_each(|(rule, place)| house.0[rule.index()] = place);
        house
    }

    /// The place of a rule's value in its list.
    pub(super) fn place(self, rule: Rule) -> usize {
        self.0[rule.index()].into()
    }

    /// The value that a rule has here.
    pub fn value(self, rule: Rule) -> &'static str {
        rule.values[self.place(rule)]
    }

    /// These rules with one changed, if it can take that value.
    pub fn with(mut self, rule: Rule, value: &str) -> Option<Self> {
        let place = rule.values.iter().position(|known| known.eq_ignore_ascii_case(value))?;
        self.0[rule.index()] = place as u8;
        Some(self)
    }

    /// The rules that are not as usual.
    pub fn changes(self) -> impl Iterator<Item = Rule> {
        RULES.into_iter().filter(move |&rule| self.place(rule) != 0)
    }

    /// A rule as it stands here, in words: the template `FAMILYrule.value`.
    pub fn describe(self, family: &str, rule: Rule) -> Message {
        Message::of(family, &[rule.name, ".", self.value(rule)].concat())
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, rule) in self.changes().enumerate() {
            let comma = if place == 0 { "" } else { "," };
            write!(f, "{comma}{}:{}", rule.name, self.value(rule))?;
        }
        Ok(())
    }
}

impl FromStr for HouseRules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut presets = Variant::NAMED.into_iter().flat_map(|game| game.presets());
        if let Some((_, rules)) = presets.find(|it| it.0.eq_ignore_ascii_case(text.trim_ascii())) {
            return Ok(rules);
        }
        let (mut rules, mut given) = (Self::default(), Vec::new());
        for item in
            text.split([',', '，', ';']).map(str::trim_ascii).filter(|item| !item.is_empty())
        {
            let (name, value) = item.split_once([':', '：', '=']).unwrap_or((item, ""));
            let is_named = |rule: &Rule| rule.name.eq_ignore_ascii_case(name.trim_ascii());
            let rule =
                RULES.into_iter().find(is_named).ok_or_else(|| Error::bad_option("rules", item))?;
            let values = Arg::list(rule.values.iter().copied());
            let expected = Message::new("expected.one-of").with("values", values);
            let changed = (rules.with(rule, value.trim_ascii()))
                .ok_or_else(|| Error::bad_value(rule.name, value, expected))?;
            if given.contains(&rule) && changed != rules {
                return Err(Message::new("rule-twice").with("name", rule.name).into());
            }
            given.push(rule);
            rules = changed;
        }
        Ok(rules)
    }
}
