//! The four-player Hearts that most people mean.

mod rules;
mod tactics;
mod wording;

use super::{HouseRules, Rule};
use crate::cards::{Card, CardSet, Suit};

const HEARTS: CardSet = CardSet::suit_of(Card::new(0, Suit::Hearts as u8));
const QUEEN_OF_SPADES: Card = Card::new(10, Suit::Spades as u8);
const TWO_OF_CLUBS: Card = Card::new(0, Suit::Clubs as u8);
/// All the points that there are. Taking them all is shooting the moon.
const MOON: u16 = 26;

/// Ordinary Hearts under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OrdinaryHearts {
    /// Whether the queen of spades breaks hearts, as a heart does.
    pub queen_breaks: bool,
    /// Whether points are kept off the first trick.
    pub first_trick_is_safe: bool,
}

impl OrdinaryHearts {
    /// The usual rules.
    pub const USUAL: Self = Self { queen_breaks: true, first_trick_is_safe: true };

    /// The rules that a house may change.
    pub const RULES: [Rule; 2] = [
        Rule { name: "breaks", values: &["points", "hearts"] },
        Rule { name: "first-trick", values: &["safe", "any"] },
    ];

    /// The cards that break hearts.
    #[inline(always)]
    fn breakers(self) -> CardSet {
        if self.queen_breaks { HEARTS | QUEEN_OF_SPADES.into() } else { HEARTS }
    }

    /// Whether a heart may be led once these cards are `gone`.
    #[inline(always)]
    fn is_broken(self, gone: CardSet) -> bool {
        !(gone & self.breakers()).is_empty()
    }
}

impl From<HouseRules> for OrdinaryHearts {
    fn from(house: HouseRules) -> Self {
        let [queen_breaks, first_trick_is_safe] = Self::RULES.map(|rule| house.place(rule) == 0);
        Self { queen_breaks, first_trick_is_safe }
    }
}

impl From<OrdinaryHearts> for HouseRules {
    fn from(game: OrdinaryHearts) -> Self {
        let places = [game.queen_breaks, game.first_trick_is_safe].map(|usual| u8::from(!usual));
        Self::of(OrdinaryHearts::RULES, places)
    }
}
