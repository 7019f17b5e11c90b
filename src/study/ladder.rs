//! Every strategy in turn at one seat, on the same deals.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::histogram::{Comparison, SeatReport, deals_in};
use super::side::{Block, Side, blocks};
use super::tally::Tally;
use super::{Function, Study};
use crate::games::{Direction, Seat};
use crate::play::Strategy;
use crate::scenario::Options;
use crate::{Error, Message};

/// Each pair of strategies has a histogram, so there cannot be very many.
const MOST_FUNCTIONS: usize = 30;

/// What `ladder` returns.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Ranking {
    /// How many deals each strategy played.
    pub deals: u32,
    /// The strategies, best first.
    pub rungs: Vec<Rung>,
}

/// One strategy's result.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Rung {
    /// The strategy.
    pub strategy: Strategy,
    /// Which of the caller's functions it is, if it is one.
    pub function: Option<usize>,
    /// Whether it sees every hand, so that no strategy can do better.
    pub is_bound: bool,
    /// The seat's scores.
    pub scores: SeatReport,
    /// Its score less that of the rung below.
    pub lead: Option<Comparison>,
}

/// A contest at one seat. The caller's functions are its first sides, and the built-in ones follow.
#[derive(Clone, Debug)]
pub struct Ladder {
    sides: Vec<Side>,
    seat: Seat,
    wants_most: bool,
    /// Group `a`, row `b` holds side `a`'s score less that of an earlier `b`. Row `a` holds its own.
    tally: Tally,
}

impl Ladder {
    /// Ranks strategies at the `seat` of `options` against its others. `aim` is `most` or `fewest`.
    pub fn new(mut options: Options, aim: &str, functions: usize) -> Result<Self, Error> {
        use Strategy::{CheapestWin, Custom, FairFewest, FairMost, Highest, Lowest, Most, Random};
        let solver = aim.parse::<Strategy>().ok().filter(|aim| aim.is_solver());
        let solver = solver.ok_or_else(|| Error::bad_option("aim", aim))?;
        if functions > MOST_FUNCTIONS {
            return Err(Message::new("too-many-functions").with("count", MOST_FUNCTIONS).into());
        }
        let others = options.scenario()?.strategies.0[..options.game()?.seats()].to_vec();
        let seat = options.seat.take().unwrap_or_default();
        let fair = if solver == Most { FairMost } else { FairFewest };
        let (mut strategies, mut sides) = (vec![Custom; functions], Vec::new());
        // The solver does not search the pass, so with one it would be no bound.
        strategies.extend((options.game()?.pass() == Direction::None).then_some(solver));
        strategies.extend([fair, Highest, Lowest, CheapestWin, Random]);
        for strategy in strategies {
            options.strategies.clone_from(&others);
            options.strategies[seat.index()] = strategy;
            sides.push(Side::new(options.clone())?);
        }
        let tally = Tally::new(sides.len(), 2 * sides[0].top + 1);
        Ok(Self { sides, seat, wants_most: solver == Most, tally })
    }

    fn row(&self, side: usize, other: usize) -> &[super::histogram::Bin] {
        let rows = self.tally.groups.get(side).map(|bins| bins.chunks(self.tally.width));
        rows.and_then(|mut rows| rows.nth(other)).unwrap_or_default()
    }

    /// Whether a side has played every deal so far. The solver drops out at one that is beyond it.
    fn is_whole(&self, side: usize) -> bool {
        deals_in(self.row(side, side)) == self.tally.tried
    }

    fn lead(&self, side: usize, other: usize) -> Comparison {
        let lead = Comparison::of(self.row(side.max(other), side.min(other)));
        Comparison { mean: if side > other { lead.mean } else { 0.0 - lead.mean }, ..lead }
    }

    /// The results so far.
    pub fn report(&self) -> Ranking {
        let mut order: Vec<(usize, SeatReport)> = Vec::new();
        for side in
            (0..self.sides.len()).filter(|&side| self.tally.tried > 0 && self.is_whole(side))
        {
            let scores = SeatReport::of(&self.row(side, side)[..=self.sides[side].top]);
            let is_worse = |other: f64| {
                if self.wants_most { other < scores.mean } else { other > scores.mean }
            };
            let place = order.iter().position(|(_, other)| is_worse(other.mean));
            order.insert(place.unwrap_or(order.len()), (side, scores));
        }
        let rung = |(place, (side, scores)): (usize, &(usize, SeatReport))| {
            let strategy = self.sides[*side].bulk.strategies[self.seat];
            Rung {
                strategy,
                function: (strategy == Strategy::Custom).then_some(*side),
                is_bound: strategy.is_solver(),
                scores: scores.clone(),
                lead: order.get(place + 1).map(|&(next, _)| self.lead(*side, next)),
            }
        };
        Ranking { deals: self.tally.tried, rungs: order.iter().enumerate().map(rung).collect() }
    }
}

impl Study for Ladder {
    fn run(&mut self, deals: Range<u32>, custom: Option<Function>) -> Result<(), Error> {
        let (mut block, width) = (Block::default(), self.tally.width);
        for deals in blocks(deals) {
            self.sides[0].shuffle(deals.clone(), &mut block);
            let mut played: Vec<(usize, Vec<usize>)> = Vec::new();
            for (number, side) in self.sides.iter().enumerate() {
                if !self.is_whole(number) {
                    continue;
                }
                match side.play(number, &mut block, None, custom) {
                    Ok(()) => {}
                    Err(error)
                        if error.code() == "out-of-reach"
                            && side.bulk.strategies[self.seat].is_solver() =>
                    {
                        continue;
                    }
                    Err(error) => return Err(error),
                }
                let scores = block.scores.iter().map(|scores| scores.of(self.seat).into());
                played.push((number, scores.collect()));
                let (bins, own) = (self.tally.group(number), &played[played.len() - 1].1);
                for (other, scores) in &played {
                    for ((&index, own), score) in block.indexes.iter().zip(own).zip(scores) {
                        let bin = if *other == number { *own } else { width / 2 + own - score };
                        bins[other * width + bin].add(index);
                    }
                }
            }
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
