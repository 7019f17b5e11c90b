use super::Seat;
use crate::cards::{Card, CardSet};

/// Room to go round from any three-bit seat, so that no index needs a check.
const RING: usize = 8 + Seat::MAX - 1;

/// Hands of equal size, as they are before the first lead. Play never changes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hands {
    /// The hands twice round the table, so that play in turn needs no remainder.
    ring: [CardSet; RING],
    /// For each bit of a seat's number, the cards of the seats that have it set.
    seat_bits: [CardSet; 3],
    size: u8,
}

impl Hands {
    /// Gives `cards`, which are all different, to `seats`: one at a time, from `first`.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn dealt(cards: &[Card], seats: usize, first: Seat) -> Self {
        let mut hands = [CardSet::EMPTY; Seat::MAX];
        for round in cards.chunks_exact(seats) {
            for (hand, &card) in hands.iter_mut().zip(round) {
                *hand |= card.into();
            }
        }
        Self::held(hands, seats, first, cards.len() / seats)
    }

    /// Seats `hands` of `size` cards clockwise, from `first`.
    #[inline(always)]
    pub fn held(hands: [CardSet; Seat::MAX], seats: usize, first: Seat, size: usize) -> Self {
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
        Self { ring, seat_bits, size: size as u8 }
    }

    /// The same cards in every seat, for asking what any seat would do with them.
    pub fn alike(hand: CardSet) -> Self {
        Self { ring: [hand; RING], ..Self::default() }
    }

    /// How many cards each holds, which is the number of tricks.
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// A seat's cards.
    pub const fn of(&self, seat: Seat) -> CardSet {
        self.left_of(seat, 0)
    }

    /// The cards of the seat `places` to the left of `seat`.
    #[inline(always)]
    pub const fn left_of(&self, seat: Seat, places: usize) -> CardSet {
        self.ring[seat.index() % 8 + places]
    }

    /// Whether each of so many `seats` has the size that they all should.
    pub fn are_even(&self, seats: usize) -> bool {
        Seat::all(seats).all(|seat| self.of(seat).len() == self.size())
    }

    /// Every card that somebody holds.
    pub fn all(&self) -> CardSet {
        self.seat_bits.iter().fold(self.ring[0], |all, &cards| all | cards)
    }

    /// Who holds the most of some cards.
    pub fn likeliest_holder(&self, cards: CardSet) -> Seat {
        let holders = (cards & self.all()).iter().map(|card| self.holder(card));
        holders.max_by_key(|&seat| (self.of(seat) & cards).len()).unwrap_or_default()
    }

    /// Who holds a card that somebody does.
    #[inline(always)]
    pub fn holder(&self, card: Card) -> Seat {
        let [one, two, four] = self.seat_bits.map(|cards| usize::from(cards.contains(card)));
        Seat::new(one + 2 * two + 4 * four)
    }
}
