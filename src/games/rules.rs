use std::hint::select_unpredictable;

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{Direction, Hands, Scores, Seat, Trick};
use crate::cards::{Card, CardSet, Deck, Pack};

/// The rules of a trick-taking game: one method for each decision that they make.
///
/// `trumps` is every card of the trump suit, and is empty when there is none.
pub trait Rules: 'static {
    /// The cards that it is played with.
    fn pack(&self) -> &'static Pack;

    /// The number of players.
    fn seats(&self) -> usize;

    /// The size of a full hand: as large as the pack allows.
    #[inline(always)]
    fn hand_size(&self) -> usize {
        self.pack().size / self.seats()
    }

    /// Who gets the first card.
    fn first_dealt(&self) -> Seat;

    /// Hands out the deck, one card at a time, clockwise.
    #[inline(always)]
    fn deal(&self, deck: &Deck) -> Hands {
        Hands::dealt(&deck[..self.seats() * self.hand_size()], self.seats(), self.first_dealt())
    }

    /// How many cards at the end of the deck are turned up to choose the trump.
    fn turned_up(&self) -> usize {
        0
    }

    /// The one of those that gives the trump suit.
    #[inline(always)]
    fn trump(&self, turned_up: &[Card]) -> Option<Card> {
        turned_up.iter().copied().max()
    }

    /// Where each seat passes cards once a deck is dealt.
    #[inline(always)]
    fn pass(&self) -> Direction {
        Direction::None
    }

    /// Who leads the first trick.
    #[inline(always)]
    fn first_leader(&self, _hands: &Hands) -> Seat {
        self.leader(None)
    }

    /// Who leads a trick, given who won the one before it.
    fn leader(&self, last_winner: Option<Seat>) -> Seat;

    /// The cards that may be played to `trick`, and the duty that allows just those.
    fn legal(&self, position: Position, trick: &Trick) -> Legal;

    /// The cards among which the highest is winning a trick that has begun.
    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet;

    /// The card that is winning a trick that has begun.
    #[inline(always)]
    fn winning(&self, trick: &Trick, trumps: CardSet) -> Card {
        (trick.set() & self.contenders(trick, trumps)).highest()
    }

    /// The card that takes a full trick.
    #[inline(always)]
    fn winner(&self, trick: &Trick, trumps: CardSet) -> Card {
        self.winning(trick, trumps)
    }

    /// Why it does.
    fn win_reason(&self, trick: &Trick, trumps: CardSet) -> WinReason;

    /// What a trick with these cards scores for the player who takes it.
    fn worth(&self, cards: CardSet) -> u16;

    /// What one card adds to a trick's worth.
    fn points(&self, card: Card) -> u16 {
        self.worth(card.into()) - self.worth(CardSet::EMPTY)
    }

    /// Adds a trick's points to the scores.
    #[inline(always)]
    fn credit(&self, scores: &mut Scores, winner: Seat, points: u16) {
        scores.add(winner, points);
    }

    /// The final scores, given the points that each seat has `taken` in the whole game.
    #[inline(always)]
    fn settle(&self, taken: Scores) -> Scores {
        taken
    }

    /// The one seat, if any, whose points so far may yet change how the game is settled. With the
    /// cards that are gone, it is all that [`settle`](Self::settle) needs to know of the past.
    fn standing(&self, _taken: Scores) -> Option<Seat> {
        None
    }

    /// The card of `hand` that a seat playing for few points most wants to be rid of, if its rank
    /// alone does not tell.
    fn burden(&self, _hand: CardSet, _gone: CardSet) -> Option<Card> {
        None
    }

    /// The score of a seat that took every trick and every card.
    fn most_points(&self) -> u16 {
        let cards: u16 = self.pack().cards().iter().map(|card| self.points(card)).sum();
        cards + self.worth(CardSet::EMPTY) * self.hand_size() as u16
    }
}

/// What the rules can see at a seat's turn, besides the trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The seat's cards.
    pub hand: CardSet,
    /// Every card of the trump suit.
    pub trumps: CardSet,
    /// The cards of all earlier tricks.
    pub gone: CardSet,
}

/// What the rules ask of the seat whose turn it is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Tsify,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Duty {
    /// It starts the trick.
    Lead,
    /// It holds the led suit and must play it.
    Follow,
    /// It lacks the led suit and must play a trump.
    Ruff,
    /// It lacks the led suit, and owes no trump.
    Discard,
    /// The game asks nothing of it.
    Free,
}

/// The cards that may be played, and the duty that allows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Legal {
    pub duty: Duty,
    pub cards: CardSet,
}

impl Duty {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// This duty, if it is met by playing one of `cards`.
    #[inline(always)]
    pub const fn with(self, cards: CardSet) -> Legal {
        Legal { duty: self, cards }
    }
}

impl Legal {
    /// This duty or, if no card meets it, the `next`.
    #[inline(always)]
    pub fn or(self, next: Self) -> Self {
        let duty = select_unpredictable(self.cards.is_empty(), next.duty, self.duty);
        duty.with(self.cards.or(next.cards))
    }
}

/// Why a card took its trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize, Tsify)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum WinReason {
    /// Nobody trumped, and it is the highest of the led suit.
    LedSuit,
    /// It is the only trump.
    OnlyTrump,
    /// It is the highest of several trumps.
    HighestTrump,
    /// It has the highest value, and suits do not matter.
    HighestCard,
    /// It outranks another card of the same value.
    Tie,
}

impl WinReason {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
