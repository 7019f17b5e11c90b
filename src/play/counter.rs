//! Counting what happens in a game, cheaply enough to do it for millions.

use std::cell::Cell;

use strum::VariantArray;

use super::reason::Grounds;
use super::{Players, Reason, Strategy, Table};
use crate::cards::Card;
use crate::games::{BySeat, Duty, Rules, Seat};

const TRICK_BITS: usize = 5;
const PLAY_BITS: usize = 6;
const PLAYS_START: usize = Seat::MAX * TRICK_BITS;

/// Each seat's tricks, and the plays of each kind that a [`Counter`] counts, packed into a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts(u64);

impl Counts {
    /// How many tricks a seat took.
    pub const fn tricks(self, seat: Seat) -> u32 {
        (self.0 >> (seat.index() * TRICK_BITS)) as u32 % (1 << TRICK_BITS)
    }

    /// How many plays were of the counter's kind number `kind`.
    pub const fn plays(self, kind: usize) -> u32 {
        (self.0 >> (PLAYS_START + kind * PLAY_BITS)) as u32 % (1 << PLAY_BITS)
    }

    /// Counts a trick.
    pub const fn add_trick(&mut self, winner: Seat) {
        self.0 += 1 << (winner.index() * TRICK_BITS);
    }

    /// Counts a play, as a [`Counter`] weighed it.
    pub const fn add(&mut self, play: Self) {
        self.0 += play.0;
    }
}

/// Counts tricks, and the plays whose duty or reason has one of some names.
#[derive(Clone, Debug)]
pub struct Counter {
    kinds: Vec<&'static str>,
    /// What a play adds, by its seat and its grounds. Looking it up spares a branch for each card.
    weights: BySeat<[Counts; Grounds::COUNT]>,
    /// Whether the duty alone does not decide that.
    needs_reasons: bool,
    /// Whether neither the seat nor the winning card can matter.
    is_all_highest: bool,
}

impl Counter {
    /// The most kinds of play that can be counted at once.
    pub const MOST_KINDS: usize = (64 - PLAYS_START) / PLAY_BITS;

    /// The name of every duty, and of every reason that a strategy gives.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let reasons = |&strategy| Grounds::all().map(move |it| it.reason(strategy).name());
        let duties = Duty::VARIANTS.iter().map(|duty| duty.name());
        duties.chain(Strategy::VARIANTS.iter().flat_map(reasons))
    }

    /// A counter of some `kinds` of play, by seats with these strategies.
    pub fn new(kinds: &[&'static str], strategies: BySeat<Strategy>) -> Self {
        let is_duty = |kind: &&str| kind.parse::<Duty>().is_ok();
        let weights = BySeat([[Counts::default(); Grounds::COUNT]; Seat::MAX]);
        let needs_reasons = !kinds.iter().all(is_duty);
        let is_all_highest = strategies.0 == [Strategy::Highest; Seat::MAX];
        let mut counter = Self { kinds: kinds.to_vec(), weights, needs_reasons, is_all_highest };
        for seat in Seat::all(Seat::MAX) {
            for grounds in Grounds::all() {
                counter.weights[seat][grounds.index()] =
                    counter.weigh(grounds.duty, grounds.reason(strategies[seat]));
            }
        }
        counter
    }

    /// What a play with this duty and reason adds.
    pub fn weigh(&self, duty: Duty, reason: Reason) -> Counts {
        let has = |kind: &str| kind == duty.name() || kind == reason.name();
        let weight = |(at, &kind)| u64::from(has(kind)) << (PLAYS_START + at * PLAY_BITS);
        Counts(self.kinds.iter().enumerate().map(weight).sum())
    }

    /// What it adds when the seat whose turn it is chooses `card`.
    #[inline(always)]
    pub fn weigh_at<G: Rules + ?Sized>(&self, table: &Table<G>, card: Card) -> Counts {
        if !self.needs_reasons {
            return self.weights.0[0][Grounds::of_duty(table.duty()).index()];
        }
        if self.is_all_highest {
            return self.weights.0[0][Grounds::of_hand(table, card).index()];
        }
        self.weights[table.turn()][Grounds::of(table, card).index()]
    }

    /// Has `players` play a trick, and counts it.
    #[inline(always)]
    pub fn play_trick<G: Rules>(
        &self,
        table: &mut Table<G>,
        players: &impl Players,
        counts: &mut Counts,
    ) {
        let counted = Counted { players, counter: self, counts: Cell::new(*counts) };
        let taken = if self.kinds.is_empty() {
            table.play_trick(players)
        } else {
            table.play_trick(&counted)
        };
        *counts = counted.counts.get();
        counts.add_trick(taken.winner);
    }
}

struct Counted<'a, P> {
    players: &'a P,
    counter: &'a Counter,
    counts: Cell<Counts>,
}

impl<P: Players> Players for Counted<'_, P> {
    #[inline(always)]
    fn card<G: Rules + ?Sized>(&self, table: &Table<G>) -> Card {
        let card = self.players.card(table);
        self.counts.set(Counts(self.counts.get().0 + self.counter.weigh_at(table, card).0));
        card
    }
}
