//! How cards are spelt.

use super::glyph::{Class, classify, symbol_suit};
use crate::cards::Card;
use crate::games::GameKind;

/// What some glyphs mean in each game. Eighteen spellings, such as `5C`, belong to both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling([Option<Card>; 2]);

impl Spelling {
    /// The card at the start of `glyphs`, and how many of them it takes.
    ///
    /// No rank looks like a suit, so cards written without spaces split in only one way.
    #[inline(always)]
    pub fn read(glyphs: &[u8]) -> Option<(Self, usize)> {
        let (hearts, high_card) = (hearts(glyphs), high_card(glyphs));
        let (_, len) = hearts.or(high_card)?;
        Some((Self([hearts.map(|(card, _)| card), high_card.map(|(card, _)| card)]), len))
    }

    /// The card that it names in a game.
    pub const fn card(self, game: GameKind) -> Option<Card> {
        self.0[game as usize]
    }
}

/// The card that `text` names in a game, if it names one card and nothing else.
pub fn read_card(game: GameKind, text: &str) -> Option<Card> {
    let mut glyphs = Vec::new();
    for character in text.chars() {
        match classify(character.into()) {
            Class::Glyph(glyph) => glyphs.push(glyph),
            Class::Invisible => {}
            _ => return None,
        }
    }
    Spelling::read(&glyphs).filter(|&(_, len)| len == glyphs.len())?.0.card(game)
}

fn place_in(letters: &[u8], glyph: u8) -> Option<u8> {
    letters.iter().position(|&letter| letter == glyph.to_ascii_uppercase()).map(|place| place as u8)
}

fn hearts(glyphs: &[u8]) -> Option<(Card, usize)> {
    let suit = |glyph: u8| symbol_suit(glyph).map(|suit| suit as u8).or(place_in(b"CDHS", glyph));
    let rank = |glyphs: &[u8]| match glyphs {
        [b'1', b'0', ..] => Some((8, 2)),
        _ => Some((place_in(b"23456789TJQKA", *glyphs.first()?)?, 1)),
    };
    let (&first, rest) = glyphs.split_first()?;
    let ((rank, digits), suit) = match suit(first) {
        Some(suit) => (rank(rest)?, suit),
        None => rank(glyphs).and_then(|rank| Some((rank, suit(*glyphs.get(rank.1)?)?)))?,
    };
    Some((Card::new(rank, suit), digits + 1))
}

fn high_card(glyphs: &[u8]) -> Option<(Card, usize)> {
    let (rank, suit, len) = match *glyphs {
        [b'2', b'0', joker, ..] => (13, place_in(b"QK", joker)?, 3),
        [b'1', digit @ b'0'..=b'3', suit, ..] => (digit - b'0' + 9, place_in(b"ABCD", suit)?, 3),
        [digit @ b'1'..=b'9', suit, ..] => (digit - b'1', place_in(b"ABCD", suit)?, 2),
        _ => return None,
    };
    Some((Card::new(rank, suit), len))
}
