//! The house rules of Hearts.

use strum::{VariantArray, VariantNames};

use crate::games::{HouseRules, Rule};

/// Hearts under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Hearts {
    pub players: Players,
    pub follow: Follow,
    pub lead: Lead,
    pub points: Points,
}

/// How many play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Follow {
    /// Play a trump, if there is one in the hand.
    Trump,
    /// Nothing: only the suit is a duty.
    Suit,
}

/// Who leads after the first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lead {
    /// Whoever took the trick before.
    Winner,
    /// The dealer's left.
    Left,
}

/// What scores: a suit at face value, or something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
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

    /// The rule that sets [`Players`].
    pub const PLAYERS: Rule = Rule { name: "players", values: <Players as VariantNames>::VARIANTS };
    /// The rule that sets [`Follow`].
    pub const FOLLOW: Rule = Rule { name: "follow", values: <Follow as VariantNames>::VARIANTS };
    /// The rule that sets [`Lead`].
    pub const LEAD: Rule = Rule { name: "lead", values: <Lead as VariantNames>::VARIANTS };
    /// The rule that sets [`Points`].
    pub const POINTS: Rule = Rule { name: "points", values: <Points as VariantNames>::VARIANTS };
    /// The rules that a house may change. The first value of each is UVa 181's.
    pub const RULES: [Rule; 4] = [Self::PLAYERS, Self::FOLLOW, Self::LEAD, Self::POINTS];
}

impl Default for Hearts {
    fn default() -> Self {
        Self::UVA
    }
}

impl From<HouseRules> for Hearts {
    fn from(house: HouseRules) -> Self {
        fn value<T: VariantArray + Copy>(place: usize) -> T {
            T::VARIANTS[place]
        }
        let [players, follow, lead, points] = Self::RULES.map(|rule| house.place(rule));
        Self {
            players: value(players),
            follow: value(follow),
            lead: value(lead),
            points: value(points),
        }
    }
}

impl From<Hearts> for HouseRules {
    fn from(Hearts { players, follow, lead, points }: Hearts) -> Self {
        Self::of(Hearts::RULES, [players as u8, follow as u8, lead as u8, points as u8])
    }
}
