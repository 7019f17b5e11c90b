use super::{Game, Seat, Trick};
use crate::cards::{Card, CardSet, Pack, RankValues, Suit};

/// Hearts as in UVa 181: five players, a trump suit, and hearts at face value.
#[derive(Clone, Copy, Debug)]
pub struct Hearts;

const DEALERS_LEFT: Seat = Seat::new(1);

const HEARTS: CardSet = CardSet::suit_of(Card::new(0, Suit::Hearts as u8));
const FACE_VALUES: RankValues = RankValues::new(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);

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

    fn points(&self, card: Card) -> u16 {
        self.worth(card.into())
    }

    #[inline(always)]
    fn worth(&self, cards: CardSet) -> u16 {
        (cards & HEARTS).total(FACE_VALUES)
    }
}
