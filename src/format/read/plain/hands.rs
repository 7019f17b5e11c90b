//! Hands, a position or a record, from a labelled line for each player.

use super::closest_game;
use super::deck::Stretch;
use super::fault::{self, refusal};
use super::fields::Fields;
use super::label::Label;
use super::page::{Page, Run};
use super::rows::Sheet;
use super::words::Word;
use crate::cards::{Card, CardSet, Deck};
use crate::format::read::Hints;
use crate::format::read::lines::{Topics, role};
use crate::games::{Hearts, Seat, Setup, Trump, Variant};
use crate::play::{Highest, Players, Table};
use crate::{Arg, Message};

/// The game of a page's labelled lines. The `shuffle` above them may be that of a record.
pub fn read(
    page: &Page,
    hints: &Hints,
    shuffle: Option<&Stretch>,
    found: &mut Variant,
) -> fault::Result<Setup> {
    let sheet = Sheet::of(page, shuffle.map_or(0, |stretch| stretch.end)).ok_or_else(refusal)?;
    let (rows, fields) = (&sheet.rows[..], Fields::of(page)?);
    let game = fields.game(closest_game(&sheet.cards, hints), hints)?;
    // Other words may say something of a position too, as `Ann leads` does.
    let has_words = page.titles != rows[0].section
        || page.title_topics.intersects(Topics::PLAYER | Topics::AFTER_NAME);
    // A title for each player may give their order.
    let has_order = rows[0].section >= 4 && page.title_topics.contains(Topics::PLAYER);
    let has_more = fields.has_others || has_order || (game.house().is_some() && has_words);
    if has_more || page.fields.iter().any(|field| field.section != rows[0].section) {
        return Err(refusal());
    }
    let (places, cards) = (seat(game, &sheet)?, check(game, &sheet)?);
    let (seats, size, mut held) = (rows.len(), rows[0].len, Vec::new());
    for turn in 0..sheet.held {
        let place = places[(turn + game.first_dealt().index()) % seats];
        held.push(cards[place * size + turn / seats]);
    }
    let spare = if game.turned_up() > 0 { &cards[sheet.held..] } else { &[] };
    let mut setup = Setup::holding(&*game, &held, spare);
    let shuffle = shuffle.and_then(|stretch| stretch.deck.as_ref());
    match (game.house(), shuffle) {
        (None, _) => follow_record(game, &mut setup, held, shuffle)?,
        (Some(_), Some(_)) => return Err(refusal()),
        (Some(house), None) => {
            let shown = game.trump(spare).map(|card| Trump(Some(game.pack().suit(card))));
            let given = fields.trump.or(shown);
            if setup.trump_card.is_none() || given.is_some_and(|trump| trump != setup.trump) {
                let missing = || fault::at(sheet.cards[0].span, Message::new("no-trump-given"));
                setup.name_trump(given.or(hints.trump).ok_or_else(missing)?);
            }
            if let Some(lead) = fields.lead {
                let is_named =
                    |&place: &usize| !lead.name.is_empty() && rows[place].label.name == lead.name;
                let by_name = places[..seats].iter().position(is_named).map(Seat::new);
                setup.leader = seat_of(house, lead).or(by_name).ok_or_else(refusal)?;
            }
            setup.plays = unusual_play(game, &setup, &sheet.tricks).ok_or_else(refusal)?;
        }
    }
    if rows.iter().all(|row| !row.label.name.is_empty()) {
        for &place in &places[..seats] {
            setup.names.push(rows[place].label.name.into());
        }
    }
    *found = game;
    Ok(setup)
}

/// Makes the cards of a record its plays, and the `shuffle` its deck.
fn follow_record(
    game: Variant,
    setup: &mut Setup,
    played: Vec<Card>,
    shuffle: Option<&Deck>,
) -> fault::Result<()> {
    if let Some(&deck) = shuffle {
        let hands = setup.hands;
        *setup = Setup::dealt(&*game, deck);
        if Seat::all(game.seats()).any(|seat| hands.of(seat) != setup.hands.of(seat)) {
            return Err(refusal());
        }
    }
    // Lines that only repeat the deal are the hands, and the play is yet to come.
    if shuffle.is_none_or(|deck| !deck.starts_with(&played)) {
        setup.plays = played;
    }
    Ok(())
}

fn seat_of(house: Hearts, label: &Label) -> Option<Seat> {
    house.seat(role(label.topics)?)
}

/// For each seat, the place of its row.
fn seat(game: Variant, sheet: &Sheet) -> fault::Result<[usize; Seat::MAX]> {
    let (rows, seats, mut seated) = (&sheet.rows, game.seats(), [0, 1, 2, 3, 4]);
    let miscount = |code| {
        fault::at(
            sheet.cards[0].span,
            Message::new(code).with("count", rows.len()).with("seats", seats),
        )
    };
    let Some(house) = game.house() else {
        return match rows.len() {
            _ if !sheet.tricks.is_empty() || rows.iter().any(|row| row.label.name.is_empty()) => {
                Err(refusal())
            }
            count if count != seats => Err(miscount("record-players")),
            _ => Ok(seated),
        };
    };
    if rows.len() != seats {
        return Err(miscount("hand-count"));
    }
    let dealer = rows.iter().position(|row| seat_of(house, &row.label) == Some(Seat::new(0)));
    let dealer = dealer.ok_or_else(|| miscount("no-dealer"))?;
    let (mut taken, mut is_clockwise, mut has_roles) = (0, true, true);
    for (place, row) in rows.iter().enumerate() {
        let in_turn = (place + seats - dealer) % seats;
        let seat = match role(row.label.topics) {
            Some(role) => house.seat(role).ok_or_else(refusal)?.index(),
            None => {
                has_roles = false;
                in_turn
            }
        };
        (seated[seat], taken) = (place, taken | 1 << seat);
        is_clockwise &= seat == in_turn;
    }
    if taken + 1 == 1 << seats && (has_roles || is_clockwise) { Ok(seated) } else { Err(refusal()) }
}

/// The cards of the rows and the spare ones, if the hands are equal and no card comes twice.
fn check(game: Variant, sheet: &Sheet) -> fault::Result<Vec<Card>> {
    let (rows, words, is_record) = (&sheet.rows, &sheet.cards, game.is_played_at_random());
    let cards = fault::known(game, words)?;
    let about = |code, row: &Run| {
        let player: Arg = match game.house().and_then(|house| seat_of(house, &row.label)) {
            Some(seat) => game.role(seat).into(),
            None => row.label.name.into(),
        };
        Message::new(code).with("player", player)
    };
    let (size, mut end) = (rows[if rows[0].len == rows[1].len { 0 } else { 2 }].len, 0);
    for row in rows {
        end += row.len;
        if row.len != size {
            let message = about(if is_record { "record-line" } else { "unequal-hands" }, row);
            return Err(fault::at(
                words[end - 1].span,
                message.with("size", size).with("count", row.len),
            ));
        }
    }
    // Where full hands leave no card, the one that is turned up is shown from a hand.
    let is_shown =
        cards.len() == game.pack().size + 1 && CardSet::from(&cards[..end]) == game.pack().cards();
    let Some((first, second)) = fault::repeat(&cards).filter(|_| !is_shown) else {
        return Ok(cards);
    };
    let code = match is_record {
        true if first / size == second / size => "record-reshuffle",
        true => "record-repeat",
        false => "held-twice",
    };
    let message = about(code, &rows[first / size % rows.len()]);
    Err(fault::repeated(message, game.pack().name(cards[first]), &words[first], &words[second]))
}

/// The cards of the tricks, if the usual strategy would play others. They must be legal.
fn unusual_play(game: Variant, setup: &Setup, tricks: &[Word]) -> Option<Vec<Card>> {
    let (mut table, mut plays, mut is_usual) = (Table::of(&*game, setup), Vec::new(), true);
    for word in tricks {
        let card =
            word.card(game).filter(|&card| !table.is_over() && table.legal().contains(card))?;
        is_usual &= Highest.card(&table) == card;
        table.play(card);
        plays.push(card);
    }
    Some(if table.is_over() && !is_usual { plays } else { Vec::new() })
}
