//! A game as the front end gets it: every step, with nothing left to work out.

mod narrator;
mod step;
mod teller;
mod views;

pub use narrator::Narrator;
pub use step::{Phase, Step};
pub use views::{CardView, PlayView, ReplayView, SeatView, TrickView};

use serde::Serialize;

use super::{Arg, Stage, list, write};
use crate::games::Seat;
use crate::play::{Replay, Table};

/// A card's spelling.
pub type Name = &'static str;

/// Everything needed to draw one game.
#[derive(Clone, Debug, Serialize)]
pub struct Show {
    /// The game as the API's `replay` returns it.
    pub replay: ReplayView,
    /// What to call each seat.
    pub seats: Vec<Arg>,
    /// Each card of the pack.
    pub cards: Vec<CardView>,
    /// Every card played, in order.
    pub plays: Vec<Name>,
    /// The judge's line for these scores.
    pub line: String,
    /// The steps, from `start` to `end`, or to `turn` if the reader is to play.
    pub steps: Vec<Step>,
}

impl Show {
    /// Tells a `replay` of `stage` that stopped at `table`.
    pub fn new(stage: &Stage, replay: &Replay, table: &Table) -> Self {
        let (narrator, pack) = (Narrator::new(stage), stage.setup.game.pack());

        Self {
            replay: ReplayView::new(&narrator, replay),
            seats: list(Seat::all(table.game.seats()).map(|seat| narrator.seat(seat))),
            cards: list(pack.cards().iter().map(|card| CardView::new(&narrator, replay, card))),
            plays: list(replay.plays().map(|play| pack.name(play.card))),
            line: write::judge_text(stage.setup.game, replay.scores()),
            steps: teller::tell(&narrator, replay, table),
        }
    }
}
