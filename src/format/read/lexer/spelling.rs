//! What a spelling means before the game is known.

use super::sign::{Sign, next_sign};
use crate::cards::Card;
use crate::games::{ByGame, Game, Variant};

/// The card that some glyphs name in each game. Many, such as `5C`, belong to several. A mistyped
/// card belongs to none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling(ByGame<Option<Card>>);

impl Spelling {
    /// The meaning of `glyphs`, if they are exactly one card of some game.
    pub fn of(glyphs: &[u8]) -> Option<Self> {
        if !(2..=3).contains(&glyphs.len()) {
            return None;
        }
        let whole = |(card, len)| (len == glyphs.len()).then_some(card);
        let spelling = Self(ByGame::from_fn(|game| game.spell(glyphs).and_then(whole)));
        (spelling != Self::default()).then_some(spelling)
    }

    /// The card that it names in a game.
    pub fn card(self, game: Variant) -> Option<Card> {
        self.0[game]
    }
}

/// The length of each card in a word that has no blanks between its cards, such as `TSQC8S`.
pub fn split(word: &[u8]) -> Option<Vec<usize>> {
    /// A word may have one mistyped card for so many glyphs.
    const GLYPHS_FOR_A_FAULT: usize = 16;
    if word.len() < 4 {
        return None;
    }
    let read = |game: Variant| {
        let (mut lengths, mut mistyped, mut rest) = (Vec::new(), 0, word);
        while !rest.is_empty() {
            let spelt = game.spell(rest).map(|(_, len)| len);
            mistyped += usize::from(spelt.is_none());
            if mistyped > word.len() / GLYPHS_FOR_A_FAULT {
                return None;
            }
            lengths.push(rest.split_off(..spelt.unwrap_or(2).min(rest.len()))?.len());
        }
        Some((mistyped, lengths))
    };
    Variant::ALL.into_iter().filter_map(read).min_by_key(|read| read.0).map(|read| read.1)
}

/// The card that `text` names in a game, if it names one card and nothing else.
pub fn read_card(game: &dyn Game, text: &str) -> Option<Card> {
    let (mut glyphs, mut rest) = (Vec::new(), text.as_bytes());
    while !rest.is_empty() {
        let (sign, len) = next_sign(rest);
        match sign {
            Sign::Glyph(glyph) => glyphs.push(glyph),
            Sign::Card(name) => glyphs.extend(name.trim_ascii()),
            Sign::Invisible => {}
            _ => return None,
        }
        rest = &rest[len..];
    }
    game.spell(&glyphs).filter(|&(_, len)| len == glyphs.len()).map(|(card, _)| card)
}
