//! What a spelling means before the game is known.

use super::glyph::{Class, next_sign};
use crate::cards::Card;
use crate::games::{ByGame, Game, Variant};

/// The card that some glyphs name in each game. Many, such as `5C`, belong to both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling(ByGame<Option<Card>>);

impl Spelling {
    /// The meaning of `glyphs`, if they are exactly one card of some game.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn of(glyphs: &[u8]) -> Option<Self> {
        let whole = |(card, len)| (len == glyphs.len()).then_some(card);
        let spelling = Self(ByGame::from_fn(|game| game.spell(glyphs).and_then(whole)));
        (spelling != Self::default()).then_some(spelling)
    }

    /// A card of one game alone.
    pub fn only(game: Variant, card: Card) -> Self {
        let mut spelling = Self::default();
        spelling.0[game] = Some(card);
        spelling
    }

    /// The card that it names in a game.
    #[inline(always)]
    pub fn card(self, game: Variant) -> Option<Card> {
        self.0[game]
    }
}

/// The card that `text` names in a game, if it names one card and nothing else.
pub fn read_card(game: &dyn Game, text: &str) -> Option<Card> {
    let (mut glyphs, mut rest) = (Vec::new(), text.as_bytes());
    while !rest.is_empty() {
        let (class, len) = next_sign(rest);
        match class {
            Class::Glyph(glyph) => glyphs.push(glyph),
            Class::Card(name) => glyphs.extend(name.trim_ascii()),
            Class::Invisible => {}
            _ => return None,
        }
        rest = &rest[len..];
    }
    game.spell(&glyphs).filter(|&(_, len)| len == glyphs.len()).map(|(card, _)| card)
}
