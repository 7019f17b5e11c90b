//! The recogniser of hands and positions.

use super::results::Results;
use super::slot::{self, Slot};
use super::{Row, Sheet, fault, heads, numbered};
use crate::cards::{Card, CardSet};
use crate::format::old::{Hints, Shape};
use crate::games::hearts::Role;
use crate::games::{Seat, Setup, Trump, Variant};
use crate::play::{Highest, Players, Table};
use crate::{Error, Message, Offer};

/// Reads a sheet as hands.
pub fn read(game: Variant, sheet: &Sheet, results: &mut Results) -> Result<(), Error> {
    let hints = results.hints;
    let Some(first) = sheet.hands.first() else {
        // Tricks that follow a deck are its play, and say nothing new.
        let slot = &sheet.rounds.iter().flat_map(|round| &round.plays).next().map(|play| play.1);
        return match slot.filter(|_| results.last_deck.is_none()) {
            Some(slot) => Err(doubt(&slot, Message::new("only-tricks"), Vec::new(), true)),
            None => Ok(()),
        };
    };
    check_names(&sheet.hands)?;
    // Hands that only repeat the deck above them need not say who deals.
    let is_repeat = || {
        let has_own = sheet.trump.is_some() || sheet.lead.is_some() || !sheet.rounds.is_empty();
        let is_dealt = |row: &Row| results.has_dealt(slot::cards(game, &row.slots));
        !has_own && sheet.hands.len() == game.seats() && sheet.hands.iter().all(is_dealt)
    };
    let seated = match seat(game, sheet, hints) {
        Err(_) if is_repeat() => return Ok(()),
        seated => seated?,
    };
    let rows: Vec<_> = seated.iter().map(|&place| &sheet.hands[place]).collect();
    let held = dealt_in_turn(game, &rows, |_, _| None)?;
    let spare = fault::known(game, [&sheet.spare[..]])?;
    let mut setup = Setup::holding(&*game, &held, &spare);
    if setup.deck.is_none_or(|deck| {
        !deck.ends_with(&spare) && !spare.iter().all(|card| setup.turned_up.contains(card))
    }) {
        check_spare(game, &rows, &sheet.spare, setup.deck.is_some())?;
    }
    // The cards that the text turns up decide, even where the rules would turn up others.
    let shown = game.trump(&spare).map(|card| Trump(Some(game.pack().suit(card))));
    match sheet.trump.map(|(trump, _)| trump).or(shown) {
        Some(trump) if trump != setup.trump || setup.trump_card.is_none() => {
            setup.name_trump(trump)
        }
        None if setup.trump_card.is_none() => {
            let offers = Trump::ALL.map(trump_offer).to_vec();
            let missing = || doubt(&first.slots[0], Message::new("no-trump-given"), offers, false);
            setup.name_trump(
                sheet.claim.map(|(trump, _)| trump).or(hints.trump).ok_or_else(missing)?,
            );
        }
        _ => {}
    }
    let claim = sheet.claim.filter(|_| hints.trump.is_none() && sheet.trump.is_none());
    heads::check_trump(claim, setup.trump, || trump_offer(setup.trump))?;
    if let Some((who, span)) = &sheet.lead {
        let by_role = who.role.and_then(|role| game.house()?.seat(role));
        let leader = by_role.or(rows.iter().position(|row| row.who.is(who)).map(Seat::new));
        setup.leader = leader.ok_or_else(|| fault::at(*span, Message::new("unknown-lead")))?;
    }
    if rows.iter().all(|row| !row.who.name.is_empty() && !row.is_numbered()) {
        setup.names = rows.iter().map(|row| row.who.name.clone()).collect();
    }
    setup.plays = unusual_play(game, sheet, &setup).unwrap_or_default();
    let is_plain = setup.plays.is_empty() && setup.trump_card.is_some();
    if !(is_plain && results.repeats_deck(game, &setup.hands)) {
        results.setup(game, setup, Shape::Hands(seated[0]));
    }
    Ok(())
}

pub fn trump_offer(trump: Trump) -> Offer {
    let label = Message::new("offer.trump").with("suit", Message::of("suit.", trump.name()));
    Offer { label, option: "trump", value: trump.name().into() }
}

/// An error with ways to go on. One of them may be to read the cards as a deck after all.
fn doubt(slot: &Slot, message: Message, mut offers: Vec<Offer>, may_be_deck: bool) -> Error {
    offers.extend(may_be_deck.then(fault::deck_offer));
    Error { offers, ..fault::at(slot.span, message) }
}

pub fn check_names(rows: &[Row]) -> Result<(), Error> {
    match rows.iter().find(|row| row.who.is_garbled()) {
        Some(row) => Err(fault::at(row.slots[0].span, Message::new("encoding"))),
        None => Ok(()),
    }
}

/// For each seat, the place of its hand in the text.
fn seat(game: Variant, sheet: &Sheet, hints: Hints) -> Result<Vec<usize>, Error> {
    let (rows, seats, rules) = (&sheet.hands, game.seats(), game.house().unwrap_or_default());
    let cards = rows.iter().map(|row| row.slots.len()).sum::<usize>() + sheet.spare.len();
    let refuse = |message: Message, offers| {
        let message = message.with("count", rows.len());
        doubt(&rows[0].slots[0], message, offers, cards == game.pack().size)
    };
    if rows.len() != seats {
        let other = crate::games::HouseRules::from(rules)
            .with(crate::games::Hearts::RULES[0], &rows.len().to_string());
        let fits = |other: &_| {
            rows.iter().filter_map(|row| row.who.role).all(|role| {
                crate::games::Hearts::seat(crate::games::Hearts::from(*other), role).is_some()
            })
        };
        let code = if other.filter(fits).is_some() { "other-table" } else { "hand-count" };
        let message = Message::new(code).with("seats", seats);
        let label = Message::new("offer.players").with("count", rows.len());
        let offer = other.filter(fits).map(|rules| Offer {
            label,
            option: "rules",
            value: rules.to_string(),
        });
        return Err(refuse(message, offer.into_iter().collect()));
    }
    let mut by_role = [None; Seat::MAX];
    for (place, row) in rows.iter().enumerate() {
        if let Some(seat) = row.who.role.and_then(|role| rules.seat(role)) {
            by_role[seat.index()] = Some(place);
        }
    }
    if !by_role[..seats].contains(&None) {
        return Ok(by_role[..seats].iter().map(|place| place.unwrap_or_default()).collect());
    }
    let by_compass = |point| rows.iter().position(|row| row.who.compass() == Some(point));
    let clockwise: Option<Vec<_>> = (0..seats).map(by_compass).collect();
    let deals = |row: &Row| {
        row.who.role == Some(Role::Dealer)
            || sheet.dealer.as_ref().is_some_and(|who| who.is(&row.who))
    };
    let named = rows.iter().position(deals);
    let Some(dealer) = named
        .or(hints.dealer.filter(|&place| place < seats))
        .or(clockwise.as_ref().map(|places| places[0]))
    else {
        let offer = |(place, row): (usize, &Row)| Offer {
            label: Message::new(if row.is_numbered() { "offer.numbered" } else { "offer.dealer" })
                .with("name", row.name(game)),
            option: "dealer",
            value: place.to_string(),
        };
        let offers = rows.iter().enumerate().map(offer).collect();
        return Err(if sheet.is_only_numbered() && cards == game.pack().size {
            numbered::question(&rows[0].slots[0], seats, offers)
        } else {
            refuse(Message::new("no-dealer"), offers)
        });
    };
    let mut places = clockwise.unwrap_or_else(|| (0..seats).collect());
    let turn = places.iter().take_while(|&&place| place != dealer).count();
    places.rotate_left(turn);
    let misfit = Seat::all(seats).zip(&places).find(|&(seat, &place)| {
        rows[place].who.role.is_some_and(|role| rules.seat(role) != Some(seat))
    });
    // Players who are numbered must be written in that order, or it is unclear which holds.
    let numbers: Vec<u8> = places
        .iter()
        .filter_map(|&place| {
            rows[place].who.name.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        })
        .collect();
    let falls =
        numbers.iter().zip(numbers.iter().cycle().skip(1)).filter(|(one, next)| one > next).count();
    match misfit.map(|(_, place)| place).or(places.get(1).filter(|_| falls > 1)) {
        Some(&place) => Err(fault::at(rows[place].slots[0].span, Message::new("wrong-seat"))),
        None => Ok(places),
    }
}

/// The cards of `rows`, which are in seat order, as they would have been dealt. `repeat` may
/// explain a card that two of them have, or one has twice.
pub fn dealt_in_turn(
    game: Variant,
    rows: &[&Row],
    repeat: fn(&Row, &Row) -> Option<Message>,
) -> Result<Vec<Card>, Error> {
    let cards = fault::known(game, rows.iter().map(|row| &row.slots[..]))?;
    let alike = |size: &usize| rows.iter().filter(|row| row.slots.len() == *size).count();
    let size = rows.iter().map(|row| row.slots.len()).max_by_key(alike).unwrap_or(0);
    if let Some(row) = rows.iter().find(|row| row.slots.len() != size) {
        let code = if game.is_played_at_random() { "record-line" } else { "unequal-hands" };
        let message = Message::new(code).with("player", row.name(game)).with("size", size);
        let span = row
            .slots
            .last()
            .or(rows.iter().rev().find_map(|row| row.slots.last()))
            .map(|slot| slot.span);
        return Err(fault::at(span.unwrap_or_default(), message.with("count", row.slots.len())));
    }
    if let Some((first, second)) = fault::repeat(&cards) {
        let (one, other) = (rows[first / size], rows[second / size]);
        let message = repeat(one, other).unwrap_or(Message::new("held-twice"));
        let (name, one) = (game.pack().name(cards[first]), &one.slots[first % size]);
        return Err(fault::repeated(message, name, one, &other.slots[second % size]));
    }
    let (first, mut dealt) = (game.first_dealt(), cards.clone());
    for turn in 0..rows.len() {
        let hand = &cards[first.left(turn, rows.len()).index() * size..][..size];
        for (round, &card) in hand.iter().enumerate() {
            dealt[round * rows.len() + turn] = card;
        }
    }
    Ok(dealt)
}

/// Refuses a spare card that somebody holds. Where full hands leave none, one is shown from a hand.
fn check_spare(game: Variant, rows: &[&Row], spare: &[Slot], is_full: bool) -> Result<(), Error> {
    if is_full && game.pack().size.is_multiple_of(game.seats()) && spare.len() == 1 {
        return Ok(());
    }
    let slots: Vec<_> = rows.iter().flat_map(|row| &row.slots).chain(spare).collect();
    let cards = fault::known(game, slots.iter().map(|&slot| std::slice::from_ref(slot)))?;
    fault::repeat(&cards).map_or(Ok(()), |(first, second)| {
        Err(fault::repeated(
            Message::new("held-twice"),
            game.pack().name(cards[first]),
            slots[first],
            slots[second],
        ))
    })
}

/// The play that the rounds give, if it is whole and legal and the usual strategy would differ.
fn unusual_play(game: Variant, sheet: &Sheet, setup: &Setup) -> Option<Vec<Card>> {
    sheet.rounds.first()?;
    let (mut table, mut plays, mut is_usual) = (Table::of(&*game, setup), Vec::new(), true);
    let mut seen = CardSet::from(&setup.leftover[..]);
    let mentions = sheet.rounds.iter().flat_map(|round| &round.plays);
    for card in mentions.filter_map(|(_, slot)| slot.card(game)).filter(|&card| seen.insert(card)) {
        if table.is_over() || !table.legal().contains(card) {
            return None;
        }
        is_usual &= Highest.card(&table) == card;
        table.play(card);
        plays.push(card);
    }
    (table.is_over() && !is_usual).then_some(plays)
}
