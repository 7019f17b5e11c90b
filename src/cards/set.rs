use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::Card;

/// A set of cards in one machine word: four bits a rank.
///
/// ```
/// use tricktable::cards::{Card, CardSet};
///
/// let (low, high) = (Card::new(0, 3), Card::new(12, 0));
/// let hand = CardSet::from_iter([low, high]);
/// assert_eq!((hand.len(), hand.highest(), hand.lowest()), (2, high, low));
/// assert_eq!(hand - high.into(), hand & CardSet::suit_of(low));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

const EACH_RANK: u64 = 0x1111_1111_1111_1111;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// Every card of either pack.
    pub const ALL: Self = Self(u64::MAX);

    /// The `count` lowest cards.
    pub const fn lowest_cards(count: usize) -> Self {
        Self(!(u64::MAX >> count))
    }

    /// Every card of `card`'s suit.
    pub const fn suit_of(card: Card) -> Self {
        Self(EACH_RANK.rotate_left(card.0 as u32))
    }

    /// Every card of `card`'s rank.
    pub const fn rank_of(card: Card) -> Self {
        Self(0xF << (card.0 & 60))
    }

    /// Every card higher than `card`.
    pub const fn above(card: Card) -> Self {
        Self(!u64::MAX.wrapping_shl(card.0 as u32))
    }

    /// The word itself, for hashing.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether there are no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cards.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `card` is one of them.
    pub fn contains(self, card: Card) -> bool {
        !(self & card.into()).is_empty()
    }

    /// Adds a card, and tells whether it is new.
    pub fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        *self |= card.into();
        is_new
    }

    /// These cards or, if there are none, the `fallback`. Most rules of trick play are this.
    #[inline(always)]
    pub fn or(self, fallback: Self) -> Self {
        Self(select_unpredictable(self.is_empty(), fallback.0, self.0))
    }

    /// The highest card of a set that is not empty.
    pub const fn highest(self) -> Card {
        Card(self.0.trailing_zeros() as u8)
    }

    /// The lowest card of a set that is not empty.
    pub const fn lowest(self) -> Card {
        Card((self.0 | 1).ilog2() as u8)
    }

    /// The card with `n` cards above it, for `n` below [`len`](Self::len).
    ///
    /// A loop would mispredict its exit. Running totals per byte find the card's byte, and the
    /// same search over that byte's bits, spread one to a byte, finds the card.
    #[inline(always)]
    pub fn nth_highest(self, n: usize) -> Card {
        const TOP_BITS: u64 = EACH_BYTE << 7;
        let totals_up_to = |totals: u64, n: u64| {
            let reached = (((n * EACH_BYTE) | TOP_BITS) - totals) & TOP_BITS;
            (reached >> 7).wrapping_mul(EACH_BYTE) >> 56
        };
        let pairs = self.0 - ((self.0 >> 1) & (EACH_RANK * 5));
        let ranks = (pairs & (EACH_RANK * 3)) + ((pairs >> 2) & (EACH_RANK * 3));
        let totals = ((ranks + (ranks >> 4)) & (EACH_BYTE * 15)).wrapping_mul(EACH_BYTE);
        let shift = totals_up_to(totals, n as u64) * 8;
        let rest = n as u64 - (((totals << 8) >> shift) & 0xFF);
        let spread = (((self.0 >> shift) & 0xFF) * EACH_BYTE) & 0x8040_2010_0804_0201;
        let ones = ((spread + EACH_BYTE * 0x7F) & TOP_BITS) >> 7;
        Card((shift + totals_up_to(ones.wrapping_mul(EACH_BYTE), rest)) as u8)
    }

    /// The cards, highest first.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let card = (!rest.is_empty()).then(|| rest.highest())?;
            rest.0 &= rest.0 - 1;
            Some(card)
        })
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1u64.wrapping_shl(card.0.into()))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::random::mix;

    #[test]
    fn nth_highest_agrees_with_counting() {
        for seed in 0..2000 {
            for set in [CardSet(mix(seed)), CardSet(mix(seed) & mix(!seed) & mix(seed << 20))] {
                for (n, card) in set.iter().enumerate() {
                    assert_eq!(set.nth_highest(n), card);
                }
            }
        }
    }
}
