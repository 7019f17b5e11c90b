//! What a good player knows of this game in particular.

use super::{HEARTS, QUEEN_OF_SPADES};
use crate::cards::{Card, CardSet};

/// The card of `hand` that is likeliest to take points, once some cards are `gone`.
pub fn burden(hand: CardSet, gone: CardSet) -> Option<Card> {
    let is_queen_out = !gone.contains(QUEEN_OF_SPADES);
    let risk = |&card: &Card| {
        let suit = hand & CardSet::suit_of(card);
        // Lower cards of its suit can be played first, and so keep it out of trouble.
        let guards = (suit - CardSet::above(card)).len() as i32 - 1;
        let rank = i32::from(card.rank());
        match is_queen_out
            && suit.contains(card)
            && CardSet::suit_of(card).contains(QUEEN_OF_SPADES)
        {
            true if card < QUEEN_OF_SPADES => -10 + rank,
            true if card == QUEEN_OF_SPADES => 60 - 8 * guards,
            true => 45 - 6 * guards,
            false => 2 * rank - 2 * guards + if HEARTS.contains(card) { 3 } else { 0 },
        }
    };
    hand.iter().max_by_key(risk)
}
