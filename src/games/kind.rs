use super::{Game, Hearts, HighCard};
use crate::cards::Pack;

/// Which game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    /// See [`Hearts`].
    #[default]
    Hearts,
    /// See [`HighCard`].
    HighCard,
}

impl GameKind {
    /// Every game.
    pub const ALL: [Self; 2] = [Self::Hearts, Self::HighCard];

    /// Its public name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hearts => "hearts",
            Self::HighCard => "high-card",
        }
    }

    /// Its rules, for code that plays few games. Code that plays millions names the type.
    pub const fn rules(self) -> &'static dyn Game {
        match self {
            Self::Hearts => &Hearts,
            Self::HighCard => &HighCard,
        }
    }

    /// Its cards.
    #[inline(always)]
    pub fn pack(self) -> &'static Pack {
        match self {
            Self::Hearts => Hearts.pack(),
            Self::HighCard => HighCard.pack(),
        }
    }
}
