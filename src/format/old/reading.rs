//! What the reader is told, and what it tells.

use crate::Error;
#[cfg(feature = "full")]
use crate::Message;
use crate::cards::Deck;
use crate::games::{HouseRules, Setup, Trump, Variant};

/// The options that bear on how a text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The game, for a short text that could belong to either.
    pub game: Option<Variant>,
    /// The house rules, which go before any that the text gives.
    pub rules: Option<HouseRules>,
    /// The trump, for hands that give none.
    pub trump: Option<Trump>,
    /// Which of the hands deals, counted as they are written, if their labels do not say.
    pub dealer: Option<usize>,
    /// Whether labelled lines are a deck after all.
    pub ignores_labels: bool,
    /// Whether to go on after the `#` that ends the input.
    pub reads_past_end: bool,
    /// Whether to keep the parts of each printed game, so that they can be checked.
    pub keeps_sheets: bool,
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
    /// A deck. It is left undealt, because bulk work deals it faster.
    Deck(Deck),
    /// Anything else, and how it was written.
    Setup(Box<Setup>, Shape),
}

/// How a game was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// As a deck in dealing order.
    #[default]
    Deck,
    /// As hands, of which the one at this place deals.
    Hands(usize),
    /// As a line of cards played for each player.
    Record,
    /// As a line of cards played for each round.
    Rounds,
}

impl Found {
    /// What play starts from.
    pub fn setup(&self) -> Setup {
        match &self.cards {
            Cards::Deck(deck) => Setup::dealt(&*self.game, *deck),
            Cards::Setup(setup, _) => Setup::clone(setup),
        }
    }

    /// How a text of `count` games was read, in words, given those that are `good`.
    #[cfg(feature = "full")]
    pub fn reading_of(good: &[Self], count: usize) -> Option<Message> {
        let Some(first) = good.iter().find(|found| matches!(found.cards, Cards::Setup(..))) else {
            return good.first().map(|_| Message::counted("read.decks", count));
        };
        Some(if count == 1 {
            first.reading()
        } else {
            Message::new("read.games").with("count", count)
        })
    }

    #[cfg(feature = "full")]
    fn reading(&self) -> Message {
        let Cards::Setup(setup, shape) = &self.cards else {
            return Message::counted("read.decks", 1);
        };
        let message = match *shape {
            Shape::Hands(dealer) if self.game.players().is_empty() => {
                let seats = self.game.seats();
                let first = self.game.role(crate::games::Seat::new((seats - dealer) % seats));
                Message::new(if setup.plays.is_empty() { "read.hands" } else { "read.played" })
                    .with("first", first)
            }
            Shape::Deck | Shape::Hands(_) => Message::new("read.dealt"),
            Shape::Record => Message::new("read.record"),
            Shape::Rounds => Message::new("read.rounds"),
        };
        message
            .with("hands", Message::of("count.", &self.game.seats().to_string()))
            .with("size", Message::counted("read.size", setup.hands.size()))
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
