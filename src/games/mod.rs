//! All that is known of each game. Nothing outside this module asks which game is being played.
//!
//! [`Rules`] are what play needs. A [`Game`] adds what people need: spelling, names and sentences.

pub mod bridge;
mod compass;
mod game;
mod hands;
pub mod hearts;
pub mod high_card;
mod house;
mod illegal_card;
mod ordinary_hearts;
mod pass;
mod rules;
mod seat;
mod setup;
mod trick;
mod trump;
mod variant;

pub use bridge::Bridge;
pub use compass::Compass;
pub use game::Game;
pub use hands::Hands;
pub use hearts::Hearts;
pub use high_card::HighCard;
pub use house::{HouseRules, Rule};
pub use illegal_card::IllegalCard;
pub use ordinary_hearts::OrdinaryHearts;
pub use pass::{Direction, Pass};
pub use rules::{Duty, Legal, Position, Rules, WinReason};
pub use seat::{BySeat, Scores, Seat};
pub use setup::Setup;
pub use trick::Trick;
pub use trump::Trump;
pub use variant::{ByGame, Job, Variant};
