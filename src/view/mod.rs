//! A game as the front end gets it: every step, with nothing left to work out.

mod board;
mod illegal_card;
mod narrator;
mod opening;
mod shapes;
mod step;
mod steps;

pub use board::{BoardView, CallView};
pub use narrator::Narrator;
pub use shapes::{CardView, PassView, PlayView, ReplayView, TrickView};
pub use step::{Phase, Step, StepKind};
pub use steps::{Commentary, Moment};

use serde::Serialize;
use tsify::Tsify;

use crate::format::read::Staging;
use crate::format::write;
use crate::games::{Compass, Seat};
use crate::play::{Replay, Table};
use crate::{Arg, Message};

/// A card's spelling.
#[tsify::declare]
pub type Name = &'static str;

/// Everything needed to draw one game.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Show {
    /// The game as the API's `replay` returns it.
    pub replay: ReplayView,
    /// What to call each seat.
    pub seats: Vec<Message>,
    /// Each card in the hands or on the table.
    pub cards: Vec<CardView>,
    /// The seat to draw at the bottom, if the game has a custom.
    pub bottom: Option<Seat>,
    /// What stands around the cards, if it is a board of bridge.
    pub board: Option<BoardView>,
    /// Every card passed by choice, and not by a record.
    pub passes: Vec<Name>,
    /// Every card played, in order.
    pub plays: Vec<Name>,
    /// The judge's line for these scores.
    pub line: String,
    /// The steps, from `start` to `end`, or to `turn` if the reader is to play.
    pub steps: Vec<Step>,
    /// The ids of the steps that will follow the reader's turn.
    pub later: Vec<String>,
    /// Whether the game has ended.
    pub is_finished: bool,
    /// How the rules differ from the usual ones, if they do.
    pub house_rules: Option<Message>,
    /// The `Show` and `Note` lines of its text.
    pub staging: Staging,
}

impl Show {
    /// Tells a `replay`. If that stopped at the reader's `turn`, the last step asks for a card.
    pub fn new(
        narrator: &Narrator,
        replay: &Replay,
        turn: Option<&Table>,
        commentary: Commentary,
    ) -> Self {
        let Narrator { game, setup } = *narrator;
        let (changes, cards) = (game.house_rules(), setup.hands.all() | setup.leftover[..].into());
        let mut plays = Vec::new();
        replay.plays().for_each(|play| plays.push(play.card));
        Self {
            replay: ReplayView::new(narrator, replay),
            seats: Seat::all(game.seats()).map(|seat| narrator.seat(seat)).collect(),
            cards: cards.iter().map(|card| CardView::new(narrator, replay, &plays, card)).collect(),
            bottom: game.has_compass().then_some(Compass::SOUTH),
            board: setup.board.as_ref().map(|board| BoardView::new(board, replay.scores())),
            passes: Vec::new(),
            plays: game.pack().names(&plays),
            line: write::judge_text(game, replay.scores()),
            steps: steps::tell(narrator, replay, turn, commentary),
            later: steps::later(narrator, replay),
            is_finished: replay.settled.is_some(),
            house_rules: (!changes.is_empty())
                .then(|| Message::new("house").with("rules", Arg::list(changes))),
            staging: Staging::default(),
        }
    }
}
