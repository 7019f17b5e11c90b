use super::Seat;
use crate::cards::{Card, CardSet};

/// The cards played so far to one trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    /// Who plays its first card.
    pub leader: Seat,
    cards: [Card; Seat::MAX],
    len: u8,
    set: CardSet,
}

impl Trick {
    /// A trick with no cards yet.
    #[inline(always)]
    pub fn new(leader: Seat) -> Self {
        Self { leader, cards: Default::default(), len: 0, set: CardSet::EMPTY }
    }

    /// Adds the next player's card.
    #[inline(always)]
    pub fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
        self.set |= card.into();
    }

    /// The cards in the order played.
    #[inline(always)]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    /// The cards as a set.
    pub const fn set(&self) -> CardSet {
        self.set
    }

    /// Every card of the suit that was led; before the lead, every card.
    #[inline(always)]
    pub fn led_suit(&self) -> CardSet {
        self.cards().first().map_or(CardSet::ALL, |&lead| CardSet::suit_of(lead))
    }
}
