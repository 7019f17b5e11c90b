//! An expert that sees only what its seat does.
//!
//! It deals the unseen cards in many ways that fit the play so far, tries each of its legal cards
//! in all of them, plays on by a rule of thumb, and takes the card that does best on average.

mod unseen;

use unseen::Unseen;

use super::{Lineup, Players, Sight, Strategy, Table};
use crate::cards::{Card, random};
use crate::games::{Rules, Seat};

/// After each round of guesses the worse half of the cards is dropped, down to two.
const ROUNDS: usize = 3;
const GUESSES_IN_A_ROUND: usize = 16;
/// Advice is asked for once a turn, so it can afford more.
const GUESSES_FOR_ADVICE: usize = 1000;

/// A seat at its turn, with all that it can work out.
pub struct Expert<'a> {
    /// The real table, of which only the public parts and the seat's own hand are read.
    table: &'a Table<'a>,
    unseen: Unseen,
    players: Imagined<'a>,
}

impl<'a> Expert<'a> {
    /// An expert that plays for the most points or for the fewest, against `lineup`.
    pub fn new(sight: &Sight<'a>, mut lineup: Lineup<'a>, wants_most: bool) -> Self {
        // A record tells of the other hands, and a search or a function cannot be foreseen.
        for strategy in &mut lineup.strategies.0 {
            if !strategy.is_simple() || *strategy == Strategy::Recorded {
                *strategy = Strategy::Random;
            }
        }
        let table = sight.table;
        let key = random::derive(lineup.seed_key, table.hand().bits());
        let players = Imagined { lineup, seat: table.turn(), wants_most };
        Self { table, unseen: Unseen::new(sight, &lineup, key), players }
    }

    /// Its card. Among equals it is the highest.
    pub fn card(mut self) -> Card {
        let mut totals = self.no_totals();
        let sign = if self.players.wants_most { -1 } else { 1 };
        for _ in 0..ROUNDS {
            self.try_cards(&mut totals, GUESSES_IN_A_ROUND);
            let mut kept = Vec::new();
            while kept.len() < totals.len().max(2) {
                let best = (0..totals.len()).min_by_key(|&at| sign * totals[at].1).unwrap_or(0);
                kept.push(totals.remove(best));
            }
            totals = kept;
        }
        totals[0].0
    }

    /// The final score that it expects after each legal card, highest card first.
    pub fn outlook(mut self) -> Vec<(Card, f64)> {
        let mut totals = self.no_totals();
        self.try_cards(&mut totals, GUESSES_FOR_ADVICE);
        let mean = |(card, total)| (card, f64::from(total) / GUESSES_FOR_ADVICE as f64);
        totals.into_iter().map(mean).collect()
    }

    fn no_totals(&self) -> Vec<(Card, i32)> {
        self.table.legal().iter().map(|card| (card, 0)).collect()
    }

    /// Every card meets the same guesses, so that their luck cancels out.
    #[inline(never)]
    fn try_cards(&mut self, totals: &mut [(Card, i32)], guesses: usize) {
        for _ in 0..guesses {
            let hands = self.unseen.guess();
            for (card, total) in &mut *totals {
                let mut table = Table { hands: &hands, ..*self.table };
                table.trick.push(*card);
                *total += i32::from(table.play_out(&self.players).of(self.players.seat));
            }
        }
    }
}

/// How the rest of a game is imagined: the others by their strategies, the expert by rule of thumb.
struct Imagined<'a> {
    lineup: Lineup<'a>,
    seat: Seat,
    wants_most: bool,
}

impl Players for Imagined<'_> {
    #[inline(never)]
    fn card<G: Rules + ?Sized>(&self, table: &Table<G>) -> Card {
        if table.turn() != self.seat {
            return self.lineup.card(table);
        }
        let legal = table.legal();
        let (winning, losing) = (legal & table.would_win(), legal - table.would_win());
        let is_last = table.trick.cards().len() + 1 == table.rules.seats();
        let is_empty = || table.rules.worth(table.trick.set()) == 0;
        let is_void = || {
            !table.trick.cards().is_empty()
                && winning.is_empty()
                && (legal & table.trick.led_suit()).is_empty()
        };
        let burden = || table.rules.burden(legal, table.position().gone | table.trick.set());
        match self.wants_most {
            // Good cards are kept for tricks that are worth something.
            true if winning.is_empty() || is_empty() => (legal - table.trumps).or(legal).lowest(),
            true if is_last => winning.lowest(),
            true => winning.highest(),
            false if is_void() => burden().unwrap_or(losing.highest()),
            false if !losing.is_empty() => losing.highest(),
            false if is_last => legal.highest(),
            false => legal.lowest(),
        }
    }
}
