//! Text in and out: pastes, and the judge's formats.

#[cfg(feature = "full")]
pub mod bridge;
pub mod read;
pub mod write;
