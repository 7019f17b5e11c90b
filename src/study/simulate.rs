//! Many shuffled deals, counted in constant memory.

use std::ops::Range;

use super::Tally;
use crate::cards::Deck;
use crate::games::{BySeat, Game, GameKind, Hearts, HighCard, Scores, Seat};
use crate::play::{Custom, Highest, Lineup, Setup, Strategy, Table, final_scores};
use crate::text::{Error, Message, Scenario};

/// The most deals in one simulation.
pub const MAX_DEALS: u32 = 1_000_000_000;

/// A line-up, and perhaps a rival to play the same deals.
#[derive(Clone, Debug)]
pub struct Simulation {
    scenario: Scenario,
    rival: Option<Scenario>,
}

impl Simulation {
    /// Simulates the game, seed and strategies of `scenario`, beside `versus` if that is given.
    pub fn new(scenario: Scenario, versus: Option<&str>) -> Result<Self, Error> {
        scenario.stage()?;
        let mut rival = None;
        if let Some(strategies) = versus {
            let rival = rival.insert(scenario.clone());
            let outcome =
                rival.set("strategies", strategies).and_then(|()| rival.stage().map(drop));
            outcome.map_err(|_| Error::bad_option("versus", strategies))?;
        }
        Ok(Self { scenario, rival })
    }

    /// A tally of no deals.
    pub fn tally(&self) -> Tally {
        Tally::new(self.scenario.game.rules(), self.rival.is_some())
    }

    /// Plays some of the deals and counts them. `custom` plays the seats that are `custom`.
    pub fn run(
        &self,
        deals: Range<u32>,
        tally: &mut Tally,
        mut custom: Option<Custom>,
    ) -> Result<(), Error> {
        const BLOCK: usize = 256;
        let (mut own, mut rivals) = ([Scores::default(); BLOCK], [Scores::default(); BLOCK]);
        for first in deals.clone().step_by(BLOCK) {
            let count = BLOCK.min((deals.end - first) as usize);
            play(&self.scenario, first, &mut own[..count], &mut custom)?;
            tally.count(0, first, &own[..count]);
            if let Some(rival) = &self.rival {
                play(rival, first, &mut rivals[..count], &mut custom)?;
                tally.count(1, first, &rivals[..count]);
                tally.count_differences(first, &own[..count], &rivals);
            }
        }
        Ok(())
    }
}

/// Fills `scores` from the deals that start at `first`, by the fastest route open to `scenario`.
fn play(
    scenario: &Scenario,
    first: u32,
    scores: &mut [Scores],
    custom: &mut Option<Custom>,
) -> Result<(), Error> {
    let stage = |index: u32| {
        scenario.stage_with(Setup::shuffled(scenario.game, scenario.seed, index.into()))
    };
    let strategies = stage(first)?.strategies;
    if strategies.0.iter().all(|strategy| strategy.is_simple()) {
        match scenario.game {
            GameKind::Hearts => play_simple(&Hearts, strategies, scenario.seed, first, scores),
            GameKind::HighCard => play_simple(&HighCard, strategies, scenario.seed, first, scores),
        }
        return Ok(());
    }
    for (index, scores) in (first..).zip(scores) {
        let custom = custom.as_mut().map(|custom| &mut **custom as Custom);
        *scores = stage(index)?.scores(custom).map_err(|mut error| {
            error.say.push(Message::new("in-deal").with("number", index as usize + 1));
            error
        })?;
    }
    Ok(())
}

fn play_simple<G: Game>(
    game: &G,
    strategies: BySeat<Strategy>,
    seed: u64,
    first: u32,
    scores: &mut [Scores],
) {
    let is_statement = strategies.0 == [Strategy::Highest; Seat::MAX];
    for (index, scores) in (first..).zip(scores) {
        let deck = Deck::shuffled(game.pack(), seed, index.into());
        let deal = game.deal(&deck);
        let table = Table::new(game, &deal);
        *scores = if is_statement {
            final_scores(table, Highest)
        } else {
            final_scores(table, Lineup::new(strategies, seed, &deck, &deal))
        };
    }
}
