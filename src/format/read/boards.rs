//! A text of bridge. From its first board on, it is read a line at a time, and all else is prose.

use super::field::{self, Field, Key};
use super::lexer::{self, Place};
use super::results::Results;
use super::window::WINDOW;
use super::{Cards, Entry, Found, Reading, Shape, Staging, fault, illegal};
use crate::format::bridge::{Boards, Fault, Recorded};
use crate::games::{IllegalCard, Variant};
use crate::{Error, Message, Span};

type Board = Result<Recorded, Fault>;

#[derive(Default)]
pub struct BoardReader {
    boards: Boards,
    /// The line so far, and its number.
    line: Vec<u8>,
    number: u32,
    /// Whether the last line ended with a carriage return, which a line feed may yet complete.
    follows_return: bool,
    /// The last board, which waits for any `Show` and `Note` lines under it.
    last: Option<(Board, Vec<Field>)>,
    /// Those of the board that is open, or of the first.
    fields: Vec<Field>,
    /// Whether cards outside a board have been reported since the last one.
    has_strays: bool,
}

/// Whether some line of `bytes` starts a board.
pub fn has_board(bytes: &[u8]) -> bool {
    let may_start = |line: &&[u8]| line.iter().any(|byte| matches!(byte, b'[' | b'|' | b'?'));
    let mut lines = bytes.split(is_line_end).filter(may_start);
    lines.any(|line| Boards::starts(&String::from_utf8_lossy(line)))
}

const fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl BoardReader {
    pub fn new(first_line: u32) -> Self {
        Self { number: first_line, ..Self::default() }
    }

    pub fn push(&mut self, bytes: &[u8], results: &mut Results, sink: &mut dyn FnMut(Entry)) {
        for piece in bytes.split_inclusive(is_line_end) {
            let is_rest_of_end = self.follows_return && piece == b"\n";
            self.follows_return = piece.ends_with(b"\r");
            if self.line.len() <= WINDOW && !is_rest_of_end {
                self.line.extend_from_slice(piece);
            }
            if piece.last().is_some_and(is_line_end) && !is_rest_of_end {
                self.end_line(results, sink);
            }
        }
    }

    pub fn finish(&mut self, results: &mut Results, sink: &mut dyn FnMut(Entry)) {
        self.end_line(results, sink);
        let mut ended = Vec::new();
        self.boards.finish(&mut |board| ended.push(board));
        ended.into_iter().for_each(|board| self.hold(Some(board), results, sink));
        self.hold(None, results, sink);
    }

    fn end_line(&mut self, results: &mut Results, sink: &mut dyn FnMut(Entry)) {
        let (bytes, mut ended) = (std::mem::take(&mut self.line), Vec::new());
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_end();
        let whole = |code| {
            let span = Span { line: self.number, column: 1, length: line.chars().count() as u32 };
            Err(Fault { message: Message::new(code), span })
        };
        let staging = self.staging(&bytes);
        if bytes.len() > WINDOW {
            self.boards.finish(&mut |board| ended.push(board));
            ended.push(whole("board.long-line"));
        } else if !staging.is_empty() {
            let last = self.last.as_mut().filter(|_| !self.boards.is_open());
            last.map_or(&mut self.fields, |last| &mut last.1).extend(staging);
        } else if self.boards.line(self.number, line, &mut |board| ended.push(board)) {
            self.has_strays = false;
        } else if Boards::is_only_cards(line) && !std::mem::replace(&mut self.has_strays, true) {
            ended.push(whole("board.stray-cards"));
        }
        ended.into_iter().for_each(|board| self.hold(Some(board), results, sink));
        (self.number, self.line) = (self.number + 1, bytes);
        self.line.clear();
    }

    /// What a line says of how to show a board.
    fn staging(&self, bytes: &[u8]) -> Vec<Field> {
        // Few lines can be a field, and cutting the others into tokens would take most of the time.
        let starts_well =
            matches!(bytes.trim_ascii_start().first(), Some(b'S' | b's' | b'N' | b'n' | 0x80..));
        if !starts_well
            || !bytes.iter().any(|&byte| byte == b':' || byte >= 0x80)
            || self.boards.is_in_comment()
        {
            return Vec::new();
        }
        let line = lexer::lines(bytes, Place { line: self.number, ..Place::default() }).next();
        let mut fields = line.map(|line| field::read(&line, 0)).unwrap_or_default();
        fields.retain(|field| matches!(field.key, Key::Show | Key::Note));
        fields
    }

    /// Gives out the last board, and keeps the next in its place.
    fn hold(&mut self, next: Option<Board>, results: &mut Results, sink: &mut dyn FnMut(Entry)) {
        let next = next.map(|board| (board, std::mem::take(&mut self.fields)));
        let Some((board, fields)) = std::mem::replace(&mut self.last, next) else { return };
        match board.map_err(error).and_then(|board| found(board, &fields)) {
            Ok(found) => results.add(found, sink),
            Err(error) => results.fail(error, sink),
        }
    }
}

fn error(Fault { message, span }: Fault) -> Error {
    let is_garbled = message.code == "board.encoding";
    let offers = Vec::from_iter(is_garbled.then(|| fault::offer("latin-1", "encoding", "latin1")));
    Error { offers, ..fault::at(span, message) }
}

/// The game of a board, unless its play ends with a card that is not legal.
fn found(Recorded { setup, illegal }: Recorded, fields: &[Field]) -> Result<Found, Error> {
    let game = Variant::Bridge;
    if let Some((card, span)) = illegal {
        return Err(illegal::error(IllegalCard { game, setup, card, by: None }, span));
    }
    let reading = Reading { setup, shape: Shape::Board, staging: Staging::read(fields)? };
    Ok(Found { game, cards: Cards::Other(Box::new(reading)) })
}
