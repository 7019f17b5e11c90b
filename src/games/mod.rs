//! All that is known of each game. Nothing outside this module asks which game is being played.
//!
//! [`Rules`] are what play needs. A [`Game`] adds what people need: spelling, names and sentences.

mod game;
mod hands;
pub mod hearts;
pub mod high_card;
mod rules;
mod seat;
mod setup;
mod trick;
mod trump;
mod variant;

pub use game::Game;
pub use hands::Hands;
pub use hearts::Hearts;
pub use high_card::HighCard;
pub use rules::{Duty, Legal, Rules, WinReason};
pub use seat::{BySeat, Scores, Seat};
pub use setup::Setup;
pub use trick::Trick;
pub use trump::Trump;
pub use variant::{ByGame, Job, Variant};
