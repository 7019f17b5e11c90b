use super::{Seat, Setup, Variant};
use crate::cards::Card;

/// A recorded game that comes to a card which may not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalCard {
    /// The game.
    pub game: Variant,
    /// Its hands, and the legal cards before that one.
    pub setup: Setup,
    /// The card.
    pub card: Card,
    /// Who is said to have played it, if the record names them.
    pub by: Option<Seat>,
}
