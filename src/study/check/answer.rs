//! Splits somebody's output into rows, one for each deck that it answers.

use super::numbers::{Numbers, fields, runs, width, without_label};
use crate::games::GameKind;

/// The most characters of a row that are kept to quote it.
const LONGEST_QUOTE: usize = 80;

/// A line of output or, where the lines are broken wrongly, one deck's worth of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its text, without the line end, and cut short if it is long.
    pub text: String,
    /// What it says.
    pub content: Content,
}

/// What a row says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing: it is empty, or a heading such as `Case 1:`.
    Nothing,
    /// A deck's scores.
    Scores(Numbers),
    /// Something else.
    Unreadable,
}

/// Reads a program's output as it comes. Any text is some list of rows.
///
/// ```
/// use tricktable::games::GameKind;
/// use tricktable::study::check::{Content, read_answer};
///
/// let rows = read_answer("Case 1:  0  0  0  0104\r\nDone\r\n", GameKind::Hearts);
/// let Content::Scores(numbers) = &rows[0].content else { panic!() };
/// assert_eq!(numbers.totals.unwrap().0, [0, 0, 0, 0, 104]);
/// assert_eq!(rows[1].content, Content::Unreadable);
/// ```
pub fn read_answer(text: &str, game: GameKind) -> Vec<Row> {
    Rows::new(text.into(), game).collect()
}

/// The rows of a text, read as they are wanted.
pub(super) struct Rows {
    text: String,
    game: GameKind,
    at: usize,
    lines_done: usize,
    /// Whether rows are found by counting numbers, since line ends are missing or everywhere.
    pub ignores_lines: bool,
}

impl Rows {
    pub fn new(text: String, game: GameKind) -> Self {
        let at = text.len() - text.trim_start_matches('\u{FEFF}').len();
        let seats = game.rules().seats();
        let lines: Vec<_> = text[at..].trim().lines().take(seats).collect();
        let has_one_score =
            |line: &&str| runs(line).count() == 1 && runs(line).all(|run| run.len() <= width(game));
        let ignores_lines = match lines[..] {
            [only] => {
                runs(only).nth(seats + 1).is_some()
                    && fields(only, game).count().is_multiple_of(seats)
            }
            _ => lines.len() == seats && lines.iter().all(has_one_score),
        };
        Self { text, game, at, lines_done: 0, ignores_lines }
    }

    /// How many bytes have yet to be read.
    pub const fn remaining(&self) -> usize {
        self.text.len() - self.at
    }

    fn content(&self, text: &str) -> Content {
        let body = if self.ignores_lines { text } else { without_label(text) };
        let is_heading = body.len() < text.len() || body.trim_end().ends_with([':', '：']);
        match Numbers::read(body, self.game) {
            Some(numbers) => Content::Scores(numbers),
            None if body.trim().is_empty() => Content::Nothing,
            None if is_heading && runs(body).next().is_none() => Content::Nothing,
            None => Content::Unreadable,
        }
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let end = if self.ignores_lines {
            fields(rest, self.game).nth(self.game.rules().seats() - 1).map(|field| field.end)
        } else {
            rest.find('\n').map(|at| at + 1)
        };
        let whole = &rest[..end.unwrap_or(rest.len())];
        let text = whole.trim_matches(['\r', '\n']);
        let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
        let skipped = if text.is_empty() { 0 } else { whole.find(text).unwrap_or(0) };
        let row = Row {
            line: self.lines_done + line_ends(&whole[..skipped]) + 1,
            text: text.chars().filter(|&c| c != '\r').take(LONGEST_QUOTE).collect(),
            content: self.content(text),
        };
        self.lines_done += line_ends(whole);
        self.at += whole.len();
        Some(row)
    }
}
