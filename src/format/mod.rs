//! Text in and out: pastes, and the judge's formats.

pub mod bridge;
pub mod read;
pub mod write;
