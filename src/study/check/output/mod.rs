//! Finds the rows of scores in a program's output, among whatever else it prints.
//!
//! Debug lines may hold five numbers too. So each way of reading the output is tried against the
//! first decks, and the one that looks most like an answer to them is taken.

mod numbers;

pub use numbers::{Numbers, figures};

use crate::format::old::lines::Line;
use crate::games::Variant;
use crate::study::mistakes::Totals;

/// The most characters of a line that are kept to quote it.
const LONGEST_QUOTE: usize = 80;
/// Lines of scores that start with more different words than this are not told apart.
const MOST_FORMS: usize = 8;

/// A line of output.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, cut short if it is long.
    pub text: String,
    /// The scores of a deck, if it has them.
    pub numbers: Option<Numbers>,
    /// Its one number, if it could be a single score.
    single: Option<i64>,
    /// How many numbers it has.
    count: usize,
    /// Its first word, which lines of the same kind share.
    form: Vec<u8>,
}

/// The lines of an output, as they are read.
#[derive(Default)]
pub struct Output {
    lines: Vec<Row>,
    /// The scores on lines that hold those of many decks.
    run_on: Vec<i64>,
}

/// An output, sorted out.
#[derive(Default)]
pub struct Answer {
    /// A row for each deck, as far as there are any. One that has no numbers is unreadable.
    pub rows: Vec<Row>,
    /// How many other lines have something on them, and the first of those.
    pub spare: usize,
    pub first_spare: Option<Row>,
    /// The first empty line.
    pub first_empty: Option<Row>,
    /// Whether the scores are not broken into a line for each deck.
    pub ignores_lines: bool,
}

/// One way to read an output: for each row, its first line, how many it takes, and its scores.
type Reading = Vec<(usize, usize, Option<Numbers>)>;

impl Output {
    pub fn push(&mut self, game: Variant, line: &Line) {
        let figures = figures(line, game.seats());
        let fields = figures.iter().flat_map(|figure| figure.fields(game.score_width()));
        if !line.has_words() && (line.continues || figures.len() >= 2 * game.seats() - 2) {
            self.run_on.extend(fields);
        }
        if line.continues {
            return;
        }
        let text = String::from_utf8_lossy(line.bytes);
        let first_word = line.tokens.iter().find(|token| token.is_word() || token.is_card());
        let has_cards = line.tokens.iter().any(|token| token.is_card());
        self.lines.push(Row {
            line: line.number as usize,
            text: text.trim_start_matches('\u{FEFF}').chars().take(LONGEST_QUOTE).collect(),
            single: figures
                .last()
                .filter(|_| figures.len() <= 2 && !has_cards)
                .map(|it| it.value()),
            count: figures.len(),
            numbers: Numbers::read(figures, game).filter(|_| !line.is_cut),
            form: first_word
                .map(|word| if word.is_card() { &b"card"[..] } else { line.bytes_of(word) }.into())
                .unwrap_or_default(),
        });
    }

    /// Sorts out the lines for so many `decks`, the first of which should score as `due`.
    pub fn answer(self, game: Variant, decks: usize, due: &[Totals]) -> Answer {
        let merit = |reading: &Reading| {
            let rows = reading
                .iter()
                .zip(due)
                .filter_map(|((.., numbers), due)| Some((numbers.as_ref()?, due)));
            let plausible = rows
                .clone()
                .filter(|(numbers, due)| numbers.are_plausible(due, game.seats()))
                .count();
            let right = rows.filter(|(numbers, due)| numbers.are(due, game.seats())).count();
            let is_bare =
                reading.iter().all(|&(at, len, _)| len == 1 && self.lines[at].form.is_empty());
            let is_answer = plausible * 2 >= due.len().min(reading.len());
            (
                is_answer,
                is_answer && reading.len() >= decks,
                is_bare,
                right,
                reading.len() == decks,
                reading.len(),
            )
        };
        // Of equals the last is taken, so the plainest readings come last.
        let readings = [self.run_on_rows(game), self.single_rows(game)]
            .into_iter()
            .chain(self.line_rows(decks));
        let best =
            readings.filter(|reading| !reading.is_empty()).max_by_key(merit).unwrap_or_default();
        let ignores_lines = best.iter().any(|&(_, len, _)| len != 1);
        let best = self.with_unreadable(best, decks);
        let mut is_used = vec![false; self.lines.len()];
        let row = |(at, len, numbers): (usize, usize, _)| {
            is_used[at..at + len.max(1)].fill(true);
            Row { numbers, ..self.lines[at].clone() }
        };
        let rows = best.into_iter().map(row).collect();
        let others =
            self.lines.iter().zip(is_used).filter(|(_, is_used)| !is_used).map(|(line, _)| line);
        let mut spare = others.clone().filter(|line| !line.is_empty());
        Answer {
            rows,
            spare: spare.clone().count(),
            first_spare: spare.next().cloned(),
            first_empty: others.clone().find(|line| line.is_empty()).cloned(),
            ignores_lines,
        }
    }

    /// Readings with a line for each deck: all that have scores, or just those of one form.
    fn line_rows(&self, decks: usize) -> Vec<Reading> {
        let scored = || self.lines.iter().enumerate().filter(|(_, line)| line.numbers.is_some());
        let mut forms = vec![None];
        for (_, line) in scored() {
            if forms.len() <= MOST_FORMS && !forms.contains(&Some(&line.form)) {
                forms.push(Some(&line.form));
            }
        }
        forms.truncate(if forms.len() == 2 { 1 } else { forms.len() });
        let mut readings = Vec::new();
        for form in forms.into_iter().rev() {
            let rows = scored().filter(|(_, line)| form.is_none_or(|form| line.form == *form));
            let all: Reading = rows.map(|(at, line)| (at, 1, line.numbers.clone())).collect();
            if all.len() > decks {
                // A heading of numbers, or the scores so far after every trick.
                let (spare, each) = (all.len() - decks, all.len() / decks);
                readings.extend(
                    (spare == 1 && self.lines[all[0].0].is_counting()).then(|| all[1..].to_vec()),
                );
                let is_repeating = each > 1 && spare % decks == 0 && (decks > 1 || each > 2);
                readings.extend(
                    is_repeating
                        .then(|| all.iter().skip(each - 1).step_by(each).cloned().collect()),
                );
            }
            readings.push(all);
        }
        readings
    }

    /// The reading with a line for each score.
    fn single_rows(&self, game: Variant) -> Reading {
        let (seats, mut rows, mut start) = (game.seats(), Vec::new(), 0);
        for run in self.lines.chunk_by(|one, next| one.single.is_some() == next.single.is_some()) {
            let scores: Vec<_> = run.iter().filter_map(|line| line.single).collect();
            // A total may follow each deck's scores.
            let stride = seats
                + usize::from(
                    !scores.len().is_multiple_of(seats) && scores.len().is_multiple_of(seats + 1),
                );
            for (at, scores) in (start..).step_by(stride).zip(scores.chunks_exact(stride)) {
                rows.push((at, seats, Some(scores[..seats].into())));
            }
            start += run.len();
        }
        rows
    }

    /// The reading with no line ends.
    fn run_on_rows(&self, game: Variant) -> Reading {
        let line = self
            .lines
            .iter()
            .position(|line| line.count >= 2 * game.seats() - 2 && line.form.is_empty());
        let line = line.filter(|_| self.run_on.len().is_multiple_of(game.seats()));
        let rows = self.run_on.chunks_exact(game.seats());
        rows.filter_map(|scores| Some((line?, 0, Some(scores.into())))).collect()
    }

    /// If there is just a line for each deck, those without scores are rows too. A message at the
    /// end, such as that of a crash, is not.
    fn with_unreadable(&self, rows: Reading, decks: usize) -> Reading {
        let lines = || self.lines.iter().enumerate().filter(|(_, line)| !line.is_empty());
        let is_row =
            |line: &Row| line.numbers.is_some() || (line.count > 2 && line.form.is_empty());
        let is_line_each = rows.len() < decks
            && lines().count() == decks
            && rows.iter().all(|&(_, len, _)| len == 1)
            && lines().next_back().is_some_and(|(_, line)| is_row(line));
        if is_line_each {
            lines().map(|(at, line)| (at, 1, line.numbers.clone())).collect()
        } else {
            rows
        }
    }
}

impl Row {
    fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it only numbers the seats.
    fn is_counting(&self) -> bool {
        let totals = self.numbers.as_ref().and_then(|numbers| numbers.totals);
        totals.is_some_and(|totals| {
            totals.0[..self.count.min(totals.0.len())]
                .windows(2)
                .all(|pair| pair[1] == pair[0].saturating_add(1))
        })
    }
}
