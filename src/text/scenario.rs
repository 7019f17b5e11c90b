//! Options. Attributes, links, flags and the API's options all become a [`Scenario`].

use super::read::{Entry, ReadError, Reader, read_card};
use super::show::Show;
use super::{Error, Message, Stage};
use crate::cards::random::MAX_SEED;
use crate::cards::{Deck, Suit};
use crate::games::{BySeat, GameKind, Seat};
use crate::play::{Custom, Setup, Strategy};

const LONGEST_NAME: usize = 120;

/// A deal and every choice about how it is played.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// The text to read. Without one, the deal is shuffled from the seed.
    pub deal: Option<String>,
    /// The game to shuffle for.
    pub game: GameKind,
    /// The seed of the shuffle and of every random choice.
    pub seed: u64,
    /// Which deck of the text, or which deal of the seed.
    pub index: u64,
    /// A trump to use in place of the turned-up one.
    pub trump: Option<Suit>,
    /// A strategy for each seat, or none for the game's own.
    pub strategies: Vec<Strategy>,
    /// Cards to play first. They are spellings until the game is known.
    pub plays: Vec<String>,
    /// The seat that the reader plays.
    pub seat: Option<Seat>,
    /// What to call each seat, or none for the game's own labels.
    pub names: Vec<String>,
}

/// A whole number up to `max`, in decimal digits.
fn number(text: &str, max: u64) -> Option<u64> {
    let append = |number: u64, digit: u8| {
        digit.is_ascii_digit().then(|| number * 10 + u64::from(digit - b'0')).filter(|&n| n <= max)
    };
    text.bytes().try_fold(0, append).filter(|_| !text.is_empty())
}

/// The items of a comma-separated list, unless one is empty or they are too long or too many.
fn items(list: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    if !list.is_empty() {
        for item in list.split([',', '，']).map(str::trim_ascii) {
            if item.is_empty() || item.len() > LONGEST_NAME || items.len() > Deck::CAPACITY {
                return None;
            }
            items.push(item.into());
        }
    }
    Some(items)
}

impl Scenario {
    /// Sets one option from its text. Lists are comma-separated.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let bad = || Error::bad_option(name, value);
        let text = value.trim_ascii();
        match name {
            "deal" => self.deal = Some(value.into()),
            "game" => {
                self.game =
                    *GameKind::ALL.iter().find(|game| game.name() == text).ok_or_else(bad)?
            }
            "seed" => self.seed = number(text, MAX_SEED).ok_or_else(bad)?,
            "index" => self.index = number(text, MAX_SEED).ok_or_else(bad)?,
            "seat" => {
                let index = number(text, Seat::MAX as u64 - 1).ok_or_else(bad)?;
                self.seat = Some(Seat::new(index as usize));
            }
            "trump" => {
                let is_named = |suit: &&Suit| suit.letter().eq_ignore_ascii_case(text);
                self.trump = Some(*Suit::ALL.iter().find(is_named).ok_or_else(bad)?);
            }
            "strategies" => {
                self.strategies.clear();
                for item in &items(text).ok_or_else(bad)? {
                    let strategy = Strategy::ALL.iter().find(|strategy| strategy.name() == item);
                    self.strategies.push(*strategy.ok_or_else(|| Error::bad_option(name, item))?);
                }
            }
            "plays" => self.plays = items(text).ok_or_else(bad)?,
            "names" => self.names = items(text).ok_or_else(bad)?,
            _ => return Err(Message::new("unknown-option").with("name", name).into()),
        }
        Ok(())
    }

    /// The deck that it names.
    pub fn setup(&self) -> Result<Setup, Error> {
        let Some(text) = &self.deal else {
            return Ok(Setup::shuffled(self.game, self.seed, self.index));
        };
        let (mut reader, mut count, mut chosen) = (Reader::default(), 0, None);
        let mut choose = |entry: Entry| {
            if count == self.index {
                chosen = Some(entry);
            }
            count += 1;
        };
        reader.push(text.as_bytes(), &mut choose);
        let decks = reader.finish(&mut choose).decks;
        match chosen {
            Some(entry) => Ok(entry?),
            None if decks == 0 => Err(ReadError::NO_DECK.into()),
            None => Err(Message::new("no-such-deck").with("count", decks).into()),
        }
    }

    /// Checks the options against the deck that it names.
    pub fn stage(&self) -> Result<Stage<'_>, Error> {
        self.stage_with(self.setup()?)
    }

    /// Checks the options against any deck.
    pub fn stage_with(&self, setup: Setup) -> Result<Stage<'_>, Error> {
        let game = setup.game.rules();
        let deal = game.deal(&setup.deck);
        let misfit = |code, name| Message::new(code).with("name", name).with("seats", game.seats());
        for (name, count) in [("strategies", self.strategies.len()), ("names", self.names.len())] {
            if count != 0 && count != game.seats() {
                return Err(misfit("one-per-seat", name).with("count", count).into());
            }
        }
        if self.seat.is_some_and(|seat| seat.index() >= game.seats()) {
            return Err(misfit("no-such-seat", "seat").into());
        }
        if self.trump.is_some() && game.trump(deal.leftover).is_none() {
            return Err(Message::new("no-trump").into());
        }
        let mut forced = Vec::new();
        for play in &self.plays {
            forced
                .push(read_card(setup.game, play).ok_or_else(|| Error::bad_option("plays", play))?);
        }
        if forced.len() > game.seats() * game.tricks() {
            return Err(Message::new("too-many-plays")
                .with("count", game.seats() * game.tricks())
                .into());
        }
        let strategies = BySeat::from_fn(|seat| {
            *self.strategies.get(seat.index()).unwrap_or(&setup.default_strategy())
        });
        Ok(Stage { scenario: self, setup, deal, strategies, forced })
    }

    /// Plays it, and tells every step. `custom` plays the seats whose strategy is `custom`.
    pub fn show(&self, custom: Option<Custom>) -> Result<Show, Error> {
        let stage = self.stage()?;
        let (replay, table) = stage.play(custom)?;
        Ok(Show::new(&stage, &replay, &table))
    }
}
