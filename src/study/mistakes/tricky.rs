//! Chooses, from the deals of a seed, a few on which different programs answer differently.

use super::coverage::Coverage;
use super::{Mistake, Program, Totals};
use crate::games::{GameKind, Seat};
use crate::play::Setup;

/// The size of a tricky input.
pub const TRICKY_DECKS: usize = 40;
/// Each deck is the best of at least this many.
const FEWEST_TRIES: usize = 8;
/// Far more than the rarest situation needs; it only guarantees an end.
const MOST_TRIES: usize = 4000;

/// Decks on which every known mistake shows, any two programs with one or two of them differ,
/// and every kind of decision and tie comes up several times.
pub fn tricky_decks(game: GameKind, seed: u64) -> Vec<Setup> {
    let mut programs = Program::known(game);
    programs.push(Program::correct(game));
    let mut search = Search::new(game, seed, programs, Coverage::new(game));
    (0..TRICKY_DECKS).map(|_| search.next_deck()).collect()
}

/// A short input on which these programs of one game, run afresh, all differ.
pub fn telling_decks(game: GameKind, programs: &[Program]) -> Vec<Setup> {
    let programs = programs.iter().map(|program| program.restarted()).collect();
    let mut search = Search::new(game, 0, programs, Coverage::default());
    let next = || (!search.alike.is_empty()).then(|| search.next_deck());
    std::iter::from_fn(next).take(TRICKY_DECKS).collect()
}

struct Search {
    game: GameKind,
    seed: u64,
    /// How many deals of the seed have been tried.
    tried: u64,
    /// The groups of programs that have given the same answers so far.
    alike: Vec<Vec<Program>>,
    /// Each mistake alone.
    singles: Vec<Program>,
    coverage: Coverage,
}

impl Search {
    fn new(game: GameKind, seed: u64, programs: Vec<Program>, coverage: Coverage) -> Self {
        let single = |&mistake| Program::correct(game).with(mistake);
        let singles = Mistake::all(game).iter().map(single).collect();
        Self { game, seed, tried: 0, alike: vec![programs], singles, coverage }
    }

    fn draw(&mut self) -> Setup {
        self.tried += 1;
        Setup::shuffled(self.game, self.seed, self.tried - 1)
    }

    fn next_deck(&mut self) -> Setup {
        let setup = if self.tried == 0 { self.opening() } else { self.most_useful() };
        self.alike = split(&self.alike, &setup);
        self.coverage = self.coverage.after(&setup, &self.singles);
        for program in &mut self.singles {
            program.run(&setup);
        }
        setup
    }

    /// Only the first deck tells a wrong first leader from one that is not reset, so it must show
    /// whether the dealer leads, whatever else is wrong. A deal that starts one seat early has the
    /// effect of a lead one seat late, so it must show that too.
    fn opening(&mut self) -> Setup {
        let correct = Program::correct(self.game);
        let mut setup = self.draw();
        while self.game == GameKind::Hearts && self.tried < MOST_TRIES as u64 {
            let led_by = |program: &Program, seat| {
                let mut program = program.with(Mistake::LeaderNotReset(None));
                program.last_winner = Some(Seat::new(seat));
                program.answer(&setup)
            };
            let [dealer, left, late] = [0, 1, 2].map(|seat| led_by(&correct, seat));
            let shows_dealer = |program| led_by(program, 0) != led_by(program, 1);
            if late != dealer && late != left && self.singles.iter().all(shows_dealer) {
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
        let before = pairs(&self.alike) + self.coverage.len();
        for tries in 1..=MOST_TRIES {
            let setup = self.draw();
            let after = pairs(&split(&self.alike, &setup))
                + self.coverage.after(&setup, &self.singles).len();
            if before - after > best.0 {
                best = (before - after, setup);
            }
            if tries >= FEWEST_TRIES && best.0 > 0 {
                break;
            }
        }
        best.1
    }
}

/// How many pairs of programs have yet to be told apart.
fn pairs(groups: &[Vec<Program>]) -> usize {
    groups.iter().map(|group| group.len() * (group.len() - 1) / 2).sum()
}

/// The groups that are still alike after one more deck.
fn split(groups: &[Vec<Program>], setup: &Setup) -> Vec<Vec<Program>> {
    let mut alike = Vec::new();
    for group in groups {
        let mut parts: Vec<(Totals, Vec<Program>)> = Vec::new();
        for mut program in group.iter().copied() {
            let answer = program.run(setup);
            match parts.iter_mut().find(|(theirs, _)| *theirs == answer) {
                Some((_, part)) => part.push(program),
                None => parts.push((answer, vec![program])),
            }
        }
        alike.extend(parts.into_iter().map(|(_, part)| part).filter(|part| part.len() > 1));
    }
    alike
}
