//! Many shuffled deals, counted in constant memory.

use std::ops::Range;

use super::Tally;
use crate::games::Scores;
use crate::play::{Custom, Setup, play_all, shuffle_all};
use crate::text::{Error, Message, Scenario};

/// The most deals in one simulation.
pub const MAX_DEALS: u32 = 1_000_000_000;

/// Few enough deals to stay in the fastest cache.
const BLOCK: usize = 128;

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
        let blank = Setup::shuffled(self.scenario.game, 0, 0);
        let mut setups = vec![blank; BLOCK.min(deals.len())];
        let (mut own, mut rivals) = (Vec::new(), Vec::new());
        for first in deals.clone().step_by(BLOCK) {
            setups.truncate((deals.end - first) as usize);
            shuffle_all(&mut setups, self.scenario.seed, first.into());
            play(&self.scenario, first, &setups, &mut custom, &mut own)?;
            tally.count(0, first, &own);
            if let Some(rival) = &self.rival {
                play(rival, first, &setups, &mut custom, &mut rivals)?;
                tally.count(1, first, &rivals);
                tally.count_differences(first, &own, &rivals);
            }
        }
        Ok(())
    }
}

/// Fills `scores` from the deals that start at `first`, by the fastest route open to `scenario`.
fn play(
    scenario: &Scenario,
    first: u32,
    setups: &[Setup],
    custom: &mut Option<Custom>,
    scores: &mut Vec<Scores>,
) -> Result<(), Error> {
    scores.clear();
    let strategies = scenario.stage_with(setups[0])?.strategies;
    if strategies.0.iter().all(|strategy| strategy.is_simple()) {
        play_all(setups, strategies, scenario.seed, scores);
        return Ok(());
    }
    for (index, &setup) in (first..).zip(setups) {
        let custom = custom.as_mut().map(|custom| &mut **custom as Custom);
        scores.push(scenario.stage_with(setup)?.scores(custom).map_err(|mut error| {
            error.say.push(Message::new("in-deal").with("number", index as usize + 1));
            error
        })?);
    }
    Ok(())
}
