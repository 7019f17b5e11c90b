use super::{Bridge, partner};
use crate::cards::{CardSet, Pack};
use crate::games::{Hearts, Legal, Position, Rules, Scores, Seat, Trick, WinReason};

impl Rules for Bridge {
    fn pack(&self) -> &'static Pack {
        &Pack::STANDARD
    }

    fn seats(&self) -> usize {
        4
    }

    fn first_dealt(&self) -> Seat {
        Seat::new(0)
    }

    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        last_winner.unwrap_or_default()
    }

    fn legal(&self, position: Position, trick: &Trick) -> Legal {
        Hearts::WHIST.legal(position, trick)
    }

    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet {
        Hearts::WHIST.contenders(trick, trumps)
    }

    fn win_reason(&self, trick: &Trick, trumps: CardSet) -> WinReason {
        Hearts::WHIST.win_reason(trick, trumps)
    }

    fn worth(&self, _cards: CardSet) -> u16 {
        1
    }

    /// A seat's score is its side's tricks.
    fn credit(&self, scores: &mut Scores, winner: Seat, points: u16) {
        scores.add(winner, points);
        scores.add(partner(winner), points);
    }
}
