//! The cards that a [`Program`] chooses: the correct ones, except where it is mistaken.

use std::convert::Infallible;

use super::{Decision, Mistake, Program, overlooking};
use crate::cards::{Card, CardSet, Deck};
use crate::games::{BySeat, Game, GameKind, Seat};
use crate::play::{Duty, Lineup, Players, Setup, Table};

/// Every seat of one deal, as a program plays it.
pub(super) struct Hands<'a> {
    program: &'a Program,
    deck: &'a Deck,
    /// The plays of High Card, which are given and not worked out.
    given: Option<Lineup<'a>>,
}

impl<'a> Hands<'a> {
    #[inline(never)]
    pub fn new(program: &'a Program, setup: &'a Setup) -> Self {
        let strategies = BySeat([setup.default_strategy(); Seat::MAX]);
        let lineup = || Lineup::new(strategies, 0, &setup.deck);
        Self { program, deck: &setup.deck, given: (setup.game == GameKind::HighCard).then(lineup) }
    }

    pub fn card(&self, table: &Table) -> Card {
        if let Some(lineup) = &self.given {
            return lineup.card(table);
        }
        let card = match Duty::at(table) {
            Duty::Lead => self.lead(table),
            Duty::Discard => self.discard(table),
            Duty::Ruff if self.program.mistake(Decision::Ruff).is_some() => self.discard(table),
            _ => self.program.highest(table.legal()),
        };
        self.program.slip.and_then(|slip| slip.card(table, card, self.deck)).unwrap_or(card)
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
        self.program.mistake(Decision::Discard).map_or(top.highest(), |_| top.lowest())
    }

    /// The correct strategy's choice, had the seat only what it takes for the top of `cards`.
    fn best_of(&self, cards: CardSet, table: &Table) -> Card {
        let top = self.program.top_rank(cards);
        overlooking(table, table.hand() - top).unwrap_or(top.highest())
    }
}

impl Players<dyn Game> for Hands<'_> {
    type Halt = Infallible;

    fn choose(&mut self, table: &Table) -> Result<Card, Infallible> {
        Ok(self.card(table))
    }
}
