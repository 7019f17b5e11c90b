//! What each character means to the lexer.

use crate::cards::Suit::{self, Clubs, Diamonds, Hearts, Spades};

/// A character, or a few that belong together, such as an HTML tag or `红桃`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Part of a spelling: an ASCII letter or digit, or a [suit's glyph](Suit::glyph).
    Glyph(u8),
    /// A whole card, with the judge's spelling of it.
    Card([u8; 3]),
    /// A letter of another script.
    Letter(char),
    /// Punctuation, in its ASCII form if it has one.
    Mark(char),
    /// A space or a tab.
    Blank(char),
    /// Takes no room, so it neither joins nor splits.
    Invisible,
    /// Ends a line.
    LineEnd,
}

const fn suit(suit: Suit) -> Sign {
    Sign::Glyph(suit.glyph())
}

/// Signs of several characters.
const NAMES: [(&str, Sign); 21] = [
    ("黑桃", suit(Spades)),
    ("红桃", suit(Hearts)),
    ("紅桃", suit(Hearts)),
    ("红心", suit(Hearts)),
    ("紅心", suit(Hearts)),
    ("方块", suit(Diamonds)),
    ("方塊", suit(Diamonds)),
    ("方片", suit(Diamonds)),
    ("梅花", suit(Clubs)),
    ("草花", suit(Clubs)),
    ("大王", Sign::Card(*b"20K")),
    ("小王", Sign::Card(*b"20Q")),
    ("&spades;", suit(Spades)),
    ("&hearts;", suit(Hearts)),
    ("&diams;", suit(Diamonds)),
    ("&clubs;", suit(Clubs)),
    ("&nbsp;", Sign::Blank(' ')),
    ("\\n", Sign::Blank(' ')),
    ("\\r", Sign::Blank(' ')),
    ("\\t", Sign::Blank(' ')),
    ("\r\n", Sign::LineEnd),
];

/// An HTML tag or a terminal's colour code is no longer than this.
const LONGEST_TAG: usize = 120;

/// The sign that `bytes` start with, and its length.
pub fn next_sign(bytes: &[u8]) -> (Sign, usize) {
    if matches!(bytes[0], b' ' | b'\n') || bytes[0].is_ascii_alphanumeric() {
        return (classify(bytes[0].into()), 1);
    }
    let through = |is_last: fn(&u8) -> bool| {
        let body = bytes.iter().take(LONGEST_TAG).take_while(|byte| !b"\r\n".contains(byte));
        body.skip(2).position(is_last).map(|at| at + 3)
    };
    let long = match bytes {
        [0x1B, b'[', ..] => through(u8::is_ascii_alphabetic).map(|len| (Sign::Blank(' '), len)),
        [b'<', b'/' | b'a'..=b'z', ..] | [b'<', b'T' | b'B', b'D' | b'R' | b'H', b'>', ..] => {
            through(|&byte| byte == b'>').map(|len| (Sign::Blank('\t'), len))
        }
        _ => NAMES
            .iter()
            .find(|(name, _)| name.as_bytes()[0] == bytes[0] && bytes.starts_with(name.as_bytes()))
            .map(|&(name, sign)| (sign, name.len())),
    };
    long.unwrap_or_else(|| {
        let start = bytes[..bytes.len().min(4)].utf8_chunks().next();
        match start.and_then(|chunk| chunk.valid().chars().next()) {
            Some(character) => (classify(character), character.len_utf8()),
            None => (Sign::Mark(char::REPLACEMENT_CHARACTER), 1),
        }
    })
}

/// The meaning of one character by itself.
#[inline]
pub const fn classify(character: char) -> Sign {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    let character = match character {
        '！'..='～' => ((character as u32 - FULL_WIDTH_OFFSET) as u8) as char,
        _ => character,
    };
    match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => Sign::Glyph(character as u8),
        '♣' | '♧' => suit(Clubs),
        '♦' | '♢' => suit(Diamonds),
        '♥' | '♡' | '❤' => suit(Hearts),
        '♠' | '♤' => suit(Spades),
        '🂠'..='🃟' => {
            let (suit, rank) = ((character as usize >> 4) & 15, character as usize & 15);
            Sign::Card([b"XA23456789TJXQKX"[rank], b"SHDC"[suit - 10], b' '])
        }
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Sign::LineEnd,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {
            Sign::Invisible
        }
        '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => Sign::Invisible,
        '\t' => Sign::Blank('\t'),
        '\0'..=' ' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => {
            Sign::Blank(' ')
        }
        '‘' | '’' => Sign::Mark('\''),
        '“' | '”' => Sign::Mark('"'),
        '、' => Sign::Mark(','),
        '。' => Sign::Mark('.'),
        '【' => Sign::Mark('['),
        '】' => Sign::Mark(']'),
        '│' => Sign::Mark('|'),
        // Bullets, arrows, the lines of boxes and emoji too.
        '!'..='¿' | '\u{2000}'..='\u{2BFF}' | '\u{3000}'..='\u{303F}' => Sign::Mark(character),
        char::REPLACEMENT_CHARACTER | '\u{1F000}'..='\u{1FAFF}' => Sign::Mark(character),
        _ => Sign::Letter(character),
    }
}
