//! Studies of many games: simulation, and finding the mistake behind a wrong answer.

pub mod check;
mod histogram;
pub mod mistakes;
mod simulate;
mod tally;

pub use simulate::{Function, MAX_DEALS, Simulation};
pub use tally::{Comparison, Report, SeatReport, Tally};
