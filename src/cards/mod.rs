//! Cards, sets of them, the two packs and the seeded shuffle.

mod card;
mod deck;
mod pack;
pub mod random;
mod set;

pub use card::{Card, Suit};
pub use deck::Deck;
pub use pack::{Face, Pack};
pub use set::{CardSet, RankValues};
