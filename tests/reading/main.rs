//! The reader, on text as people really paste it.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod layouts;
mod properties;
mod prose;
mod records;
mod rewriting;

use common::text_of as clean;
use tricktable::games::GameKind;
use tricktable::play::Setup;
use tricktable::text::read::{Entry, ReadError, read_all};

/// Some deck of a game.
fn deck(game: GameKind, index: u64) -> Setup {
    Setup::shuffled(game, 181, index)
}

/// Some deck of Hearts.
fn hearts(index: u64) -> Setup {
    deck(GameKind::Hearts, index)
}

/// The judge's spelling of each card.
fn names(setup: &Setup) -> Vec<&'static str> {
    setup.deck.iter().map(|&card| setup.game.pack().name(card)).collect()
}

/// Cards in lines of `width`.
fn lines(cards: &[&str], width: usize, separator: &str) -> String {
    cards.chunks(width).map(|line| line.join(separator) + "\n").collect()
}

fn entries(text: &str) -> Vec<Entry> {
    read_all(text).0
}

#[track_caller]
fn assert_reads(text: &str, decks: &[Setup]) {
    let expected: Vec<Entry> = decks.iter().copied().map(Ok).collect();
    assert!(entries(text) == expected, "{text}\ngave\n{}", describe(&entries(text)));
}

/// The error of a text that holds one bad deck.
#[track_caller]
fn only_error(text: &str) -> ReadError {
    match entries(text)[..] {
        [Err(error)] => error,
        ref other => panic!("{text}\ngave\n{}", describe(other)),
    }
}

fn describe(entries: &[Entry]) -> String {
    let line = |entry: &Entry| match entry {
        Ok(setup) => names(setup).join(" ") + "\n",
        Err(error) => format!("{error:?}\n"),
    };
    entries.iter().map(line).collect()
}
