//! Hearts as in UVa 181, and its house rules.

mod house;
mod role;
mod rules;
mod wording;

pub use house::{Follow, Hearts, Lead, Players, Points};
pub use role::Role;
