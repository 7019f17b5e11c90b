//! The recogniser of a game that was played at random, as its program printed it.

use super::results::Results;
use super::slot;
use super::{Row, Sheet, fault, hands, numbered};
use crate::cards::Deck;
use crate::format::old::Shape;
use crate::games::{Seat, Setup, Variant};
use crate::{Error, Message, Offer};

/// The parts of a printed game, as they were written.
pub struct Kept {
    /// The index of the entry that they gave.
    pub entry: usize,
    /// The shuffle that was printed before them.
    pub shuffle: Option<Deck>,
    /// The rest.
    pub sheet: Sheet,
}

/// Reads a sheet as a played game.
pub fn read(game: Variant, sheet: &Sheet, results: &mut Results) -> Result<(), Error> {
    let from_rounds = sheet.rounds_by_player(game);
    let (rows, shape) = match &from_rounds {
        Ok(rows) if !rows.is_empty() => (rows, Shape::Rounds),
        _ if !sheet.played.is_empty() => (&sheet.played, Shape::Record),
        _ => (&sheet.hands, Shape::Record),
    };
    let is_dealt = || results.last_deck.is_some_and(|deck| is_dealt_from(game, &deck, rows));
    let is_doubtful = sheet.is_only_numbered() && sheet.rounds.is_empty() && !is_dealt();
    if is_doubtful && results.hints.dealer.is_none() {
        let offer =
            Offer { label: Message::new("offer.record"), option: "dealer", value: "0".into() };
        return Err(numbered::question(&rows[0].slots[0], rows.len(), vec![offer]));
    }
    // Even a faulty print takes its shuffle with it, or that would be scored as another game.
    let shuffle = results.take_shuffle(|deck| is_dealt_from(game, deck, rows));
    if results.hints.keeps_sheets {
        results.release();
        let shuffle = shuffle.filter(|deck| !slot::is_in_order(deck));
        results.sheets.push(Kept { entry: results.summary.decks, shuffle, sheet: sheet.clone() });
    }
    from_rounds.as_ref().map_err(Error::clone)?;
    hands::check_names(rows)?;
    let first =
        rows.iter().flat_map(|row| &row.slots).next().map(|slot| slot.span).unwrap_or_default();
    if rows.len() != game.seats() {
        return Err(fault::at(first, Message::new("record-players").with("count", rows.len())));
    }
    let rows = sheet.in_order(rows);
    let played = hands::dealt_in_turn(game, &rows, |one, other| {
        let code = if std::ptr::eq(one, other) { "record-reshuffle" } else { "record-repeat" };
        Some(Message::new(code).with("player", one.who.name.as_str()))
    })?;
    let due = sheet.hands.first().map_or(game.hand_size(), |row| row.slots.len());
    if shape == Shape::Rounds && rows[0].slots.len() < due {
        let last =
            rows.iter().flat_map(|row| row.slots.last()).last().map_or(first, |slot| slot.span);
        let message = Message::new("few-rounds").with("count", rows[0].slots.len());
        return Err(fault::at(last, message.with("size", due)));
    }
    let mut setup = Setup::holding(&*game, &played, &[]);
    setup.names = rows
        .iter()
        .filter(|row| !row.is_numbered())
        .map(|row| row.who.name.clone())
        .filter(|name| !name.is_empty())
        .collect();
    setup.names.truncate(if setup.names.len() == rows.len() { rows.len() } else { 0 });
    let dealt = shuffle.map(|deck| Setup::dealt(&*game, deck)).filter(|it| it.hands == setup.hands);
    // Lines that only repeat the deal are the hands, and the play is yet to come.
    let is_unplayed = shape == Shape::Record
        && sheet.played.is_empty()
        && dealt.as_ref().is_some_and(|dealt| dealt.order().starts_with(&played));
    if let Some(dealt) = dealt {
        setup = Setup { names: setup.names, ..dealt };
    }
    if !is_unplayed {
        setup.plays = played;
    }
    results.setup(game, setup, if is_unplayed { Shape::Hands(0) } else { shape });
    Ok(())
}

/// Whether each row's cards mostly went to one seat when `deck` was dealt.
fn is_dealt_from(game: Variant, deck: &Deck, rows: &[Row]) -> bool {
    let hands = game.deal(deck);
    rows.iter().all(|row| {
        let cards = slot::cards(game, &row.slots);
        Seat::all(game.seats()).any(|seat| (hands.of(seat) & cards).len() * 4 > cards.len() * 3)
    })
}

impl Sheet {
    /// The rows in the order that was drawn, if that names them all, and otherwise as written.
    pub fn in_order<'r>(&self, rows: &'r [Row]) -> Vec<&'r Row> {
        let drawn: Vec<_> =
            self.order.iter().filter_map(|who| rows.iter().find(|row| row.who.is(who))).collect();
        if drawn.len() == rows.len() { drawn } else { rows.iter().collect() }
    }

    /// The cards of the rounds, sorted to the players. Those with no name go by their place.
    pub fn rounds_by_player(&self, game: Variant) -> Result<Vec<Row>, Error> {
        let known = self.in_order(&self.hands);
        let seated = |place: usize| self.order.get(place).or(known.get(place).map(|row| &row.who));
        let mut rows: Vec<Row> = Vec::new();
        for (number, round) in (1usize..).zip(&self.rounds) {
            let Some((_, last)) = round.plays.last() else { continue };
            if round.plays.len() < game.seats() {
                let message = Message::new("short-round").with("number", number);
                return Err(fault::at(last.span, message.with("count", round.plays.len())));
            }
            let plays = &round.plays[..game.seats()];
            // Words that are no names, such as `then`, stand before some cards and not others.
            let is_named = plays.iter().all(|(who, _)| who.is_some());
            for (place, (who, slot)) in plays.iter().enumerate() {
                let who = who.as_ref().filter(|_| is_named).or(seated(place));
                let own = match who {
                    Some(who) if !who.is_garbled() => rows.iter().position(|row| row.who.is(who)),
                    _ => (place < rows.len()).then_some(place),
                };
                match own {
                    Some(own) => rows[own].slots.push(*slot),
                    None => rows.push(Row::new(who.cloned().unwrap_or_default(), vec![*slot])),
                }
            }
        }
        Ok(rows)
    }
}
