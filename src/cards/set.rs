use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Card, random};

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

/// For each four bits, the places of those that are set, from the top.
const SET_BITS: [[u8; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut at = 0usize;
    while at < 64 {
        let (bits, place) = (at / 4, at % 4);
        if bits >> place & 1 == 1 {
            table[bits][(bits >> place).count_ones() as usize - 1] = place as u8;
        }
        at += 1;
    }
    table
};

/// A value for each rank, laid out for [`CardSet::total`].
#[derive(Clone, Copy, Debug)]
pub struct RankValues([u64; 2]);

impl RankValues {
    /// Takes the values from the lowest rank up.
    pub const fn new(values: &[u8]) -> Self {
        let (mut words, mut rank) = ([0; 2], 0);
        while rank < values.len() {
            words[rank % 2] |= (values[rank] as u64) << (rank / 2 * 8);
            rank += 1;
        }
        Self(words)
    }
}

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// Every card of either pack.
    pub const ALL: Self = Self(u64::MAX);
    /// The largest count that fits in the four bits of a rank.
    pub const FEW: usize = 15;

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

    /// The card that a random `word` picks from a set that is not empty, counting from the highest.
    pub fn pick(self, word: u64) -> Card {
        if self.len() <= Self::FEW {
            return self.pick_of_few(word);
        }
        self.iter().nth(random::below(word, self.len() as u64) as usize).unwrap_or_default()
    }

    /// The same, from a set of at most [`FEW`](Self::FEW) cards.
    ///
    /// A loop would mispredict its exit. So a product gives each rank the number of cards down to
    /// it, a sum carries at the first rank where that passes the pick, and a table finds the suit.
    #[inline(always)]
    pub fn pick_of_few(self, word: u64) -> Card {
        // The spare rank at the end takes the last carry.
        let pairs = (self.0 >> 4) - (self.0 >> 5 & (EACH_RANK * 5));
        let counts = (pairs & (EACH_RANK * 3)) + (pairs >> 2 & (EACH_RANK * 3));
        let totals = counts.wrapping_mul(EACH_RANK);
        let skipped = random::below(word, totals >> 60);
        let headroom = (15 - skipped) * EACH_RANK;
        let sums = totals.wrapping_add(headroom);
        let bit = ((sums ^ totals ^ headroom) & EACH_RANK).trailing_zeros();
        let suits = self.0.wrapping_shr(bit) & 15;
        let passed = (sums << 4).wrapping_shr(bit) & 3;
        Card(bit as u8 + SET_BITS[suits as usize][passed as usize])
    }

    /// The sum of the cards' values, which must not pass 255.
    ///
    /// With a count in each byte of one word and a value in each byte of another, in the opposite
    /// order, the top byte of their product is the sum of count × value.
    #[inline(always)]
    pub const fn total(self, RankValues([even, odd]): RankValues) -> u16 {
        // Suit by suit, so that the compiler drops those that a caller has masked out.
        let counts = (self.0 & EACH_RANK)
            + (self.0 >> 1 & EACH_RANK)
            + (self.0 >> 2 & EACH_RANK)
            + (self.0 >> 3 & EACH_RANK);
        let evens = (counts >> 4 & (EACH_BYTE * 15)).wrapping_mul(even);
        let odds = (counts & (EACH_BYTE * 15)).wrapping_mul(odd);
        (evens.wrapping_add(odds) >> 56) as u16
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

impl From<&[Card]> for CardSet {
    fn from(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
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
    use crate::cards::{Deck, Pack};

    /// Sets of every size up to `most` from the larger pack.
    fn samples(most: usize) -> impl Iterator<Item = CardSet> {
        let deck = |index| Deck::shuffled(&Pack::WITH_JOKERS, 0, index as u64);
        (0..5000).map(move |index| deck(index)[..=index % most].iter().copied().collect())
    }

    #[test]
    fn pick_agrees_with_counting() {
        for set in samples(17) {
            let share = u64::MAX / set.len() as u64;
            for (place, card) in (0..).zip(set.iter()) {
                assert_eq!(set.pick(place * share + share / 2), card);
            }
        }
    }

    #[test]
    fn total_agrees_with_adding() {
        let values = [3, 1, 4, 1, 5, 9, 2, 6, 5, 0, 8, 19, 7, 20];
        for set in samples(12) {
            let sum = set.iter().map(|card| u16::from(values[usize::from(card.rank())])).sum();
            assert_eq!(set.total(RankValues::new(&values)), sum);
        }
    }
}
