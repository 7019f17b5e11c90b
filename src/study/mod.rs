//! Studies of many games: simulation, and finding the mistake behind a wrong answer.

mod histogram;
mod simulate;
mod tally;

pub use simulate::{MAX_DEALS, Simulation};
pub use tally::{Comparison, Report, SeatReport, Tally};
