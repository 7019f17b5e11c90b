//! Checks a record against the rules, and makes of it the game to play.

mod deck;
mod order;
mod pass;
mod play;
mod seats;
mod trump;
mod words;

use std::ops::Range;

pub use seats::games_for_four;

use super::block::Block;
use super::field::{Field, Key};
use super::parts::{Context, Hands};
use super::{Hints, Reading, Record, Shape, Staging, fault};
use crate::cards::{Card, Deck};
use crate::games::{Seat, Setup};
use crate::{Error, Message};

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
        self.set_trump(&mut setup)?;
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

    /// The fullest account of who holds what, unless only a deck gives one.
    fn written_hands(&self) -> Option<Hands> {
        let record = self.record;
        let named = |hands: &&Hands| !hands.rows[0].owner.name.is_empty();
        let is_whole = record.deck.is_empty() || record.play.turns.len() >= self.context.dealt();
        let played = || record.play.hands().filter(|hands| is_whole && !hands.rows.is_empty());
        let first = record.hands.iter().chain(&record.play_by_player).find(named).cloned();
        first
            .or_else(played)
            .or_else(|| record.hands.first().or(record.play_by_player.as_ref()).cloned())
    }

    /// Those hands, once every listing of them has been checked.
    fn hands(&self) -> Result<Option<Hands>, Error> {
        let Some(hands) = self.written_hands() else { return Ok(None) };
        let sets = hands.sets();
        for listing in self.record.hands.iter().chain(&self.record.play_by_player).chain([&hands]) {
            self.check_hands(listing)?;
            let other =
                listing.rows.iter().zip(listing.sets()).find(|(_, set)| !sets.contains(set));
            if let Some((hand, set)) = other {
                let nearest = sets
                    .iter()
                    .max_by_key(|&&known| (known & set).len())
                    .copied()
                    .unwrap_or_default();
                let stray = hand
                    .cards
                    .iter()
                    .find(|it| it.card.is_some_and(|card| !nearest.contains(card)));
                let stray = stray.unwrap_or(&hand.cards[0]);
                let message =
                    Message::new("other-hands").with("card", self.context.text.quote(stray.span));
                return Err(fault::at(stray.span, message));
            }
        }
        Ok(Some(hands))
    }

    fn check_hands(&self, hands: &Hands) -> Result<(), Error> {
        let mentions: Vec<_> = hands.rows.iter().flat_map(|hand| hand.cards.clone()).collect();
        let cards = fault::known(self.context.text, &mentions)?;
        let sizes = || hands.rows.iter().map(|hand| hand.cards.len());
        let size = sizes()
            .max_by_key(|&size| (sizes().filter(|&other| other == size).count(), size))
            .unwrap_or(0);
        if let Some(hand) = hands.rows.iter().find(|hand| hand.cards.len() != size) {
            let code =
                if self.context.game.has_free_play() { "record-line" } else { "unequal-hands" };
            let name = Some(hand.owner.name.as_str()).filter(|name| !name.is_empty());
            let player = name.map_or_else(|| Message::new("this-hand").into(), crate::Arg::from);
            let message = Message::new(code).with("player", player).with("count", hand.cards.len());
            let span = hand.cards[0].span;
            return Err(self
                .mistyped(hand.cards[0].slot..hand.cards[hand.cards.len() - 1].slot + 1)
                .unwrap_or_else(|| fault::at(span, message.with("size", size))));
        }
        match fault::repeat(&cards) {
            Some((first, second)) => {
                let name = self.context.game.pack().name(cards[first]);
                Err(fault::repeated(
                    Message::new("held-twice"),
                    name,
                    mentions[first].span,
                    mentions[second].span,
                ))
            }
            None => Ok(()),
        }
    }

    /// The setup in which each hand has its seat.
    fn seated(&self, hands: &Hands, deck: Option<Deck>) -> Result<(Setup, Shape), Error> {
        let game = self.context.game;
        let (rows, shape) = self.seating(hands, deck)?;
        let mut setup = match deck {
            Some(deck) => Setup::dealt(&*game, deck),
            None => {
                let hand = |turn: usize| {
                    &hands.rows[rows[game.first_dealt().left(turn, game.seats()).index()]]
                };
                let card =
                    |place: usize| hand(place % game.seats()).cards[place / game.seats()].card;
                let held: Vec<_> =
                    (0..game.seats() * hand(0).cards.len()).filter_map(card).collect();
                self.holding(held)?
            }
        };
        let owners = || rows.iter().map(|&row| &hands.rows[row].owner);
        if owners().any(|owner| owner.is_named)
            && !(game.has_compass() && owners().all(|it| seats::point(it).is_some()))
        {
            setup.names = owners().map(|owner| owner.name.clone()).collect();
        } else {
            setup.names = self.printed_names();
        }
        Ok((setup, shape))
    }

    /// The setup of some cards in dealing order, with those that were turned up or left over.
    fn holding(&self, mut held: Vec<Card>) -> Result<Setup, Error> {
        let game = self.context.game;
        let mut spare = self.turned_up()?.map(|shown| shown.0).unwrap_or_default();
        // With no card left over, the dealer shows one of their own, which was dealt last.
        if let [shown] = spare[..]
            && held.len() == game.pack().size
        {
            let last = held.len() - 1;
            let own = held
                .iter()
                .position(|&card| card == shown)
                .filter(|at| at % game.seats() == last % game.seats());
            held.swap(own.unwrap_or(last), last);
        }
        if spare.is_empty() {
            spare = self.record.spare.iter().filter_map(|mention| mention.card).collect();
        }
        Ok(Setup::holding(&*game, &held, &spare))
    }

    /// The seat of one of some hands, which may be from before a pass or after it.
    fn seat_of(setup: &Setup, hands: &Hands, row: usize) -> Option<Seat> {
        hands.sets().get(row).map(|&cards| setup.hands.likeliest_holder(cards))
    }
}
