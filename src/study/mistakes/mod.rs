//! Programs that get the rules wrong, and decks that find them out.
//!
//! A [`Program`] wraps the correct game and the correct players, and overrules them only in the
//! decisions that it has a [`Mistake`] or a [`Slip`] for.

mod area;
mod comparing;
mod coverage;
mod dealing;
mod known;
mod misreading;
mod players;
mod program;
mod rules;
mod slip;
mod tricky;

pub use area::Area;
pub use comparing::Comparing;
pub use dealing::Dealing;
pub use known::{Decision, Mistake};
pub use misreading::{Misreading, Player};
pub use program::{Program, Totals};
pub use slip::{Flaw, Price, Slip, overlooking};
pub use tricky::{TRICKY_DECKS, telling_decks, tricky_decks};
