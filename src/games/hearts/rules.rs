use std::hint::select_unpredictable;

use super::{Follow, Hearts, Lead, Players, Points};
use crate::cards::{Card, CardSet, Pack, RankValues, Suit};
use crate::games::{Duty, Legal, Position, Rules, Seat, Trick, WinReason};

const DEALERS_LEFT: Seat = Seat::new(1);
const FACE_VALUES: RankValues = RankValues::new(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
const QUEEN_OF_SPADES: Card = Card::new(10, Suit::Spades as u8);

impl Rules for Hearts {
    #[inline(always)]
    fn pack(&self) -> &'static Pack {
        &Pack::STANDARD
    }

    #[inline(always)]
    fn seats(&self) -> usize {
        match self.players {
            Players::Five => 5,
            Players::Four => 4,
            Players::Three => 3,
        }
    }

    fn first_dealt(&self) -> Seat {
        DEALERS_LEFT
    }

    /// Those left over or, if there are none, the dealer's last.
    #[inline(always)]
    fn turned_up(&self) -> usize {
        (self.pack().size % self.seats()).max(1)
    }

    #[inline(always)]
    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        last_winner.filter(|_| self.lead == Lead::Winner).unwrap_or(DEALERS_LEFT)
    }

    #[inline(always)]
    fn legal(&self, Position { hand, trumps, .. }: Position, trick: &Trick) -> Legal {
        if trick.cards().is_empty() {
            return Duty::Lead.with(hand);
        }
        let owed = if self.follow == Follow::Trump { trumps } else { CardSet::EMPTY };
        let void = Duty::Ruff.with(hand & owed).or(Duty::Discard.with(hand));
        Duty::Follow.with(hand & trick.led_suit()).or(void)
    }

    #[inline(always)]
    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet {
        let is_trumped = !(trick.set() & trumps).is_empty();
        select_unpredictable(is_trumped, trumps, trick.led_suit())
    }

    fn win_reason(&self, trick: &Trick, trumps: CardSet) -> WinReason {
        match (trick.set() & trumps).len() {
            0 => WinReason::LedSuit,
            1 => WinReason::OnlyTrump,
            _ => WinReason::HighestTrump,
        }
    }

    #[cfg_attr(feature = "full", inline(always))]
    fn worth(&self, cards: CardSet) -> u16 {
        let of = |suit: Suit| cards & CardSet::suit_of(Card::new(0, suit as u8));
        match self.points {
            Points::Hearts => of(Suit::Hearts).total(FACE_VALUES),
            Points::Clubs => of(Suit::Clubs).total(FACE_VALUES),
            Points::Diamonds => of(Suit::Diamonds).total(FACE_VALUES),
            Points::Spades => of(Suit::Spades).total(FACE_VALUES),
            Points::Tricks => 1,
            Points::Ordinary => {
                of(Suit::Hearts).len() as u16 + 13 * u16::from(cards.contains(QUEEN_OF_SPADES))
            }
        }
    }
}
