use super::{Highest, Lineup, Strategy, Table, final_scores};
use crate::cards::Deck;
use crate::games::{BySeat, Game, GameKind, Hearts, HighCard, Scores, Seat, Seating};

/// A valid deck of a known game: what the reader yields, and what play starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game.
    pub game: GameKind,
    /// The cards in dealing order. A played record has none, and lists them as they were played.
    pub deck: Deck,
    /// Who sat where, if this is a played record.
    pub record: Option<Seating>,
}

impl Setup {
    /// A deck that has yet to be played.
    pub const fn new(game: GameKind, deck: Deck) -> Self {
        Self { game, deck, record: None }
    }

    /// Deal number `index` of a seed.
    pub fn shuffled(game: GameKind, seed: u64, index: u64) -> Self {
        Self::new(game, Deck::shuffled(game.pack(), seed, index))
    }

    /// The strategy of every seat when none is asked for.
    pub const fn default_strategy(&self) -> Strategy {
        match (self.game, self.record) {
            (_, Some(_)) => Strategy::Recorded,
            (GameKind::Hearts, _) => Strategy::Highest,
            (GameKind::HighCard, _) => Strategy::Random,
        }
    }

    /// The players' names in seat order, in a game whose players have names.
    pub fn seating(&self, seed: u64) -> Option<Seating> {
        let draw = || HighCard::draw_seats(seed, &self.deck);
        (self.game == GameKind::HighCard).then(|| self.record.unwrap_or_else(draw))
    }

    /// The scores that the judge expects.
    pub fn judge(&self) -> Scores {
        match self.game {
            GameKind::Hearts => {
                final_scores(Table::new(&Hearts, &Hearts.deal(&self.deck)), Highest)
            }
            GameKind::HighCard => {
                let deal = HighCard.deal(&self.deck);
                let strategies = BySeat([self.default_strategy(); Seat::MAX]);
                let lineup = Lineup::new(strategies, 0, &self.deck);
                final_scores(Table::new(&HighCard, &deal), lineup)
            }
        }
    }
}
