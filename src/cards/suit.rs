use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr};
use tsify::Tsify;

/// A suit. The packs rank them differently.
///
/// ```
/// use tricktable::cards::Suit;
///
/// assert_eq!("h".parse(), Ok(Suit::Hearts));
/// assert_eq!(Suit::Hearts.to_string(), "H");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, Serialize, Tsify,
)]
#[strum(ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum Suit {
    #[strum(serialize = "C")]
    #[serde(rename = "C")]
    Clubs,
    #[strum(serialize = "D")]
    #[serde(rename = "D")]
    Diamonds,
    #[strum(serialize = "H")]
    #[serde(rename = "H")]
    Hearts,
    #[strum(serialize = "S")]
    #[serde(rename = "S")]
    Spades,
}

impl Suit {
    /// `C`, `D`, `H` or `S`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// `♣`, `♦`, `♥` or `♠`.
    pub const fn symbol(self) -> &'static str {
        ["♣", "♦", "♥", "♠"][self as usize]
    }

    /// The byte that stands for its sign or its Chinese name in a spelling. No letter has it.
    pub const fn glyph(self) -> u8 {
        self as u8
    }

    /// The suit that has this glyph.
    pub fn of_glyph(glyph: u8) -> Option<Self> {
        Self::ALL.get(usize::from(glyph)).copied()
    }
}
