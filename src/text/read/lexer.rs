//! Bytes to tokens.

use super::glyph::{Class, Word, classify};
use super::{Kind, Span, Spelling, Token};

/// A word this long is split without waiting for its end, since it may be a whole file.
const LONG_WORD: usize = 48;
const LONGEST_CARD: usize = 3;

/// Splits UTF-8 into tokens. Bytes that are not UTF-8 count as prose.
#[derive(Default)]
pub struct Lexer {
    lines_done: usize,
    columns_done: usize,
    previous: u32,
    partial_code: u32,
    bytes_wanted: u32,
    glyphs: Vec<u8>,
    /// The column of each glyph.
    columns: Vec<usize>,
    /// Whether the word is a row of cards whose start has already been passed on.
    is_long_row: bool,
    /// Whether a terminal's escape sequence has yet to reach the letter that ends it.
    is_in_colour_code: bool,
}

impl Lexer {
    /// Whether a line is about to start.
    #[cfg(feature = "full")]
    pub(super) const fn is_at_line_start(&self) -> bool {
        (self.previous == '\n' as u32 || self.lines_done + self.columns_done == 0)
            && self.bytes_wanted == 0
    }

    /// Accounts for whole lines that were read some other way.
    #[cfg(feature = "full")]
    pub(super) const fn skip_lines(&mut self, lines: usize) {
        self.lines_done += lines;
    }

    /// Accounts for cards and blanks on the present line that were read some other way.
    #[cfg(feature = "full")]
    pub(super) fn skip_in_line(&mut self, text: &[u8]) {
        let text = str::from_utf8(text).unwrap_or_default();
        let text = if self.columns_done == 0 { text.trim_start_matches('\u{FEFF}') } else { text };
        self.columns_done += text.chars().count();
        self.previous = ' '.into();
    }

    /// Takes one byte, and gives `sink` the tokens that it completes.
    #[inline]
    pub fn push(&mut self, byte: u8, sink: &mut dyn FnMut(Token)) {
        let (prefix, code) = (byte.leading_ones(), u32::from(byte));
        if self.bytes_wanted > 0 && prefix != 1 {
            self.bytes_wanted = 0;
            self.character(char::REPLACEMENT_CHARACTER.into(), sink);
        }
        match prefix {
            0 => self.character(code, sink),
            1 if self.bytes_wanted > 0 => {
                self.partial_code = self.partial_code << 6 | code & 0x3F;
                self.bytes_wanted -= 1;
                if self.bytes_wanted == 0 {
                    // An overlong form must not pass for ASCII.
                    self.character(self.partial_code.max(0x80), sink);
                }
            }
            2..=4 => (self.partial_code, self.bytes_wanted) = (code & 0x7F >> prefix, prefix - 1),
            _ => self.character(char::REPLACEMENT_CHARACTER.into(), sink),
        }
    }

    fn character(&mut self, code: u32, sink: &mut dyn FnMut(Token)) {
        const BYTE_ORDER_MARK: u32 = 0xFEFF;
        const ESCAPE: u32 = 0x1B;
        let pair =
            [std::mem::replace(&mut self.previous, code), code].map(|code| code.min(0xFF) as u8);
        if code == BYTE_ORDER_MARK && self.columns_done == 0 || &pair == b"\r\n" {
            return;
        }
        self.columns_done += 1;
        let is_colour = self.is_in_colour_code && pair[1].is_ascii_graphic() || code == ESCAPE;
        self.is_in_colour_code = is_colour && !pair[1].is_ascii_alphabetic();
        let class = match &pair {
            _ if is_colour => Class::Invisible,
            // A deck copied from a string literal, and the opening of a Markdown fence.
            b"\\n" | b"\\r" | b"\\t" => Class::Separator,
            b"``" => Class::Other,
            _ => classify(code),
        };
        let kind = match class {
            Class::Invisible => return,
            Class::Glyph(glyph) => {
                self.glyphs.push(glyph);
                self.columns.push(self.columns_done);
                if self.glyphs.len() == LONG_WORD {
                    self.split_word(LONG_WORD - LONGEST_CARD, sink);
                }
                return;
            }
            Class::Separator => None,
            Class::LineEnd => Some(Kind::LineEnd),
            Class::Stop => Some(Kind::Stop),
            Class::Colon => Some(Kind::Colon),
            Class::Hash => Some(Kind::Hash),
            Class::Player(player) => Some(Kind::Player(player)),
            Class::Other => Some(Kind::Word),
        };
        if !self.glyphs.is_empty() {
            self.split_word(self.glyphs.len(), sink);
            self.is_long_row = false;
        }
        if let Some(kind) = kind {
            let span = Span { line: self.lines_done + 1, column: self.columns_done, length: 1 };
            sink(Token { kind, word: Word::default(), span });
        }
        if class == Class::LineEnd {
            (self.lines_done, self.columns_done) = (self.lines_done + 1, 0);
        }
    }

    /// Passes on the word up to `limit`: card by card if it is a row of cards, else whole.
    fn split_word(&mut self, limit: usize, sink: &mut dyn FnMut(Token)) {
        self.is_long_row = self.is_long_row || is_row_of_cards(&self.glyphs, limit);
        let mut start = 0;
        while start < limit {
            let rest = &self.glyphs[start..];
            let (kind, len) =
                if self.is_long_row { piece(rest) } else { (word_kind(rest), rest.len()) };
            let (column, last) = (self.columns[start], self.columns[start + len - 1]);
            let span = Span { line: self.lines_done + 1, column, length: last + 1 - column };
            sink(Token { kind, word: Word::new(&rest[..len]), span });
            start += len;
        }
        self.glyphs.drain(..start);
        self.columns.drain(..start);
        self.is_long_row &= !self.glyphs.is_empty();
    }
}

/// The next card of a row, or the two glyphs that stand in its place.
fn piece(glyphs: &[u8]) -> (Kind, usize) {
    Spelling::read(glyphs)
        .map_or((Kind::Stray, glyphs.len().min(2)), |(spelling, len)| (Kind::Card(spelling), len))
}

/// Whether a word is cards written without spaces, allowing a slip for every five.
fn is_row_of_cards(glyphs: &[u8], limit: usize) -> bool {
    let (mut start, mut cards, mut slips) = (0, 0, 0);
    while start < limit {
        let (kind, len) = piece(&glyphs[start..]);
        *(if kind == Kind::Stray { &mut slips } else { &mut cards }) += 1;
        start += len;
    }
    slips * 5 <= cards
}

fn word_kind(glyphs: &[u8]) -> Kind {
    if glyphs.iter().all(u8::is_ascii_digit) {
        Kind::Number
    } else if glyphs.len() <= 4 && !Word::new(glyphs).could_be_english() {
        Kind::Stray
    } else {
        Kind::Word
    }
}
