//! A model of somebody's solution: what it gets wrong, and what it prints.

use super::players::Hands;
use super::{Decision, Mistake, Slip};
use crate::games::{BySeat, Game, GameKind, Scores, Seat};
use crate::play::{Replay, Setup, Table};
use crate::text::list;

/// The numbers of one line of output. A wrong program can print any number.
pub type Totals = BySeat<i64>;

/// A solution with some mistakes, or none, part of the way through its input.
///
/// ```
/// use tricktable::games::GameKind::Hearts;
/// use tricktable::play::Setup;
/// use tricktable::study::mistakes::{Mistake, Program};
///
/// let deck = Setup::shuffled(Hearts, 1, 0);
/// let mut program = Program::correct(Hearts).with(Mistake::ScoresNotReset);
/// let first = program.run(&deck);
/// assert_eq!(program.run(&deck).0, first.0.map(|score| 2 * score));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    pub(super) game: GameKind,
    mistakes: [Option<Mistake>; Decision::COUNT],
    pub(super) slip: Option<Slip>,
    /// Who took the last trick of the deck before.
    pub(super) last_winner: Option<Seat>,
    /// The scores that the next deck starts from.
    pub carried: Totals,
}

impl Program {
    /// The program that makes no mistake.
    #[inline(never)]
    pub fn correct(game: GameKind) -> Self {
        let mistakes = [None; Decision::COUNT];
        Self { game, mistakes, slip: None, last_winner: None, carried: Totals::default() }
    }

    /// Every program with one known mistake, then every one with two.
    pub fn known(game: GameKind) -> Vec<Self> {
        let (all, correct) = (Mistake::all(game), Self::correct(game));
        let (mut programs, mut pairs) = (Vec::new(), Vec::new());
        for (index, &first) in all.iter().enumerate() {
            programs.push(correct.with(first));
            for &second in all[index..].iter().filter(|&&second| first.combines_with(second)) {
                pairs.push(correct.with(first).with(second));
            }
        }
        programs.append(&mut pairs);
        programs
    }

    /// This program with a mistake, in place of any that it had in the same decision.
    #[must_use]
    pub const fn with(mut self, mistake: Mistake) -> Self {
        self.mistakes[mistake.decision() as usize] = Some(mistake);
        self
    }

    /// This program with a slip.
    #[must_use]
    pub const fn slipping(mut self, slip: Slip) -> Self {
        self.slip = Some(slip);
        self
    }

    /// This program before it has read a deck.
    #[must_use]
    pub fn restarted(self) -> Self {
        Self { last_winner: None, carried: Totals::default(), ..self }
    }

    /// Its mistakes.
    #[inline(never)]
    pub fn mistakes(&self) -> Vec<Mistake> {
        list(self.mistakes.iter().filter_map(|&mistake| mistake))
    }

    /// The public names of its mistakes.
    #[inline(never)]
    pub fn ids(&self) -> Vec<&'static str> {
        list(self.mistakes().into_iter().map(Mistake::id))
    }

    pub(super) const fn mistake(&self, decision: Decision) -> Option<Mistake> {
        self.mistakes[decision as usize]
    }

    /// Plays its next deck, and returns the numbers that it prints.
    pub fn run(&mut self, setup: &Setup) -> Totals {
        let deal = self.deal(&setup.deck);
        let (mut table, hands): (Table, _) = (Table::new(self, &deal), Hands::new(self, setup));
        let mut last = None;
        while !table.is_over() {
            last = table.play(hands.card(&table));
        }
        let scores = table.scores;
        let printed = self.printed(scores);
        self.last_winner = last.map(|taken| taken.winner);
        if self.mistake(Decision::Reset).is_some() {
            self.carried = self.totals(scores);
        }
        printed
    }

    /// What it would print for its next deck.
    #[inline(never)]
    pub fn answer(mut self, setup: &Setup) -> Totals {
        self.run(setup)
    }

    /// Its next deck, card by card, and the numbers that it prints.
    pub fn replay(&self, setup: &Setup) -> (Replay, Totals) {
        let deal = self.deal(&setup.deck);
        let mut table: Table = Table::new(self, &deal);
        let (replay, Ok(())) = Replay::record(&mut table, &mut Hands::new(self, setup));
        (replay, self.printed(table.scores))
    }

    /// The numbers that it prints after taking these points.
    #[inline(never)]
    pub fn printed(&self, scores: Scores) -> Totals {
        let mut totals = self.totals(scores);
        if self.mistake(Decision::Print).is_some() {
            totals.0.rotate_left(1);
        }
        totals
    }

    fn totals(&self, scores: Scores) -> Totals {
        BySeat::from_fn(|seat| self.carried[seat] + i64::from(scores.of(seat)))
    }
}
