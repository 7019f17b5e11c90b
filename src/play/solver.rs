//! The fewest and the most points that one seat can take, given how the others play.

use rustc_hash::FxHashMap;

use super::{Lineup, Strategy, Table};
use crate::cards::{Card, CardSet};
use crate::games::{Game, Seat};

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
        Self { fewest: self.fewest + points, most: self.most + points }
    }
}

/// An exact search of one seat's choices in one deal.
///
/// The other seats' cards follow from the position, so only this seat branches, and positions
/// between tricks that differ only in the score share one result.
pub struct Solver<'a> {
    lineup: Lineup<'a>,
    seat: Seat,
    /// The points still to come, by the cards gathered and the leader.
    known: FxHashMap<(CardSet, Seat), Reach>,
}

impl<'a> Solver<'a> {
    /// A solver for `seat`, unless another seat puts an exact answer out of reach.
    pub fn new(table: &Table, lineup: Lineup<'a>, seat: Seat) -> Option<Self> {
        // With no suit to follow, a seat that reacts to ours multiplies the positions by thousands.
        let explodes = |strategy| strategy == Strategy::CheapestWin && table.trumps.is_empty();
        Seat::all(table.game.seats())
            .filter(|&other| other != seat)
            .map(|other| lineup.strategies[other])
            .all(|strategy| strategy.is_simple() && !explodes(strategy))
            .then(|| Self { lineup, seat, known: FxHashMap::default() })
    }

    /// The seat that it plays.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The final scores that the seat can reach from `table`.
    pub fn reach(&mut self, table: &Table) -> Reach {
        self.ahead(*table).plus(table.scores.of(self.seat))
    }

    /// The final scores that follow each legal card at the seat's turn, highest card first.
    pub fn cards(&mut self, table: &Table) -> Vec<(Card, Reach)> {
        let score = table.scores.of(self.seat);
        table.legal().iter().map(|card| (card, self.after(*table, card).plus(score))).collect()
    }

    /// The highest of the cards that lead to the extreme that `aim` plays for.
    pub fn best(&mut self, table: &Table, aim: Strategy) -> Card {
        let cost = |reach: Reach| if aim == Strategy::Most { !reach.most } else { reach.fewest };
        let best = self.cards(table).into_iter().min_by_key(|&(_, reach)| cost(reach));
        best.map_or(table.legal().highest(), |(card, _)| card)
    }

    fn ahead<G: Game + ?Sized>(&mut self, mut table: Table<G>) -> Reach {
        if table.is_over() {
            return Reach { fewest: 0, most: 0 };
        }
        while table.turn() != self.seat {
            let card = self.lineup.card(&table);
            if table.trick.cards().len() + 1 == table.game.seats() {
                return self.after(table, card);
            }
            table.trick.push(card);
        }
        table.legal().iter().fold(Reach::NONE, |reach, card| reach.union(self.after(table, card)))
    }

    /// The points to come if `card` is played now, and only other seats follow it in this trick.
    fn after<G: Game + ?Sized>(&mut self, mut table: Table<G>, card: Card) -> Reach {
        let before = table.scores.of(self.seat);
        table.trick.push(card);
        let Ok(()) = super::play_trick(&mut table, &mut self.lineup, &mut ());
        let position = (table.gathered, table.trick.leader);
        let later = self.known.get(&position).copied().unwrap_or_else(|| {
            let later = self.ahead(table);
            self.known.insert(position, later);
            later
        });
        later.plus(table.scores.of(self.seat) - before)
    }
}
