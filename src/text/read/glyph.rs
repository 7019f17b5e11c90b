//! What each character means to the reader.

use crate::cards::Suit;

/// The part that a character plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Part of a word: an ASCII letter or digit, or the [`symbol`] of a suit.
    Glyph(u8),
    /// Stands between cards and means nothing.
    Separator,
    /// Takes no room, so it neither joins nor splits.
    Invisible,
    /// Ends a line.
    LineEnd,
    /// Ends a sentence or a line number.
    Stop,
    /// Ends a label.
    Colon,
    /// `#`.
    Hash,
    /// One of High Card's players, by its place in [`HighCard::PLAYERS`](crate::games::HighCard).
    Player(u8),
    /// Anything else: a sign of prose or code.
    Other,
}

/// The glyph of a suit symbol. These four bytes are free, as words hold no control codes.
const fn symbol(suit: Suit) -> Class {
    Class::Glyph(suit as u8)
}

/// The suit whose symbol a glyph is.
pub fn symbol_suit(glyph: u8) -> Option<Suit> {
    Suit::ALL.get(usize::from(glyph)).copied()
}

/// Classifies a Unicode code point.
#[inline(always)]
pub const fn classify(code: u32) -> Class {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    let code = if matches!(code, 0xFF01..=0xFF5E) { code - FULL_WIDTH_OFFSET } else { code };
    let Some(character) = char::from_u32(code) else { return Class::Other };
    match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => Class::Glyph(code as u8),
        '♣' | '♧' => symbol(Suit::Clubs),
        '♦' | '♢' => symbol(Suit::Diamonds),
        '♥' | '♡' | '❤' => symbol(Suit::Hearts),
        '♠' | '♤' => symbol(Suit::Spades),
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {
            Class::Invisible
        }
        '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => Class::Invisible,
        '.' | '。' => Class::Stop,
        ':' => Class::Colon,
        '#' => Class::Hash,
        '甲' => Class::Player(0),
        '乙' => Class::Player(1),
        '丙' => Class::Player(2),
        '丁' => Class::Player(3),
        '\x1B' | '!' | '$'..='&' | '<' | '=' | '?' | '@' | '^' | '~' => Class::Other,
        // Blanks, quotes, brackets, commas, bullets and the punctuation of lists and tables.
        '\0'..='\u{A0}' | '·' | '\u{2000}'..='\u{202F}' | '\u{3000}'..='\u{3011}' => {
            Class::Separator
        }
        _ => Class::Other,
    }
}

/// The start of a word, kept to quote it in an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    glyphs: [u8; 7],
    len: u8,
}

impl Word {
    /// Keeps as much of `glyphs` as fits.
    pub fn new(glyphs: &[u8]) -> Self {
        let mut word = Self::default();
        for (kept, &glyph) in word.glyphs.iter_mut().zip(glyphs) {
            *kept = glyph;
            word.len += 1;
        }
        word
    }

    /// Its glyphs.
    pub fn glyphs(&self) -> &[u8] {
        &self.glyphs[..self.len.into()]
    }

    /// Whether it is only letters and not all capitals, as `as` and `Ad` are.
    pub fn could_be_english(&self) -> bool {
        self.glyphs().iter().all(u8::is_ascii_alphabetic) && self.has_lower_case()
    }

    /// Whether it has a small letter.
    pub fn has_lower_case(&self) -> bool {
        self.glyphs().iter().any(u8::is_ascii_lowercase)
    }

    /// The word as text.
    pub fn quote(&self) -> String {
        let mut text = String::new();
        for &glyph in self.glyphs() {
            match symbol_suit(glyph) {
                Some(suit) => text.push_str(suit.symbol()),
                None => text.push(char::from(glyph & 0x7F)),
            }
        }
        text
    }
}
