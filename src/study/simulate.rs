//! Many shuffled deals, counted in constant memory.

use std::ops::Range;

use super::Tally;
use crate::cards::{Card, Deck};
use crate::games::{Scores, Setup, Variant};
use crate::play::{Bulk, Table, shuffle_all};
use crate::scenario::Options;
use crate::view::Narrator;
use crate::{Error, Message};

/// The most deals in one simulation.
pub const MAX_DEALS: u32 = 1_000_000_000;

/// Few enough deals to stay in the fastest cache.
const BLOCK: usize = 128;

/// The caller's own strategy, which is told of the deal that it is playing.
pub type Function<'a> = &'a dyn Fn(&Narrator, &Table) -> Option<Card>;

/// A line-up, and perhaps a rival to play the same deals.
#[derive(Clone, Debug)]
pub struct Simulation {
    own: Side,
    rival: Option<Side>,
}

#[derive(Clone, Debug)]
struct Side {
    options: Options,
    bulk: Bulk,
}

impl Simulation {
    /// Simulates the game, seed and strategies of `options`, beside `versus` if that is given.
    pub fn new(options: Options, versus: Option<&str>) -> Result<Self, Error> {
        let own = Side::new(options)?;
        let rival = versus.map(|strategies| {
            let mut options = own.options.clone();
            let side = options.set("strategies", strategies).and_then(|()| Side::new(options));
            side.map_err(|_| Error::bad_option("versus", strategies))
        });
        Ok(Self { rival: rival.transpose()?, own })
    }

    /// The game that is played.
    pub const fn game(&self) -> Variant {
        self.own.bulk.game
    }

    /// A tally of no deals.
    pub fn tally(&self) -> Tally {
        Tally::new(&*self.game(), self.rival.is_some())
    }

    /// Plays some of the deals and counts them. `custom` plays the seats that are `custom`.
    pub fn run(
        &self,
        deals: Range<u32>,
        tally: &mut Tally,
        custom: Option<Function>,
    ) -> Result<(), Error> {
        let mut decks = vec![Deck::ordered(self.game().pack()); BLOCK.min(deals.len())];
        let (mut own, mut rivals) = (Vec::new(), Vec::new());
        for first in deals.clone().step_by(BLOCK) {
            decks.truncate((deals.end - first) as usize);
            shuffle_all(self.game(), &mut decks, self.own.options.seed, first.into());
            self.own.play(first, &decks, custom, &mut own)?;
            tally.count(0, first, &own);
            if let Some(rival) = &self.rival {
                rival.play(first, &decks, custom, &mut rivals)?;
                tally.count(1, first, &rivals);
                tally.count_differences(first, &own, &rivals);
            }
        }
        Ok(())
    }
}

impl Side {
    fn new(options: Options) -> Result<Self, Error> {
        let (game, strategies) = (options.game()?, options.scenario()?.strategies);
        let bulk = Bulk { game, trump: options.hints.trump, strategies, seed: options.seed };
        Ok(Self { options, bulk })
    }

    /// Fills `scores` from the deals that start at `first`, by the fastest route that is open.
    fn play(
        &self,
        first: u32,
        decks: &[Deck],
        custom: Option<Function>,
        scores: &mut Vec<Scores>,
    ) -> Result<(), Error> {
        scores.clear();
        if self.bulk.strategies.0.iter().all(|strategy| strategy.is_simple()) {
            self.bulk.play(decks, scores);
            return Ok(());
        }
        let game = self.bulk.game;
        for (index, &deck) in (first..).zip(decks) {
            let scenario = self.options.scenario_of(game.boxed(), Setup::dealt(&*game, deck))?;
            let mut ask = |table: &Table| custom?(&scenario.narrator(), table);
            let played = scenario.scores(if custom.is_some() { Some(&mut ask) } else { None });
            scores.push(played.map_err(|mut error| {
                error.say.push(Message::new("in-deal").with("number", index as usize + 1));
                error
            })?);
        }
        Ok(())
    }
}
