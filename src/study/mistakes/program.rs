//! A model of somebody's solution: what it gets wrong, and what it prints.

use super::misreading::Leftovers;
use super::players::Seats;
use super::{Dealing, Decision, Misreading, Mistake, Slip};
use crate::cards::CardSet;
use crate::games::{BySeat, Hands, Rules, Scores, Seat, Setup, Trump, Variant};
use crate::play::{Replay, Table};

/// The numbers of one line of output. A wrong program can print any number.
pub type Totals = BySeat<i64>;

/// A solution with some mistakes, or none, part of the way through its input.
///
/// ```
/// use tricktable::cards::Deck;
/// use tricktable::games::{Setup, Variant};
/// use tricktable::study::mistakes::{Mistake, Program};
///
/// let game = Variant::HEARTS;
/// let deck = Setup::dealt(&*game, Deck::shuffled(game.pack(), 1, 0));
/// let mut program = Program::correct(game).with(Mistake::ScoresNotReset);
/// let first = program.run(&deck);
/// assert_eq!(program.run(&deck).0, first.0.map(|score| 2 * score));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    pub(super) game: Variant,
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
    pub fn correct(game: Variant) -> Self {
        let mistakes = [None; Decision::COUNT];
        Self { game, mistakes, slip: None, last_winner: None, carried: Totals::default() }
    }

    /// Every program with one known mistake, then every one with two.
    pub fn known(game: Variant) -> Vec<Self> {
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
        if let Slip::Misreads(Misreading::Rules(rules)) = slip {
            self.game = Variant::Hearts(rules);
        }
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
        self.mistakes.iter().filter_map(|&mistake| mistake).collect::<Vec<_>>()
    }

    /// The public names of its mistakes.
    #[inline(never)]
    pub fn ids(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::id).collect::<Vec<_>>()
    }

    pub(super) const fn mistake(&self, decision: Decision) -> Option<Mistake> {
        self.mistakes[decision as usize]
    }

    pub(super) const fn misreading(&self) -> Option<Misreading> {
        if let Some(Slip::Misreads(misreading)) = self.slip { Some(misreading) } else { None }
    }

    /// The hands, the trumps and the first leader that it makes of a setup.
    fn start(&self, setup: &Setup) -> (Hands, CardSet, Seat) {
        let misreading = self.misreading();
        let cards = || setup.deck.map_or_else(|| setup.held(&*self.game), |deck| deck.to_vec());
        let dealing = match misreading {
            Some(Misreading::Deal(dealing)) => Some(dealing),
            _ => (self.mistake(Decision::Deal))
                .map(|_| Dealing::correct(self.game).starting_at(self.first_dealt())),
        };
        let dealt = dealing.map(|way| way.deal(&cards(), self.seats(), setup.hands.size()));
        let card = match (misreading, &dealt, setup.deck) {
            _ if setup.trump_card.is_none() => None,
            (Some(Misreading::TurnsUp(one, other)), _, Some(deck)) => {
                self.trump(&[deck[one], deck[other]])
            }
            (_, Some((_, aside)), _) if !aside.is_empty() => self.trump(aside),
            _ => self.trump(&setup.turned_up),
        };
        let trumps = match misreading {
            Some(Misreading::Trump(suit)) => Trump(suit).cards(self.pack()),
            _ => card.map_or_else(|| setup.trumps(self), CardSet::suit_of),
        };
        let leader = match misreading {
            Some(Misreading::FirstLeader(seat)) => seat,
            _ => self.mistake(Decision::FirstLeader).map_or(setup.leader, |_| self.leader(None)),
        };
        (dealt.map_or(setup.hands, |(hands, _)| hands), trumps, leader)
    }

    /// A setup as it sees it.
    pub fn setup(&self, setup: &Setup) -> Setup {
        let (hands, trumps, leader) = self.start(setup);
        let trump = Trump(trumps.iter().next().map(|card| self.pack().suit(card)));
        let trump_card = self.trump(&setup.turned_up).filter(|card| setup.turned_up.contains(card));
        Setup { hands, trump, trump_card, leader, ..setup.clone() }
    }

    /// Plays its next deck, and returns the numbers that it prints.
    pub fn run(&mut self, setup: &Setup) -> Totals {
        let (hands, trumps, leader) = self.start(setup);
        let (mut table, seats): (Table, _) =
            (Table::new(self, &hands, trumps, leader), Seats::new(self, setup));
        let (mut scores, mut stale, mut last) = (Scores::default(), Leftovers::default(), None);
        while !table.is_over() {
            for _ in 0..self.seats() {
                table.trick.push(seats.card(&table));
            }
            let (trick, taken) = (table.trick, table.gather());
            let (seat, points) = match self.misreading() {
                Some(misreading) => misreading.settle(&mut table, &trick, taken, &mut stale),
                None => (taken.winner, taken.points),
            };
            scores.add(seat, points);
            last = Some(taken.winner);
        }
        let printed = self.printed(scores);
        self.last_winner = last;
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
        const LARGEST_SHOWN: i64 = 3000;
        let ((hands, trumps, leader), seats) = (self.start(setup), Seats::new(self, setup));
        let mut table: Table = Table::new(self, &hands, trumps, leader);
        for seat in Seat::all(self.seats()) {
            table.scores.add(seat, self.carried[seat].min(LARGEST_SHOWN) as u16);
        }
        let (replay, _) = Replay::record(&mut table, |table| Ok::<_, ()>(seats.choose(table)));
        let mut taken = Scores::default();
        replay.tricks.iter().for_each(|trick| taken.add(trick.taken.winner, trick.taken.points));
        (replay, self.printed(taken))
    }

    /// The numbers that it prints after taking these points.
    #[inline(never)]
    pub fn printed(&self, scores: Scores) -> Totals {
        let mut totals = self.totals(scores);
        if self.mistake(Decision::Print).is_some() {
            totals.0[..self.seats()].rotate_left(1);
        }
        totals
    }

    fn totals(&self, scores: Scores) -> Totals {
        BySeat::from_fn(|seat| self.carried[seat] + i64::from(scores.of(seat)))
    }
}
