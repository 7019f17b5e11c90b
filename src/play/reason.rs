use super::{Strategy, Table};
use crate::cards::{Card, CardSet};
use crate::games::{Duty, Rules};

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
        Grounds::of(table, card).reason(strategy)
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

/// All that a strategy's reason for a card depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grounds {
    pub duty: Duty,
    /// Whether another legal card has its rank.
    is_tie: bool,
    is_trump: bool,
    would_win: bool,
}

impl Grounds {
    #[inline(always)]
    pub fn of<G: Rules + ?Sized>(table: &Table<G>, card: Card) -> Self {
        Self { would_win: table.would_win().contains(card), ..Self::of_hand(table, card) }
    }

    /// The same, leaving out whether the card would win.
    #[inline(always)]
    pub fn of_hand<G: Rules + ?Sized>(table: &Table<G>, card: Card) -> Self {
        Self {
            duty: table.duty(),
            is_tie: table.legal() & CardSet::rank_of(card) != card.into(),
            is_trump: table.trumps.contains(card),
            would_win: false,
        }
    }

    pub const fn reason(self, strategy: Strategy) -> Reason {
        match (strategy, self.duty) {
            (Strategy::Highest, Duty::Lead) if !self.is_tie => Reason::LeadHighest,
            (Strategy::Highest, Duty::Lead) if self.is_trump => Reason::LeadTieTrump,
            (Strategy::Highest, Duty::Lead) => Reason::LeadTieSuit,
            (Strategy::Highest, Duty::Follow) => Reason::Follow,
            (Strategy::Highest, Duty::Ruff) => Reason::Ruff,
            (Strategy::Highest, Duty::Discard) if self.is_tie => Reason::DiscardTie,
            (Strategy::Highest, Duty::Discard) => Reason::Discard,
            (Strategy::CheapestWin, _) if !self.would_win => Reason::CannotWin,
            _ => Reason::Strategy(strategy),
        }
    }
}

/// Grounds as places in a table.
#[cfg(feature = "full")]
impl Grounds {
    const DUTIES: &[Duty] = <Duty as strum::VariantArray>::VARIANTS;
    pub const COUNT: usize = 8 * Self::DUTIES.len();

    pub const fn of_duty(duty: Duty) -> Self {
        Self { duty, is_tie: false, is_trump: false, would_win: false }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|index| {
            let [is_tie, is_trump, would_win] = [4, 2, 1].map(|bit| index & bit != 0);
            Self { duty: Self::DUTIES[index / 8], is_tie, is_trump, would_win }
        })
    }

    pub const fn index(self) -> usize {
        let Self { duty, is_tie, is_trump, would_win } = self;
        8 * duty as usize + 4 * is_tie as usize + 2 * is_trump as usize + would_win as usize
    }
}
