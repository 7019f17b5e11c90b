//! Departures from the rules that stand in for bugs that nobody has listed.

use super::{Area, Misreading};
use crate::cards::{Card, CardSet};
use crate::games::{Duty, Rules, Trick};
use crate::play::{Highest, Players, Table};

/// A way in which a search for the best card goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The comparison is the wrong way round.
    TakesLowest,
    /// The search stops at the first card that fits.
    TakesFirst,
    /// The best so far is never kept, so the last card that fits stands.
    TakesLast,
    /// A loop over the hand starts one late.
    MissesFirst,
    /// A loop over the hand stops one short.
    MissesLast,
    /// A loop over a sorted hand never sees its highest card.
    MissesHighest,
    /// A loop over a sorted hand never sees its lowest card.
    MissesLowest,
    /// A loop over the ranks or the suits never reaches these cards.
    Misses(CardSet),
    /// The suit is not tested.
    IgnoresSuit,
    /// These cards are taken for the trumps.
    TrumpsAre(CardSet),
    /// The suit to follow is that of the card that is winning.
    FollowsWinner,
    /// Trumps are searched before the led suit.
    TrumpsFirst,
}

impl Flaw {
    /// What it takes from the `fitting` cards among those `held`, which come in `order`.
    #[inline(never)]
    fn pick(self, fitting: CardSet, held: CardSet, order: &[Card]) -> Option<Card> {
        match self {
            Self::TakesLowest => Some(fitting.lowest()),
            Self::TakesFirst | Self::MissesFirst => {
                order.iter().copied().find(|&card| fitting.contains(card))
            }
            Self::TakesLast | Self::MissesLast => {
                order.iter().copied().rfind(|&card| fitting.contains(card))
            }
            Self::IgnoresSuit => Some(held.highest()),
            _ => None,
        }
    }

    /// What it plays, if it has any bearing on this turn.
    fn card(self, area: Area, table: &Table, right: Card, deck: &[Card]) -> Option<Card> {
        let (hand, duty) = (table.hand(), table.duty());
        let highest = |suit: CardSet| (!(hand & suit).is_empty()).then(|| (hand & suit).highest());
        let fitting = match (self, duty, area) {
            (Self::TrumpsFirst, Duty::Follow, _) => return highest(table.trumps),
            (Self::FollowsWinner, ..) => return highest(CardSet::suit_of(table.winning_card()?)),
            (_, Duty::Lead, Area::LeadTie) => hand & CardSet::rank_of(right),
            (_, Duty::Lead, Area::Lead)
            | (_, Duty::Follow, Area::Follow)
            | (_, Duty::Ruff, Area::Ruff)
            | (_, Duty::Discard, Area::Discard) => table.legal(),
            _ => return None,
        };
        match self {
            Self::TrumpsAre(cards) => Some((fitting & cards).or(fitting).highest()),
            Self::Misses(cards) => overlooking(table, cards),
            Self::MissesHighest => overlooking(table, hand.highest().into()),
            Self::MissesLowest => overlooking(table, hand.lowest().into()),
            Self::MissesFirst | Self::MissesLast => {
                overlooking(table, self.pick(hand, hand, deck)?.into())
            }
            _ => self.pick(fitting, hand, deck),
        }
    }
}

/// The correct play, had the seat not seen these cards.
#[inline(never)]
pub fn overlooking(table: &Table, cards: CardSet) -> Option<Card> {
    let mut seen = *table;
    seen.gathered |= cards;
    (!seen.hand().is_empty()).then(|| Highest.card(&seen))
}

/// A wrong value for a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// So much more than it is worth.
    Plus(i8),
    /// So much, whatever it is worth.
    Flat(i8),
}

impl Price {
    /// What a card that is worth `points` scores.
    pub fn of(self, points: u16) -> u16 {
        match self {
            Self::Plus(more) => points.saturating_add_signed(more.into()),
            Self::Flat(price) => price.max(0).unsigned_abs().into(),
        }
    }
}

/// One decision changed: once, or in the same way whenever it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// This card's suit is trump.
    Trump(Card),
    /// The trick of this index gets this card, from the seat that holds it.
    Play(u8, Card),
    /// This card takes its trick.
    Wins(Card),
    /// These cards score otherwise.
    Worth(CardSet, Price),
    /// These cards score their face value, in place of the hearts.
    Counts(CardSet),
    /// Every decision of a kind has this flaw.
    Habit(Area, Flaw),
    /// A rule is misread all through the game.
    Misreads(Misreading),
}

impl Slip {
    /// The card that it plays in place of the `right` one.
    pub(super) fn card(self, table: &Table, right: Card, deck: &[Card]) -> Option<Card> {
        match self {
            Self::Play(trick, card) => {
                (trick == table.tricks_done && table.hand().contains(card)).then_some(card)
            }
            Self::Habit(area, flaw) => flaw.card(area, table, right, deck),
            _ => None,
        }
    }

    /// The card that it gives a trick to.
    pub(super) fn winner(self, rules: &dyn Rules, trick: &Trick, trumps: CardSet) -> Option<Card> {
        match self {
            Self::Wins(card) => trick.set().contains(card).then_some(card),
            Self::Misreads(Misreading::Compares(way)) => way.best(trick.cards(), rules.pack()),
            Self::Habit(Area::Winner, Flaw::TrumpsAre(cards)) => Some(rules.winner(trick, cards)),
            Self::Habit(Area::Winner, flaw) => {
                flaw.pick(trick.set() & rules.contenders(trick, trumps), trick.set(), trick.cards())
            }
            _ => None,
        }
    }
}
