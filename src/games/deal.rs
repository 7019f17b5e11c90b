use super::Seat;
use crate::cards::{Card, CardSet, Deck};

/// The hands as dealt, and the two cards left over. Play never changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The hands twice round the table, so that play in turn needs no remainder.
    ring: [CardSet; 2 * Seat::MAX],
    /// For each bit of a seat's number, the cards of the seats that have it set.
    seat_bits: [CardSet; 3],
    /// The cards that nobody gets.
    pub leftover: [Card; 2],
}

impl Deal {
    /// Gives `rounds` cards to each of `seats`, one at a time from `first`.
    #[inline(always)]
    pub fn round_the_table(deck: &Deck, seats: usize, rounds: usize, first: Seat) -> Self {
        let mut ring = [CardSet::EMPTY; 2 * Seat::MAX];
        let mut seat_bits = [CardSet::EMPTY; 3];
        for turn in 0..seats {
            let hand = (0..rounds).map(|round| deck[round * seats + turn]).collect();
            let seat = first.left(turn, seats).index();
            ring[seat] = hand;
            ring[seat + seats] = hand;
            for (bit, cards) in seat_bits.iter_mut().enumerate() {
                if seat >> bit & 1 == 1 {
                    *cards |= hand;
                }
            }
        }
        Self { ring, seat_bits, leftover: [deck[seats * rounds], deck[seats * rounds + 1]] }
    }

    /// The cards dealt to a seat.
    pub const fn hand(&self, seat: Seat) -> CardSet {
        self.hand_left_of(seat, 0)
    }

    /// The cards dealt to the seat `places` to the left of `seat`.
    #[inline(always)]
    pub const fn hand_left_of(&self, seat: Seat, places: usize) -> CardSet {
        self.ring[seat.index() + places]
    }

    /// Who was dealt a card that is not left over.
    #[inline(always)]
    pub fn holder(&self, card: Card) -> Seat {
        let [one, two, four] = self.seat_bits.map(|cards| usize::from(cards.contains(card)));
        Seat::new(one + 2 * two + 4 * four)
    }
}
