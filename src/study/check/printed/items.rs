//! Cuts a line of a print into the names, numbers and cards that it states, and the words between.

use std::ops::Range;

use super::claims::SEATS;
use crate::cards::CardSet;
use crate::format::read::lexer::{Kind, Line};
use crate::format::read::names;
use crate::games::{Seat, Variant};

/// Something that a line states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Name(Seat),
    Number(i64),
    /// Cards that are not being played, such as a pile or the card that won.
    Cards(CardSet),
    /// The card that has this index in the play.
    Play(usize),
}

/// A value, and the words that lead up to it.
#[derive(Clone, Debug)]
pub struct Item {
    pub value: Value,
    pub label: String,
}

/// One line.
pub struct Items {
    /// Its index among all the lines.
    pub line: usize,
    pub items: Vec<Item>,
    /// The words after the last item.
    pub ending: String,
}

/// The whole numbers of a text. A time, a date, a fraction or a percentage is none.
fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, Value)> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".:-%".contains(byte);
    let mut start = 0;
    let stretches = text.as_bytes().chunk_by(move |one, next| is_numeric(one) && is_numeric(next));
    stretches.flat_map(move |stretch| {
        let offset = start;
        start += stretch.len();
        let (mut found, mut at) = (Vec::new(), offset);
        for digits in stretch.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            at += digits.len();
            if digits[0].is_ascii_digit() {
                let place = at - digits.len()..at;
                found.push((place.clone(), Value::Number(text[place].parse().unwrap_or(i64::MAX))));
            }
        }
        let is_fraction = found.len() == 2 && stretch[found[0].0.end - offset] == b'.';
        if found.len() > 2 || is_fraction || stretch.contains(&b'%') { Vec::new() } else { found }
    })
}

fn letters(text: &str) -> String {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

impl Items {
    /// Reads a line. `play_at` tells which card of the play stands at a column, if any does.
    pub fn read(
        at: usize,
        line: &Line,
        names: &[String],
        play_at: impl Fn(u32) -> Option<usize>,
    ) -> Self {
        let cards = line.tokens.iter().filter_map(|token| {
            let Kind::Card(spelling) = token.kind else { return None };
            let card = spelling.card(Variant::HighCard);
            let value = play_at(token.columns.start).map(Value::Play);
            Some((token.text.clone(), value.or(card.map(|card| Value::Cards(card.into())))?))
        });
        let names = names::find(&line.text, names).into_iter();
        let names = names
            .filter(|name| name.1 < SEATS)
            .map(|(place, seat)| (place, Value::Name(Seat::new(seat))));
        let mut found: Vec<_> = cards.chain(names).chain(numbers(&line.text)).collect();
        // Of values that overlap, the one that starts first and comes first above is kept.
        found.sort_by_key(|(place, _)| place.start);
        let (mut items, mut end) = (Vec::<Item>::new(), 0);
        for (place, value) in found {
            let Some(between) = line.text.get(end..place.start) else { continue };
            // An equals sign sets a sum apart from its terms.
            let label = if between.trim() == "=" { "=".into() } else { letters(between) };
            end = place.end;
            match (items.last_mut().map(|last| &mut last.value), value) {
                (Some(Value::Cards(run)), Value::Cards(card)) if label.is_empty() => *run |= card,
                _ => items.push(Item { value, label }),
            }
        }
        Self { line: at, items, ending: letters(&line.text[end..]) }
    }

    /// What its print statement leaves the same: the words, with a sign for each value.
    pub fn form(&self) -> String {
        let sign = |value| match value {
            Value::Name(_) => "@",
            Value::Number(_) => "0",
            Value::Cards(_) => "*",
            Value::Play(_) => "#",
        };
        let parts = self.items.iter().flat_map(|item| [item.label.as_str(), sign(item.value)]);
        parts.chain([self.ending.as_str()]).collect()
    }

    /// The indexes of the cards that are played on it.
    pub fn plays(&self) -> impl Iterator<Item = usize> {
        let play = |item: &Item| if let Value::Play(play) = item.value { Some(play) } else { None };
        self.items.iter().filter_map(play)
    }

    /// The words after one of its items.
    pub fn after(&self, index: usize) -> &str {
        self.items.get(index + 1).map_or(&self.ending, |next| &next.label)
    }

    /// Its names, with their indexes, apart from those that only say who plays a card.
    pub fn names(&self, player: impl Fn(usize) -> Seat) -> Vec<(usize, Seat)> {
        let mut names = Vec::new();
        let mut nameless = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            match item.value {
                Value::Name(seat) if nameless.last() == Some(&(index, seat)) => {}
                Value::Name(seat) => names.push((index, seat)),
                Value::Play(play)
                    if names.last().is_some_and(|&(_, seat)| seat == player(play)) =>
                {
                    names.pop();
                }
                // The name may come after the card, unless that is the end of a round's line.
                Value::Play(play) if self.is_name_after() => {
                    nameless.push((index + 1, player(play)))
                }
                _ => {}
            }
        }
        names
    }

    fn is_name_after(&self) -> bool {
        let is_play = |item: &Item| matches!(item.value, Value::Play(_));
        let is_name = |item: &Item| matches!(item.value, Value::Name(_));
        let mut pairs = self.items.iter().enumerate().filter(|(_, item)| is_play(item));
        pairs.all(|(index, _)| self.items.get(index + 1).is_some_and(is_name))
    }
}
