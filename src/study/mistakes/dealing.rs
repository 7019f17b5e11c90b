//! Ways to hand out a deck that the rules do not have.

use crate::Message;
use crate::cards::{Card, CardSet};
use crate::games::{Hands, Seat, Variant};

/// One way to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// How many cards a player gets at a time.
    packet: usize,
    first: Seat,
    is_anticlockwise: bool,
    /// The place in the deck from which the cards that nobody gets are set aside.
    aside: usize,
}

impl Dealing {
    /// The way that the rules have.
    pub(super) fn correct(game: Variant) -> Self {
        let aside = game.seats() * game.hand_size();
        Self { packet: 1, first: game.first_dealt(), is_anticlockwise: false, aside }
    }

    /// The same, but for who gets the first card.
    pub(super) const fn starting_at(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    /// Every other way.
    pub(super) fn all(game: Variant) -> impl Iterator<Item = Self> {
        let correct = Self::correct(game);
        let mut all =
            vec![Self { aside: correct.aside - 1, ..correct }, Self { aside: 0, ..correct }];
        for packet in (1..=game.hand_size()).filter(|&size| game.hand_size().is_multiple_of(size)) {
            for first in Seat::all(game.seats()) {
                let clockwise = Self { packet, first, ..correct };
                all.extend([clockwise, Self { is_anticlockwise: true, ..clockwise }]);
            }
        }
        all.into_iter().filter(move |&dealing| dealing != correct)
    }

    /// The hands that it makes of `cards`, `size` to each, and the cards that it sets aside.
    pub(super) fn deal(self, cards: &[Card], seats: usize, size: usize) -> (Hands, Vec<Card>) {
        let (mut cards, mut hands) = (cards.to_vec(), [CardSet::EMPTY; Seat::MAX]);
        let from = self.aside.min(seats * size);
        let aside = cards.drain(from..from + cards.len() - seats * size).collect();
        // A position may have smaller hands than the packets are made for.
        let packet = if size.is_multiple_of(self.packet) { self.packet } else { size };
        for (index, card) in cards.into_iter().enumerate() {
            let turn = index / packet % seats;
            hands[if self.is_anticlockwise { (seats - turn) % seats } else { turn }].insert(card);
        }
        (Hands::held(hands, seats, self.first, size), aside)
    }

    pub(super) fn message(self, game: Variant) -> Message {
        if self.aside != Self::correct(game).aside {
            return Message::new("misread.aside").with("place", self.aside + 1);
        }
        let way = if self.is_anticlockwise { "anticlockwise" } else { "clockwise" };
        Message::of("misread.deal.", way)
            .with("count", self.packet)
            .with("seat", game.role(self.first))
    }
}
