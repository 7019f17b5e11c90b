use super::Seat;
use crate::cards::{Card, CardSet, Deck};

/// Room to go round from any three-bit seat, so that no index needs a check.
const RING: usize = 8 + Seat::MAX - 1;

/// The hands as dealt, and the two cards left over. Play never changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// The hands twice round the table, so that play in turn needs no remainder.
    ring: [CardSet; RING],
    /// For each bit of a seat's number, the cards of the seats that have it set.
    seat_bits: [CardSet; 3],
    /// The cards that nobody gets.
    pub leftover: [Card; 2],
}

impl Deal {
    /// Gives the cards to `seats`, one at a time from `first`, for as long as they go round.
    #[inline(always)]
    pub fn round_the_table(deck: &Deck, seats: usize, first: Seat) -> Self {
        let mut hands = [CardSet::EMPTY; Seat::MAX];
        for round in deck.chunks_exact(seats) {
            for (hand, &card) in hands.iter_mut().zip(round) {
                *hand |= card.into();
            }
        }
        let mut ring = [CardSet::EMPTY; RING];
        let mut seat_bits = [CardSet::EMPTY; 3];
        for (turn, &hand) in hands[..seats].iter().enumerate() {
            let seat = first.left(turn, seats).index();
            ring[seat] = hand;
            ring[seat + seats] = hand;
            for (bit, cards) in seat_bits.iter_mut().enumerate() {
                if seat >> bit & 1 == 1 {
                    *cards |= hand;
                }
            }
        }
        Self { ring, seat_bits, leftover: [deck[deck.len() - 2], deck[deck.len() - 1]] }
    }

    /// The cards dealt to a seat.
    pub const fn hand(&self, seat: Seat) -> CardSet {
        self.hand_left_of(seat, 0)
    }

    /// The cards dealt to the seat `places` to the left of `seat`.
    #[inline(always)]
    pub const fn hand_left_of(&self, seat: Seat, places: usize) -> CardSet {
        self.ring[seat.index() % 8 + places]
    }

    /// Who was dealt a card that is not left over.
    #[inline(always)]
    pub fn holder(&self, card: Card) -> Seat {
        let [one, two, four] = self.seat_bits.map(|cards| usize::from(cards.contains(card)));
        Seat::new(one + 2 * two + 4 * four)
    }
}
