//! Everything that is read or written: pastes, options, judge lines, steps and links.

#[cfg(feature = "full")]
pub mod link;
mod message;
pub mod read;
mod scenario;
pub mod show;
mod stage;
#[cfg(feature = "full")]
mod what_if;
pub mod write;

pub use message::{Arg, Error, Message};
pub use scenario::Scenario;
pub use stage::Stage;
#[cfg(feature = "full")]
pub use what_if::{CardReach, Difference, Solution};
