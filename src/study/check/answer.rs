//! Splits somebody's output into rows, one for each deck that it answers.

use super::numbers::{Numbers, WHOLE, places, trimmed, width, without_label};
use crate::games::Variant;

/// The most characters of a row that are kept to quote it.
const LONGEST_QUOTE: usize = 80;
const BYTE_ORDER_MARK: char = '\u{FEFF}';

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
/// use tricktable::games::Variant;
/// use tricktable::study::check::{Content, read_answer};
///
/// let rows = read_answer("Case 1:  0  0  0  0104\r\nDone\r\n", Variant::HEARTS);
/// let Content::Scores(numbers) = &rows[0].content else { panic!() };
/// assert_eq!(numbers.totals.unwrap().0, [0, 0, 0, 0, 104]);
/// assert_eq!(rows[1].content, Content::Unreadable);
/// ```
pub fn read_answer(text: &str, game: Variant) -> Vec<Row> {
    Rows::new(text.into(), game).collect()
}

/// The rows of a text, read as they are wanted.
#[derive(Default)]
pub(super) struct Rows {
    text: String,
    game: Variant,
    at: usize,
    lines_done: usize,
    /// How many more lines have something on them.
    pub lines_left: usize,
    /// Whether rows are found by counting numbers, since line ends are missing or everywhere.
    pub ignores_lines: bool,
}

impl Rows {
    pub fn new(text: String, game: Variant) -> Self {
        let at = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
        let seats = game.seats();
        let (mut lines, mut lone_scores) = (0, 0);
        for line in text[at..].split('\n').filter(|line| !trimmed(line).is_empty()) {
            lines += 1;
            lone_scores += usize::from(lines <= seats && places(line, width(game), 2).len() == 1);
        }
        let is_one_long_line = lines == 1
            && places(&text, WHOLE, seats + 2).len() > seats + 1
            && places(&text, width(game), usize::MAX).len().is_multiple_of(seats);
        let ignores_lines = is_one_long_line || lone_scores == seats;
        Self { text, game, at, lines_done: 0, lines_left: lines, ignores_lines }
    }

    /// How many bytes have yet to be read.
    pub const fn remaining(&self) -> usize {
        self.text.len() - self.at
    }

    fn content(&self, text: &str) -> Content {
        let body = if self.ignores_lines { text } else { without_label(text) };
        let is_heading = body.len() < text.len() || trimmed(body).ends_with([':', '：']);
        match Numbers::read(body, self.game) {
            Some(numbers) => Content::Scores(numbers),
            None if trimmed(body).is_empty() => Content::Nothing,
            None if is_heading && places(body, WHOLE, 1).is_empty() => Content::Nothing,
            None => Content::Unreadable,
        }
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let seats = self.game.seats();
        let end = if self.ignores_lines {
            places(rest, width(self.game), seats).get(seats - 1).map(|field| field.end)
        } else {
            rest.bytes().position(|byte| byte == b'\n').map(|at| at + 1)
        };
        let whole = &rest[..end.unwrap_or(rest.len())];
        let mut row =
            Row { line: self.lines_done + 1, text: String::new(), content: self.content(whole) };
        // Line ends belong to the quote only when more of the row follows them.
        let (mut kept, mut line_ends) = (0, 0);
        for character in whole.chars().filter(|&character| character != '\r') {
            if character == '\n' {
                self.lines_done += 1;
                line_ends += 1;
            } else if kept < LONGEST_QUOTE {
                if kept == 0 {
                    row.line += line_ends;
                } else if line_ends > 0 {
                    row.text.push('\n');
                }
                row.text.push(character);
                (kept, line_ends) = (kept + 1, 0);
            }
        }
        self.lines_left = self.lines_left.saturating_sub(usize::from(!trimmed(whole).is_empty()));
        self.at += whole.len();
        Some(row)
    }
}
