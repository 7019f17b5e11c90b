//! Chooses, from the deals of a seed, a few on which different programs answer differently.

use super::coverage::Coverage;
use super::{Mistake, Program, Totals};
use crate::cards::Deck;
use crate::games::{Seat, Setup, Variant};
use crate::{Error, Message};

/// The size of a tricky input.
pub const TRICKY_DECKS: usize = 40;
/// Each deck is the best of at least this many.
const FEWEST_TRIES: usize = 8;
/// Far more than the rarest situation needs; it only guarantees an end.
const MOST_TRIES: usize = 4000;
/// House rules can make two programs the same. After so many vain searches, they are taken to be.
const MOST_FAILURES: usize = 2;

/// Decks on which every known mistake shows, any two programs with one or two of them differ,
/// and every kind of decision and tie comes up several times.
pub fn tricky_decks(game: Variant, seed: u64) -> Result<Vec<Deck>, Error> {
    if Mistake::all(game).is_empty() {
        return Err(Message::new("check.no-exercise").into());
    }
    let mut programs = Program::known(game);
    programs.push(Program::correct(game));
    Ok(Search::new(game, seed, &programs, Coverage::new(game)).decks(TRICKY_DECKS))
}

/// A short input on which these programs of one game, run afresh, all differ, if there is one.
pub fn telling_decks(game: Variant, programs: &[Program]) -> Option<Vec<Deck>> {
    let mut search = Search::new(game, 0, programs, Coverage::default());
    Some(search.decks(0)).filter(|_| search.failures < MOST_FAILURES)
}

/// A program, and a number that it shares with those that have given the same answers so far.
type Grouped = (Program, usize);

struct Search {
    game: Variant,
    seed: u64,
    /// How many deals of the seed have been tried.
    tried: u64,
    /// The programs that have yet to be told from some other, and how many such pairs there are.
    alike: Vec<Grouped>,
    pairs: usize,
    /// Each mistake alone.
    singles: Vec<Program>,
    coverage: Coverage,
    /// How many searches in a row have found no useful deck.
    failures: usize,
}

impl Search {
    #[inline(never)]
    fn new(game: Variant, seed: u64, programs: &[Program], coverage: Coverage) -> Self {
        let mut singles = Program::known(game);
        singles.truncate(Mistake::all(game).len());
        let alike = programs.iter().map(|program| (program.restarted(), 0)).collect::<Vec<_>>();
        Self { game, seed, tried: 0, alike, pairs: 0, singles, coverage, failures: 0 }
    }

    #[inline(never)]
    fn draw(&mut self) -> Setup {
        self.tried += 1;
        Setup::dealt(&*self.game, Deck::shuffled(self.game.pack(), self.seed, self.tried - 1))
    }

    fn decks(&mut self, fewest: usize) -> Vec<Deck> {
        let mut decks = Vec::new();
        while decks.len() < TRICKY_DECKS && (decks.len() < fewest || !self.alike.is_empty()) {
            let setup = if decks.is_empty() { self.opening() } else { self.most_useful() };
            (self.alike, self.pairs) = split(&self.alike, &setup);
            (self.coverage, _) = self.coverage.after(self.game, &setup, &self.singles);
            for program in &mut self.singles {
                program.run(&setup);
            }
            decks.extend(setup.deck);
        }
        decks
    }

    /// Only the first deck tells a wrong first leader from one that is not reset, so it must show
    /// whether the dealer leads, whatever else is wrong. A deal that starts one seat early has the
    /// effect of a lead one seat late, so it must show that too.
    fn opening(&mut self) -> Setup {
        let correct = Program::correct(self.game);
        let mut setup = self.draw();
        while self.game.house().is_some() && self.tried < MOST_TRIES as u64 {
            let differ = |program: &Program, seat, other| {
                led_by(program, seat, &setup) != led_by(program, other, &setup)
            };
            let shows_late = differ(&correct, 2, 0) && differ(&correct, 2, 1);
            if shows_late && self.singles.iter().all(|program| differ(program, 0, 1)) {
                break;
            }
            setup = self.draw();
        }
        setup
    }

    fn most_useful(&mut self) -> Setup {
        let mut best = (0, self.draw());
        if self.alike.is_empty() && self.coverage.is_complete() {
            return best.1;
        }
        for tries in 1..=MOST_TRIES {
            let setup = self.draw();
            let (_, pairs) = split(&self.alike, &setup);
            let gain = self.pairs - pairs + self.coverage.after(self.game, &setup, &self.singles).1;
            if gain > best.0 {
                best = (gain, setup);
            }
            if tries >= FEWEST_TRIES && best.0 > 0 {
                break;
            }
        }
        self.failures = if best.0 == 0 { self.failures + 1 } else { 0 };
        if self.failures == MOST_FAILURES {
            (self.alike, self.pairs, self.coverage) = Default::default();
        }
        best.1
    }
}

/// What `program` prints if `seat` leads the first trick.
#[inline(never)]
fn led_by(program: &Program, seat: usize, setup: &Setup) -> Totals {
    let mut program = program.with(Mistake::LeaderNotReset(None));
    program.last_winner = Some(Seat::new(seat));
    program.run(setup)
}

/// The programs that are still like some other after one more deck, and the number of such pairs.
fn split(programs: &[Grouped], setup: &Setup) -> (Vec<Grouped>, usize) {
    // Each new group's old number, its answer and its size.
    let mut groups: Vec<(usize, Totals, usize)> = Vec::new();
    let (mut alike, mut pairs) = (Vec::new(), 0);
    for &(mut program, old) in programs {
        let answer = program.run(setup);
        let new = groups.iter().take_while(|group| (group.0, group.1) != (old, answer)).count();
        if new == groups.len() {
            groups.push((old, answer, 0));
        }
        pairs += groups[new].2;
        groups[new].2 += 1;
        alike.push((program, new));
    }
    (alike.iter().copied().filter(|&(_, group)| groups[group].2 > 1).collect::<Vec<_>>(), pairs)
}
