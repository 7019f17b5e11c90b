//! The cards of each player.

use super::cards_of;
use crate::cards::CardSet;
use crate::format::read::Mention;
use crate::format::read::owner::Owner;

/// One player's cards.
#[derive(Clone, Debug)]
pub struct Hand {
    /// What its label says.
    pub owner: Owner,
    /// Its cards, as written.
    pub cards: Vec<Mention>,
}

/// The hands of one table, as written.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    /// A hand for each player.
    pub rows: Vec<Hand>,
    /// The index of the line at which they start.
    pub(in crate::format::read) first_line: usize,
    /// Whether they were a pack until the reader was told that they are hands.
    pub(in crate::format::read) is_from_pack: bool,
    /// The first line that has words or marks about a hand which the others lack.
    pub(in crate::format::read) odd_line: Option<usize>,
    /// Whether their lines have cards that are no part of them.
    pub(in crate::format::read) has_other_cards: bool,
}

impl Hands {
    /// Each hand's good cards.
    pub fn sets(&self) -> Vec<CardSet> {
        self.rows.iter().map(|hand| cards_of(&hand.cards)).collect()
    }

    pub(in crate::format::read) fn cards(&self) -> CardSet {
        self.sets().into_iter().fold(CardSet::EMPTY, |all, hand| all | hand)
    }
}
