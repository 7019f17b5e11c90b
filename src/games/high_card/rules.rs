use super::HighCard;
use crate::cards::{CardSet, Pack, RankValues};
use crate::games::{Duty, Legal, Position, Rules, Seat, Trick, WinReason};

/// The jokers come last.
const VALUES: RankValues = RankValues::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 20]);

impl Rules for HighCard {
    #[inline(always)]
    fn pack(&self) -> &'static Pack {
        &Pack::WITH_JOKERS
    }

    fn seats(&self) -> usize {
        4
    }

    fn first_dealt(&self) -> Seat {
        Seat::new(0)
    }

    fn leader(&self, _last_winner: Option<Seat>) -> Seat {
        Seat::new(0)
    }

    fn legal(&self, position: Position, _trick: &Trick) -> Legal {
        Duty::Free.with(position.hand)
    }

    fn contenders(&self, _trick: &Trick, _trumps: CardSet) -> CardSet {
        CardSet::ALL
    }

    fn win_reason(&self, trick: &Trick, _trumps: CardSet) -> WinReason {
        let equals = trick.set() & CardSet::rank_of(trick.set().highest());
        if equals.len() > 1 { WinReason::Tie } else { WinReason::HighestCard }
    }

    #[cfg_attr(feature = "full", inline(always))]
    fn worth(&self, cards: CardSet) -> u16 {
        cards.total(VALUES)
    }
}
