//! Why a card was legal, why it was chosen and why it won, as data.

use super::{Strategy, Table};
use crate::cards::{Card, CardSet};

/// What the rules ask of the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// It starts the trick, with any card.
    Lead,
    /// It holds the led suit and must play it.
    Follow,
    /// It lacks the led suit and must play a trump.
    Ruff,
    /// It has neither, and plays any card.
    Discard,
    /// The game asks nothing of it.
    Free,
}

impl Duty {
    /// The duty at `table`.
    pub fn at(table: &Table) -> Self {
        let holds = |cards: CardSet| !(table.hand() & cards).is_empty();
        match table.trick.cards() {
            _ if table.trumps.is_empty() => Self::Free,
            [] => Self::Lead,
            _ if holds(table.trick.led_suit()) => Self::Follow,
            _ if holds(table.trumps) => Self::Ruff,
            _ => Self::Discard,
        }
    }

    /// Its public name.
    pub const fn name(self) -> &'static str {
        ["lead", "follow", "ruff", "discard", "free"][self as usize]
    }
}

/// Which rule chose a card from among the legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Led the only card of the highest rank held.
    LeadHighest,
    /// Led the trump among cards of the highest rank.
    LeadTieTrump,
    /// Led the higher suit among cards of the highest rank.
    LeadTieSuit,
    /// Followed suit with the highest card.
    Follow,
    /// Had to trump, and played the highest.
    Ruff,
    /// Discarded the highest card.
    Discard,
    /// Discarded the higher suit among cards of the highest rank.
    DiscardTie,
    /// Under [`Strategy::CheapestWin`], no card would win.
    CannotWin,
    /// The strategy needs no more explaining than its name.
    Strategy(Strategy),
    /// Somebody picked this card, whatever the strategy would do.
    Chosen,
}

impl Reason {
    /// Why `strategy` plays `card` at `table`.
    pub fn of(strategy: Strategy, table: &Table, card: Card) -> Self {
        let is_tie = (table.legal() & CardSet::rank_of(card)).len() > 1;
        match (strategy, Duty::at(table)) {
            (Strategy::Highest, Duty::Lead) if !is_tie => Self::LeadHighest,
            (Strategy::Highest, Duty::Lead) if table.trumps.contains(card) => Self::LeadTieTrump,
            (Strategy::Highest, Duty::Lead) => Self::LeadTieSuit,
            (Strategy::Highest, Duty::Follow) => Self::Follow,
            (Strategy::Highest, Duty::Ruff) => Self::Ruff,
            (Strategy::Highest, Duty::Discard) if is_tie => Self::DiscardTie,
            (Strategy::Highest, Duty::Discard) => Self::Discard,
            (Strategy::CheapestWin, _) if !table.would_win().contains(card) => Self::CannotWin,
            _ => Self::Strategy(strategy),
        }
    }

    /// Its public name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LeadHighest => "lead-highest",
            Self::LeadTieTrump => "lead-tie-trump",
            Self::LeadTieSuit => "lead-tie-suit",
            Self::Follow => "follow",
            Self::Ruff => "ruff",
            Self::Discard => "discard",
            Self::DiscardTie => "discard-tie",
            Self::CannotWin => "cannot-win",
            Self::Strategy(strategy) => strategy.name(),
            Self::Chosen => "chosen",
        }
    }
}

/// Why a card took its trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinReason {
    /// Nobody trumped, and it is the highest of the led suit.
    LedSuit,
    /// It is the only trump.
    OnlyTrump,
    /// It is the highest of several trumps.
    HighestTrump,
    /// In a game without trumps, it has the highest value.
    HighestCard,
    /// In a game without trumps, it outranks another card of the same value.
    Tie,
}

impl WinReason {
    /// Why `card` takes the full trick on `table`.
    pub fn of(table: &Table, card: Card) -> Self {
        let count = |cards: CardSet| (table.trick.set() & cards).len();
        match (table.trumps.is_empty(), count(table.trumps)) {
            (true, _) if count(CardSet::rank_of(card)) > 1 => Self::Tie,
            (true, _) => Self::HighestCard,
            (false, 0) => Self::LedSuit,
            (false, 1) => Self::OnlyTrump,
            (false, _) => Self::HighestTrump,
        }
    }

    /// Its public name.
    pub const fn name(self) -> &'static str {
        ["led-suit", "only-trump", "highest-trump", "highest-card", "tie"][self as usize]
    }
}
