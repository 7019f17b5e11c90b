//! The rules as a [`Program`] has them: the correct ones, except where it is mistaken.

use super::{Area, Decision, Misreading, Mistake, Program, Slip};
use crate::cards::{Card, CardSet, Pack, Suit};
use crate::games::{Legal, Position, Rules, Seat, Trick, WinReason};

const DEALER: Seat = Seat::new(0);
const ACE: u8 = 12;
const QUEEN_OF_SPADES: Card = Card::new(10, Suit::Spades as u8);

impl Program {
    fn rules(&self) -> &dyn Rules {
        &*self.game
    }

    /// A card's face value and the place of its suit, as this program orders cards.
    fn strength(&self, card: Card) -> (u8, u8) {
        let (face, suit) = (card.rank() + 2, card.suit_order());
        match (self.mistake(Decision::Order), face) {
            // T > Q > K > J > A: the ten and the ace change places, as do the queen and the king.
            (Some(Mistake::RanksByAscii), 10 | 14) => (24 - face, suit),
            (Some(Mistake::RanksByAscii), 12 | 13) => (25 - face, suit),
            (Some(Mistake::JokersByLetter), 15) => (face, suit ^ 1),
            (_, ..15) if self.mistake(Decision::Ties).is_some() => (face, suit ^ 3),
            _ => self.misreading().and_then(|it| it.strength(card)).unwrap_or((face, suit)),
        }
    }

    /// The cards of the rank that it takes for the highest.
    pub(super) fn top_rank(&self, cards: CardSet) -> CardSet {
        cards & CardSet::rank_of(self.highest(cards))
    }

    pub(super) fn highest(&self, cards: CardSet) -> Card {
        let is_reordered = self.mistake(Decision::Order).or(self.mistake(Decision::Ties)).is_some()
            || self.misreading().is_some_and(|misreading| misreading.area() == Area::Order);
        let best = is_reordered.then(|| cards.iter().max_by_key(|&card| self.strength(card)));
        best.flatten().unwrap_or(cards.highest())
    }

    fn mistaken_winner(&self, trick: &Trick, trumps: CardSet) -> Option<Card> {
        let mut cards = trick.cards().iter().copied();
        if (trick.set() & trumps).is_empty() {
            self.mistake(Decision::PlainWinner)?;
            let top = self.top_rank(trick.set());
            return cards.find(|&card| top.contains(card));
        }
        let even_if_led =
            self.mistake(Decision::TrumpedWinner)? == Mistake::LastTrumpWins { even_if_led: true };
        let is_led = trumps.contains(trick.cards()[0]);
        cards.rfind(|&card| trumps.contains(card)).filter(|_| even_if_led || !is_led)
    }
}

impl Rules for Program {
    fn pack(&self) -> &'static Pack {
        self.game.pack()
    }

    fn seats(&self) -> usize {
        self.rules().seats()
    }

    fn first_dealt(&self) -> Seat {
        self.mistake(Decision::Deal).map_or(self.rules().first_dealt(), |_| DEALER)
    }

    fn turned_up(&self) -> usize {
        self.rules().turned_up()
    }

    fn trump(&self, turned_up: &[Card]) -> Option<Card> {
        let leftover @ [first, last] = [*turned_up.first()?, *turned_up.last()?];
        match (self.mistake(Decision::Trump), self.slip) {
            (_, Some(Slip::Trump(card))) => Some(card),
            (Some(Mistake::TrumpFirstCard), _) => Some(first),
            (Some(Mistake::TrumpLastCard), _) => Some(last),
            (Some(Mistake::TrumpBySuit), _) => leftover.into_iter().max_by_key(|c| c.suit_order()),
            (Some(Mistake::TrumpTieLowSuit), _) if first.rank() == last.rank() => {
                Some(first.min(last))
            }
            _ => Some(self.highest(leftover[..].into())),
        }
    }

    #[inline(never)]
    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        if last_winner.is_some() {
            let follows_winner = self.mistake(Decision::NextLeader).is_none();
            return self.rules().leader(last_winner.filter(|_| follows_winner));
        }
        match (self.mistake(Decision::FirstLeader), self.last_winner) {
            (Some(Mistake::DealerLeads), _) => DEALER,
            (Some(Mistake::LeaderNotReset(seat)), Some(winner)) => seat.unwrap_or(winner),
            _ => self.rules().leader(None),
        }
    }

    fn legal(&self, position: Position, trick: &Trick) -> Legal {
        self.rules().legal(position, trick)
    }

    fn contenders(&self, trick: &Trick, trumps: CardSet) -> CardSet {
        self.rules().contenders(trick, trumps)
    }

    fn winner(&self, trick: &Trick, trumps: CardSet) -> Card {
        self.slip
            .and_then(|slip| slip.winner(self.rules(), trick, trumps))
            .or_else(|| self.mistaken_winner(trick, trumps))
            .unwrap_or_else(|| self.highest(trick.set() & self.contenders(trick, trumps)))
    }

    fn win_reason(&self, trick: &Trick, trumps: CardSet) -> WinReason {
        self.rules().win_reason(trick, trumps)
    }

    fn worth(&self, cards: CardSet) -> u16 {
        let is_ordinary = self.mistake(Decision::Points) == Some(Mistake::OrdinaryScoring);
        let for_trick = if is_ordinary { 0 } else { self.rules().worth(CardSet::EMPTY) };
        for_trick + cards.iter().map(|card| self.points(card)).sum::<u16>()
    }

    #[inline(never)]
    fn points(&self, card: Card) -> u16 {
        let points = self.rules().points(card);
        match (self.mistake(Decision::Points), self.slip) {
            (Some(Mistake::AceScoresOne), _) if card.rank() == ACE => points.min(1),
            (Some(Mistake::OrdinaryScoring), _) if card == QUEEN_OF_SPADES => 13,
            (Some(Mistake::OrdinaryScoring), _) => (self.pack().suit(card) == Suit::Hearts).into(),
            (_, Some(Slip::Misreads(Misreading::Value { rank, value, scores: true })))
                if card.rank() == rank && points == u16::from(rank) + 2 =>
            {
                value.into()
            }
            (_, Some(Slip::Worth(cards, price))) if cards.contains(card) => price.of(points),
            (_, Some(Slip::Counts(cards))) => {
                if cards.contains(card) {
                    u16::from(card.rank()) + 2
                } else {
                    0
                }
            }
            _ => points,
        }
    }
}
