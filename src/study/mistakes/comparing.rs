//! Wrong ways to find the highest card of a round of High Card.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use crate::cards::{Card, Pack};

/// One way to compare cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Comparing {
    /// By spelling, so that `9A` beats `13D`.
    AsText,
    /// By value alone, keeping the first of equals.
    FirstOfEquals,
    /// By value alone, keeping the last.
    LastOfEquals,
    /// With 1 above 13.
    AceHigh,
    /// By suit, and only then by value.
    SuitFirst,
    /// The wrong way round.
    Lowest,
}

impl Comparing {
    /// The card that it takes for the highest.
    pub(super) fn best(self, cards: &[Card], pack: &Pack) -> Option<Card> {
        let (cards, is_joker) = (cards.iter().copied(), |card| !pack.suited().contains(card));
        match self {
            Self::AsText => cards.max_by_key(|&card| pack.name(card)),
            Self::FirstOfEquals => cards.min_by_key(|card| Reverse(card.rank())),
            Self::LastOfEquals => cards.max_by_key(|card| card.rank()),
            Self::AceHigh => cards.max_by_key(|&card| (is_joker(card), card.rank() == 0, card)),
            Self::SuitFirst => cards.max_by_key(|&card| (is_joker(card), card.suit_order(), card)),
            Self::Lowest => cards.min(),
        }
    }
}
