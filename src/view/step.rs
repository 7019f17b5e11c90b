//! One complete picture of the table.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::Name;
use crate::games::{Duty, Seat};
use crate::{Arg, Message};

/// What the middle of the table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The deck, in order.
    Deck,
    /// Nothing: the hands of a position are there from the start.
    Hands,
    /// The cards that are turned up or left over, if there are any.
    Leftover,
    /// The cards that the seats have put out to pass.
    Pass,
    /// The calls so far.
    Auction,
    /// A trick being played.
    Trick,
    /// A trick that has been won.
    Taken,
    /// The totals. Each hand shows what that seat took.
    End,
}

/// What happens in a step. For a card that is played, that is its duty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum StepKind {
    Start,
    Shuffle,
    Seats,
    Deal,
    Trump,
    Leftover,
    Give,
    Pass,
    Call,
    Contract,
    Lead,
    Follow,
    Ruff,
    Discard,
    Free,
    Taken,
    Turn,
    Claim,
    Misplay,
    End,
}

impl StepKind {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl From<Duty> for StepKind {
    fn from(duty: Duty) -> Self {
        match duty {
            Duty::Lead => Self::Lead,
            Duty::Follow => Self::Follow,
            Duty::Ruff => Self::Ruff,
            Duty::Discard => Self::Discard,
            Duty::Free => Self::Free,
        }
    }
}

/// One moment of a game. A card that it does not place has gone to its taker.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step {
    /// Its public name, such as `deal.17` or `3.2`.
    pub id: String,
    /// What happens in it.
    pub kind: StepKind,
    /// What the middle of the table shows.
    pub phase: Phase,
    /// The heading of the part of the game that it belongs to.
    pub title: Message,
    /// The short label of that part, on the step that opens it.
    pub mark: Option<Arg>,
    /// The index of the step at which a passage of just this one starts: for a trick, its lead.
    pub opens: usize,
    /// The index of the trick that it belongs to.
    pub trick: Option<usize>,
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
    /// What each seat has to show for its tricks: the cards that score, or else those that won.
    pub won: Vec<Vec<Name>>,
    /// The cards to light: those that were legal, that score or that are passed.
    pub lit: Vec<Name>,
    /// The card that is winning.
    pub best: Option<Name>,
    /// The seat that is acting.
    pub seat: Option<Seat>,
    /// The card that is dealt or played, that gives the trump, or that takes the trick.
    pub card: Option<Name>,
    /// Why that card is played or wins, as in a replay.
    pub reason: Option<&'static str>,
    /// The points that this step gives that seat.
    pub gain: u16,
    /// The totals.
    pub scores: Vec<u16>,
    /// The seats that have won the game.
    pub winners: Vec<Seat>,
    /// Whether the players have yet to draw for seats.
    pub unseated: bool,
    /// How many calls have been made.
    pub calls: usize,
    /// How many cards have been played.
    pub played: usize,
    /// Where a card is to be played, the rule that forbids the cards that are not lit.
    pub refusal: Option<Message>,
}
