use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use super::{Hands, Seat};
use crate::cards::CardSet;

/// Where each seat's cards go. Its number is how many places to the left that is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Tsify,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Direction {
    #[default]
    None,
    Left,
    Across,
    Right,
}

/// The exchange of cards before the first lead, at a table of four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pass {
    /// Where the cards go.
    pub direction: Direction,
    /// Every card that changed hands. There are none until the pass is made.
    pub cards: CardSet,
}

const SEATS: usize = 4;

impl Direction {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one that takes cards from `giver` to `receiver`.
    pub fn between(giver: Seat, receiver: Seat) -> Self {
        let mut directions = [Self::Left, Self::Across, Self::Right].into_iter();
        directions.find(|direction| direction.receiver(giver) == receiver).unwrap_or_default()
    }

    /// The seat that gets the cards of `giver`.
    pub fn receiver(self, giver: Seat) -> Seat {
        giver.left(self as usize, SEATS)
    }
}

impl Pass {
    /// How many cards each seat gives.
    pub const SIZE: usize = 3;

    /// Whether the seats have yet to choose their cards.
    pub fn is_due(self) -> bool {
        self.direction != Direction::None && self.cards.is_empty()
    }

    /// The hands once the cards have gone.
    pub fn after(self, dealt: &Hands) -> Hands {
        self.moved(dealt, SEATS - self.direction as usize)
    }

    /// The hands as they were dealt.
    pub fn before(self, held: &Hands) -> Hands {
        self.moved(held, self.direction as usize)
    }

    /// Each seat gives up its share of the cards, and gets that of the seat `places` to its left.
    fn moved(self, hands: &Hands, places: usize) -> Hands {
        if self.cards.is_empty() {
            return *hands;
        }
        let mut moved = [CardSet::EMPTY; Seat::MAX];
        for (seat, hand) in Seat::all(SEATS).zip(&mut moved) {
            *hand = (hands.of(seat) - self.cards) | (hands.left_of(seat, places) & self.cards);
        }
        Hands::held(moved, SEATS, Seat::new(0), hands.size())
    }
}
