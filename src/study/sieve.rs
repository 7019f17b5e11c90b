//! Shuffles deals a block at a time, and keeps those that meet some conditions.

use std::ops::Range;

use super::Function;
use super::measure::{Condition, Facts, Quantity, Whose};
use super::side::{Block, Side};
use crate::games::{BySeat, Seat};
use crate::play::Counter;
use crate::scenario::{Options, Scenario};
use crate::view::Moment;
use crate::{Error, Message};

const MOST_CONDITIONS: usize = 20;

/// A line-up, the conditions of `where`, and the measure of `by`.
#[derive(Clone, Debug)]
pub(super) struct Sieve {
    pub side: Side,
    conditions: Vec<Condition>,
    pub by: Option<(Quantity, Seat)>,
    /// It is there if some measure needs more of the play than the scores.
    counter: Option<Counter>,
}

impl Sieve {
    pub fn new(options: Options, filter: Option<&str>, by: Option<&str>) -> Result<Self, Error> {
        let side = Side::new(options)?;
        let (game, mut kinds, mut conditions) = (&*side.bulk.game, Vec::new(), Vec::new());
        for text in filter.unwrap_or_default().split([',', '，']).filter(|it| !it.trim().is_empty())
        {
            let condition = Condition::read(text, game, &mut kinds)?;
            let is_any = |earlier: &Condition| earlier.whose == Whose::Any;
            if condition.whose == Whose::Same && !conditions.iter().any(is_any) {
                return Err(Message::new("same-seat").into());
            }
            if conditions.len() == MOST_CONDITIONS {
                return Err(Message::new("too-many-conditions")
                    .with("count", MOST_CONDITIONS)
                    .into());
            }
            conditions.push(condition);
        }
        let by = by.map(|text| match Quantity::read("by", text, game, &mut kinds)? {
            (quantity, Whose::Seat(seat)) => Ok((quantity, seat)),
            _ => Err(Error::bad_option("by", text)),
        });
        let mut sieve = Self { by: by.transpose()?, side, conditions, counter: None };
        if sieve.measures(|quantity| matches!(quantity, Quantity::Tricks | Quantity::Plays(_))) {
            sieve.counter = Some(Counter::new(&kinds, sieve.side.bulk.strategies));
        }
        Ok(sieve)
    }

    fn measures(&self, test: fn(Quantity) -> bool) -> bool {
        let of_conditions = self.conditions.iter().map(|condition| condition.quantity);
        of_conditions.chain(self.by.map(|(quantity, _)| quantity)).any(test)
    }

    /// Whether a deal meets every condition or, before it `is_played`, still may.
    #[inline(always)]
    fn passes(&self, facts: &Facts, is_played: bool) -> bool {
        // A bit for each seat that the latest `any` could still be.
        let mut candidates = u8::MAX;
        self.conditions.iter().all(|condition| {
            if condition.whose == Whose::Any {
                candidates = u8::MAX;
            }
            match condition.whose {
                _ if condition.quantity.is_of_play() && !is_played => true,
                Whose::Seat(seat) => condition.holds(facts, seat),
                Whose::Any | Whose::Same => {
                    let bit = |seat| u8::from(condition.holds(facts, seat)) << Seat::index(seat);
                    candidates &= Seat::all(self.side.seats).map(bit).sum::<u8>();
                    candidates != 0
                }
            }
        })
    }

    /// Fills `block` with those of `deals` that match. They are played only if a condition or the
    /// caller `needs_scores`, and only once they have met the conditions on the deal.
    pub fn sift(
        &self,
        deals: Range<u32>,
        block: &mut Block,
        needs_scores: bool,
        custom: Option<Function>,
    ) -> Result<(), Error> {
        self.side.shuffle(deals, block);
        let is_sifted =
            |is_of_play| self.conditions.iter().any(|it| it.quantity.is_of_play() == is_of_play);
        if self.measures(|quantity| !quantity.is_of_play()) {
            self.side.deal(block);
        }
        if is_sifted(false) {
            block.retain(|facts| self.passes(facts, false));
        }
        if needs_scores || is_sifted(true) {
            self.side.play(0, block, self.counter.as_ref(), custom)?;
        }
        if is_sifted(true) {
            block.retain(|facts| self.passes(facts, true));
        }
        Ok(())
    }

    /// The moment from which a game meets the conditions until its end.
    fn moment(&self, scenario: &Scenario) -> Result<Moment, Error> {
        let (replay, table) = scenario.play(None)?;
        let hands = BySeat::from_fn(|seat| scenario.setup.dealt_hands().of(seat));
        let mut facts =
            Facts { hands, trumps: table.trumps, trump: scenario.setup.trump, ..Facts::default() };
        let dealt = match scenario.setup.leftover.len() {
            _ if scenario.game.has_trump() => Moment::Trump,
            0 => Moment::Deal(scenario.game.pack().size - 1),
            _ => Moment::Leftover,
        };
        let mut since = None;
        let mut note =
            |facts: &Facts, now| since = since.or(Some(now)).filter(|_| self.passes(facts, true));
        note(&facts, dealt);
        for (number, trick) in replay.tricks.iter().enumerate() {
            for (turn, play) in trick.plays.iter().enumerate() {
                if let Some(counter) = &self.counter {
                    facts.counts.add(counter.weigh(play.duty, play.reason));
                }
                note(&facts, Moment::Play(number, turn));
            }
            facts.scores = trick.scores;
            facts.counts.add_trick(trick.taken.winner);
            note(&facts, Moment::Taken(number));
        }
        facts.scores = replay.scores();
        note(&facts, Moment::End);
        Ok(since.unwrap_or(Moment::End))
    }
}

/// The moment from which the game of `options` meets the conditions of `filter` until its end.
pub fn moment(options: &Options, filter: &str) -> Result<Moment, Error> {
    Sieve::new(options.clone(), Some(filter), None)?.moment(&options.scenario()?)
}
