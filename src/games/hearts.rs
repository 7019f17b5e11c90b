use super::{Game, Seat, Trick};
use crate::cards::{Card, CardSet, Pack, Suit};

/// Hearts as in UVa 181: five players, a trump suit, and hearts at face value.
#[derive(Clone, Copy, Debug)]
pub struct Hearts;

const DEALERS_LEFT: Seat = Seat::new(1);

const POINTS: [u8; 64] = {
    let mut points = [0; 64];
    let mut value = 2;
    while value <= 14 {
        points[Card::new(value - 2, Suit::Hearts as u8).index()] = value;
        value += 1;
    }
    points
};

impl Game for Hearts {
    fn pack(&self) -> &'static Pack {
        &Pack::STANDARD
    }

    fn seats(&self) -> usize {
        5
    }

    fn first_dealt(&self) -> Seat {
        DEALERS_LEFT
    }

    fn trump(&self, [first, second]: [Card; 2]) -> Option<Card> {
        Some(first.max(second))
    }

    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        last_winner.unwrap_or(DEALERS_LEFT)
    }

    #[inline(always)]
    fn legal(&self, hand: CardSet, trick: &Trick, trumps: CardSet) -> CardSet {
        if trick.cards().is_empty() {
            return hand;
        }
        (hand & trick.led_suit()).or((hand & trumps).or(hand))
    }

    #[inline(always)]
    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet {
        let is_trumped = !(trick.set() & trumps).is_empty();
        std::hint::select_unpredictable(is_trumped, trumps, trick.led_suit())
    }

    #[inline(always)]
    fn points(&self, card: Card) -> u16 {
        POINTS[card.index()].into()
    }
}
