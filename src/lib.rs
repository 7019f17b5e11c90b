//! Plays Hearts (UVa 181) and High Card, and gives the reason for every card.
//!
//! Imports point one way: [`cards`] ← [`games`] ← [`play`] ← [`text`] ← `study` ← `wasm`.
//!
//! ```
//! use tricktable::text::Scenario;
//!
//! let mut scenario = Scenario::default();
//! scenario.set("deal", "TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
//!                       9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
//!                       6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
//!                       AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C")?;
//! assert_eq!(scenario.show(None)?.replay.scores, [22, 0, 68, 0, 14]);
//! # Ok::<(), tricktable::text::Error>(())
//! ```

#[macro_use]
mod unrolled;

pub mod cards;
pub mod games;
pub mod play;
#[cfg(feature = "full")]
pub mod study;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
