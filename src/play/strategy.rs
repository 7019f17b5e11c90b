use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::Table;
use crate::cards::{Card, CardSet, random};
use crate::games::{BySeat, Game, Pass, Rules, Seat, Setup};

/// How a seat chooses among its legal cards.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Tsify,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// The Hearts statement's: see [`Highest`].
    Highest,
    /// The lowest card.
    Lowest,
    /// A pure function of the seed, the dealt hand and the trick's number.
    Random,
    /// The lowest card that would be winning the trick; failing that, the lowest card.
    CheapestWin,
    /// The solver, playing for the most points.
    Most,
    /// The solver, playing for the fewest points.
    Fewest,
    /// An expert that sees only what its seat does, playing for the most points.
    FairMost,
    /// The same, playing for the fewest points.
    FairFewest,
    /// The first card of the setup's [order](Setup::order) that may be played.
    Recorded,
    /// The caller's own function.
    Custom,
}

impl Strategy {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How a game's players choose unless they are told otherwise.
    pub fn usual(game: &dyn Game) -> Self {
        if game.is_played_at_random() { Self::Random } else { Self::Highest }
    }

    /// The same, unless the setup has been played already.
    pub fn default_for(game: &dyn Game, setup: &Setup) -> Self {
        if setup.is_played() || !game.has_strategies() { Self::Recorded } else { Self::usual(game) }
    }

    /// Whether it searches the whole game.
    pub const fn is_solver(self) -> bool {
        matches!(self, Self::Most | Self::Fewest)
    }

    /// Whether it is the fair expert.
    pub const fn is_fair(self) -> bool {
        matches!(self, Self::FairMost | Self::FairFewest)
    }

    /// Whether a [`Lineup`] can play it.
    pub const fn is_simple(self) -> bool {
        !(self.is_solver() || self.is_fair() || matches!(self, Self::Custom))
    }
}

/// Whatever gives every seat's card as a function of the table alone.
pub trait Players {
    /// A legal card for the seat whose turn it is.
    fn card<G: Rules + ?Sized>(&self, table: &Table<G>) -> Card;

    /// The cards of its `hand` that a seat passes.
    fn pass(&self, _rules: &dyn Rules, _seat: Seat, hand: CardSet) -> CardSet {
        hand.iter().take(Pass::SIZE).collect()
    }
}

/// Every seat plays its highest legal card. A leader with equal ranks prefers the trump.
#[derive(Clone, Copy, Debug)]
pub struct Highest;

impl Players for Highest {
    #[inline(always)]
    fn card<G: Rules + ?Sized>(&self, table: &Table<G>) -> Card {
        let legal = table.legal();
        if !table.trick.cards().is_empty() {
            return legal.highest();
        }
        (legal & table.trumps & CardSet::rank_of(legal.highest())).or(legal).highest()
    }
}

/// A [simple](Strategy::is_simple) strategy for each seat, ready to play one deal.
#[derive(Clone, Copy, Debug)]
pub struct Lineup<'a> {
    /// Each seat's strategy. Those that are not simple play as [`Highest`] here.
    pub strategies: BySeat<Strategy>,
    pub(super) seed_key: u64,
    order: &'a [Card],
}

impl<'a> Lineup<'a> {
    /// Seats the strategies. [`Strategy::Recorded`] follows `order`.
    #[inline(always)]
    pub fn new(strategies: BySeat<Strategy>, seed: u64, order: &'a [Card]) -> Self {
        Self { strategies, seed_key: random::mix(seed), order }
    }
}

/// Random passes count their turns from here, which is past every trick.
const PASSING: u64 = 100;

impl Players for Lineup<'_> {
    #[inline(always)]
    fn card<G: Rules + ?Sized>(&self, table: &Table<G>) -> Card {
        let legal = table.legal();
        match self.strategies[table.turn()] {
            Strategy::Lowest => legal.lowest(),
            Strategy::CheapestWin => (legal & table.would_win()).or(legal).lowest(),
            Strategy::Random => {
                let turn = table.tricks_done.into();
                let word = random::roll(self.seed_key, turn, table.dealt_hand().bits());
                let is_few = table.rules.hand_size() <= CardSet::FEW;
                if is_few { legal.pick_of_few(word) } else { legal.pick(word) }
            }
            Strategy::Recorded => first_of(self.order, legal).unwrap_or(legal.highest()),
            _ => Highest.card(table),
        }
    }

    /// Nobody searches for a pass: the solver and the expert go by rule of thumb.
    fn pass(&self, rules: &dyn Rules, seat: Seat, hand: CardSet) -> CardSet {
        use Strategy::{CheapestWin, FairFewest, FairMost, Fewest, Lowest, Most, Random};
        (0..Pass::SIZE as u64).fold(CardSet::EMPTY, |given, turn| {
            let rest = hand - given;
            given
                | CardSet::from(match self.strategies[seat] {
                    Lowest | CheapestWin | Most | FairMost => rest.lowest(),
                    Fewest | FairFewest => {
                        rules.burden(rest, CardSet::EMPTY).unwrap_or(rest.highest())
                    }
                    Random => rest.pick(random::roll(self.seed_key, PASSING + turn, hand.bits())),
                    _ => rest.highest(),
                })
        })
    }
}

/// The first card of `order` that is among `cards`.
#[inline(never)]
pub(super) fn first_of(order: &[Card], cards: CardSet) -> Option<Card> {
    order.iter().copied().find(|&card| cards.contains(card))
}
