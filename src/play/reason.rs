use super::{Strategy, Table};
use crate::cards::{Card, CardSet};
use crate::games::Duty;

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
    /// Somebody picked this card, and the strategy would not have.
    Chosen,
    /// The card was given in advance, at a seat whose strategy cannot be asked.
    Given,
}

impl Reason {
    /// Why `strategy` plays `card` at `table`.
    pub fn of(strategy: Strategy, table: &Table, card: Card) -> Self {
        let is_tie = (table.legal() & CardSet::rank_of(card)).len() > 1;
        match (strategy, table.duty()) {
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
    pub fn name(self) -> &'static str {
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
            Self::Chosen | Self::Given => "chosen",
        }
    }
}
