//! Sorts the lines of an output into series that could be its scores. It never sees the answer.

use std::collections::BTreeMap;

use super::numbers::{self, Numbers};
use crate::format::read::lexer::{self, Kind, Line};
use crate::games::Variant;

/// The most characters of a line that are kept to quote it.
const LONGEST_QUOTE: usize = 80;

/// The scores of one deck, and where they are.
#[derive(Clone)]
pub struct Row {
    /// The index of its first line.
    pub at: usize,
    /// There are none if the line stands where a deck's should, and cannot be read.
    pub numbers: Option<Numbers>,
}

/// What one print statement has written.
#[derive(Clone, Default)]
pub struct Series {
    pub rows: Vec<Row>,
    /// How many lines a row takes: one, one for each seat, or none if they all share a line.
    pub height: usize,
    /// Whether it has no words.
    pub is_bare: bool,
    /// Whether it is in the judge's layout.
    pub is_tidy: bool,
}

/// An output, cut up.
pub struct Output {
    /// The start of each line.
    pub lines: Vec<String>,
    /// Whether each is a list of several numbers, and nothing else.
    pub is_numeric: Vec<bool>,
    pub series: Vec<Series>,
}

/// What a print statement leaves the same: its words and its marks, without those of a list.
fn form(line: &Line, has_names: bool) -> String {
    let mut form = String::new();
    for token in &line.tokens {
        let text = line.text_of(token);
        match token.kind {
            // A single letter is more likely a suit or a player than a word.
            Kind::Word if text.len() > 1 && !has_names => {
                form += text.trim_end_matches(|it: char| it.is_ascii_digit());
            }
            Kind::Mark(mark) if mark != '-' && !form.ends_with(mark) => form.push(mark),
            _ => {}
        }
    }
    form
}

impl Output {
    /// Reads the answer to so many `decks`.
    pub fn read(text: &str, game: Variant, decks: usize) -> Self {
        let (seats, width) = (game.seats(), game.score_width());
        let mut output = Self { lines: Vec::new(), is_numeric: Vec::new(), series: Vec::new() };
        // For each line with a single score, what it shares with its neighbours, and the score.
        let mut singles = Vec::new();
        let mut by_form = BTreeMap::<_, Series>::new();
        let mut add = |form, is_bare, height, row| {
            let empty = || Series { is_bare, height, ..Series::default() };
            by_form.entry((height, form)).or_insert_with(empty).rows.push(row);
        };
        for (at, line) in lexer::lines(text.as_bytes(), Default::default()).enumerate() {
            let written = String::from_utf8_lossy(line.source);
            let written = written.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']);
            output.lines.push(written.chars().take(LONGEST_QUOTE).collect());
            let (all, is_bare) =
                (numbers::lists(&line).concat(), !line.has_words() && !line.has_cards());
            output.is_numeric.push(is_bare && all.len() > 2);
            let score = all.last().filter(|_| all.len() <= 2 && !line.has_cards());
            singles.push(
                score.map(|score| ((form(&line, true), all.len(), is_bare), numbers::value(score))),
            );
            let fields = numbers::fields(&all, width);
            if is_bare
                && decks > 1
                && fields.len() == decks * seats
                && numbers::lists(&line).len() == 1
                && all.len() > seats
            {
                for scores in fields.chunks(seats) {
                    add(at.to_string(), true, 0, Row { at, numbers: Some(scores.into()) });
                }
            } else if let Some(numbers) = Numbers::read(&line, game) {
                add(form(&line, false), is_bare, 1, Row { at, numbers: Some(numbers) });
            }
        }
        let mut start = 0;
        for block in singles
            .chunk_by(|one, next| one.as_ref().map(|it| &it.0) == next.as_ref().map(|it| &it.0))
        {
            let scores: Vec<_> = block.iter().flatten().map(|single| single.1).collect();
            // Each deck's scores may be followed by their total.
            let height = [seats, seats + 1].into_iter().find(|&it| scores.len().is_multiple_of(it));
            if let (Some(((form, count, is_bare), _)), Some(height)) = (&block[0], height) {
                for (at, scores) in (start..).step_by(height).zip(scores.chunks(height)) {
                    let row = Row { at, numbers: Some(scores[..seats].into()) };
                    add(format!("{form}{count}"), *is_bare, seats, row);
                }
            }
            start += block.len();
        }
        let mut series: Vec<_> = by_form.into_values().collect();
        series.extend(merged(&series));
        output.series = series.iter().flat_map(|it| output.parts(it, game, decks)).collect();
        output
    }

    /// A series, and those parts of it that two print statements of one form would give.
    fn parts(&self, whole: &Series, game: Variant, decks: usize) -> Vec<Series> {
        let is_tidy = |row: &Row| numbers::in_columns(&self.lines[row.at], game).is_some();
        let part = |keeps: &dyn Fn(usize, &Row) -> bool| {
            let rows = whole.rows.iter().enumerate().filter(|(index, row)| keeps(*index, row));
            let rows: Vec<_> = rows.map(|(_, row)| row.clone()).collect();
            Series { is_tidy: whole.height == 1 && rows.iter().all(is_tidy), rows, ..*whole }
        };
        let mut parts = vec![part(&|_, _| true)];
        if whole.rows.len() > decks {
            let is_heading =
                |row: &Row| row.numbers.as_ref().is_some_and(|it| it.count_up(game.seats()));
            parts.extend([part(&|_, row| is_tidy(row)), part(&|_, row| !is_heading(row))]);
            // The scores so far may be printed after every trick. One line too many is not that.
            let each = whole.rows.len() / decks;
            parts.extend(
                (whole.rows.len() > decks + 1).then(|| part(&|index, _| (index + 1) % each == 0)),
            );
            parts.retain(|part| part.rows.len() == decks || part.rows.len() == whole.rows.len());
            parts.dedup_by_key(|part| part.rows.iter().map(|row| row.at).collect::<Vec<_>>());
        }
        parts
    }
}

/// Every line of scores together, for a print statement whose words vary.
fn merged(series: &[Series]) -> Option<Series> {
    let lines: Vec<_> = series.iter().filter(|series| series.height == 1).collect();
    let mut rows: Vec<_> = lines.iter().flat_map(|series| series.rows.clone()).collect();
    rows.sort_by_key(|row| row.at);
    (lines.len() > 1).then(|| Series { rows, height: 1, ..Series::default() })
}
