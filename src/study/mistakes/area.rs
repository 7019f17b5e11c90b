//! The kinds of decision that a program makes.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::cards::Card;
use crate::games::Duty;

/// A kind of decision in which a bug may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    Deal,
    Leader,
    Tricks,
    Once,
    Order,
    Print,
    State,
    Rules,
}

impl Area {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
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
