//! One complete picture of the table.

use serde::Serialize;

use super::Name;
use crate::games::Seat;
use crate::text::{Arg, Message};

/// What the middle of the table shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The deck, in order.
    #[default]
    Deck,
    /// The two cards left over.
    Leftover,
    /// A trick being played.
    Trick,
    /// A trick that has been won.
    Taken,
    /// The totals. Each hand shows what that seat took.
    End,
}

/// One moment of a game. A card that it does not place has gone to its taker.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Step {
    /// Its public name, such as `deal.17` or `3.2`.
    pub id: String,
    /// What the middle of the table shows.
    pub phase: Phase,
    /// The heading of the part of the game that it belongs to.
    pub title: Option<Message>,
    /// The short label of that part, on the step that opens it.
    pub mark: Option<Arg>,
    /// Why it happens.
    pub say: Vec<Message>,
    /// The cards in the middle, in order. The first `dealt` of a deck have left their places.
    pub middle: Vec<Name>,
    /// How many cards of the deck have been dealt.
    pub dealt: usize,
    /// Who played the first card of the middle.
    pub leader: Seat,
    /// Each seat's cards, sorted.
    pub hands: Vec<Vec<Name>>,
    /// The cards to light: those that were legal, or those that score.
    pub lit: Vec<Name>,
    /// The card that is winning.
    pub best: Option<Name>,
    /// The seat that is acting.
    pub seat: Option<Seat>,
    /// The points that this step gives that seat.
    pub gain: u16,
    /// The totals.
    pub scores: Vec<u16>,
    /// The seats that have won the game.
    pub winners: Vec<Seat>,
    /// Whether the players have yet to draw for seats.
    pub unseated: bool,
    /// How many cards have been played.
    pub played: usize,
    /// At the reader's turn, the rule that forbids the cards that are not lit.
    pub refusal: Option<Message>,
}
