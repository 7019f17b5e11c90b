//! What the reader is told, and what it tells.

use strum::EnumString;

use super::Staging;
use crate::cards::{Card, Deck};
use crate::games::{HouseRules, Setup, Trump, Variant};
use crate::{Error, Span};

/// The options that bear on how a text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The game, where the spelling of its cards does not tell.
    pub game: Option<Variant>,
    /// The house rules.
    pub rules: Option<HouseRules>,
    /// The trump, in place of any that the text gives.
    pub trump: Option<Trump>,
    /// The answer to the reader's questions.
    pub read_as: Option<ReadAs>,
    /// Which of the hands deals, counted as they are written, if the text does not say.
    pub dealer: Option<usize>,
    /// Whether to go on after the `#` that ends the input.
    pub reads_past_end: bool,
    /// Whether to keep the [`Record`](super::Record) of each game that is more than a deck.
    pub keeps_records: bool,
}

impl Hints {
    /// These hints, with what they leave open taken from `others`.
    pub(super) fn or(self, others: Self) -> Self {
        let (game, rules) = (self.game.or(others.game), self.rules.or(others.rules));
        Self { game, rules, read_as: self.read_as.or(others.read_as), ..self }
    }
}

/// What some doubtful cards are. It is the value of the option `as`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ReadAs {
    /// A deck in dealing order, whatever stands among its cards.
    Deck,
    /// Hands in the order written, which the strategies play.
    Hands,
    /// Cards in the order played.
    Play,
}

/// One game of the input: good, or bad with its cause and place.
pub type Entry = Result<Found, Box<Error>>;

/// A good game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Which game it is, and under which rules.
    pub game: Variant,
    /// Its cards.
    pub cards: Cards,
}

/// The cards of a good game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cards {
    /// A deck and no more. It is left undealt, because bulk work deals it faster.
    Deck(Deck),
    /// Anything else.
    Other(Box<Reading>),
}

/// A game, and how its text gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What play starts from, and as much of the play as was given.
    pub setup: Setup,
    /// Where the hands come from.
    pub shape: Shape,
    /// How it asks to be shown.
    pub staging: Staging,
}

/// Where the hands of a game come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A deck in dealing order.
    Deck,
    /// Hands that are each labelled with their seat.
    HandsByRole,
    /// Hands that sit clockwise in some order.
    Hands,
    /// The play alone.
    Play,
    /// A board of bridge, in one of its own formats.
    Board,
}

/// A card of the input.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// The card, unless it is mistyped or belongs to another game.
    pub card: Option<Card>,
    /// Where it stands.
    pub span: Span,
    pub(super) slot: usize,
}

impl Found {
    /// What play starts from.
    pub fn setup(&self) -> Setup {
        match &self.cards {
            Cards::Deck(deck) => Setup::dealt(&*self.game, *deck),
            Cards::Other(reading) => reading.setup.clone(),
        }
    }

    /// Its `Show` and `Note` lines.
    pub fn staging(&self) -> Staging {
        match &self.cards {
            Cards::Deck(_) => Staging::default(),
            Cards::Other(reading) => reading.staging.clone(),
        }
    }
}

/// What the reader found, apart from the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many it yielded, good and bad.
    pub decks: usize,
    /// How many more follow the `#` that ends the input.
    pub unread: usize,
}
