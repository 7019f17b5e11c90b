//! The fast path for the usual case: whole lines that hold one good deck and nothing else.
//!
//! It gives up at anything more, and the general reader takes those lines instead. Its tables
//! come from the general reader's own functions, so it adds no spelling of its own.

use std::sync::LazyLock;

use super::Spelling;
use super::glyph::{Class, classify};
use crate::cards::{Card, CardSet, Deck};
use crate::games::GameKind;

/// A deck, and how much text it took.
pub struct Scan {
    pub deck: Deck,
    pub bytes: usize,
    pub lines: usize,
}

const NO_CARD: u8 = u8::MAX;

/// For each game, the index of the card that two bytes spell.
static PAIRS: LazyLock<[Box<[u8; 1 << 16]>; 2]> = LazyLock::new(|| {
    GameKind::ALL.map(|game| {
        let mut pairs = Box::new([NO_CARD; 1 << 16]);
        let glyphs = || (0..128).filter(u8::is_ascii_alphanumeric);
        for pair in glyphs().flat_map(|first| glyphs().map(move |second| [first, second])) {
            if let Some(card) = Spelling::read(&pair).and_then(|(spelling, _)| spelling.card(game))
            {
                pairs[usize::from(u16::from_le_bytes(pair))] = card.index() as u8;
            }
        }
        pairs
    })
});

/// Whether a byte separates cards whatever surrounds it.
const IS_BLANK: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] =
            matches!(classify(byte as u32), Class::Separator) && !matches!(byte, b'\\' | b'`');
        byte += 1;
    }
    table
};

/// Reads the deck on the lines at the start of `text`.
#[inline(always)]
pub fn scan(game: GameKind, text: &[u8]) -> Option<Scan> {
    let pairs = &*PAIRS[game as usize];
    let mut deck = Deck::ordered(game.pack());
    let (mut seen, mut at, mut lines) = (CardSet::EMPTY, 0, 0);
    for place in deck.iter_mut() {
        *place = loop {
            let &[first, second, next] = text.get(at..)?.first_chunk()?;
            let index = pairs[usize::from(u16::from_le_bytes([first, second]))];
            if index != NO_CARD {
                at += 2;
                if next == b' ' {
                    at += 1;
                }
                break Card::from_index(index);
            } else if IS_BLANK[usize::from(first)] || [first, second] == *b"\r\n" {
                at += 1;
            } else if first == b'\n' {
                (at, lines) = (at + 1, lines + 1);
            } else {
                let (card, len) = long_card(game, &text[at..])?;
                at += len;
                break card;
            }
        };
        seen |= (*place).into();
    }
    at += text[at..].iter().position(|&byte| !IS_BLANK[usize::from(byte)])?;
    at += usize::from(text[at..].starts_with(b"\r\n"));
    (text[at] == b'\n' && seen == game.pack().cards()).then_some(Scan {
        deck,
        bytes: at + 1,
        lines: lines + 1,
    })
}

/// A card that takes more than two bytes, such as `10S`, `13D` or `Q♥`, and how many it takes.
fn long_card(game: GameKind, text: &[u8]) -> Option<(Card, usize)> {
    let (mut glyphs, mut at) = ([0; 3], 0);
    for count in 1..=glyphs.len() {
        let (code, len) = match text[at..] {
            [byte @ 0..0x80, ..] => (byte.into(), 1),
            [0xE2, high @ 0x80..0xC0, low @ 0x80..0xC0, ..] => {
                (0x2000 | u32::from(high & 63) << 6 | u32::from(low & 63), 3)
            }
            _ => return None,
        };
        let Class::Glyph(glyph) = classify(code) else { return None };
        glyphs[count - 1] = glyph;
        at += len;
        if text[at..].starts_with("\u{FE0F}".as_bytes()) {
            at += 3;
        }
        if let Some((spelling, _)) = Spelling::read(&glyphs[..count]) {
            return Some((spelling.card(game)?, at));
        }
    }
    None
}
