//! Signs that a whole pack of cards is not in dealing order, where no recogniser could make out
//! another shape. Programs print in too many ways to read them all, but none may be played wrongly.

use super::slot::{Gap, Slot};
use super::{MOST_SPARE, fault};
use crate::cards::Deck;
use crate::format::read::lines::{Kind, Label, Line, Topics};
use crate::games::Variant;
use crate::{Error, Message};

/// What has stood in the text since the card before, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// Nothing that says anything.
    #[default]
    None,
    /// Some words.
    Words,
    /// Words that speak of somebody at the table.
    Player,
    /// A title that speaks of hands.
    Hands,
    /// A line whose cards are numbered as the heads of columns.
    Columns,
}

impl Cue {
    /// What some words are a sign of.
    pub(super) fn of(label: &Label) -> Self {
        if label.topics.contains(Topics::DEAL) && label.who.is_none() || label.is_sentence {
            Self::Words
        } else if label.topics.contains(Topics::HANDS) {
            Self::Hands
        } else if label.topics.intersects(Topics::PLAYER | Topics::ROLE) {
            Self::Player
        } else {
            Self::Words
        }
    }
}

/// Whether a line starts a pack that is numbered down its columns, as `1. QS  27. TH` does.
pub(super) fn heads_columns(line: &Line) -> bool {
    let numbers = || line.tokens.iter().filter_map(|token| Some(line.number_of(token)? as usize));
    let Some(first @ 0..=1) = numbers().next() else { return false };
    let count = line.tokens.iter().filter(|token| matches!(token.kind, Kind::Card(_))).count();
    let fits = |game: Variant| {
        let depth = game.pack().size.div_ceil(count);
        depth > 1 && numbers().eq((0..count).map(|column| first + column * depth))
    };
    count > 1 && Variant::ALL.into_iter().any(fits)
}

/// Refuses the `slots` of a whole pack, if their cues belie the order in which they stand.
pub(super) fn check(game: Variant, slots: &[Slot]) -> Result<(), Error> {
    let (seats, size) = (game.seats(), game.hand_size());
    let (held, spare) = slots.split_at(seats * size);
    let is_worded = |slot: &Slot| slot.cue >= Cue::Words;
    let is_worded_every = |len: usize| {
        (1..).zip(&held[1..]).all(|(place, slot)| is_worded(slot) == (place % len == 0))
    };
    let breaks_every = |len: usize| {
        let weakest = held.iter().step_by(len).skip(1).map(|slot| slot.gap).min();
        let mut inside = held.chunks(len).flat_map(|part| &part[1..]);
        weakest > Some(Gap::None) && inside.all(|slot| Some(slot.gap) < weakest)
    };
    let sets_spare_apart = spare.len() == MOST_SPARE && is_worded(&spare[0]);
    // Where a hand is as long as a deck's usual line, the lines alone are no sign.
    let least_title = if size == Deck::LINE { Cue::Hands } else { Cue::Player };
    let code = if held[0].cue == Cue::Columns {
        "down-columns"
    } else if is_worded_every(seats)
        || (game.is_played_at_random() && sets_spare_apart && breaks_every(seats))
    {
        "play-or-deck"
    } else if held.iter().filter(|slot| slot.cue >= Cue::Player).count() >= seats - 1
        || is_worded_every(size)
        || (held[0].cue >= least_title && (breaks_every(size) || breaks_every(1)))
    {
        "whose-cards"
    } else {
        return Ok(());
    };
    Err(Error { offers: vec![fault::deck_offer()], ..fault::at(held[0].span, Message::new(code)) })
}
