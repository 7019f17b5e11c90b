use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::cards::{CardSet, Pack, Suit};

/// The trump suit, or none. It is written `C`, `D`, `H`, `S` or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trump(pub Option<Suit>);

impl Trump {
    /// Every choice.
    pub const ALL: [Self; 5] = [
        Self(Some(Suit::Clubs)),
        Self(Some(Suit::Diamonds)),
        Self(Some(Suit::Hearts)),
        Self(Some(Suit::Spades)),
        Self(None),
    ];

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.0.map_or("none", Suit::name)
    }

    /// The cards of `pack` that are trumps.
    pub fn cards(self, pack: &Pack) -> CardSet {
        self.0.map_or(CardSet::EMPTY, |suit| pack.of_suit(suit))
    }
}

impl fmt::Display for Trump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Trump {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|trump| trump.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| Error::bad_option("trump", text))
    }
}
