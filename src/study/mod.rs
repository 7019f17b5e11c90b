//! Studies of many games: simulation, and finding the mistake behind a wrong answer.

pub mod check;
mod find;
mod histogram;
mod ladder;
mod measure;
pub mod mistakes;
mod side;
mod sieve;
mod simulate;
mod tally;

use std::ops::Range;

pub use find::{Finds, Search};
pub use histogram::{Comparison, SeatReport};
pub use ladder::{Ladder, Ranking, Rung};
pub use measure::{MeasureChoice, Value, measures};
pub use sieve::moment;
pub use simulate::{Group, Question, Report, Rivalry, Simulation};

use crate::Error;
use crate::cards::Card;
use crate::games::Game;
use crate::play::Sight;

/// The most deals in one study.
pub const MAX_DEALS: u32 = 1_000_000_000;

/// The caller's own strategy, which is told the number of the side that it is playing for.
pub type Function<'a> = &'a dyn Fn(usize, &dyn Game, &Sight) -> Option<Card>;

/// A question about the deals of a seed. Copies of it can share them out, in parts of any size.
pub trait Study {
    /// Plays some of the deals. `custom` plays the seats that are `custom`.
    fn run(&mut self, deals: Range<u32>, custom: Option<Function>) -> Result<(), Error>;

    /// Hands over the results as plain numbers, and starts afresh.
    fn take(&mut self) -> Vec<u32>;

    /// Adds what was taken from a copy that played other deals.
    fn merge(&mut self, words: &[u32]);

    /// Whether later deals can change nothing.
    fn is_done(&self) -> bool {
        false
    }
}
