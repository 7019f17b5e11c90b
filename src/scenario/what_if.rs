//! Questions about a scenario: what a change does, and what a seat can still reach.

use serde::Serialize;
use tsify::Tsify;

use super::Options;
use crate::cards::Card;
use crate::format::read::read_card;
use crate::format::write;
use crate::games::bridge::Board;
use crate::games::{Direction, HouseRules, Pass, Seat, Setup, Variant};
use crate::play::{OutOfReach, Replay, Solver};
use crate::view::Name;
use crate::{Error, Message};

/// What `solve` returns: the final scores that a seat can reach from its next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Solution {
    /// The fewest points.
    pub fewest: u16,
    /// The most points.
    pub most: u16,
    /// The same for each legal card, highest first.
    pub cards: Vec<CardReach>,
}

/// The final scores that can follow one card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct CardReach {
    pub card: Name,
    pub fewest: u16,
    pub most: u16,
}

/// How one game differs from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Difference {
    /// The change in each seat's score.
    pub changes: Vec<i32>,
    /// The index of the first trick with another card or winner.
    pub trick: Option<usize>,
}

impl From<OutOfReach> for Error {
    fn from(_: OutOfReach) -> Self {
        Message::new("out-of-reach").into()
    }
}

impl Options {
    /// Searches every way in which their `seat` can play on.
    pub fn solve(&self) -> Result<Solution, Error> {
        let seat = self.seat.ok_or_else(|| Error::bad_option("seat", ""))?;
        let scenario = self.scenario()?;
        scenario.check_searchable()?;
        let mut solver = Solver::new(&scenario.table(), scenario.lineup(), seat)?;
        let (_, table) = scenario.play(None)?;
        let reach = solver.reach(&table)?;
        let cards = if table.is_over() { Vec::new() } else { solver.cards(&table)? };
        let cards = cards.into_iter().map(|(card, reach)| CardReach {
            card: scenario.game.pack().name(card),
            fewest: reach.fewest,
            most: reach.most,
        });
        Ok(Solution { fewest: reach.fewest, most: reach.most, cards: cards.collect() })
    }

    /// A setup as clean text, to be read with these options.
    pub fn write(&self, game: Variant, setup: &Setup) -> String {
        write::text(game, setup, self.hints.rules.unwrap_or_default())
    }

    /// Their deal as clean text.
    pub fn text(&self) -> Result<String, Error> {
        self.setup().map(|(game, setup)| self.write(game, &setup))
    }

    /// Their hands as a deck of the judge's input, if they are full.
    pub fn deck(&self) -> Result<Option<String>, Error> {
        Ok(self.setup()?.1.deck.map(|deck| write::decks(&[deck])))
    }

    /// Their deal as text, with two cards in each other's places.
    pub fn swapped(&self, one: &str, other: &str) -> Result<String, Error> {
        let (game, setup) = self.setup()?;
        let card = |name| read_card(&*game, name).ok_or_else(|| Error::bad_option("plays", name));
        let (one, other) = (card(one)?, card(other)?);
        let swap = |cards: &[Card]| -> Vec<Card> {
            let partner = |&card| {
                if card == one {
                    other
                } else if card == other {
                    one
                } else {
                    card
                }
            };
            cards.iter().map(partner).collect()
        };
        let mut swapped =
            Setup::holding(&*game, &swap(&setup.held(&*game)), &swap(&setup.leftover));
        if setup.trump_card.is_none() || swapped.trump_card.is_none() {
            swapped.name_trump(setup.trump);
        }
        let cards = swap(&Vec::from_iter(setup.pass.cards.iter()))[..].into();
        // Swapping two cards leaves each seat as many to pass as it had.
        let _ = swapped.make_pass(&*game, Pass { cards, ..setup.pass });
        if game.pass() == Direction::None || setup.deck.is_none() {
            swapped.leader = setup.leader;
        }
        // The record's result was that of other cards.
        swapped.board = setup.board.map(|board| Box::new(Board { result: None, ..*board }));
        let plays = if game.has_free_play() { swap(&setup.plays) } else { Vec::new() };
        Ok(self.write(game, &Setup { names: setup.names, plays, ..swapped }))
    }

    /// A text that plays this very game with no options at all, if the game is finished.
    pub fn record(&self) -> Result<Option<String>, Error> {
        let ((game, mut setup), scenario) = (self.setup()?, self.scenario()?);
        let (replay, table) = scenario.play(None)?;
        if !table.is_over() {
            return Ok(None);
        }
        if setup.pass.direction != Direction::None || !game.has_strategies() {
            let plays = replay.plays().map(|play| play.card).collect();
            let mut played = Setup { plays, ..scenario.setup.clone() };
            played.board.iter_mut().for_each(|board| board.result = None);
            return Ok(Some(write::text(game, &played, HouseRules::default())));
        }
        if let Some(trump) = self.hints.trump.filter(|&trump| trump != setup.trump) {
            setup.name_trump(trump);
        }
        // Other names are any text at all, which might not read back as names.
        let names = &scenario.setup.names;
        if !game.players().is_empty()
            && game.players().iter().all(|own| names.iter().any(|name| name == own))
        {
            setup.names.clone_from(names);
        }
        let cards = |replay: &Replay| replay.plays().map(|play| play.card).collect::<Vec<_>>();
        let plain = Self::default()
            .scenario_of(game.boxed(), Setup { plays: Vec::new(), ..setup.clone() })?;
        let is_usual = !game.is_played_at_random() && cards(&plain.play(None)?.0) == cards(&replay);
        setup.plays = if is_usual { Vec::new() } else { cards(&replay) };
        Ok(Some(write::text(game, &setup, HouseRules::default())))
    }

    /// How their game differs from that of `original`.
    pub fn difference(&self, original: &Self) -> Result<Difference, Error> {
        let (scenario, before) = (self.scenario()?, original.scenario()?);
        let (now, was) = (scenario.play(None)?.0, before.play(None)?.0);
        let score = |replay: &Replay, seat| i32::from(replay.scores().of(seat));
        let trick = now.tricks.iter().zip(&was.tricks).position(|(now, was)| {
            let cards = |plays: &[crate::play::Play]| {
                plays.iter().map(|play| (play.seat, play.card)).collect::<Vec<_>>()
            };
            cards(&now.plays) != cards(&was.plays) || now.taken.winner != was.taken.winner
        });
        let changes =
            Seat::all(scenario.game.seats()).map(|seat| score(&now, seat) - score(&was, seat));
        Ok(Difference { changes: changes.collect(), trick })
    }
}
