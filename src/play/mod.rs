//! Playing a game: the table, the one play loop, the strategies, replays and the solver.

#[cfg(feature = "full")]
mod bulk;
mod director;
mod reason;
mod replay;
mod run;
mod setup;
#[cfg(feature = "full")]
mod solver;
mod strategy;
mod table;

#[cfg(feature = "full")]
pub use bulk::{judge_all, play_all, shuffle_all};
pub use director::{Custom, Director, Halt};
pub use reason::{Duty, Reason, WinReason};
pub use replay::{Play, Replay, TrickRecord};
pub use run::{Observer, Players, final_scores, play_out, play_trick};
pub use setup::Setup;
#[cfg(feature = "full")]
pub use solver::{Reach, Solver};
pub use strategy::{Highest, Lineup, Strategy};
pub use table::{Table, Taken};
