use std::cmp::Ordering;

/// A place in a game's order of cards. What is printed on it is up to the [`Pack`](super::Pack).
///
/// It holds its bit in a [`CardSet`](super::CardSet). Higher cards have lower bits, because a
/// processor finds and clears the lowest bit of a word fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    /// The card of a rank and a suit, each counted from the pack's lowest.
    pub const fn new(rank: u8, suit_order: u8) -> Self {
        Self::from_index(rank * 4 + suit_order)
    }

    /// The card with `index` cards below it.
    pub const fn from_index(index: u8) -> Self {
        Self(index ^ 63)
    }

    /// How many cards of the pack are below this one.
    pub const fn index(self) -> usize {
        (!self.0 & 63) as usize
    }

    /// How many ranks are below this card's.
    pub const fn rank(self) -> u8 {
        self.index() as u8 / 4
    }

    /// How many suits are below this card's.
    pub const fn suit_order(self) -> u8 {
        self.index() as u8 % 4
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
