use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::{Card, CardSet, Pack, random};

/// All the cards of a pack, each once, in dealing order. No method can make it anything else.
///
/// ```
/// use tricktable::cards::{Deck, Pack};
///
/// let deck = Deck::shuffled(&Pack::STANDARD, 7, 0);
/// assert!(deck.to_string().starts_with("QH 5S 8S"));
/// assert_eq!(deck.to_string().parse(), Ok(deck));
/// assert!("QH 5S 8S".parse::<Deck>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    cards: [Card; Self::CAPACITY],
    len: u8,
    pack: &'static Pack,
}

/// Some cards that are not a whole pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADeck;

impl Deck {
    /// The size of the largest pack.
    pub const CAPACITY: usize = 54;
    /// How many cards the judge writes on a line.
    pub const LINE: usize = 13;

    /// The pack in order, lowest card first.
    #[inline(always)]
    pub fn ordered(pack: &'static Pack) -> Self {
        const CARDS: [Card; Deck::CAPACITY] = {
            let mut cards = [Card::from_index(0); Deck::CAPACITY];
            let mut index = 0;
            while index < cards.len() {
                cards[index] = Card::from_index(index as u8);
                index += 1;
            }
            cards
        };
        Self { cards: CARDS, len: pack.size as u8, pack }
    }

    /// Becomes the deck that has `card(place)` at each place, or else the pack in order. The loop is
    /// written out and nothing is copied, for the fastest reader.
    #[inline(always)]
    pub fn refill(&mut self, mut card: impl FnMut(usize) -> Card) -> Result<(), NotADeck> {
        let (pack, mut seen) = (self.pack, CardSet::EMPTY);
        // Saying that no pack is smaller spares a test at each place.
        unrolled!(for place in 0..pack.size.max(Pack::STANDARD.size), below 54 => {
            self.cards[place] = card(place);
            seen |= self.cards[place].into();
        });
        if seen != pack.cards() {
            *self = Self::ordered(pack);
            return Err(NotADeck);
        }
        Ok(())
    }

    /// The deck that lists these cards.
    pub fn from_cards(pack: &'static Pack, cards: &[Card]) -> Result<Self, NotADeck> {
        let mut deck = Self::ordered(pack);
        if cards.len() != pack.size || CardSet::from(cards) != pack.cards() {
            return Err(NotADeck);
        }
        deck.cards[..cards.len()].copy_from_slice(cards);
        Ok(deck)
    }

    /// Deal number `index` of a seed. It does not depend on the deals before it.
    pub fn shuffled(pack: &'static Pack, seed: u64, index: u64) -> Self {
        let mut deck = Self::ordered(pack);
        deck.reshuffle(pack, seed, index);
        deck
    }

    /// Becomes that deal in place, which spares a copy.
    #[inline(always)]
    pub fn reshuffle(&mut self, pack: &'static Pack, seed: u64, index: u64) {
        if self.len != pack.size as u8 {
            *self = Self::ordered(pack);
        }
        self.pack = pack;
        random::shuffle(&mut self.cards, pack.size, random::derive(seed, index));
    }

    /// The pack that it is.
    pub const fn pack(&self) -> &'static Pack {
        self.pack
    }
}

impl Deref for Deck {
    type Target = [Card];

    #[inline(always)]
    fn deref(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }
}

/// The judge's layout, with a line end after the last card.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut text, mut len) = ([0; 4 * Self::CAPACITY], 0);
        for line in self.chunks(Self::LINE) {
            for &card in line {
                let [first, second, third] = self.pack.padded_name(card);
                text[len..len + 4].copy_from_slice(&[first, second, third, b' ']);
                len += if third == b' ' { 3 } else { 4 };
            }
            text[len - 1] = b'\n';
        }
        f.write_str(str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)
    }
}

/// The judge's spellings between blanks. [`format::read`](crate::format::read) takes untidy text.
impl FromStr for Deck {
    type Err = NotADeck;

    fn from_str(text: &str) -> Result<Self, NotADeck> {
        let read = |pack: &'static Pack| {
            let cards: Option<Vec<_>> = text.split_whitespace().map(|w| pack.card(w)).collect();
            Self::from_cards(pack, &cards.ok_or(NotADeck)?)
        };
        read(&Pack::STANDARD).or_else(|_| read(&Pack::WITH_JOKERS))
    }
}

impl fmt::Display for NotADeck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the cards are not a whole pack")
    }
}

impl std::error::Error for NotADeck {}
