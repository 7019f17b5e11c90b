//! Many shuffled deals, counted in constant memory.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::histogram::{Bin, Comparison, FEWEST_TO_COMPARE, SeatReport, deals_in};
use super::measure::Value;
use super::side::{Block, Side, blocks};
use super::sieve::Sieve;
use super::tally::Tally;
use super::{Function, Study};
use crate::Error;
use crate::games::{Seat, Variant};
use crate::scenario::Options;

/// What is asked beyond each seat's scores. `docs/api.md` describes the options.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The strategies of a second side, which plays the same deals.
    pub versus: Option<String>,
    /// Its house rules.
    pub versus_rules: Option<String>,
    /// Its trump. An empty one is the suit turned up.
    pub versus_trump: Option<String>,
    /// The conditions of `where`.
    pub filter: Option<String>,
    /// The measure to group by.
    pub by: Option<String>,
}

/// What `simulate` returns. `docs/api.md` describes the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
#[tsify(missing_as_null)]
pub struct Report {
    pub deals: u32,
    pub tried: u32,
    pub seats: Vec<SeatReport>,
    /// The seat whose interval lies above every other's, if there is one.
    pub highest: Option<usize>,
    /// The seat whose interval lies below every other's, if there is one.
    pub lowest: Option<usize>,
    #[serde(flatten)]
    pub rivalry: Rivalry,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Vec<Group>>,
}

/// The deals in which the measure of `by` has one value.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct Group {
    pub value: Value,
    pub deals: u32,
    pub seats: Vec<SeatReport>,
    #[serde(flatten)]
    pub rivalry: Rivalry,
}

/// How the second side did in the same deals, if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct Rivalry {
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub versus: Option<Vec<SeatReport>>,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<Comparison>>,
}

/// A side, and perhaps a rival to play the same deals.
#[derive(Clone, Debug)]
pub struct Simulation {
    own: Sieve,
    rival: Option<Side>,
    /// A histogram for each seat. With a rival, its own follow, then those of the differences.
    tally: Tally,
}

impl Question {
    /// The second side, which is like the first in all that is not named.
    fn rival(&self, mut options: Options) -> Result<Option<Side>, Error> {
        if let Some(rules) = &self.versus_rules {
            options.set("rules", rules)?;
        }
        match self.versus_trump.as_deref() {
            Some("") => options.hints.trump = None,
            Some(trump) => options.set("trump", trump)?,
            None if self.versus.is_none() && self.versus_rules.is_none() => return Ok(None),
            None => {}
        }
        options.setup()?;
        let strategies = self.versus.as_deref();
        let named = strategies.map_or(Ok(()), |list| options.set("strategies", list));
        let side = named.and_then(|()| Side::new(options));
        side.map(Some).map_err(|_| Error::bad_option("versus", strategies.unwrap_or_default()))
    }
}

impl Simulation {
    /// Simulates the game, rules, trump, seed and strategies of `options`.
    pub fn new(options: Options, question: &Question) -> Result<Self, Error> {
        let own = Sieve::new(options.clone(), question.filter.as_deref(), question.by.as_deref())?;
        let rival = question.rival(options)?;
        let tally = match &rival {
            Some(rival) => Tally::new(3 * Seat::MAX, 2 * own.side.top.max(rival.top) + 1),
            None => Tally::new(Seat::MAX, own.side.top + 1),
        };
        Ok(Self { own, rival, tally })
    }

    /// The game that the first side plays, and then that of the second, if there is one.
    pub fn games(&self) -> (Variant, Option<Variant>) {
        (self.own.side.bulk.game, self.rival.as_ref().map(|rival| rival.bulk.game))
    }

    fn count(&mut self, block: &Block) {
        let (width, seats) = (self.tally.width, self.own.side.seats);
        for (at, (&index, facts)) in block.indexes.iter().zip(&block.facts).enumerate() {
            let number = self.own.by.map_or(0, |(quantity, seat)| quantity.of(facts, seat));
            let bins = self.tally.group(number as usize);
            let own = |seat| usize::from(facts.scores.of(Seat::new(seat)));
            unrolled!(for seat in 0..seats, below 5 => {
                bins[seat * width + own(seat)].add(index);
            });
            for seat in 0..self.rival.as_ref().map_or(0, |rival| rival.seats) {
                let rival = usize::from(block.scores[at].of(Seat::new(seat)));
                bins[(Seat::MAX + seat) * width + rival].add(index);
                bins[(2 * Seat::MAX + seat) * width + width / 2 + own(seat) - rival].add(index);
            }
        }
    }

    fn group(&self, value: Value, bins: &[Bin]) -> Group {
        let rows = |part: usize| bins.chunks(self.tally.width).skip(part * Seat::MAX);
        let scores = |part, side: &Side| {
            rows(part).take(side.seats).map(|row| SeatReport::of(&row[..=side.top])).collect()
        };
        let shared = |rival: &Side| rival.seats.min(self.own.side.seats);
        let rival = self.rival.as_ref();
        Group {
            value,
            deals: deals_in(&bins[..self.tally.width]),
            seats: scores(0, &self.own.side),
            rivalry: Rivalry {
                versus: rival.map(|rival| scores(1, rival)),
                differences: rival
                    .map(|rival| rows(2).take(shared(rival)).map(Comparison::of).collect()),
            },
        }
    }

    /// The results so far.
    pub fn report(&self) -> Report {
        let Group { deals, seats, rivalry, .. } = self.group(Value::Number(0), &self.tally.total());
        let standout = |sign: f64| {
            let is_clear = |one: &SeatReport, other: &SeatReport| {
                sign * (one.mean - other.mean) > one.ci95 + other.ci95
            };
            let leads =
                |one| seats.iter().filter(|other| is_clear(one, other)).count() + 1 == seats.len();
            seats.iter().position(leads).filter(|_| deals >= FEWEST_TO_COMPARE)
        };
        let groups = self.own.by.map(|(quantity, _)| {
            let filled = self.tally.groups.iter().enumerate().filter(|(_, bins)| !bins.is_empty());
            filled.map(|(number, bins)| self.group(quantity.value(number), bins)).collect()
        });
        let (highest, lowest, tried) = (standout(1.0), standout(-1.0), self.tally.tried);
        Report { deals, tried, seats, highest, lowest, rivalry, groups }
    }
}

impl Study for Simulation {
    fn run(&mut self, deals: Range<u32>, custom: Option<Function>) -> Result<(), Error> {
        let mut block = Block::default();
        for deals in blocks(deals) {
            self.own.sift(deals.clone(), &mut block, true, custom)?;
            if let Some(rival) = &self.rival {
                rival.play(1, &mut block, None, custom)?;
            }
            self.count(&block);
            self.tally.tried += deals.len() as u32;
        }
        Ok(())
    }

    fn take(&mut self) -> Vec<u32> {
        self.tally.take()
    }

    fn merge(&mut self, words: &[u32]) {
        self.tally.merge(words);
    }
}
