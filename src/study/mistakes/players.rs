//! The cards that a [`Program`] chooses: the correct ones, except where it is mistaken.

use super::{Decision, Mistake, Program};
use crate::cards::{Card, CardSet};
use crate::games::{BySeat, Duty, Seat, Setup, Trick};
use crate::play::{Lineup, Players, Reason, Strategy, Table};

/// Every seat of one deal, as a program plays it.
pub(super) struct Seats<'a> {
    program: &'a Program,
    order: &'a [Card],
    /// The strategy of plays that are given and not worked out, as those of a random game are.
    given: Option<Strategy>,
}

impl<'a> Seats<'a> {
    pub fn new(program: &'a Program, setup: &'a Setup) -> Self {
        let given = Some(Strategy::default_for(&*program.game, setup));
        Self {
            program,
            order: setup.order(),
            given: given.filter(|_| program.game.is_played_at_random()),
        }
    }

    pub fn card(&self, table: &Table) -> Card {
        if let Some(strategy) = self.given {
            return Lineup::new(BySeat([strategy; Seat::MAX]), 0, self.order).card(table);
        }
        let mut seen = *table;
        if let (Some(_), [_, .., previous]) =
            (self.program.mistake(Decision::Follow), table.trick.cards())
        {
            seen.trick = Trick::new(table.trick.leader);
            table.trick.cards().iter().for_each(|_| seen.trick.push(*previous));
        }
        let table = &seen;
        let card = match table.duty() {
            Duty::Lead => self.lead(table),
            Duty::Discard => self.discard(table),
            Duty::Ruff if self.program.mistake(Decision::Ruff).is_some() => self.discard(table),
            _ => self.program.highest(table.legal()),
        };
        self.program.slip.and_then(|slip| slip.card(table, card, self.order)).unwrap_or(card)
    }

    /// That card, and the reason that the program would give.
    pub fn choose(&self, table: &Table) -> (Card, Reason) {
        let card = self.card(table);
        (card, Reason::of(self.given.unwrap_or(Strategy::Highest), table, card))
    }

    fn lead(&self, table: &Table) -> Card {
        let (hand, trumps) = (table.hand(), table.trumps);
        let top = self.program.top_rank(hand);
        match self.program.mistake(Decision::Lead) {
            Some(Mistake::LeadIgnoresTrump) => top.highest(),
            Some(Mistake::LeadTieLowSuit) => (top & trumps).or(top).lowest(),
            Some(Mistake::LeadTrumpFirst) => self.best_of((hand & trumps).or(hand), table),
            _ => self.best_of(hand, table),
        }
    }

    fn discard(&self, table: &Table) -> Card {
        let top = self.program.top_rank(table.hand());
        self.program.mistake(Decision::Discard).map_or(self.program.highest(top), |_| top.lowest())
    }

    /// The lead from among `cards`: of their top rank, the trump or else the highest suit.
    fn best_of(&self, cards: CardSet, table: &Table) -> Card {
        let top = self.program.top_rank(cards);
        self.program.highest((top & table.trumps).or(top))
    }
}
