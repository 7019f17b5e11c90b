//! Facts about one deal, and conditions on them.

use std::cmp::Ordering;

use serde::Serialize;
use tsify::Tsify;

use crate::cards::{CardSet, Suit};
use crate::games::{BySeat, Game, Scores, Seat, Trump};
use crate::play::{Counter, Counts};
use crate::{Error, Message};

const SUIT_NAMES: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];

/// All that a measure can ask about a deal. Only the parts that some measure needs are filled in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Facts {
    pub hands: BySeat<CardSet>,
    pub trumps: CardSet,
    pub trump: Trump,
    pub scores: Scores,
    pub counts: Counts,
}

/// What is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Score,
    Tricks,
    Trumps,
    /// How many of these cards were dealt.
    Holding(CardSet),
    /// The trump's place in [`Trump::ALL`].
    Trump,
    /// How many plays were of the counter's kind with this number.
    Plays(usize),
}

/// Whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Seat(Seat),
    /// Some seat's.
    Any,
    /// That of a seat which met the last condition on any.
    Same,
}

/// A measure's value, as people write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Value {
    /// A count or a score.
    Number(u32),
    /// A suit's letter, or `none`.
    Trump(&'static str),
}

/// A measure that is worth offering in a menu. The template `measure.NAME` describes it.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MeasureChoice {
    /// Its public name.
    pub name: &'static str,
    /// Whether a seat follows that name.
    pub has_seat: bool,
    /// Whether it depends on the play, and not on the deal alone.
    pub is_of_play: bool,
}

/// The measures that tell most about a game.
pub fn measures(game: &dyn Game) -> Vec<MeasureChoice> {
    let (of_hand, of_table): (&[_], &[_]) = match game.turned_up() {
        0 => (&[], &[]),
        _ => (&["trumps"], &["trump", "ruff", "discard", "lead-tie-trump", "lead-tie-suit"]),
    };
    let choice = |name| {
        let (quantity, has_seat) = Quantity::named(name, game, &mut Vec::new())?;
        Some(MeasureChoice { name, has_seat, is_of_play: quantity.is_of_play() })
    };
    [of_hand, &["score", "tricks"], &SUIT_NAMES, of_table]
        .concat()
        .into_iter()
        .filter_map(choice)
        .collect()
}

impl Quantity {
    /// The quantity with this name, and whether it is a seat's. A kind of play is added to `kinds`.
    fn named(name: &str, game: &dyn Game, kinds: &mut Vec<&'static str>) -> Option<(Self, bool)> {
        if let Some(suit) = SUIT_NAMES.iter().position(|&suit| suit == name) {
            return Some((Self::Holding(game.pack().of_suit(Suit::ALL[suit])), true));
        }
        Some(match name {
            "score" => (Self::Score, true),
            "tricks" => (Self::Tricks, true),
            "trumps" => (Self::Trumps, true),
            "trump" => (Self::Trump, false),
            _ => {
                let kind = Counter::names().find(|&kind| kind == name)?;
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                }
                (Self::Plays(kinds.iter().position(|&known| known == kind)?), false)
            }
        })
    }

    /// Reads a measure such as `trumps.0`, which is part of `option`.
    pub fn read(
        option: &str,
        text: &str,
        game: &dyn Game,
        kinds: &mut Vec<&'static str>,
    ) -> Result<(Self, Whose), Error> {
        let bad = || Error::bad_value(option, text, Message::new("expected.measure"));
        let lower = text.trim().to_ascii_lowercase();
        let (name, seat) = lower.split_once('.').map_or((&*lower, None), |(a, b)| (a, Some(b)));
        let (quantity, has_seat) = Self::named(name, game, kinds).ok_or_else(bad)?;
        let whose = match (has_seat, seat) {
            (false, None) => Whose::Seat(Seat::default()),
            (true, Some("any")) => Whose::Any,
            (true, Some("same")) => Whose::Same,
            (true, Some(number)) => match number.parse::<u64>().map_err(|_| bad())? {
                seat if seat < game.seats() as u64 => Whose::Seat(Seat::new(seat as usize)),
                _ => {
                    let misfit = Message::new("no-such-seat").with("name", text.trim());
                    return Err(misfit.with("seats", game.seats()).into());
                }
            },
            _ => return Err(bad()),
        };
        if kinds.len() > Counter::MOST_KINDS {
            return Err(Message::new("too-many-kinds").with("count", Counter::MOST_KINDS).into());
        }
        Ok((quantity, whose))
    }

    pub const fn is_of_play(self) -> bool {
        matches!(self, Self::Score | Self::Tricks | Self::Plays(_))
    }

    #[inline(always)]
    pub fn of(self, facts: &Facts, seat: Seat) -> u32 {
        match self {
            Self::Score => facts.scores.of(seat).into(),
            Self::Tricks => facts.counts.tricks(seat),
            Self::Trumps => (facts.hands[seat] & facts.trumps).len() as u32,
            Self::Holding(cards) => (facts.hands[seat] & cards).len() as u32,
            Self::Trump => place_of(facts.trump),
            Self::Plays(kind) => facts.counts.plays(kind),
        }
    }

    pub fn value(self, number: usize) -> Value {
        match self {
            Self::Trump => Value::Trump(Trump::ALL[number].name()),
            _ => Value::Number(number as u32),
        }
    }
}

fn place_of(trump: Trump) -> u32 {
    trump.0.map_or(Suit::ALL.len() as u32, |suit| suit as u32)
}

/// One comparison, such as `trumps.0>=6`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Condition {
    pub quantity: Quantity,
    pub whose: Whose,
    /// Whether it holds when the measure is less than `value`, equal to it, and greater.
    accepts: [bool; 3],
    value: u32,
}

impl Condition {
    pub fn read(text: &str, game: &dyn Game, kinds: &mut Vec<&'static str>) -> Result<Self, Error> {
        let bad = || Error::bad_option("where", text.trim());
        let is_sign = |sign| "<>=!≤≥≠".contains(sign);
        let (measure, rest) = text.split_at(text.find(is_sign).ok_or_else(bad)?);
        let (sign, value) = rest.split_at(rest.find(|it| !is_sign(it)).ok_or_else(bad)?);
        let accepts = match sign {
            "<" => [true, false, false],
            "<=" | "≤" => [true, true, false],
            "=" | "==" => [false, true, false],
            "!=" | "≠" => [true, false, true],
            ">=" | "≥" => [false, true, true],
            ">" => [false, false, true],
            _ => return Err(bad()),
        };
        let (quantity, whose) = Quantity::read("where", measure, game, kinds)?;
        let value = match quantity {
            Quantity::Trump => place_of(value.trim().parse()?),
            _ => value.trim().parse::<u64>().map_err(|_| bad())?.min(u32::MAX.into()) as u32,
        };
        Ok(Self { quantity, whose, accepts, value })
    }

    #[inline(always)]
    pub fn holds(&self, facts: &Facts, seat: Seat) -> bool {
        let order = self.quantity.of(facts, seat).cmp(&self.value);
        self.accepts[(order as i8 - Ordering::Less as i8) as usize]
    }
}
