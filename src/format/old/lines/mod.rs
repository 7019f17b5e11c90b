//! The reader's first stage: text becomes lines, each with its cards and their labels.
//!
//! It knows how things are spelt, and nothing of what shape they make. Decks, a program's output
//! and its debug prints all come through here.

mod by_suit;
mod glyph;
mod label;
mod lexer;
mod memo;
mod phrase;
mod refine;
mod spelling;
mod topic;

#[cfg(feature = "full")]
pub(super) use glyph::classify;
pub(super) use glyph::{Class, next_sign};
pub(super) use label::role;
pub use label::{Label, Who};
pub use lexer::Lexer;
pub use phrase::Phrase;
pub use spelling::{Spelling, read_card};
pub use topic::Topics;

use std::borrow::Cow;

use crate::Span;
use crate::cards::Suit;

/// A line of text or, if it is very long, a piece of one.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: u32,
    /// Its text, without the line end.
    pub bytes: &'a [u8],
    /// Its words and marks.
    pub tokens: &'a [Token],
    /// Whether a piece of the same line came before it.
    pub continues: bool,
    /// Whether one comes after it.
    pub is_cut: bool,
    /// Whether its cards are listed suit by suit, as only a hand's are.
    pub is_by_suit: bool,
    has_words: bool,
}

/// A word or a mark, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Whether a tab, a comma, a bar or several blanks set it apart from the token before.
    pub opens_cell: bool,
    start: u16,
    end: u16,
    column: u32,
    length: u16,
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A card of either game.
    Card(Spelling),
    /// A short word such as `6X`, which may be a mistyped card.
    Stray,
    /// A suit with no rank.
    Suit(Suit),
    /// Digits: a count, a line number or a score.
    Number,
    /// Any other word, with what it speaks of.
    Word(Topics),
    /// Bytes that are not UTF-8, or the characters that a decoder has put in their place.
    Garbled,
    /// A closing bracket.
    Close,
    /// `:`.
    Colon,
    /// `=`, which is a sign of code.
    Equals,
    /// `#`.
    Hash,
    /// `//` or `--`.
    Comment,
}

impl Token {
    /// Where its bytes are in its line.
    pub fn range(&self) -> std::ops::Range<usize> {
        self.start.into()..self.end.into()
    }

    /// Whether it is a card.
    pub const fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Card(_))
    }

    /// Whether it is a card, or may have been meant as one.
    pub const fn is_card_like(&self) -> bool {
        matches!(self.kind, Kind::Card(_) | Kind::Stray)
    }

    /// What it speaks of.
    pub const fn topics(&self) -> Topics {
        if let Kind::Word(topics) = self.kind { topics } else { Topics::empty() }
    }

    /// Whether it is a word that says something. `row` and `card` do not.
    pub fn is_word(&self) -> bool {
        match self.kind {
            Kind::Word(topics) => topics != Topics::FILLER,
            Kind::Suit(_) | Kind::Garbled => true,
            _ => false,
        }
    }
}

impl<'a> Line<'a> {
    /// Some of its tokens, as a line of their own.
    pub fn part(&self, tokens: std::ops::Range<usize>) -> Self {
        Self { tokens: &self.tokens[tokens], ..*self }
    }

    /// The bytes of one of its tokens.
    pub fn bytes_of(&self, token: &Token) -> &'a [u8] {
        &self.bytes[token.range()]
    }

    /// Whether one of its tokens is one of these words, in either case.
    pub fn is_among(&self, token: &Token, words: &[&str]) -> bool {
        words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(self.bytes_of(token)))
    }

    /// The text from one of its tokens to another.
    pub fn text(&self, first: &Token, last: &Token) -> Cow<'a, str> {
        let bytes = &self.bytes[first.start.into()..last.end.into()];
        str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
    }

    /// Where one of its tokens stands.
    pub fn span(&self, token: &Token) -> Span {
        Span { line: self.number, column: token.column, length: token.length.into() }
    }

    /// The value of a token, if it is a number. One that is too large gives the largest.
    #[inline]
    pub fn number_of(&self, token: &Token) -> Option<u32> {
        if token.kind != Kind::Number {
            return None;
        }
        if let [0xE2, 0x91, circled @ 0xA0..=0xBF] = *self.bytes_of(token) {
            return Some(u32::from(circled - 0x9F));
        }
        // A digit in full width is three bytes, and the last ends as the ASCII digit does.
        let digits =
            self.bytes_of(token).iter().filter(|&&byte| matches!(byte, 48..=57 | 144..=153));
        let append =
            |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit & 15).into());
        Some(digits.fold(0, append))
    }

    /// The `#` that ends it, if that stands alone or straight after the cards.
    pub fn final_hash(&self) -> Option<Span> {
        let mut marks = self.tokens.iter().rev().filter(|token| token.kind != Kind::Close);
        let hash = marks.next().filter(|token| token.kind == Kind::Hash && !self.is_cut)?;
        marks.next().is_none_or(Token::is_card_like).then(|| self.span(hash))
    }
}
