//! Departures from the rules that stand in for bugs that nobody has listed.

use crate::cards::{Card, CardSet};
use crate::games::{Game, Trick};
use crate::play::{Duty, Highest, Table};

/// A kind of decision in which a bug may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Area {
    Trump,
    LeadTie,
    Lead,
    Follow,
    Ruff,
    Discard,
    Winner,
    Score,
}

impl Area {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Trump,
        Self::LeadTie,
        Self::Lead,
        Self::Follow,
        Self::Ruff,
        Self::Discard,
        Self::Winner,
        Self::Score,
    ];

    /// Its public name.
    pub const fn name(self) -> &'static str {
        ["trump", "lead-tie", "lead", "follow", "ruff", "discard", "winner", "score"][self as usize]
    }

    /// Whether it is the choice of a card by a seat with `duty`, ties for the lead apart.
    const fn is_play(self, duty: Duty) -> bool {
        matches!(
            (self, duty),
            (Self::Lead, Duty::Lead)
                | (Self::Follow, Duty::Follow)
                | (Self::Ruff, Duty::Ruff)
                | (Self::Discard, Duty::Discard)
        )
    }

    /// The kind of decision that plays `card` where a seat with `duty` should play `right`.
    pub const fn of_play(duty: Duty, right: Card, card: Card) -> Self {
        match duty {
            Duty::Lead if card.rank() == right.rank() => Self::LeadTie,
            Duty::Lead => Self::Lead,
            Duty::Follow => Self::Follow,
            Duty::Ruff => Self::Ruff,
            Duty::Discard | Duty::Free => Self::Discard,
        }
    }
}

/// What a faulty search for the highest card returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The comparison is the wrong way round.
    Lowest,
    /// The search stops at the first card that fits.
    First,
    /// The best so far is never kept, so the last card that fits stands.
    Last,
}

impl Pick {
    /// Every pick.
    pub const ALL: [Self; 3] = [Self::Lowest, Self::First, Self::Last];

    fn among(self, cards: CardSet, order: &[Card]) -> Option<Card> {
        let mut fitting = order.iter().copied().filter(|&card| cards.contains(card));
        match self {
            Self::Lowest => fitting.min(),
            Self::First => fitting.next(),
            Self::Last => fitting.next_back(),
        }
    }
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
    /// Every play of a kind, or every trick's winner, is picked wrongly.
    Habit(Area, Pick),
    /// In every play of a kind, a loop is off by one and misses the first or last card held.
    Overlooks(Area, Pick),
    /// Every play of a kind, or every trick, goes to the highest card of any suit.
    IgnoresSuit(Area),
    /// These cards score their face value, in place of the hearts.
    Counts(CardSet),
    /// A trump beats nothing but a trump that was led.
    WeakTrumps,
}

impl Slip {
    /// The card that it plays in place of the `right` one.
    pub(super) fn card(self, table: &Table, right: Card, deck: &[Card]) -> Option<Card> {
        let duty = Duty::at(table);
        match self {
            Self::Play(trick, card) => {
                (trick == table.tricks_done && table.hand().contains(card)).then_some(card)
            }
            Self::Habit(Area::LeadTie, pick) if duty == Duty::Lead => {
                pick.among(table.legal() & CardSet::rank_of(right), deck)
            }
            Self::Habit(area, pick) if area.is_play(duty) => pick.among(table.legal(), deck),
            Self::IgnoresSuit(area) if area.is_play(duty) => Some(table.hand().highest()),
            Self::Overlooks(area, end) if area.is_play(duty) && table.hand().len() > 1 => {
                let mut seen = *table;
                seen.gathered.insert(end.among(table.hand(), deck)?);
                Some(Highest::card(&seen))
            }
            _ => None,
        }
    }

    /// The card that it gives a trick to.
    pub(super) fn winner(self, rules: &dyn Game, trick: &Trick, trumps: CardSet) -> Option<Card> {
        match self {
            Self::Wins(card) => trick.set().contains(card).then_some(card),
            Self::Habit(Area::Winner, pick) => {
                pick.among(rules.contenders(trick, trumps), trick.cards())
            }
            Self::IgnoresSuit(Area::Winner) => Some(trick.set().highest()),
            Self::WeakTrumps => Some(rules.winner(trick, CardSet::EMPTY)),
            _ => None,
        }
    }
}
