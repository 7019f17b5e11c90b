//! Text in and out: pastes, and the judge's formats.

#[cfg(feature = "full")]
#[allow(warnings, clippy::all)]
pub mod old;
pub mod read;
pub mod write;
