//! The rules of each game, and nothing else.

mod deal;
mod hearts;
mod high_card;
mod kind;
mod seat;
mod trick;

pub use deal::Deal;
pub use hearts::Hearts;
pub use high_card::{HighCard, Seating};
pub use kind::GameKind;
pub use seat::{BySeat, Scores, Seat};
pub use trick::Trick;

use crate::cards::{Card, CardSet, Deck, Pack};

/// A trick-taking game: one method for each decision that its rules make.
///
/// `trumps` is every card of the trump suit, and is empty in a game without one.
pub trait Game {
    /// The cards that it is played with.
    fn pack(&self) -> &'static Pack;

    /// The number of players.
    fn seats(&self) -> usize;

    /// The number of tricks: as many as the pack allows.
    #[inline(always)]
    fn tricks(&self) -> usize {
        self.pack().size / self.seats()
    }

    /// Who gets the first card.
    fn first_dealt(&self) -> Seat;

    /// Hands out the deck, one card at a time, clockwise.
    #[inline(always)]
    fn deal(&self, deck: &Deck) -> Deal {
        Deal::round_the_table(deck, self.seats(), self.first_dealt())
    }

    /// The card, of the two left over, that gives the trump suit.
    fn trump(&self, leftover: [Card; 2]) -> Option<Card>;

    /// Who leads a trick, given who won the one before it.
    fn leader(&self, last_winner: Option<Seat>) -> Seat;

    /// The cards of `hand` that may be played to `trick`.
    fn legal(&self, hand: CardSet, trick: &Trick, trumps: CardSet) -> CardSet;

    /// The cards among which the highest is winning a trick that has begun.
    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet;

    /// The card that is winning a trick that has begun.
    #[inline(always)]
    fn winner(&self, trick: &Trick, trumps: CardSet) -> Card {
        (trick.set() & self.contenders(trick, trumps)).highest()
    }

    /// What a card scores for the player who takes it.
    fn points(&self, card: Card) -> u16;

    /// What the cards of one trick score together.
    fn worth(&self, cards: CardSet) -> u16 {
        cards.iter().map(|card| self.points(card)).sum()
    }
}
