//! Marks each row against its deck, and keeps the known programs that print the same.

use super::Excerpt;
use super::scores::{Numbers, Row};
use crate::format::write;
use crate::games::{BySeat, Scores, Seat, Setup, Variant};
use crate::play::{Lineup, Strategy, Table};
use crate::study::mistakes::{Program, Totals};

/// How many wrong decks are kept for the search for suspects, and to choose one to show.
pub(super) const SAMPLE: usize = 200;
/// One wrong line fits some known mistake by chance about one time in seven.
const BEYOND_CHANCE: usize = 3;
/// Right lines are evidence too. With fewer lines in all, more of them must be wrong.
const MANY_LINES: usize = 15;

/// A known program that has printed every line so far.
pub(super) struct Candidate {
    pub program: Program,
    /// The program as it came to each deck of the sample.
    pub history: Vec<Program>,
}

/// A deck whose row has other scores.
pub(super) struct Miss {
    pub numbers: Numbers,
    pub excerpt: Excerpt,
}

/// What the rows have shown so far.
#[derive(Default)]
pub(super) struct Marks {
    game: Variant,
    /// How many rows have been marked.
    pub rows: usize,
    /// The decks whose row has other scores, or none that can be read.
    pub wrong: Vec<usize>,
    /// How many of those can be read.
    pub misscored: usize,
    /// The first of those.
    pub sample: Vec<Miss>,
    /// The first decks whose row is right.
    pub right: Vec<usize>,
    /// The first row whose scores add up to more than all the cards are worth, and their sum.
    pub first_too_large: Option<(Excerpt, i64)>,
    pub first_unreadable: Option<Excerpt>,
    pub first_extra: Option<Excerpt>,
    /// The first row that has the right scores in another layout.
    pub first_untidy: Option<Excerpt>,
    pub candidates: Vec<Candidate>,
}

/// The right scores for a setup.
pub(super) fn judge(game: Variant, setup: &Setup) -> Scores {
    let strategies = BySeat([Strategy::default_for(&*game, setup); Seat::MAX]);
    Table::of(&*game, setup).play_out(&Lineup::new(strategies, 0, setup.order()))
}

/// The same, as a program prints them.
pub(super) fn due(game: Variant, setup: &Setup) -> Totals {
    Program::correct(game).printed(judge(game, setup))
}

/// Of some programs that fit, those with the fewest mistakes. One variant stands for each.
pub(super) fn simplest<T>(fitting: impl Iterator<Item = T>, program: fn(&T) -> &Program) -> Vec<T> {
    let (mut fits, mut seen) = (Vec::new(), Vec::<Vec<_>>::new());
    for fit in fitting {
        let ids = program(&fit).ids();
        if seen.iter().all(|known| known.len() == ids.len() && *known != ids) {
            fits.push(fit);
            seen.push(ids);
        }
    }
    fits
}

impl Marks {
    pub fn new(game: Variant) -> Self {
        let candidate = |program| Candidate { program, history: Vec::new() };
        Self {
            game,
            candidates: Program::known(game).into_iter().map(candidate).collect(),
            ..Self::default()
        }
    }

    /// Marks the next row, which answers `setup` if there is one.
    pub fn mark(&mut self, row: &Row, setup: Option<&Setup>) {
        let (game, deck, seats) = (self.game, self.rows, self.game.seats());
        let scores = setup.map(|setup| judge(game, setup));
        let expected = scores.map(|scores| write::judge_text(&*game, scores)).unwrap_or_default();
        let is_tidy = row.text == expected;
        let excerpt =
            || Excerpt::new(deck, row.line, expected.clone(), row.text.clone(), game.score_width());
        self.rows += 1;
        let (Some(setup), Some(scores)) = (setup, scores) else {
            self.first_extra.get_or_insert_with(excerpt);
            return;
        };
        let Some(numbers) = &row.numbers else {
            self.wrong.push(deck);
            self.candidates.clear();
            self.first_unreadable.get_or_insert_with(excerpt);
            return;
        };
        let is_right = numbers.are(&Program::correct(game).printed(scores), seats);
        let is_sampled = !is_right && self.sample.len() < SAMPLE;
        self.candidates.retain_mut(|Candidate { program, history }| {
            history.extend(is_sampled.then_some(*program));
            numbers.are(&program.run(setup), seats)
        });
        self.right.extend((is_right && self.right.len() < SAMPLE).then_some(deck));
        if let Some(sum) = numbers.sum().filter(|&sum| sum > game.most_points().into()) {
            self.first_too_large.get_or_insert_with(|| (excerpt(), sum));
        }
        if !is_right {
            self.wrong.push(deck);
            self.misscored += 1;
            self.sample
                .extend(is_sampled.then(|| Miss { numbers: numbers.clone(), excerpt: excerpt() }));
        } else if !is_tidy && !game.is_played_at_random() {
            self.first_untidy.get_or_insert_with(excerpt);
        }
    }

    /// The first deck with a wrong line, if most wrong lines belong `offset` decks further on.
    pub fn shifted_from(
        &self,
        setup: impl Fn(usize) -> Option<Setup>,
        offset: isize,
    ) -> Option<usize> {
        let shifted = self.sample.iter().filter(|Miss { numbers, excerpt }| {
            let other = setup(excerpt.deck.wrapping_add_signed(offset));
            other.is_some_and(|other| numbers.are(&due(self.game, &other), self.game.seats()))
        });
        (shifted.count() * 2 > self.sample.len()).then(|| self.sample[0].excerpt.deck)
    }

    /// If any line has wrong scores, the simplest programs that print each deck's line.
    pub fn fits(&self) -> Vec<&Candidate> {
        simplest(self.candidates.iter().filter(|_| self.misscored > 0), |fit| &fit.program)
    }

    /// Whether those fit too well for chance.
    pub fn are_fits_sure(&self) -> bool {
        let is_single = self.fits().first().is_some_and(|fit| fit.program.ids().len() == 1);
        let needed = match is_single {
            _ if self.rows < MANY_LINES => BEYOND_CHANCE * 2,
            true => BEYOND_CHANCE - 1,
            // There are far more pairs to fit.
            false => BEYOND_CHANCE,
        };
        self.first_extra.is_none() && self.misscored >= needed
    }
}
