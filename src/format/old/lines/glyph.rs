//! What each character means to the reader.

use crate::cards::Suit::{self, Clubs, Diamonds, Hearts, Spades};

/// The part that a character plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Part of a spelling: an ASCII letter or digit, or a [suit's glyph](Suit::glyph).
    Glyph(u8),
    /// A whole card in one sign or name, and the judge's spelling of it.
    Card([u8; 3]),
    /// Part of a word in another script.
    Letter,
    /// Stands between things and means nothing.
    Blank,
    /// Stands between the cells of a table.
    Divider,
    /// Takes no room, so it neither joins nor splits.
    Invisible,
    /// Ends a line.
    LineEnd,
    /// A closing bracket.
    Close,
    /// `:`, `=` or `#`.
    Mark(u8),
    /// A number in a circle.
    Numeral,
    /// `//` or `--`.
    Comment,
    /// Is not text.
    Garbled,
}

const fn suit(suit: Suit) -> Class {
    Class::Glyph(suit.glyph())
}

/// Signs of several characters.
const NAMES: [(&str, Class); 19] = [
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
    ("大王", Class::Card(*b"20K")),
    ("小王", Class::Card(*b"20Q")),
    ("&spades;", suit(Spades)),
    ("&hearts;", suit(Hearts)),
    ("&diams;", suit(Diamonds)),
    ("&clubs;", suit(Clubs)),
    ("&nbsp;", Class::Blank),
    ("//", Class::Comment),
    ("--", Class::Comment),
];

/// An HTML tag or a terminal's colour code is no longer than this.
const LONGEST_TAG: usize = 120;

/// The class of the sign that `bytes` start with, and its length.
#[cfg_attr(feature = "full", inline(always))]
pub fn next_sign(bytes: &[u8]) -> (Class, usize) {
    match bytes[0] {
        byte @ (b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z') => (Class::Glyph(byte), 1),
        b' ' | b'"' | b'\'' | b'.' => (Class::Blank, 1),
        b',' => (Class::Divider, 1),
        b':' => (Class::Mark(b':'), 1),
        b'\n' => (Class::LineEnd, 1),
        #[cfg(feature = "full")]
        _ => lone_sign(bytes).unwrap_or_else(|| rarer_sign(bytes)),
        #[cfg(not(feature = "full"))]
        _ => rarer_sign(bytes),
    }
}

/// A short cut for a character that starts no markup, and is ASCII or as long as Chinese is.
#[cfg(feature = "full")]
#[inline(never)]
fn lone_sign(bytes: &[u8]) -> Option<(Class, usize)> {
    const ASCII: [Class; 128] = {
        let (mut classes, mut byte) = ([Class::Blank; 128], 0);
        while byte < classes.len() {
            (classes[byte], byte) = (classify(byte as u8 as char), byte + 1);
        }
        classes
    };
    match *bytes {
        [b'\r' | b'\\' | 0x1B | b'<' | b'&' | b'/' | b'-', ..] => None,
        [byte @ 0..0x80, ..] => Some((ASCII[usize::from(byte)], 1)),
        [first @ 0xE1..=0xEF, second @ 0x80..0xC0, third @ 0x80..0xC0, ..] => {
            let bits = |byte: u8, mask: u8| u32::from(byte & mask);
            let code = bits(first, 15) << 12 | bits(second, 63) << 6 | bits(third, 63);
            Some(name_or_character(bytes, char::from_u32(code)?, 3))
        }
        _ => None,
    }
}

fn rarer_sign(bytes: &[u8]) -> (Class, usize) {
    let through = |is_last: fn(u8) -> bool| {
        let body = bytes.iter().take(LONGEST_TAG).take_while(|byte| !b"\r\n".contains(byte));
        body.skip(2).position(|&byte| is_last(byte)).map(|at| at + 3)
    };
    let markup = match bytes {
        [b'\r', b'\n', ..] => Some((Class::LineEnd, 2)),
        [b'\\', b'n' | b'r' | b't', ..] => Some((Class::Blank, 2)),
        [0x1B, b'[', ..] => {
            through(|byte| byte.is_ascii_alphabetic()).map(|len| (Class::Blank, len))
        }
        [b'<', b'/' | b'a'..=b'z', ..] | [b'<', b'T' | b'B', b'D' | b'R' | b'H', b'>', ..] => {
            through(|byte| byte == b'>').map(|len| (Class::Divider, len))
        }
        _ => None,
    };
    if let Some(sign) = markup {
        return sign;
    }
    let (character, len) = match bytes[0] {
        byte @ 0..0x80 => (byte.into(), 1),
        _ => decode(bytes),
    };
    name_or_character(bytes, character, len)
}

/// The sign that `bytes` start with, given their first `character` and its length.
fn name_or_character(bytes: &[u8], character: char, len: usize) -> (Class, usize) {
    if matches!(character, '&' | '/' | '-' | '黑' | '红' | '紅' | '方' | '梅' | '草' | '大' | '小')
        && let Some((name, class)) =
            NAMES.iter().find(|(name, _)| bytes.starts_with(name.as_bytes()))
    {
        return (*class, name.len());
    }
    (classify(character), len)
}

/// The first character of `bytes`, and its length.
fn decode(bytes: &[u8]) -> (char, usize) {
    let len = bytes[0].leading_ones() as usize;
    let append =
        |code: u32, byte: &u8| (byte >> 6 == 2).then_some(code << 6 | u32::from(byte & 63));
    let first = u32::from(bytes[0]) & 0x7F >> len;
    let code = bytes.get(1..len).and_then(|rest| rest.iter().try_fold(first, append));
    let character = code.and_then(char::from_u32).filter(|it| len > 1 && it.len_utf8() == len);
    character.map_or((char::REPLACEMENT_CHARACTER, 1), |character| (character, len))
}

/// The class of one character by itself.
#[cfg_attr(feature = "full", inline(always))]
pub const fn classify(character: char) -> Class {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    let character = match character {
        '！'..='～' => ((character as u32 - FULL_WIDTH_OFFSET) as u8) as char,
        _ => character,
    };
    match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => Class::Glyph(character as u8),
        '♣' | '♧' => suit(Clubs),
        '♦' | '♢' => suit(Diamonds),
        '♥' | '♡' | '❤' => suit(Hearts),
        '♠' | '♤' => suit(Spades),
        '🂠'..='🃟' => {
            let (suit, rank) = ((character as usize >> 4) & 15, character as usize & 15);
            Class::Card([b"XA23456789TJXQKX"[rank], b"SHDC"[suit - 10], b' '])
        }
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {
            Class::Invisible
        }
        '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => Class::Invisible,
        ':' | '=' | '#' => Class::Mark(character as u8),
        ']' | '}' | ')' | '】' => Class::Close,
        '\t' | ',' | ';' | '|' | '、' | '│' => Class::Divider,
        '①'..='⑳' => Class::Numeral,
        // Quotes, bullets, arrows and the lines of boxes too.
        '\0'..='¿' | '\u{2000}'..='\u{27BF}' | '\u{3000}'..='\u{301F}' => Class::Blank,
        char::REPLACEMENT_CHARACTER => Class::Garbled,
        _ => Class::Letter,
    }
}

#[cfg(all(test, feature = "full"))]
mod tests {
    use super::{lone_sign, rarer_sign};

    #[test]
    fn the_short_cut_agrees_with_the_long_way() {
        for code in
            (0..1u32 << 24).filter(|code| matches!(code & 255, 0xE0..=0xF0) || code >> 16 == 0)
        {
            let bytes = [&code.to_le_bytes()[..3], "桃".as_bytes()].concat();
            assert!(lone_sign(&bytes).is_none_or(|sign| sign == rarer_sign(&bytes)), "{bytes:?}");
        }
    }
}
