use super::show::Narrator;
use super::{Error, Scenario};
use crate::cards::Card;
use crate::games::{BySeat, Deal, Scores};
use crate::play::{Custom, Director, Halt, Lineup, Replay, Setup, Strategy, Table, play_out};

/// A [`Scenario`] that has been checked against its deal, and is ready to play.
#[derive(Clone, Debug)]
pub struct Stage<'s> {
    /// What was asked for.
    pub scenario: &'s Scenario,
    /// The deck.
    pub setup: Setup,
    /// The hands.
    pub deal: Deal,
    /// Each seat's strategy.
    pub strategies: BySeat<Strategy>,
    /// The cards to play first.
    pub forced: Vec<Card>,
}

impl Stage<'_> {
    /// The table before the first lead.
    pub fn table(&self) -> Table<'_> {
        let mut table = Table::new(self.setup.game.rules(), &self.deal);
        if let Some(suit) = self.scenario.trump {
            table.trumps = self.setup.game.pack().of_suit(suit);
        }
        table
    }

    /// The seats' strategies at this deal.
    pub fn lineup(&self) -> Lineup<'_> {
        Lineup::new(self.strategies, self.scenario.seed, &self.setup.deck)
    }

    fn director<'c>(&self, custom: Option<Custom<'c>>) -> Director<'_, 'c> {
        let mut director = Director::new(self.lineup());
        (director.forced, director.reader, director.custom) =
            (&self.forced, self.scenario.seat, custom);
        director
    }

    /// Plays to the end, for the scores alone.
    pub fn scores(&self, custom: Option<Custom>) -> Result<Scores, Error> {
        let mut table = self.table();
        match play_out(&mut table, &mut self.director(custom), &mut ()) {
            Ok(()) => Ok(table.scores),
            Err(halt) => Err(Narrator::new(self).halt(&table, halt).into()),
        }
    }

    /// Plays to the end or to the reader's turn, and returns the table as it then stands.
    pub fn play(&self, custom: Option<Custom>) -> Result<(Replay, Table<'_>), Error> {
        let mut table = self.table();
        let mut director = self.director(custom);
        let (mut replay, outcome) = Replay::record(&mut table, &mut director);
        for (play, &reason) in replay.plays_mut().zip(&director.reasons) {
            play.reason = reason;
        }
        match outcome {
            Ok(()) | Err(Halt::Reader) => Ok((replay, table)),
            Err(halt) => Err(Narrator::new(self).halt(&table, halt).into()),
        }
    }
}
