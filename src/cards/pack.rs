use std::fmt;

use super::{Card, CardSet, Suit};

/// What is printed on a game's cards, and how its judge spells them.
#[derive(Debug, PartialEq, Eq)]
pub struct Pack {
    /// The number of cards.
    pub size: usize,
    /// The suits, lowest first.
    pub suits: [Suit; 4],
    /// The corner index of each rank, lowest first. Cards above these are jokers.
    pub indexes: &'static [&'static str],
    /// Three characters a card, lowest first.
    pub spellings: &'static str,
}

/// What is printed on one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A corner index such as `10` or `Q`, and a suit.
    Suited(&'static str, Suit),
    /// `20Q`.
    SmallJoker,
    /// `20K`.
    BigJoker,
}

impl Pack {
    /// Hearts' 52 cards: aces high.
    pub const STANDARD: Self = Self {
        size: 52,
        suits: Suit::ALL,
        indexes: &["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"],
        spellings: "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S \
                    8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS \
                    AC AD AH AS ",
    };

    /// High Card's 54 cards: values 1 to 13, then two jokers.
    pub const WITH_JOKERS: Self = Self {
        size: 54,
        suits: [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades],
        indexes: &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13"],
        spellings: "1A 1B 1C 1D 2A 2B 2C 2D 3A 3B 3C 3D 4A 4B 4C 4D 5A 5B 5C 5D 6A 6B 6C 6D \
                    7A 7B 7C 7D 8A 8B 8C 8D 9A 9B 9C 9D 10A10B10C10D11A11B11C11D12A12B12C12D\
                    13A13B13C13D20Q20K",
    };

    /// Every card.
    pub const fn cards(&self) -> CardSet {
        CardSet::lowest_cards(self.size)
    }

    /// The judge's spelling of a card, such as `TS` or `11D`.
    pub fn name(&self, card: Card) -> &'static str {
        let start = card.index() * 3;
        self.spellings.get(start..start + 3).unwrap_or_default().trim_ascii_end()
    }

    /// That spelling, with a blank after it if it is short.
    pub fn padded_name(&self, card: Card) -> [u8; 3] {
        self.spellings.as_bytes().as_chunks().0[card.index()]
    }

    /// The spellings of several cards.
    pub fn names(&self, cards: &[Card]) -> Vec<&'static str> {
        cards.iter().map(|&card| self.name(card)).collect()
    }

    /// The spellings of a set of cards, highest first.
    pub fn names_of(&self, cards: CardSet) -> Vec<&'static str> {
        let mut names = Vec::with_capacity(cards.len());
        names.extend(cards.iter().map(|card| self.name(card)));
        names
    }

    /// The card that the judge spells so.
    pub fn card(&self, name: &str) -> Option<Card> {
        self.cards().iter().find(|&card| self.name(card) == name)
    }

    /// What is printed on a card.
    pub fn face(&self, card: Card) -> Face {
        match self.indexes.get(usize::from(card.rank())) {
            Some(index) => Face::Suited(index, self.suit(card)),
            None if card.suit_order() == 0 => Face::SmallJoker,
            None => Face::BigJoker,
        }
    }

    /// The suit of a card that is no joker.
    pub const fn suit(&self, card: Card) -> Suit {
        self.suits[card.suit_order() as usize]
    }

    /// Every card of a suit.
    pub fn of_suit(&self, suit: Suit) -> CardSet {
        let order = self.suits.iter().take_while(|&&lower| lower != suit).count();
        CardSet::suit_of(Card::new(0, order as u8)) & self.suited()
    }

    /// Every card but the jokers.
    pub const fn suited(&self) -> CardSet {
        CardSet::lowest_cards(4 * self.indexes.len())
    }

    /// The spellings of a hand as a player would hold it: jokers, then each suit from the top.
    pub fn sorted(&self, cards: CardSet) -> Vec<&'static str> {
        let mut names = self.names_of(cards - self.suited());
        // Black and red take turns, so that neighbouring suits stand apart.
        for suit in [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds] {
            names.append(&mut self.names_of(cards & self.of_suit(suit)));
        }
        names
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Suited(index, suit) => write!(f, "{index}{}", suit.symbol()),
            Self::SmallJoker => f.write_str("small joker"),
            Self::BigJoker => f.write_str("big joker"),
        }
    }
}
