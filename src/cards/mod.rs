//! Cards, sets of them, the two packs and the seeded shuffle.

mod card;
mod deck;
mod pack;
pub mod random;
mod set;
mod suit;

pub use card::Card;
pub use deck::{Deck, NotADeck};
pub use pack::{Face, Pack};
pub use set::{CardSet, RankValues};
pub use suit::Suit;
