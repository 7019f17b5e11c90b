//! Text in and out: pastes, and the judge's formats.

pub mod bridge;
#[cfg(feature = "full")]
#[allow(warnings, clippy::all)]
pub mod old;
pub mod read;
pub mod write;
