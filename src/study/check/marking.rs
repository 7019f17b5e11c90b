//! Marks each row against its deck, and keeps the known programs that print the same.

use serde::Serialize;

use super::answer::{Content, Row};
use super::numbers::Numbers;
use crate::games::GameKind;
use crate::play::Setup;
use crate::study::mistakes::Program;
use crate::text::write;

/// How many wrong decks are kept for the search for suspects, and to choose one to show.
const SAMPLE: usize = 200;
/// How many wrong lines are quoted.
const QUOTED: usize = 5;

/// A line of the user's, beside the judge's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    pub first_extra: Option<Excerpt>,
    /// The first row that is out of place, or has the right scores in another layout.
    pub first_untidy: Option<Excerpt>,
    pub candidates: Vec<Candidate>,
}

/// The judge's line for a deck, without its end.
pub(super) fn judge_line(setup: &Setup) -> String {
    let mut line = Vec::new();
    write::judge_line(setup.game, setup.judge(), &mut line);
    line.iter().take_while(|&&byte| byte != b'\n').map(|&byte| char::from(byte)).collect()
}

impl Marks {
    pub fn new(game: GameKind) -> Self {
        let candidate = |program| Candidate { program, history: Vec::new() };
        Self {
            candidates: Program::known(game).into_iter().map(candidate).collect(),
            ..Self::default()
        }
    }

    pub fn mark(&mut self, row: Row, decks: &[Setup]) {
        let (deck, setup) = (self.rows, decks.get(self.rows));
        let expected = setup.map(judge_line).unwrap_or_default();
        let excerpt = Excerpt { deck, line: row.line, expected, found: row.text };
        self.rows += usize::from(row.content != Content::Nothing);
        match (row.content, setup) {
            (Content::Nothing, _) => _ = self.first_untidy.get_or_insert(excerpt),
            (Content::Scores(numbers), Some(setup)) => self.mark_scores(numbers, setup, excerpt),
            (Content::Unreadable, Some(_)) => {
                self.wrong.push(deck);
                self.first_unreadable.get_or_insert(excerpt);
                self.candidates.clear();
            }
            (_, None) => {
                self.first_extra.get_or_insert(excerpt);
                self.candidates.clear();
            }
        }
    }

    fn mark_scores(&mut self, mut numbers: Numbers, setup: &Setup, excerpt: Excerpt) {
        let seats = setup.game.rules().seats();
        if let Some(seating) = setup.seating(0) {
            numbers.seat(seating);
        }
        let is_right = numbers.are(&Program::correct(setup.game).printed(setup.judge()), seats);
        let is_sampled = !is_right && self.sample.len() < SAMPLE;
        self.candidates.retain_mut(|Candidate { program, history }| {
            history.extend(is_sampled.then_some(*program));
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
        self.sample.extend(is_sampled.then_some((excerpt.deck, numbers)));
        self.excerpts.extend((self.misscored <= QUOTED).then_some(excerpt));
    }

    /// The candidates with one mistake or, if there are none, those with two.
    pub fn simplest(&self) -> impl Iterator<Item = &Candidate> {
        let size = |candidate: &Candidate| candidate.program.mistakes().count();
        let fewest = self.candidates.first().map(size);
        self.candidates.iter().filter(move |candidate| Some(size(candidate)) == fewest)
    }

    /// The simplest programs that print every line, if any line has wrong scores.
    pub fn causes(&self) -> impl Iterator<Item = &Candidate> {
        self.simplest().filter(|_| self.misscored > 0)
    }
}
