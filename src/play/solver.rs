//! The fewest and the most points that one seat can take, given how the others play.

use rustc_hash::FxHashMap;

use super::{Lineup, Players, Strategy, Table};
use crate::cards::{Card, CardSet};
use crate::games::Seat;

/// A search gives up after playing this many tricks, which bounds its time and its memory.
const MOST_TRICKS: u32 = 1_000_000;

/// An exact answer would take too long, or there is none because another seat is unpredictable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfReach;

/// The extremes of a seat's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The fewest points.
    pub fewest: u16,
    /// The most points.
    pub most: u16,
}

impl Reach {
    const NONE: Self = Self { fewest: u16::MAX, most: 0 };

    fn union(self, other: Self) -> Self {
        Self { fewest: self.fewest.min(other.fewest), most: self.most.max(other.most) }
    }

    fn plus(self, points: u16) -> Self {
        Self { fewest: self.fewest.wrapping_add(points), most: self.most.wrapping_add(points) }
    }

    /// This may wrap below zero, since settling can take points away.
    fn minus(self, points: u16) -> Self {
        self.plus(points.wrapping_neg())
    }
}

/// An exact search of one seat's choices in one deal.
///
/// The other seats' cards follow from the position, so only this seat branches, and positions
/// between tricks that differ only in the score share one result.
pub struct Solver<'a> {
    lineup: Lineup<'a>,
    seat: Seat,
    /// The points still to come, by the cards gathered, the leader and the standing.
    known: FxHashMap<(CardSet, Seat, Option<Seat>), Reach>,
    tricks_left: u32,
}

impl<'a> Solver<'a> {
    /// A solver for `seat`, if every other seat's strategy is simple.
    pub fn new(table: &Table, lineup: Lineup<'a>, seat: Seat) -> Result<Self, OutOfReach> {
        let mut others = Seat::all(table.rules.seats()).filter(|&other| other != seat);
        if !others.all(|other| lineup.strategies[other].is_simple()) {
            return Err(OutOfReach);
        }
        Ok(Self { lineup, seat, known: FxHashMap::default(), tricks_left: MOST_TRICKS })
    }

    /// The seat that it plays.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The final scores that the seat can reach from `table`, where it has yet to play to the trick.
    pub fn reach(&mut self, table: &Table) -> Result<Reach, OutOfReach> {
        self.tricks_left = MOST_TRICKS;
        self.ahead(*table)
    }

    /// The final scores that follow each legal card at the seat's turn, highest card first.
    pub fn cards(&mut self, table: &Table) -> Result<Vec<(Card, Reach)>, OutOfReach> {
        self.tricks_left = MOST_TRICKS;
        table.legal().iter().map(|card| Ok((card, self.after(*table, card)?))).collect()
    }

    /// The highest of the cards that lead to the extreme that `aim` plays for.
    pub fn best(&mut self, table: &Table, aim: Strategy) -> Result<Card, OutOfReach> {
        let cost = |reach: Reach| if aim == Strategy::Most { !reach.most } else { reach.fewest };
        let best = self.cards(table)?.into_iter().min_by_key(|&(_, reach)| cost(reach));
        Ok(best.map_or(table.legal().highest(), |(card, _)| card))
    }

    fn ahead(&mut self, mut table: Table) -> Result<Reach, OutOfReach> {
        if table.is_over() {
            let score = table.rules.settle(table.scores).of(self.seat);
            return Ok(Reach { fewest: score, most: score });
        }
        while table.turn() != self.seat {
            table.trick.push(self.lineup.card(&table));
        }
        let mut cards = table.legal().iter();
        cards.try_fold(Reach::NONE, |reach, card| Ok(reach.union(self.after(table, card)?)))
    }

    /// The final scores if the seat plays `card` now.
    fn after(&mut self, mut table: Table, card: Card) -> Result<Reach, OutOfReach> {
        self.tricks_left = self.tricks_left.checked_sub(1).ok_or(OutOfReach)?;
        table.trick.push(card);
        table.play_trick(&self.lineup);
        let position = (table.gathered, table.trick.leader, table.rules.standing(table.scores));
        let score = table.scores.of(self.seat);
        if let Some(later) = self.known.get(&position) {
            return Ok(later.plus(score));
        }
        let reach = self.ahead(table)?;
        self.known.insert(position, reach.minus(score));
        Ok(reach)
    }
}
