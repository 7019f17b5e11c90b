use super::{HEARTS, MOON, OrdinaryHearts, QUEEN_OF_SPADES, TWO_OF_CLUBS, tactics};
use crate::cards::{Card, CardSet, Pack};
use crate::games::{
    Direction, Duty, Hands, Legal, Position, Rules, Scores, Seat, Trick, WinReason,
};

impl Rules for OrdinaryHearts {
    #[inline(always)]
    fn pack(&self) -> &'static Pack {
        &Pack::STANDARD
    }

    #[inline(always)]
    fn seats(&self) -> usize {
        4
    }

    fn first_dealt(&self) -> Seat {
        Seat::new(0)
    }

    #[inline(always)]
    fn pass(&self) -> Direction {
        Direction::Left
    }

    #[inline(always)]
    fn first_leader(&self, hands: &Hands) -> Seat {
        hands.holder(TWO_OF_CLUBS)
    }

    #[inline(always)]
    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        last_winner.unwrap_or_default()
    }

    #[inline(always)]
    fn legal(&self, Position { hand, gone, .. }: Position, trick: &Trick) -> Legal {
        let is_first = gone.is_empty();
        if trick.cards().is_empty() {
            let leads = match is_first {
                true => hand & TWO_OF_CLUBS.into(),
                false if self.is_broken(gone) => hand,
                false => hand - HEARTS,
            };
            return Duty::Lead.with(leads.or(hand));
        }
        let is_safe = is_first && self.first_trick_is_safe;
        let discards =
            if is_safe { (hand - HEARTS - QUEEN_OF_SPADES.into()).or(hand) } else { hand };
        Duty::Follow.with(hand & trick.led_suit()).or(Duty::Discard.with(discards))
    }

    #[inline(always)]
    fn contenders(&self, trick: &Trick, _trumps: CardSet) -> CardSet {
        trick.led_suit()
    }

    fn win_reason(&self, _trick: &Trick, _trumps: CardSet) -> WinReason {
        WinReason::LedSuit
    }

    #[inline(always)]
    fn worth(&self, cards: CardSet) -> u16 {
        (cards & HEARTS).len() as u16 + 13 * u16::from(cards.contains(QUEEN_OF_SPADES))
    }

    fn settle(&self, taken: Scores) -> Scores {
        let Some(shooter) = Seat::all(4).find(|&seat| taken.of(seat) == MOON) else { return taken };
        let mut scores = Scores::default();
        Seat::all(4).filter(|&seat| seat != shooter).for_each(|seat| scores.add(seat, MOON));
        scores
    }

    /// The moon is open only to a seat that has every point so far.
    fn standing(&self, taken: Scores) -> Option<Seat> {
        let mut scorers = Seat::all(4).filter(|&seat| taken.of(seat) > 0);
        scorers.next().filter(|_| scorers.next().is_none())
    }

    fn burden(&self, hand: CardSet, gone: CardSet) -> Option<Card> {
        tactics::burden(hand, gone)
    }
}
