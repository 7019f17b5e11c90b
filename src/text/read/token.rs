//! What the lexer yields.

use serde::Serialize;

use super::{Spelling, Word};

/// A stretch of one line. Lines and columns count from 1, and a column is a code point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Span {
    /// Its line.
    pub line: usize,
    /// Its first column.
    pub column: usize,
    /// How many columns it covers.
    pub length: usize,
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A card of either game.
    Card(Spelling),
    /// Digits: a count, a line number, or a card that lost its suit.
    Number,
    /// A short word such as `6X`, which may be a mistyped card.
    Stray,
    /// Any other word, or a sign of prose.
    Word,
    /// A player of High Card.
    Player(u8),
    /// A full stop.
    Stop,
    /// A colon.
    Colon,
    /// `#`.
    Hash,
    /// The end of a line.
    LineEnd,
}

/// A word or a mark, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Its text, if it is made of letters, digits and suit symbols.
    pub word: Word,
    /// Its place.
    pub span: Span,
}
