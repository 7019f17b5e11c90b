//! A board of bridge, as the table draws it.

use serde::Serialize;
use tsify::Tsify;

use crate::Message;
use crate::games::bridge::Board;
use crate::games::{Scores, Seat};

/// What stands around a board's cards.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct BoardView {
    /// Its number, as a heading.
    pub title: Option<Message>,
    /// Who calls first.
    pub dealer: Option<Seat>,
    /// Whether each seat is vulnerable.
    pub vulnerable: Vec<bool>,
    /// The calls, from the dealer's on.
    pub calls: Vec<CallView>,
    /// The contract and its declarer, or why there is none.
    pub label: Message,
    /// The seat whose hand is shown after the lead.
    pub dummy: Option<Seat>,
    /// Whether the contract was made, in a few words.
    pub verdict: Option<Message>,
    /// Its number, contract and result, for a list of boards.
    pub summary: Message,
}

/// One call of the auction.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CallView {
    /// How it reads.
    pub label: Message,
    /// Its explanation, if it was alerted. That may be empty.
    pub alert: Option<String>,
}

impl BoardView {
    pub(super) fn new(board: &Board, scores: Scores) -> Self {
        let is_vulnerable = |seat| board.vulnerable.is_some_and(|sides| sides.includes(seat));
        let calls = board.auction.calls().iter();
        Self {
            title: board.title(),
            dealer: board.auction.dealer,
            vulnerable: Seat::all(4).map(is_vulnerable).collect(),
            calls: calls
                .map(|it| CallView { label: it.call.words(), alert: it.alert.clone() })
                .collect(),
            label: board.label(),
            dummy: board.contract.map(|contract| contract.dummy()),
            summary: board.summary(scores),
            verdict: board.verdict(scores),
        }
    }
}
