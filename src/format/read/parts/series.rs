//! The cards one by one or a trick at a time, as they are dealt or played.

use super::{Context, Hand, Hands};
use crate::cards::CardSet;
use crate::format::read::Mention;
use crate::format::read::owner::Owner;
use crate::format::read::text::Text;

/// One card of a log.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The card.
    pub card: Mention,
    /// Whose it is said to be.
    pub name: Option<String>,
    /// The number of the trick that it is said to be in.
    pub trick: Option<u32>,
}

/// The cards of a log, as written.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Each card, without those that only repeat one.
    pub turns: Vec<Turn>,
}

impl Series {
    /// The good cards of each trick's worth.
    pub fn tricks(&self, seats: usize) -> impl Iterator<Item = CardSet> {
        self.turns.chunks(seats).map(|trick| trick.iter().filter_map(|it| it.card.card).collect())
    }

    /// The cards of each name, if every card has one.
    pub fn hands(&self) -> Option<Hands> {
        let mut rows: Vec<Hand> = Vec::new();
        for turn in &self.turns {
            let name = turn.name.as_ref()?;
            match rows.iter_mut().find(|hand| hand.owner.name == *name) {
                Some(hand) => hand.cards.push(turn.card),
                None => rows.push(Hand { owner: Owner::called(name), cards: vec![turn.card] }),
            }
        }
        Some(Hands { rows, ..Hands::default() })
    }

    /// Whether every card is in a trick with a number.
    pub fn is_numbered(&self) -> bool {
        self.turns.iter().all(|turn| turn.trick.is_some())
    }

    /// Whether it is all in `Trick` fields, which may come in any order and stop anywhere.
    pub(in crate::format::read) fn is_in_fields(&self, text: &Text) -> bool {
        self.turns.iter().all(|turn| text.runs[text.slots[turn.card.slot].run].is_trick_field)
    }

    /// Whether the same names come round in the same order every time.
    pub fn goes_round(&self, seats: usize) -> bool {
        let mut pairs = self.turns.iter().zip(self.turns.iter().skip(seats));
        self.turns.len() > seats
            && pairs.all(|(one, later)| one.name.is_some() && one.name == later.name)
    }
}

impl Context<'_> {
    /// Whether most of a series is tricks, with a card from each hand.
    pub fn is_play(&self, series: &Series) -> bool {
        let is_trick = |trick: &CardSet| self.hands.iter().all(|&hand| (hand & *trick).len() == 1);
        let good = series.tricks(self.game.seats()).filter(is_trick).count() * self.game.seats();
        // One or two such tricks may be chance.
        !self.hands.is_empty() && good > 2 * self.game.seats() && 3 * good > 2 * series.turns.len()
    }
}
