//! Attributes, links, flags and the API's options all become [`Options`].

use super::Scenario;
use crate::cards::Deck;
use crate::cards::random::MAX_SEED;
use crate::format::read::{Cards, Entry, Found, Hints, Reader};
use crate::games::{Game, Seat, Setup, Variant};
use crate::play::Strategy;
use crate::{Error, Message};

const LONGEST_NAME: usize = 120;

/// What was asked for. Each value is good by itself, but may not fit the deal.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The text to read. Without one, the deal is shuffled from the seed.
    pub deal: Option<String>,
    /// The game, its rules and its trump, and whatever else bears on reading the text.
    pub hints: Hints,
    /// The seed of the shuffle and of every random choice.
    pub seed: u64,
    /// Whether the seed was asked for, and so goes before one that the text gives.
    pub has_seed: bool,
    /// Which game of the text, or which deal of the seed.
    pub index: u64,
    /// A strategy for each seat, or none for the game's own.
    pub strategies: Vec<Strategy>,
    /// Cards to play first. They are spellings until the game is known.
    pub plays: Vec<String>,
    /// The cards of a game in which a function or the solver played, for a table that has neither.
    pub choices: Vec<String>,
    /// Cards to pass. A seat that holds none of them passes by its strategy.
    pub passes: Vec<String>,
    /// The seat that the reader plays.
    pub seat: Option<Seat>,
    /// What to call each seat, or none for the game's own labels.
    pub names: Vec<String>,
}

/// The items of a comma-separated list, unless one is empty or they are too long or too many.
fn items(list: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    for item in list.split([',', '，']).map(str::trim_ascii).filter(|_| !list.is_empty()) {
        if item.is_empty() || item.len() > LONGEST_NAME || items.len() > 2 * Deck::CAPACITY {
            return None;
        }
        items.push(item.into());
    }
    Some(items)
}

impl Options {
    /// Sets one option from its text. Lists are comma-separated.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let (bad, text) = (|| Error::bad_option(name, value), value.trim_ascii());
        let number =
            || text.parse::<u64>().ok().filter(|&number| number <= MAX_SEED).ok_or_else(bad);
        let list = || items(text).ok_or_else(bad);
        match name {
            "deal" => self.deal = Some(value.into()),
            "game" => self.hints.game = Some(text.parse()?),
            "rules" => self.hints.rules = if text.is_empty() { None } else { Some(text.parse()?) },
            "trump" => self.hints.trump = Some(text.parse()?),
            "as" => self.hints.read_as = Some(text.parse().map_err(|_| bad())?),
            "dealer" => self.hints.dealer = Some(text.parse::<Seat>()?.index()),
            "seed" => (self.seed, self.has_seed) = (number()?, true),
            "index" => self.index = number()?,
            "seat" => self.seat = Some(text.parse()?),
            "strategies" => {
                self.strategies.clear();
                for item in &list()? {
                    self.strategies.push(item.parse().map_err(|_| Error::bad_option(name, item))?);
                }
            }
            "plays" => self.plays = list()?,
            "passes" => self.passes = list()?,
            "choices" => self.choices = list()?,
            "names" => self.names = list()?,
            _ => return Err(Message::new("unknown-option").with("name", name).into()),
        }
        Ok(())
    }

    /// The game to shuffle for.
    pub fn game(&self) -> Result<Variant, Error> {
        let game = self.hints.game.unwrap_or_default();
        if !game.has_strategies() {
            return Err(Message::new("no-strategies").into());
        }
        game.under(self.hints.rules.unwrap_or_default())
    }

    /// Refuses the options that a game has no use for.
    pub fn check_fit(&self, game: Variant) -> Result<(), Error> {
        game.under(self.hints.rules.unwrap_or_default())?;
        if self.hints.trump.is_some_and(|trump| trump.0.is_some()) && !game.has_trump() {
            return Err(Message::new("no-trump").into());
        }
        Ok(())
    }

    /// The game that the text or the seed gives.
    pub fn found(&self) -> Result<Found, Error> {
        let found = match &self.deal {
            Some(text) => self.read(text)?,
            None => {
                let game = self.game()?;
                Found {
                    game,
                    cards: Cards::Deck(Deck::shuffled(game.pack(), self.seed, self.index)),
                }
            }
        };
        self.check_fit(found.game)?;
        Ok(found)
    }

    /// That game, and its hands.
    pub fn setup(&self) -> Result<(Variant, Setup), Error> {
        self.found().map(|found| (found.game, found.setup()))
    }

    fn read(&self, text: &str) -> Result<Found, Error> {
        let (mut reader, mut count, mut chosen) = (Reader::new(self.hints), 0, None);
        let mut choose = |entry: Entry| {
            if count == self.index {
                chosen = Some(entry);
            }
            count += 1;
        };
        reader.push(text.as_bytes(), &mut choose);
        let decks = reader.finish(&mut choose).decks;
        match chosen {
            Some(entry) => entry.map_err(|error| *error),
            None if decks == 0 => Err(Error::no_deck()),
            None => Err(Message::new("no-such-deck").with("count", decks).into()),
        }
    }

    /// These options, checked against the game that they name.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        self.scenario_for(&self.found()?)
    }

    /// These options, checked against a game of a text. Its `Show` line sets those left open.
    pub fn scenario_for(&self, found: &Found) -> Result<Scenario, Error> {
        let (staging, mut options) =
            (found.staging(), Self { hints: self.hints, ..Self::default() });
        for (name, value) in staging.options() {
            options.set(name, value)?;
        }
        fn prefer<T: Clone>(asked: &[T], own: Vec<T>) -> Vec<T> {
            if asked.is_empty() { own } else { asked.to_vec() }
        }
        let options = Self {
            seed: if options.has_seed && !self.has_seed { options.seed } else { self.seed },
            strategies: prefer(&self.strategies, options.strategies),
            plays: prefer(&self.plays, options.plays),
            passes: prefer(&self.passes, options.passes),
            choices: prefer(&self.choices, options.choices),
            names: prefer(&self.names, options.names),
            seat: self.seat,
            ..options
        };
        Ok(Scenario { staging, ..options.scenario_of(found.game.boxed(), found.setup())? })
    }

    /// These options, checked against any hands of any game.
    pub fn scenario_of(&self, game: Box<dyn Game>, setup: Setup) -> Result<Scenario, Error> {
        Scenario::new(game, setup, self)
    }
}
