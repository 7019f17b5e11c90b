//! Checks a record against the rules, and makes of it the game to play.

mod deck;
mod hands;
mod order;
mod pass;
mod play;
mod results;
mod seats;
mod tricks;
mod trump;
mod words;

use std::ops::Range;

pub use seats::games_for_four;

use super::block::Block;
use super::field::{Field, Key};
use super::parts::Context;
use super::{Hints, Reading, Record, Shape, Staging};
use crate::Error;
use crate::games::Setup;

/// All that bears on one game.
pub struct Source<'s> {
    pub context: &'s Context<'s>,
    pub block: &'s Block,
    pub record: &'s Record,
    pub fields: &'s [Field],
    pub hints: Hints,
    /// From the end of the game before to the start of the next.
    pub lines: Range<usize>,
}

impl Source<'_> {
    /// The game, or the first thing that is wrong with it.
    pub fn read(&self) -> Result<Reading, Error> {
        let game = self.context.game;
        self.check_encoding()?;
        let deck = self.deck()?;
        self.check_tricks()?;
        let hands = self.hands()?;
        let (mut setup, shape) = match (&hands, deck) {
            (Some(hands), _) => self.seated(hands, deck)?,
            (None, Some(deck)) => {
                (Setup { names: self.printed_names(), ..Setup::dealt(&*game, deck) }, Shape::Deck)
            }
            (None, None) => (self.hands_from_play()?, Shape::Play),
        };
        self.set_pass(&mut setup, shape, hands.as_ref())?;
        // Words that were not understood may be what gives the trump.
        self.set_trump(&mut setup).map_err(|error| {
            let hands = hands
                .as_ref()
                .filter(|_| error.code() == "no-trump-given" && self.hints.read_as.is_none());
            hands
                .and_then(|it| self.unread_line(&setup, it))
                .map_or(error, |line| self.unread_words(line))
        })?;
        self.set_lead(&mut setup, hands.as_ref())?;
        self.set_play(&mut setup, hands.as_ref())?;
        self.check_words(&setup, hands.as_ref())?;
        Ok(Reading { setup, shape, staging: Staging::read(self.fields)? })
    }

    /// The players' names in seat order, even if the game has a fault.
    pub fn names(&self) -> Vec<String> {
        let Some(hands) = self.written_hands() else { return self.printed_names() };
        let rows = self.seating(&hands, self.deck().ok().flatten()).map(|seating| seating.0);
        let rows = rows.unwrap_or_else(|_| (0..hands.rows.len()).collect());
        rows.into_iter().map(|row| hands.rows[row].owner.name.clone()).collect()
    }

    fn fields(&self, key: Key) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.key == key)
    }

    fn check_encoding(&self) -> Result<(), Error> {
        let (text, slots) = (self.context.text, &self.block.slots);
        let (first, last) = (text.line_of(slots.start), text.line_of(slots.end - 1));
        // Around a plain deck, words that can't be read are prose like any other.
        let is_deck = self.record.hands.is_empty()
            && self.record.play.turns.is_empty()
            && self.block.pack.as_ref().is_some_and(|pack| {
                pack.doubt.is_none() && pack.cards.len() == self.context.game.pack().size
            });
        let is_garbled = |line: &usize| text.lines[*line].is_garbled();
        let among = (slots.start + 1..slots.end).find(|&slot| {
            text.between(slot - 1, slot).any(|it| it.contains(char::REPLACEMENT_CHARACTER))
        });
        let line = match is_deck {
            true => among.map(|slot| text.line_of(slot)).filter(is_garbled),
            false => (self.block.lines.start.min(first)..=last).find(is_garbled),
        };
        line.map_or(Ok(()), |line| Err(Error::garbled(text.span(line))))
    }
}
