//! Bridge. A record is shown and checked: nothing here bids or plays.

mod auction;
mod board;
mod rules;
mod wording;

pub use auction::{Auction, Bid, Call, Contract, Said};
pub use board::{Board, Vulnerable};

use super::Seat;

/// Bridge: two partnerships, a trump that the auction chooses, and whist's play.
#[derive(Clone, Copy, Debug)]
pub struct Bridge;

/// The seat opposite.
fn partner(seat: Seat) -> Seat {
    seat.left(2, 4)
}

/// Whether two seats are one, or partners.
const fn is_same_side(one: Seat, other: Seat) -> bool {
    one.index() % 2 == other.index() % 2
}
