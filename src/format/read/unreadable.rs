//! Stretches of a text that have no game which we can read.

use std::ops::Range;

use super::fault;
use super::text::{Role, Text};
use crate::games::Variant;
use crate::{Error, Message, Offer};

/// The ranks that every pack has four of, in either game's spelling.
const RANKS: [[&str; 6]; 2] = [["7", "8", "9", "J", "Q", "K"], ["7", "8", "9", "11", "12", "13"]];

/// An error for each pack on some lines whose cards are in a spelling that we don't know. Without
/// one, the results after it would move up.
pub fn packs(text: &Text, lines: Range<usize>) -> Vec<Error> {
    let mut errors = Vec::new();
    let lines: Vec<_> = lines.collect();
    for paragraph in
        lines.split(|&line| text.roles[line] != Role::Prose).filter(|lines| !lines.is_empty())
    {
        let words = || {
            paragraph.iter().flat_map(|&line| {
                text.lines[line].tokens.iter().map(move |it| text.lines[line].text_of(it))
            })
        };
        let count = |rank: &str| {
            let has_rank = |word: &&str| {
                let suit = word.strip_prefix(rank).or(word.strip_suffix(rank));
                suit.is_some_and(|suit| {
                    suit.chars().count() < 2 && !suit.contains(|it: char| it.is_ascii_digit())
                })
            };
            words().filter(has_rank).count()
        };
        let is_even =
            |counts: &[usize; 6]| counts.iter().all(|&count| count == counts[0] && count % 4 == 0);
        let packs = RANKS
            .iter()
            .map(|ranks| ranks.map(count))
            .filter(is_even)
            .map(|counts| counts[0] / 4)
            .max();
        let line = paragraph
            .iter()
            .copied()
            .find(|&line| text.lines[line].text.contains(['7', '8', '9']))
            .unwrap_or(paragraph[0]);
        let unknown = || fault::at(text.span(line), Message::new("unknown-spelling"));
        let error = || {
            if text.lines[line].is_garbled() { Error::garbled(text.span(line)) } else { unknown() }
        };
        errors.extend((0..packs.unwrap_or(0)).map(|_| error()));
    }
    errors
}

/// The error for a text with no cards, unless it is empty.
pub fn nothing(text: &Text) -> Option<Error> {
    let first = text.roles.iter().position(|role| !matches!(role, Role::Blank | Role::End))?;
    if let Some(line) = text.lines.iter().position(|line| line.is_garbled()) {
        return Some(Error::garbled(text.span(line)));
    }
    let has = |word: &&str| text.lines.iter().any(|line| line.text.contains(word));
    let is_about = |game: &Variant| {
        game.keywords().iter().any(has)
            || (!game.players().is_empty() && game.players().iter().all(has))
    };
    let offer = |game: Variant| Offer {
        label: Message::new("offer.shuffle").with("game", Message::of("game.", game.name())),
        option: "shuffle",
        value: game.name().into(),
    };
    let offers = Variant::ALL.into_iter().filter(is_about).map(offer).collect();
    Some(Error { span: Some(text.span(first)), offers, ..Error::no_deck() })
}

impl Error {
    /// The error for an input with no game in it.
    pub fn no_deck() -> Self {
        Message::new("no-deck").into()
    }
}
