//! Plays Hearts (UVa 181) and High Card, and gives the reason for every card.
//!
//! A game passes through five types, in this order:
//!
//! | Type | Is |
//! |---|---|
//! | [`Options`](scenario::Options) | What was asked for, a text among it |
//! | [`Setup`](games::Setup) | The hands that the text gives |
//! | [`Scenario`](scenario::Scenario) | The options, checked against those hands |
//! | [`Replay`](play::Replay) | Every card played, with its reason |
//! | [`Show`](view::Show) | Steps and sentences, ready to draw |
//!
//! ```
//! use tricktable::scenario::Options;
//!
//! let mut options = Options::default();
//! options.set("deal", "TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
//!                      9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
//!                      6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
//!                      AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C")?;
//! assert_eq!(options.scenario()?.show(None)?.replay.scores, [22, 0, 68, 0, 14]);
//! # Ok::<(), tricktable::Error>(())
//! ```

#[macro_use]
mod unrolled;

pub mod cards;
mod error;
pub mod format;
pub mod games;
mod message;
pub mod play;
pub mod scenario;
#[cfg(feature = "full")]
pub mod study;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Offer, Span};
pub use message::{Arg, Message, Parts};
