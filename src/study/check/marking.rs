//! Marks each row against its deck, and keeps the known programs that print the same.

use serde::Serialize;
use tsify::Tsify;

use super::answer::{Content, Row};
use super::numbers::Numbers;
use crate::format::write;
use crate::games::{BySeat, Seat, Setup};
use crate::games::{Scores, Variant};
use crate::play::{Lineup, Strategy, Table};
use crate::study::mistakes::Program;

/// How many wrong decks are kept for the search for suspects, and to choose one to show.
const SAMPLE: usize = 200;
/// How many wrong lines are quoted.
const QUOTED: usize = 5;

/// A line of the user's, beside the judge's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Excerpt {
    /// The index of the deck.
    pub deck: usize,
    /// The number of the user's line, from 1.
    pub line: usize,
    /// The judge's line.
    pub expected: String,
    /// The user's.
    pub found: String,
}

/// A known program that has printed every line so far.
pub(super) struct Candidate {
    pub program: Program,
    /// The program as it came to each deck of the sample.
    pub history: Vec<Program>,
}

/// What the rows have shown so far.
#[derive(Default)]
pub(super) struct Marks {
    game: Variant,
    /// How many rows answer a deck, or would if there were one.
    pub rows: usize,
    /// The decks whose row has other scores, or none that can be read.
    pub wrong: Vec<usize>,
    /// How many of those can be read.
    pub misscored: usize,
    /// The first of those, with their scores.
    pub sample: Vec<(usize, Numbers)>,
    pub excerpts: Vec<Excerpt>,
    pub first_unreadable: Option<Excerpt>,
    /// The first line that has no scores, in an output that has enough lines without it.
    pub first_stray: Option<Excerpt>,
    pub first_extra: Option<Excerpt>,
    /// The first row that is out of place, or has the right scores in another layout.
    pub first_untidy: Option<Excerpt>,
    pub candidates: Vec<Candidate>,
}

/// Whether these are the `scores` of a game.
#[inline(never)]
fn is_right(numbers: &Numbers, game: Variant, scores: Scores) -> bool {
    numbers.are(&Program::correct(game).printed(scores), game.seats())
}

fn judge(game: Variant, setup: &Setup) -> Scores {
    let strategies = BySeat([Strategy::default_for(&*game, setup); Seat::MAX]);
    Table::of(&*game, setup).play_out(&Lineup::new(strategies, 0, setup.order()))
}

impl Marks {
    pub fn new(game: Variant) -> Self {
        let candidate = |program| Candidate { program, history: Vec::new() };
        Self {
            game,
            candidates: Program::known(game).into_iter().map(candidate).collect::<Vec<_>>(),
            ..Self::default()
        }
    }

    /// Marks a row that has `lines_left` lines after it.
    pub fn mark(&mut self, row: Row, lines_left: usize, decks: &[Setup]) {
        let (deck, game) = (self.rows, self.game);
        let judged = decks.get(deck).map(|setup| (setup, judge(game, setup)));
        let expected =
            judged.map(|(_, scores)| write::judge_text(&*game, scores)).unwrap_or_default();
        let excerpt = Excerpt { deck, line: row.line, expected, found: row.text };
        let first = match (row.content, judged) {
            (Content::Scores(numbers), Some((setup, scores))) => {
                self.rows += 1;
                return self.mark_scores(numbers, setup, scores, excerpt);
            }
            (Content::Nothing, _) => {
                self.first_untidy.get_or_insert(excerpt);
                return;
            }
            // A debug line must not put every later line against the wrong deck.
            (Content::Unreadable, Some(_)) if deck + lines_left >= decks.len() => {
                &mut self.first_stray
            }
            (Content::Unreadable, Some(_)) => {
                self.rows += 1;
                self.wrong.push(deck);
                self.candidates.clear();
                &mut self.first_unreadable
            }
            (_, None) => {
                self.rows += 1;
                &mut self.first_extra
            }
        };
        first.get_or_insert(excerpt);
    }

    /// Whether some line is one that no known program prints, whatever its mistakes.
    pub const fn has_bad_line(&self) -> bool {
        self.first_stray.is_some() || self.first_unreadable.is_some() || self.first_extra.is_some()
    }

    fn mark_scores(
        &mut self,
        mut numbers: Numbers,
        setup: &Setup,
        scores: Scores,
        excerpt: Excerpt,
    ) {
        let (game, seats) = (self.game, self.game.seats());
        numbers.seat(&setup.names);
        let is_right = is_right(&numbers, game, scores);
        let is_sampled = !is_right && self.sample.len() < SAMPLE;
        self.candidates.retain_mut(|Candidate { program, history }| {
            if is_sampled {
                history.push(*program);
            }
            numbers.are(&program.run(setup), seats)
        });
        if is_right {
            if excerpt.found != excerpt.expected {
                self.first_untidy.get_or_insert(excerpt);
            }
            return;
        }
        self.wrong.push(excerpt.deck);
        self.misscored += 1;
        if is_sampled {
            self.sample.push((excerpt.deck, numbers));
        }
        if self.misscored <= QUOTED {
            self.excerpts.push(excerpt);
        }
    }

    /// The first deck with a wrong line, if most wrong lines belong `offset` decks further on.
    #[inline(never)]
    pub fn shifted_from(&self, decks: &[Setup], offset: isize) -> Option<usize> {
        let game = self.game;
        let shifted = self.sample.iter().filter(|(deck, numbers)| {
            decks
                .get(deck.wrapping_add_signed(offset))
                .is_some_and(|setup| is_right(numbers, game, judge(game, setup)))
        });
        (shifted.count() * 2 > self.sample.len()).then(|| self.sample[0].0)
    }

    /// If any line has wrong scores, the programs that print each deck's line: those with one mistake
    /// or, if there are none, those with two. One variant stands for each.
    #[inline(never)]
    pub fn fits(&self) -> Vec<&Candidate> {
        let (mut fits, mut seen) = (Vec::new(), Vec::<Vec<_>>::new());
        for candidate in self.candidates.iter().filter(|_| self.misscored > 0) {
            let ids = candidate.program.ids();
            if seen.iter().all(|known| known.len() == ids.len() && *known != ids) {
                fits.push(candidate);
                seen.push(ids);
            }
        }
        fits
    }

    /// The programs that fit, unless there is a line to spare, which none of them prints.
    pub fn causes(&self) -> Vec<&Candidate> {
        if self.has_bad_line() { Vec::new() } else { self.fits() }
    }
}
