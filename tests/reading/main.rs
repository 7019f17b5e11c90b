//! The reader, on text as people really paste it.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod fields;
mod hands;
mod layouts;
mod notation;
mod properties;
mod prose;
mod questions;
mod records;
mod rewriting;
mod spoiling;

use tricktable::cards::Deck;
use tricktable::format::read::{Cards, Entry, Found, Hints, Summary};
use tricktable::games::{Setup, Variant};
use tricktable::{Arg, Error};

/// The games whose decks are told apart by their spelling.
const GAMES: [Variant; 2] = [Variant::HEARTS, Variant::HighCard];

/// Some deck of a game.
fn deck(game: Variant, index: u64) -> Deck {
    common::shuffled(game, 181, index)
}

/// Some deck of Hearts.
fn hearts(index: u64) -> Deck {
    deck(Variant::HEARTS, index)
}

/// The entry for a good deck.
fn found(deck: Deck) -> Entry {
    let game = GAMES.into_iter().find(|game| game.pack() == deck.pack()).unwrap();
    Ok(Found { game, cards: Cards::Deck(deck) })
}

fn clean(deck: &Deck) -> String {
    deck.to_string()
}

/// The judge's spelling of each card.
fn names(deck: &Deck) -> Vec<&'static str> {
    deck.pack().names(deck)
}

/// Cards in lines of `width`.
fn lines(cards: &[&str], width: usize, separator: &str) -> String {
    cards.chunks(width).map(|line| line.join(separator) + "\n").collect()
}

fn read_all(text: &str) -> (Vec<Entry>, Summary) {
    tricktable::format::read::read_all(text, Hints::default())
}

fn entries(text: &str) -> Vec<Entry> {
    read_all(text).0
}

/// `ok` for each good game of a text, and the code of each error.
fn outcomes(text: &str) -> Vec<String> {
    let outcome = |entry: Entry| entry.map_or_else(|error| error.code().into(), |_| "ok".into());
    entries(text).into_iter().map(outcome).collect()
}

/// The setup of a text under some options.
fn read(text: &str, more: &[(&str, &str)]) -> Result<Setup, Error> {
    Ok(common::options(&[&[("deal", text)], more].concat()).scenario()?.setup)
}

#[track_caller]
fn assert_reads(text: &str, decks: &[Deck]) {
    let expected: Vec<Entry> = decks.iter().copied().map(found).collect();
    assert!(entries(text) == expected, "{text}\ngave\n{}", describe(&entries(text)));
}

/// The error of a text that holds one bad game.
#[track_caller]
fn only_error(text: &str) -> Error {
    match &entries(text)[..] {
        [Err(error)] => Error::clone(error),
        other => panic!("{text}\ngave\n{}", describe(other)),
    }
}

/// The value of a slot in an error's first sentence.
fn slot<'e>(error: &'e Error, name: &str) -> &'e Arg {
    &error.say[0].args.iter().find(|(slot, _)| *slot == name).unwrap().1
}

fn describe(entries: &[Entry]) -> String {
    let line = |entry: &Entry| match entry {
        Ok(found) => {
            tricktable::format::write::text(found.game, &found.setup(), Default::default())
        }
        Err(error) => format!("{error}\n"),
    };
    entries.iter().map(line).collect::<Vec<_>>().join("--\n")
}
