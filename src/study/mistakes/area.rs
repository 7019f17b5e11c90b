//! The kinds of decision that a program makes.

use crate::cards::Card;
use crate::games::Duty;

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
