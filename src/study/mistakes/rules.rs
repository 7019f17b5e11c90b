//! The rules as a [`Program`] has them: the correct ones, except where it is mistaken.

use super::{Decision, Mistake, Program, Slip};
use crate::cards::{Card, CardSet, Pack, Suit};
use crate::games::{Legal, Position, Rules, Seat, Trick, WinReason};

const DEALER: Seat = Seat::new(0);
const ACE_OF_HEARTS: Card = Card::new(12, Suit::Hearts as u8);
const QUEEN_OF_SPADES: Card = Card::new(10, Suit::Spades as u8);

impl Program {
    fn rules(&self) -> &dyn Rules {
        &*self.game
    }

    /// The card whose place `card` has in this program's order. The wrong orders swap cards in
    /// pairs, so this also leads back.
    pub(super) fn ranked(&self, card: Card) -> Card {
        match (self.mistake(Decision::Order), card.rank()) {
            // T > Q > K > J > A: the ten and the ace change places, as do the queen and the king.
            (Some(Mistake::RanksByAscii), rank @ (8 | 12)) => {
                Card::new(20 - rank, card.suit_order())
            }
            (Some(Mistake::RanksByAscii), rank @ (10 | 11)) => {
                Card::new(21 - rank, card.suit_order())
            }
            (Some(Mistake::JokersByLetter), 13) => Card::new(13, card.suit_order() ^ 1),
            (_, rank @ ..13) if self.mistake(Decision::Ties).is_some() => {
                Card::new(rank, card.suit_order() ^ 3)
            }
            _ => card,
        }
    }

    /// The cards of the rank that it takes for the highest.
    pub(super) fn top_rank(&self, cards: CardSet) -> CardSet {
        cards & CardSet::rank_of(self.highest(cards))
    }

    pub(super) fn highest(&self, cards: CardSet) -> Card {
        match self.mistake(Decision::Order).or(self.mistake(Decision::Ties)) {
            None => cards.highest(),
            _ => self.highest_as_ranked(cards),
        }
    }

    #[inline(never)]
    fn highest_as_ranked(&self, cards: CardSet) -> Card {
        self.ranked(cards.iter().map(|card| self.ranked(card)).collect::<CardSet>().highest())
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
            _ => Some(self.ranked(self.rules().trump(&leftover.map(|card| self.ranked(card)))?)),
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
        cards.iter().map(|card| self.points(card)).sum()
    }

    #[inline(never)]
    fn points(&self, card: Card) -> u16 {
        let points = self.rules().points(card);
        match (self.mistake(Decision::Points), self.slip) {
            (Some(Mistake::AceScoresOne), _) if card == ACE_OF_HEARTS => 1,
            (Some(Mistake::OrdinaryScoring), _) if card == QUEEN_OF_SPADES => 13,
            (Some(Mistake::OrdinaryScoring), _) => points.min(1),
            (_, Some(Slip::Worth(cards, price))) if cards.contains(card) => price.of(points),
            (_, Some(Slip::Counts(cards))) => {
                let heart = Card::new(card.rank(), Suit::Hearts as u8);
                if cards.contains(card) { self.rules().points(heart) } else { 0 }
            }
            _ => points,
        }
    }
}
