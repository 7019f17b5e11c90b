//! Cuts bytes into lines, and lines into tokens.

use super::glyph::{Class, next_sign};
use super::memo::{Key, Memo};
use super::{Kind, Line, Spelling, Token, Topics, refine};
use crate::cards::Suit;
use crate::games::Variant;

/// A longer line is given out in pieces, so that memory does not grow with it.
const LONGEST_PIECE: usize = 4096;
/// A piece is lexed this far past its end, so that no token is cut in two.
const OVERRUN: usize = 256;
/// Cards that run together may have one mistake among this many.
const CARDS_PER_TYPO: usize = 4;

/// Reads one line after another, and keeps count of them.
#[derive(Debug, Default)]
pub struct Lexer {
    lines_done: u32,
    /// The columns in earlier pieces of the present line.
    columns_done: u32,
    tokens: Vec<Token>,
    /// The present word, with the offset and the column of each glyph and of its end.
    glyphs: Vec<u8>,
    places: Vec<(u16, u32)>,
    opens_cell: bool,
    memo: Memo,
}

/// A place in a line.
#[derive(Clone, Copy)]
struct Cursor<'b> {
    bytes: &'b [u8],
    at: usize,
    column: u32,
}

impl Cursor<'_> {
    #[inline(always)]
    fn peek(&self) -> Option<(Class, usize)> {
        self.bytes.get(self.at..).filter(|rest| !rest.is_empty()).map(next_sign)
    }

    #[inline(always)]
    fn skip(&mut self, len: usize) {
        let is_first_byte = |byte: &&u8| **byte as i8 >= -0x40;
        let characters = match self.bytes[self.at..][..len] {
            [_] | [0xE0..=0xEF, _, _] => 1,
            ref sign => sign.iter().filter(is_first_byte).count() as u32,
        };
        self.column = self.column.wrapping_add(characters);
        self.at += len;
    }

    #[inline(always)]
    const fn skip_ascii(&mut self, len: usize) {
        (self.at, self.column) = (self.at + len, self.column.wrapping_add(len as u32));
    }

    const fn place(&self) -> (u16, u32) {
        (self.at as u16, self.column)
    }
}

impl Lexer {
    /// With this many bytes in hand, [`next_line`](Self::next_line) always gives one.
    pub const ENOUGH: usize = LONGEST_PIECE + OVERRUN;

    /// Whether the next byte starts a line.
    pub const fn is_at_line_start(&self) -> bool {
        self.columns_done == 0
    }

    /// Counts text that somebody else has read: some line ends, and then some columns.
    pub const fn skip(&mut self, lines: u32, columns: u32) {
        self.lines_done = self.lines_done.wrapping_add(lines);
        self.columns_done = columns.wrapping_add(if lines == 0 { self.columns_done } else { 0 });
    }

    /// The line that `bytes` start with, and how many of them it takes. If they stop in the middle
    /// of it there is none, unless they are the `last` of the text.
    pub fn next_line<'a>(&'a mut self, bytes: &'a [u8], last: bool) -> Option<(Line<'a>, usize)> {
        let window = &bytes[..bytes.len().min(Self::ENOUGH)];
        let continues = !self.is_at_line_start();
        let at = if !continues && window.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        let mut cursor = Cursor { bytes: window, at, column: self.columns_done.wrapping_add(1) };
        let (line_end, margin) = self.tokenise(&mut cursor);
        // A carriage return at the very end may yet get its line feed.
        let has_end = line_end.is_some() && !matches!(window[cursor.at..], [b'\r']);
        let is_cut = !has_end && window.len() == Self::ENOUGH;
        if bytes.is_empty() || !(has_end || is_cut || last) {
            return None;
        }
        let is_by_suit = refine::refine(&mut self.tokens, window, is_cut);
        let number = self.lines_done.wrapping_add(1);
        let mut len = cursor.at + line_end.unwrap_or(0);
        if is_cut {
            let kept =
                self.tokens.partition_point(|token| usize::from(token.start) < LONGEST_PIECE);
            let next = self.tokens.get(kept).map(|token| (token.start, token.column));
            let is_clear = |&(at, _): &_| self.tokens.last().is_none_or(|token| token.end <= at);
            let (at, column) = next.or(margin.filter(is_clear)).unwrap_or(cursor.place());
            self.tokens.truncate(kept);
            (len, cursor.at, self.columns_done) = (at.into(), at.into(), column.wrapping_sub(1));
        } else {
            self.skip(1, 0);
        }
        let bytes = &window[..cursor.at];
        let has_words = self.tokens.iter().any(Token::is_word);
        Some((
            Line { number, bytes, tokens: &self.tokens, continues, is_cut, is_by_suit, has_words },
            len,
        ))
    }

    /// Lexes up to a line end. It returns that one's length, and the first place past a piece's end.
    fn tokenise(&mut self, cursor: &mut Cursor) -> (Option<usize>, Option<(u16, u32)>) {
        self.tokens.clear();
        self.opens_cell = true;
        let (mut blank_end, mut margin) = (usize::MAX, None);
        while let Some((class, len)) = cursor.peek() {
            let start = cursor.place();
            if cursor.at >= LONGEST_PIECE {
                margin.get_or_insert(start);
            }
            let kind = match class {
                Class::LineEnd => return (Some(len), margin),
                Class::Glyph(_) => {
                    if len == 1 {
                        self.words(cursor);
                    } else {
                        *cursor = self.new_word(*cursor, None);
                    }
                    continue;
                }
                Class::Blank => {
                    self.opens_cell |= cursor.at == blank_end;
                    cursor.skip(len);
                    blank_end = cursor.at;
                    continue;
                }
                Class::Divider | Class::Invisible => {
                    self.opens_cell |= matches!(class, Class::Divider);
                    cursor.skip(len);
                    continue;
                }
                Class::Card(name) => {
                    Spelling::of(name.trim_ascii()).map_or(Kind::Stray, Kind::Card)
                }
                Class::Letter => Kind::Word(Topics::empty()),
                Class::Garbled => Kind::Garbled,
                Class::Numeral => Kind::Number,
                Class::Close => Kind::Close,
                Class::Comment => Kind::Comment,
                Class::Mark(b':') => Kind::Colon,
                Class::Mark(b'=') => Kind::Equals,
                Class::Mark(_) => Kind::Hash,
            };
            cursor.skip(len);
            let kind = match class {
                Class::Letter | Class::Garbled => match Self::letters(cursor, kind) {
                    Kind::Word(_) => {
                        Kind::Word(Topics::of(&cursor.bytes[start.0.into()..cursor.at]))
                    }
                    garbled => garbled,
                },
                _ => kind,
            };
            self.push(kind, start, cursor.place());
        }
        (None, margin)
    }

    /// Takes the rest of a word in another script. Some wrong bytes decode, so one spoils it all.
    fn letters(cursor: &mut Cursor, mut kind: Kind) -> Kind {
        while let Some((class @ (Class::Letter | Class::Garbled), len)) = cursor.peek() {
            cursor.skip(len);
            kind = if class == Class::Garbled { Kind::Garbled } else { kind };
        }
        kind
    }

    #[inline(always)]
    fn push(&mut self, kind: Kind, (start, column): (u16, u32), (end, after): (u16, u32)) {
        let (opens_cell, length) =
            (std::mem::take(&mut self.opens_cell), after.wrapping_sub(column));
        self.tokens.push(Token { kind, opens_cell, start, end, column, length: length as u16 });
    }

    /// Takes a word that starts in ASCII, and then more for as long as they are known.
    #[inline(always)]
    fn words(&mut self, cursor: &mut Cursor) {
        // Known words are ASCII, so the column keeps step with the offset.
        let (mut at, lag) = (cursor.at, cursor.column.wrapping_sub(cursor.at as u32));
        let place = |at: usize| (at as u16, lag.wrapping_add(at as u32));
        let key = loop {
            let Some(eight) = cursor.bytes[at..].first_chunk() else { break None };
            let Some((kind, len)) = self.memo.get(eight) else { break Key::of(eight) };
            if eight[len % 8] != b' ' && goes_on(&cursor.bytes[at + len..]) {
                break None;
            }
            self.push(kind, place(at), place(at + len));
            if eight[len % 8] != b' ' || at >= LONGEST_PIECE - 8 {
                return cursor.skip_ascii(at + len - cursor.at);
            }
            at += len + 1;
        };
        let is_word = cursor.bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
        cursor.skip_ascii(at - usize::from(!is_word) - cursor.at);
        if is_word {
            *cursor = self.new_word(*cursor, key);
        }
    }

    /// Takes a word of letters, digits and suits, and tells where it ends.
    #[inline(never)]
    fn new_word<'b>(&mut self, mut cursor: Cursor<'b>, key: Option<Key>) -> Cursor<'b> {
        let (start, before, rest) = (cursor, self.tokens.len(), &cursor.bytes[cursor.at..]);
        let len = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        // Most words are plain, and can be read where they stand.
        if !goes_on(&rest[len..])
            && let Some(kind) = short_word(&rest[..len])
        {
            cursor.skip_ascii(len);
            self.push(kind, start.place(), cursor.place());
        } else {
            self.gather(&mut cursor);
            match short_word(&self.glyphs) {
                Some(kind) => self.push(kind, start.place(), cursor.place()),
                None => self.split(),
            }
        }
        if let [token] = &mut self.tokens[before..] {
            if let Kind::Word(_) = token.kind {
                token.kind = refine::meaning(&cursor.bytes[token.range()]);
            }
            if let Some(key) = key.filter(|key| key.len == token.range().len()) {
                self.memo.set(key, token.kind);
            }
        }
        cursor
    }

    fn gather(&mut self, cursor: &mut Cursor) {
        self.glyphs.clear();
        self.places.clear();
        while let Some((class @ (Class::Glyph(_) | Class::Invisible), len)) = cursor.peek() {
            if let Class::Glyph(glyph) = class {
                self.glyphs.push(glyph);
                self.places.push(cursor.place());
            }
            cursor.skip(len);
        }
        self.places.push(cursor.place());
    }

    /// Takes a longer word as cards that run together, if it reads so in some game.
    fn split(&mut self) {
        let (glyphs, before) = (std::mem::take(&mut self.glyphs), self.tokens.len());
        let opens_cell = self.opens_cell;
        let is_cards = Variant::ALL.into_iter().any(|game| {
            self.tokens.truncate(before);
            self.opens_cell = opens_cell;
            let (mut at, mut cards, mut typos) = (0, 0, 0);
            while at < glyphs.len() && typos <= 1 + cards / CARDS_PER_TYPO {
                let len = game.spell(&glyphs[at..]).map_or(2.min(glyphs.len() - at), |card| card.1);
                let spelling = Spelling::of(&glyphs[at..at + len]);
                *if spelling.is_some_and(|it| it.card(game).is_some()) {
                    &mut cards
                } else {
                    &mut typos
                } += 1;
                self.push(
                    spelling.map_or(Kind::Stray, Kind::Card),
                    self.places[at],
                    self.places[at + len],
                );
                at += len;
            }
            at == glyphs.len() && typos * CARDS_PER_TYPO <= cards
        });
        if !is_cards {
            self.opens_cell = opens_cell;
            self.tokens.truncate(before);
            let has_suit = glyphs.iter().any(|&glyph| Suit::of_glyph(glyph).is_some());
            let kind = if has_suit { Kind::Stray } else { Kind::Word(Topics::empty()) };
            self.push(kind, self.places[0], self.places[glyphs.len()]);
        }
        self.glyphs = glyphs;
    }
}

/// Whether what follows some ASCII letters is more of their word, as a suit's sign is.
#[inline(always)]
fn goes_on(rest: &[u8]) -> bool {
    matches!(rest, [b'&' | 0x80..=0xFF, ..])
        && matches!(next_sign(rest).0, Class::Glyph(_) | Class::Invisible)
}

/// What a word is, unless it could be several cards.
#[inline(always)]
fn short_word(glyphs: &[u8]) -> Option<Kind> {
    let is_lower_case = |glyphs: &[u8]| glyphs.iter().all(u8::is_ascii_lowercase);
    if glyphs.len() <= 3
        && let Some(spelling) = Spelling::of(glyphs)
    {
        return Some(Kind::Card(spelling));
    }
    Some(match *glyphs {
        _ if glyphs.iter().all(u8::is_ascii_digit) => Kind::Number,
        [glyph] if glyph < b'0' => Kind::Suit(Suit::of_glyph(glyph)?),
        [glyph] if glyph.is_ascii_uppercase() => Kind::Stray,
        [first, ref rest @ ..] if first.is_ascii_alphabetic() && is_lower_case(rest) => {
            let could_be_cards = glyphs.len() >= 4 && Spelling::of(&glyphs[..2]).is_some();
            (!could_be_cards).then_some(Kind::Word(Topics::empty()))?
        }
        [_, _] | [_, _, _] => Kind::Stray,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Lexer;

    #[test]
    fn a_name_that_starts_like_a_card_still_opens_its_cell() {
        let mut lexer = Lexer::default();
        let (line, _) = lexer.next_line(b"Ann, Dave", true).unwrap();
        assert!(line.tokens.len() == 2 && line.tokens[1].opens_cell);
    }
}
