use std::ops::{Deref, DerefMut};

use super::{Card, Pack, random};

/// All the cards of a pack, in dealing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    cards: [Card; Self::CAPACITY],
    len: u8,
}

impl Deck {
    /// The size of the larger pack.
    pub const CAPACITY: usize = 54;

    /// The pack in order, lowest card first.
    #[inline(always)]
    pub fn ordered(pack: &Pack) -> Self {
        const CARDS: [Card; Deck::CAPACITY] = {
            let mut cards = [Card::from_index(0); Deck::CAPACITY];
            let mut index = 0;
            while index < cards.len() {
                cards[index] = Card::from_index(index as u8);
                index += 1;
            }
            cards
        };
        Self { cards: CARDS, len: pack.size as u8 }
    }

    /// The deck that lists these cards, if they are the whole pack, each once.
    pub fn from_cards(pack: &Pack, cards: &[Card]) -> Option<Self> {
        let is_whole = cards.len() == pack.size && pack.cards() == cards.iter().copied().collect();
        is_whole.then(|| {
            let mut deck = Self::ordered(pack);
            deck.copy_from_slice(cards);
            deck
        })
    }

    /// Deal number `index` of a seed. It does not depend on the deals before it.
    #[inline(always)]
    pub fn shuffled(pack: &Pack, seed: u64, index: u64) -> Self {
        let mut deck = Self::ordered(pack);
        deck.reshuffle(pack, seed, index);
        deck
    }

    /// Becomes that deal in place, which spares a copy.
    #[inline(always)]
    pub fn reshuffle(&mut self, pack: &Pack, seed: u64, index: u64) {
        self.len = pack.size as u8;
        random::shuffle(&mut self.cards, pack.size, random::derive(seed, index));
    }
}

impl Deref for Deck {
    type Target = [Card];
    fn deref(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }
}

impl DerefMut for Deck {
    fn deref_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..self.len.into()]
    }
}
