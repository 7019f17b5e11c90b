//! Decks, hands and records as text that reads back as the same game.

use std::fmt::Write;
use std::ops::Range;

use crate::cards::{Card, Deck};
use crate::format::read::{Hints, read_all};
use crate::games::{Hearts, HouseRules, Rules, Seat, Setup, Variant};
use crate::play::shuffle_all;

/// The line that ends the judge's input.
pub const END: &str = "#\n";

/// Appends the judge's input for some deals of a seed.
pub fn deals(game: Variant, seed: u64, indexes: Range<u64>, out: &mut String) {
    let mut deck = [Deck::ordered(game.pack())];
    for index in indexes {
        shuffle_all(game, &mut deck, seed, index);
        let _ = write!(out, "{}", deck[0]);
    }
}

/// The judge's whole input for these decks.
pub fn decks(decks: &[Deck]) -> String {
    decks.iter().map(Deck::to_string).chain([END.into()]).collect()
}

/// A setup in its plainest form. A `Rules:` line is added unless its rules are those `assumed`.
pub fn text(game: Variant, setup: &Setup, assumed: HouseRules) -> String {
    let text = as_named(game, setup, assumed);
    let reads_back = || {
        let hints = Hints { game: Some(game), rules: Some(game.rules()), ..Hints::default() };
        matches!(&read_all(&text, hints).0[..], [Ok(found)] if found.setup().hands == setup.hands)
    };
    // A name such as `Round 1` would be taken for something else, and the game matters more.
    if setup.names.is_empty() || reads_back() {
        return text;
    }
    as_named(game, &Setup { names: Vec::new(), ..setup.clone() }, assumed)
}

fn as_named(game: Variant, setup: &Setup, assumed: HouseRules) -> String {
    let rules = Some(game.rules()).filter(|&rules| rules != assumed);
    match (setup.deck, game.house()) {
        (Some(deck), _) if rules.is_none() && *setup == Setup::dealt(&*game, deck) => {
            deck.to_string()
        }
        (_, Some(house)) => {
            let rules = rules.map(|rules| format!("Rules: {rules}\n"));
            rules.unwrap_or_default() + &hands(game, house, setup)
        }
        (Some(deck), None) if !setup.is_bare_record() => deck.to_string() + &record(game, setup),
        _ => record(game, setup),
    }
}

/// One seat's cards, from a list that goes round the table from `first`.
fn own(game: Variant, cards: &[Card], first: Seat, seat: Seat) -> Vec<&'static str> {
    let turn = (seat.index() + game.seats() - first.index()) % game.seats();
    cards.iter().skip(turn).step_by(game.seats()).map(|&card| game.pack().name(card)).collect()
}

/// The lines that sorted hands need beside them, to read back as this setup.
pub fn fields(game: Variant, setup: &Setup) -> String {
    let Some(house) = game.house() else { return String::new() };
    let rules =
        if house == Hearts::UVA { String::new() } else { format!("Rules: {}\n", game.rules()) };
    let is_implied =
        setup.deck.is_some() && setup.trump_card.is_some() && !setup.leftover.is_empty();
    rules + &if is_implied { String::new() } else { trump(game, setup) } + &lead(house, setup)
}

fn role(house: Hearts, seat: Seat) -> String {
    let role = house.roles()[seat.index()].name().replace('-', " ");
    role[..1].to_ascii_uppercase() + &role[1..]
}

fn trump(game: Variant, setup: &Setup) -> String {
    let shown = game.pack().names(&setup.turned_up).join(" ");
    format!("Trump: {}\n", setup.trump_card.map_or(setup.trump.name(), |_| &shown))
}

fn lead(house: Hearts, setup: &Setup) -> String {
    let is_usual = setup.leader == house.leader(None);
    if is_usual { String::new() } else { format!("Lead: {}\n", role(house, setup.leader)) }
}

fn hands(game: Variant, house: Hearts, setup: &Setup) -> String {
    let (mut text, held, pack) = (String::new(), setup.held(&*game), game.pack());
    for seat in Seat::all(game.seats()) {
        let label = match setup.names.get(seat.index()) {
            Some(name) => format!("{name} ({}):", role(house, seat)),
            None => role(house, seat) + ":",
        };
        text += &format!("{label:13} {}\n", own(game, &held, game.first_dealt(), seat).join(" "));
    }
    text += &trump(game, setup);
    text += &lead(house, setup);
    for (number, trick) in (1..).zip(setup.plays.chunks(game.seats())) {
        text += &format!("Trick {number}: {}\n", pack.names(trick).join(" "));
    }
    text
}

/// A line for each player, as the exercise's programs print it.
fn record(game: Variant, setup: &Setup) -> String {
    let cards = if setup.plays.is_empty() { setup.held(&*game) } else { setup.plays.clone() };
    let line = |seat: Seat| {
        let cards = own(game, &cards, setup.leader, seat);
        match setup.names.get(seat.index()) {
            Some(name) if game.players().contains(&name.as_str()) => {
                format!("{name} {}\n", cards.join("，"))
            }
            Some(name) => format!("{name}: {}\n", cards.join(" ")),
            None => format!("Player {}: {}\n", seat.index() + 1, cards.join(" ")),
        }
    };
    Seat::all(game.seats()).map(line).collect()
}
