//! Playing a game: the table, the strategies, the solver, and each card's reason.

#[cfg(feature = "full")]
mod bulk;
mod chooser;
#[cfg(feature = "full")]
mod counter;
#[cfg(feature = "full")]
mod fair;
mod passing;
mod reason;
mod replay;
#[cfg(feature = "full")]
mod solver;
mod strategy;
mod table;

#[cfg(feature = "full")]
pub use bulk::{Bulk, shuffle_all};
pub use chooser::{Chooser, Custom, Halt, Sight};
#[cfg(feature = "full")]
pub use counter::{Counter, Counts};
#[cfg(feature = "full")]
pub use fair::Expert;
pub use passing::ask_for_pass;
pub use reason::Reason;
pub use replay::{Gift, Play, Replay, TrickRecord};
#[cfg(feature = "full")]
pub use solver::{OutOfReach, Reach, Solver};
pub use strategy::{Highest, Lineup, Players, Strategy};
pub use table::{Table, Taken};
