//! Cuts text into lines, and each line into cards, numbers, words and marks. It keeps no state.

mod by_suit;
mod doubtful;
mod pairs;
mod sign;
mod spelling;

use std::borrow::Cow;
use std::ops::Range;

pub use sign::{Sign, classify};
pub use spelling::{Spelling, read_card};

use crate::Span;
use crate::cards::Suit;
use sign::next_sign;

/// A place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// How many of the bytes that were given come before it.
    pub offset: usize,
    /// Its line, from 1.
    pub line: u32,
    /// Its column, from 1.
    pub column: u32,
}

impl Default for Place {
    fn default() -> Self {
        Self { offset: 0, line: 1, column: 1 }
    }
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A card, or a mistyped one among others.
    Card(Spelling),
    /// A suit's sign or name, with no rank.
    Suit(Suit),
    /// Digits.
    Number,
    /// Letters, perhaps with digits. Chinese runs on until something else interrupts it.
    Word,
    /// One mark of punctuation.
    Mark(char),
}

/// A piece of a line.
#[derive(Clone, Debug)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Its place in [`Line::text`].
    pub text: Range<usize>,
    /// Its place in [`Line::source`].
    pub source: Range<usize>,
    /// The columns that it covers.
    pub columns: Range<u32>,
}

impl Token {
    /// Whether it is a card, or a mistyped one.
    pub const fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Card(_))
    }

    /// Whether it is a word or a suit.
    pub const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Suit(_))
    }

    /// Whether it is punctuation.
    pub const fn is_mark(&self) -> bool {
        matches!(self.kind, Kind::Mark(_))
    }

    /// One token that reaches from this one to `last`.
    fn through(&self, last: &Self, kind: Kind) -> Self {
        Self {
            kind,
            text: self.text.start..last.text.end,
            source: self.source.start..last.source.end,
            columns: self.columns.start..last.columns.end,
        }
    }
}

/// One line of the input.
#[derive(Clone, Debug)]
pub struct Line<'t> {
    /// Where it starts.
    pub start: Place,
    /// Its bytes, with its line end.
    pub source: &'t [u8],
    /// Its text in half width, with suits as `♣♦♥♠`, and blanks in the place of markup.
    pub text: String,
    /// Its tokens, from left to right.
    pub tokens: Vec<Token>,
    // A line may hold thousands of games, so these are found only once.
    has_words: bool,
    is_garbled: bool,
}

/// The lines of some bytes that stand at `start`.
///
/// ```
/// use tricktable::format::read::lexer::{Place, lines};
///
/// let line = lines("庄家：10♠, four of clubs".as_bytes(), Place::default()).next().unwrap();
/// let cards = line.tokens.iter().filter(|token| token.is_card());
/// assert!(cards.map(|card| line.text_of(card)).eq(["10♠", "four of clubs"]));
/// ```
pub fn lines(mut bytes: &[u8], mut start: Place) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        let line = (!bytes.is_empty()).then(|| Line::read(bytes, start))?;
        bytes = &bytes[line.source.len()..];
        start = line.next();
        Some(line)
    })
}

impl<'t> Line<'t> {
    fn read(bytes: &'t [u8], start: Place) -> Self {
        let (text, tokens, has_words, is_garbled) = Default::default();
        let mut line = Self { start, source: bytes, text, tokens, has_words, is_garbled };
        // The glyphs of the word in hand, and a token for each.
        let (mut glyphs, mut letters) = (Vec::new(), Vec::new());
        let (mut at, mut column) = (0, start.column);
        while at < bytes.len() {
            let (sign, len) = next_sign(&bytes[at..]);
            let (source, before) = (at..at + len, line.text.len());
            let is_first_byte = |byte: &&u8| !(0x80..0xC0).contains(*byte);
            let width = bytes[source.clone()].iter().filter(is_first_byte).count().max(1) as u32;
            let columns = column..column + width;
            (at, column) = (source.end, columns.end);
            if !matches!(sign, Sign::Glyph(_) | Sign::Invisible) {
                line.end_word(&mut glyphs, &mut letters);
            }
            match sign {
                Sign::LineEnd => break,
                Sign::Invisible => {}
                Sign::Glyph(glyph) => match Suit::of_glyph(glyph) {
                    Some(suit) => line.text += suit.symbol(),
                    None => line.text.push(glyph.into()),
                },
                Sign::Card(_) => line.text += &String::from_utf8_lossy(&bytes[source.clone()]),
                Sign::Letter(it) | Sign::Mark(it) | Sign::Blank(it) => line.text.push(it),
            }
            let token = Token { kind: Kind::Word, text: before..line.text.len(), source, columns };
            match sign {
                Sign::Glyph(glyph) => {
                    glyphs.push(glyph);
                    letters.push(token);
                }
                Sign::Card(name) => {
                    let spelling = Spelling::of(name.trim_ascii()).unwrap_or_default();
                    line.tokens.push(Token { kind: Kind::Card(spelling), ..token });
                }
                Sign::Letter(_) => line.add_letter(token),
                Sign::Mark(mark) => line.tokens.push(Token { kind: Kind::Mark(mark), ..token }),
                _ => {}
            }
        }
        line.end_word(&mut glyphs, &mut letters);
        line.source = &bytes[..at];
        by_suit::spread(&mut line);
        pairs::join(&mut line);
        doubtful::settle(&mut line);
        line.has_words = line.tokens.iter().any(Token::is_word);
        line.is_garbled = line.text.contains(char::REPLACEMENT_CHARACTER);
        line
    }

    fn add_letter(&mut self, letter: Token) {
        let is_after_letter = self.text[..letter.text.start].ends_with(|it: char| !it.is_ascii());
        match self.tokens.last_mut() {
            Some(word) if word.kind == Kind::Word && is_after_letter => {
                *word = word.through(&letter, Kind::Word);
            }
            _ => self.tokens.push(letter),
        }
    }

    fn end_word(&mut self, glyphs: &mut Vec<u8>, letters: &mut Vec<Token>) {
        let token =
            |part: Range<usize>, kind| letters[part.start].through(&letters[part.end - 1], kind);
        let whole = 0..glyphs.len();
        if let Some(spelling) = Spelling::of(glyphs) {
            self.tokens.push(token(whole, Kind::Card(spelling)));
        } else if let Some(lengths) = spelling::split(glyphs) {
            let mut start = 0;
            for len in lengths {
                let spelling = Spelling::of(&glyphs[start..start + len]).unwrap_or_default();
                self.tokens.push(token(start..start + len, Kind::Card(spelling)));
                start += len;
            }
        } else if !glyphs.is_empty() {
            let is_number = glyphs.iter().all(u8::is_ascii_digit);
            let word = if is_number { Kind::Number } else { Kind::Word };
            self.tokens.push(token(whole, pairs::suit_called(glyphs).map_or(word, Kind::Suit)));
        }
        glyphs.clear();
        letters.clear();
    }

    /// Where the line after it starts.
    pub const fn next(&self) -> Place {
        Place {
            offset: self.start.offset + self.source.len(),
            line: self.start.line + 1,
            column: 1,
        }
    }

    /// Where one of its tokens starts.
    pub const fn place(&self, token: &Token) -> Place {
        let offset = self.start.offset + token.source.start;
        Place { offset, line: self.start.line, column: token.columns.start }
    }

    /// Where one of its tokens ends.
    pub const fn place_after(&self, token: &Token) -> Place {
        let offset = self.start.offset + token.source.end;
        Place { offset, line: self.start.line, column: token.columns.end }
    }

    /// The text of one of its tokens.
    pub fn text_of(&self, token: &Token) -> &str {
        &self.text[token.text.clone()]
    }

    /// The start of some of its tokens as they were written, to show to their writer.
    pub fn quote(&self, tokens: &[Token]) -> String {
        const LONGEST: usize = 60;
        let written = self.written(tokens);
        let shown = written.chars().map(|it| if it.is_control() { ' ' } else { it });
        shown.take(LONGEST).chain(written.chars().nth(LONGEST).map(|_| '…')).collect()
    }

    /// Some of its tokens as they were written.
    pub fn written(&self, tokens: &[Token]) -> Cow<'t, str> {
        let ends = tokens.first().zip(tokens.last());
        let range = ends.map_or(0..0, |(first, last)| first.source.start..last.source.end);
        String::from_utf8_lossy(&self.source[range])
    }

    /// Where some of its tokens stand.
    pub fn span(&self, tokens: &[Token]) -> Span {
        let column = tokens.first().map_or(self.start.column, |first| first.columns.start);
        let length = tokens.last().map_or(0, |last| last.columns.end - column);
        Span { line: self.start.line, column, length }
    }

    /// Whether it has a word.
    pub const fn has_words(&self) -> bool {
        self.has_words
    }

    /// Whether it has a card.
    pub fn has_cards(&self) -> bool {
        self.tokens.iter().any(Token::is_card)
    }

    /// Whether some of its bytes were not text.
    pub const fn is_garbled(&self) -> bool {
        self.is_garbled
    }
}
