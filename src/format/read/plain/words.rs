//! Cuts a text into lines of words.

use super::Gap;
use crate::Span;
use crate::cards::{Card, Suit};
use crate::format::read::lines::{Class, Spelling, Topics, next_sign};
use crate::games::Variant;

/// Cards that run together may have one mistake among this many.
const CARDS_PER_TYPO: usize = 4;
/// No more signs than this are read, so that a huge text takes little memory.
const MOST_SIGNS: usize = 300_000;

/// What a word is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Card,
    /// A suit by itself, or a short word such as `6X` that may be a mistyped card.
    Stray,
    /// Any other word that says something. `row` and `card` do not.
    Text,
    Number,
    #[default]
    Filler,
    Colon,
    Equals,
    Hash,
    Comment,
    Close,
}

/// A word or a mark.
#[derive(Clone, Copy, Default)]
pub struct Word<'t> {
    pub kind: Kind,
    pub text: &'t str,
    /// The offset of its text.
    pub at: usize,
    pub span: Span,
    pub spelling: Spelling,
    pub topics: Topics,
    /// For a card: how strongly the text breaks before it, and whether it could be prose.
    pub gap: Gap,
    pub is_firm: bool,
    /// Whether it stands too far among words to be part of a deck.
    pub is_remark: bool,
}

impl Word<'_> {
    pub fn card(&self, game: Variant) -> Option<Card> {
        self.spelling.card(game)
    }

    pub const fn is_card_like(&self) -> bool {
        matches!(self.kind, Kind::Card | Kind::Stray)
    }

    /// Whether it is a suit with no rank: each of their signs is three bytes.
    pub const fn is_suit_sign(&self) -> bool {
        matches!(self.kind, Kind::Stray) && self.text.len() == 3 * self.span.length as usize
    }

    /// The part of their `text` from this word to the `last`.
    pub fn through<'t>(&self, last: &Self, text: &'t str) -> &'t str {
        text.get(self.at..last.at + last.text.len()).unwrap_or_default()
    }

    /// Whether it could be a word even if it is a card, as `as` and `Ah` could.
    pub const fn could_be_text(&self) -> bool {
        matches!(self.text.as_bytes(), [b'A'..=b'z', b'a'..=b'z'])
    }
}

/// A place in a text.
pub struct Words<'t> {
    pub text: &'t str,
    at: usize,
    line: u32,
    column: u32,
    signs: usize,
}

impl<'t> Words<'t> {
    pub fn new(text: &'t str) -> Self {
        let text = text.strip_prefix("\u{FEFF}").unwrap_or(text);
        Self { text, at: 0, line: 0, column: 0, signs: 0 }
    }

    pub const fn is_done(&self) -> bool {
        self.at == self.text.len() || self.is_cut()
    }

    /// Whether it stopped before the end of the text.
    pub const fn is_cut(&self) -> bool {
        self.signs > MOST_SIGNS
    }

    fn peek(&self) -> (Class, usize) {
        match self.text.as_bytes().get(self.at..) {
            Some(rest @ [_, ..]) if !self.is_cut() => next_sign(rest),
            _ => (Class::LineEnd, 0),
        }
    }

    fn skip(&mut self, len: usize) {
        self.signs += 1;
        for _ in 0..len {
            self.column += u32::from(self.text.is_char_boundary(self.at));
            self.at += 1;
        }
    }

    /// The word between two places.
    fn word(&self, kind: Kind, (at, column): (usize, u32), (end, after): (usize, u32)) -> Word<'t> {
        let span = Span { line: self.line, column, length: after - column };
        Word { kind, text: self.text.get(at..end).unwrap_or_default(), at, span, ..Word::default() }
    }

    const fn place(&self) -> (usize, u32) {
        (self.at, self.column)
    }

    /// Puts the next line in `line`.
    pub fn next_line(&mut self, line: &mut Vec<Word<'t>>) {
        (self.line, self.column) = (self.line + 1, 1);
        line.clear();
        let (mut glyphs, mut places) = (Vec::new(), Vec::new());
        loop {
            let (start, (class, len)) = (self.place(), self.peek());
            self.skip(len);
            if class == Class::Invisible {
                continue;
            }
            if let Class::Glyph(glyph) = class {
                glyphs.push(glyph);
                places.push(start);
                continue;
            }
            if !glyphs.is_empty() {
                places.push(start);
                self.spell(&glyphs, &places, line);
                glyphs.clear();
                places.clear();
            }
            let kind = match class {
                Class::LineEnd => return,
                Class::Letter | Class::Garbled => {
                    while let (Class::Letter | Class::Garbled, len) = self.peek() {
                        self.skip(len);
                    }
                    Kind::Text
                }
                Class::Card(name) => {
                    let end = self.place();
                    self.spell(name.trim_ascii(), &[start, end, end, end], line);
                    continue;
                }
                Class::Mark(b':') => Kind::Colon,
                Class::Mark(b'=') => Kind::Equals,
                Class::Mark(_) => Kind::Hash,
                Class::Comment => Kind::Comment,
                Class::Numeral => Kind::Number,
                Class::Close => Kind::Close,
                _ => continue,
            };
            line.push(self.word(kind, start, self.place()));
        }
    }

    /// Takes letters, digits and suits: as cards, if they read so in some game.
    fn spell(&self, glyphs: &[u8], places: &[(usize, u32)], line: &mut Vec<Word<'t>>) {
        let before = line.len();
        for game in Variant::ALL {
            let (mut at, mut typos) = (0, 0);
            while at < glyphs.len() {
                let card = game.spell(&glyphs[at..]);
                let end = glyphs.len().min(at + card.map_or(2, |(_, len)| len));
                let kind = if card.is_some() { Kind::Card } else { Kind::Stray };
                let spelling = Spelling::of(&glyphs[at..end]).unwrap_or_default();
                line.push(Word { spelling, ..self.word(kind, places[at], places[end]) });
                (at, typos) = (end, typos + usize::from(card.is_none()));
            }
            if typos * (CARDS_PER_TYPO + 1) <= line.len() - before {
                return;
            }
            line.truncate(before);
        }
        line.push(self.word(kind_of(glyphs), places[0], places[glyphs.len()]));
    }
}

/// What some glyphs are, given that they are no cards.
fn kind_of(glyphs: &[u8]) -> Kind {
    let (mut is_number, mut is_text, mut has_suit) = (true, true, false);
    for (at, &glyph) in glyphs.iter().enumerate() {
        let is_initial = at == 0 && glyphs.len() > 1 && glyph.is_ascii_uppercase();
        is_number &= glyph.is_ascii_digit();
        is_text &= glyph.is_ascii_lowercase() || is_initial;
        has_suit |= Suit::of_glyph(glyph).is_some();
    }
    if is_number {
        Kind::Number
    } else if has_suit || (!is_text && glyphs.len() <= 3) {
        Kind::Stray
    } else {
        Kind::Text
    }
}
