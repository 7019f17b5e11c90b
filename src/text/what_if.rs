//! Questions about a scenario: what a change does, and what a seat can still reach.

use serde::Serialize;

use super::read::read_card;
use super::show::Name;
use super::{Error, Message, Scenario, write};
use crate::games::{HighCard, Seat};
use crate::play::{Replay, Solver};

/// What `solve` returns: the final scores that a seat can reach from its next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The fewest points.
    pub fewest: u16,
    /// The most points.
    pub most: u16,
    /// The same for each legal card, highest first.
    pub cards: Vec<CardReach>,
}

/// The final scores that can follow one card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct CardReach {
    pub card: Name,
    pub fewest: u16,
    pub most: u16,
}

/// How one game differs from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// The change in each seat's score.
    pub changes: Vec<i32>,
    /// The index of the first trick with another card or winner.
    pub trick: Option<usize>,
}

impl Scenario {
    /// Searches every way in which its `seat` can play on.
    pub fn solve(&self) -> Result<Solution, Error> {
        let seat = self.seat.ok_or_else(|| Error::bad_option("seat", ""))?;
        let stage = self.stage()?;
        let mut solver = Solver::new(&stage.table(), stage.lineup(), seat)
            .ok_or(Message::new("out-of-reach"))?;
        let (_, table) = stage.play(None)?;
        let reach = solver.reach(&table);
        let cards = if table.is_over() { Vec::new() } else { solver.cards(&table) };
        let pack = stage.setup.game.pack();
        let cards = cards.into_iter().map(|(card, reach)| CardReach {
            card: pack.name(card),
            fewest: reach.fewest,
            most: reach.most,
        });
        Ok(Solution { fewest: reach.fewest, most: reach.most, cards: cards.collect() })
    }

    /// Its deck as clean text.
    pub fn text(&self) -> Result<String, Error> {
        let mut text = String::new();
        write::input(&self.setup()?, &mut text);
        Ok(text)
    }

    /// Its deck as text, with two cards in each other's places.
    pub fn swapped(&self, one: &str, other: &str) -> Result<String, Error> {
        let mut setup = self.setup()?;
        let place = |name: &str| {
            let card = read_card(setup.game, name);
            setup
                .deck
                .iter()
                .position(|&held| Some(held) == card)
                .ok_or_else(|| Error::bad_option("plays", name))
        };
        let (one, other) = (place(one)?, place(other)?);
        setup.deck.swap(one, other);
        let mut text = String::new();
        write::input(&setup, &mut text);
        Ok(text)
    }

    /// The played record of its game, if it is a finished game of High Card.
    pub fn record(&self) -> Result<Option<String>, Error> {
        let stage = self.stage()?;
        let (replay, table) = stage.play(None)?;
        let Some(drawn) = stage.setup.seating(self.seed).filter(|_| table.is_over()) else {
            return Ok(None);
        };
        let played: Vec<_> = replay.plays().map(|play| play.card).collect();
        let mut text = String::new();
        write::record(HighCard::seating(&self.names).unwrap_or(drawn), &played, &mut text);
        Ok(Some(text))
    }

    /// How its game differs from that of `original`.
    pub fn difference(&self, original: &Self) -> Result<Difference, Error> {
        let (stage, before) = (self.stage()?, original.stage()?);
        let ((now, table), (was, _)) = (stage.play(None)?, before.play(None)?);
        let score = |replay: &Replay, seat| i32::from(replay.scores().of(seat));
        let trick = now.tricks.iter().zip(&was.tricks).position(|(now, was)| {
            let is_same_cards =
                now.plays.iter().zip(&was.plays).all(|(now, was)| now.card == was.card);
            !is_same_cards || now.taken.winner != was.taken.winner
        });
        let changes =
            Seat::all(table.game.seats()).map(|seat| score(&now, seat) - score(&was, seat));
        Ok(Difference { changes: changes.collect(), trick })
    }
}
