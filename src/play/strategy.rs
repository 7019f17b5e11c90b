use std::convert::Infallible;

use super::{Players, Table};
use crate::cards::{Card, CardSet, Deck, random};
use crate::games::{BySeat, Game};

/// How a seat chooses among its legal cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The order of a played record: the first card dealt that may be played.
    Recorded,
    /// The caller's own function.
    Custom,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 8] = [
        Self::Highest,
        Self::Lowest,
        Self::Random,
        Self::CheapestWin,
        Self::Most,
        Self::Fewest,
        Self::Recorded,
        Self::Custom,
    ];

    /// Its public name.
    pub const fn name(self) -> &'static str {
        ["highest", "lowest", "random", "cheapest-win", "most", "fewest", "recorded", "custom"]
            [self as usize]
    }

    /// Whether it searches the whole game.
    pub const fn is_solver(self) -> bool {
        matches!(self, Self::Most | Self::Fewest)
    }

    /// Whether a [`Lineup`] can play it.
    pub const fn is_simple(self) -> bool {
        !matches!(self, Self::Most | Self::Fewest | Self::Custom)
    }
}

/// Every seat plays its highest legal card. A leader with equal ranks prefers the trump.
#[derive(Clone, Copy, Debug)]
pub struct Highest;

impl Highest {
    /// The card for the seat whose turn it is.
    #[inline(always)]
    pub fn card<G: Game + ?Sized>(table: &Table<G>) -> Card {
        let legal = table.legal();
        if !table.trick.cards().is_empty() {
            return legal.highest();
        }
        (legal & table.trumps & CardSet::rank_of(legal.highest())).or(legal).highest()
    }
}

impl<G: Game + ?Sized> Players<G> for Highest {
    type Halt = Infallible;

    #[inline(always)]
    fn choose(&mut self, table: &Table<G>) -> Result<Card, Infallible> {
        Ok(Self::card(table))
    }
}

/// A [simple](Strategy::is_simple) strategy for each seat, ready to play one deal.
#[derive(Clone, Copy, Debug)]
pub struct Lineup<'a> {
    /// Each seat's strategy. Those that are not simple play as [`Highest`] here.
    pub strategies: BySeat<Strategy>,
    seed_key: u64,
    deck: &'a Deck,
}

impl<'a> Lineup<'a> {
    /// Seats the strategies at a deal that came from `deck`.
    #[inline(always)]
    pub fn new(strategies: BySeat<Strategy>, seed: u64, deck: &'a Deck) -> Self {
        Self { strategies, seed_key: random::mix(seed), deck }
    }

    /// The card for the seat whose turn it is.
    #[inline(always)]
    pub fn card<G: Game + ?Sized>(&self, table: &Table<G>) -> Card {
        let legal = table.legal();
        match self.strategies[table.turn()] {
            Strategy::Lowest => legal.lowest(),
            Strategy::CheapestWin => (legal & table.would_win()).or(legal).lowest(),
            Strategy::Random => {
                let turn = table.tricks_done.into();
                legal.pick(random::roll(self.seed_key, turn, table.dealt_hand().bits()))
            }
            Strategy::Recorded => first_dealt(self.deck, legal),
            _ => Highest::card(table),
        }
    }
}

#[inline(never)]
fn first_dealt(deck: &Deck, cards: CardSet) -> Card {
    deck.iter().copied().find(|&card| cards.contains(card)).unwrap_or(cards.highest())
}

impl<G: Game + ?Sized> Players<G> for Lineup<'_> {
    type Halt = Infallible;

    #[inline(always)]
    fn choose(&mut self, table: &Table<G>) -> Result<Card, Infallible> {
        Ok(self.card(table))
    }
}
