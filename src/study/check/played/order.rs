//! Not every program prints a trick from its lead on. Some go by seats, and some sort it.

use crate::cards::{Card, CardSet};
use crate::games::Setup;

/// Whether each trick has a card from every `holder`.
pub fn goes_round(cards: &[Card], seats: usize, holder: impl Fn(Card) -> usize) -> bool {
    let holders = |trick: &[Card]| trick.iter().fold(0u64, |all, &card| all | 1 << holder(card));
    cards.chunks_exact(seats).all(|trick| holders(trick).count_ones() as usize == seats)
}

/// The printed cards in the order played, given the `right` play. There is no telling that order
/// for a sorted trick with a wrong card in it.
pub fn as_played(setup: &Setup, seats: usize, cards: &[Card], right: &[Card]) -> Option<Vec<Card>> {
    let holder = |card| setup.hands.holder(card).index();
    let is_clockwise = |trick: &[Card]| {
        trick.windows(2).all(|pair| (holder(pair[0]) + 1) % seats == holder(pair[1]))
    };
    let tricks = || cards.chunks_exact(seats);
    let is_same = |(own, right): (&[Card], &[Card])| CardSet::from(own) == right.into();
    let are_all_same = tricks().len() > 0 && tricks().zip(right.chunks(seats)).all(is_same);
    let is_sorted = goes_round(cards, seats, holder)
        && tricks().filter(|it| !is_clockwise(it)).count() * 2 > tricks().len();
    let starts_alike = tricks().all(|trick| holder(trick[0]) == holder(cards[0]));
    // Read as if from the lead, a trick by seats soon has somebody fail to follow suit.
    let is_by_seats = starts_alike && (are_all_same || !follows_suit(setup, seats, cards));
    let mut ordered = cards.to_vec();
    for (trick, right) in ordered.chunks_exact_mut(seats).zip(right.chunks(seats)) {
        let leader = trick.iter().position(|&card| holder(card) == holder(right[0]));
        match leader {
            _ if (is_sorted || is_by_seats) && is_same((trick, right)) => {
                trick.copy_from_slice(right)
            }
            _ if is_sorted => return None,
            Some(leader) if is_by_seats => trick.rotate_left(leader),
            _ => {}
        }
    }
    Some(ordered)
}

fn follows_suit(setup: &Setup, seats: usize, cards: &[Card]) -> bool {
    let (hands, mut gone) = (&setup.hands, CardSet::EMPTY);
    cards.chunks(seats).all(|trick| {
        let led = CardSet::suit_of(trick[0]);
        let could_follow = |card| !((hands.of(hands.holder(card)) - gone) & led).is_empty();
        let does = trick.iter().all(|&card| led.contains(card) || !could_follow(card));
        gone |= trick.into();
        does
    })
}
