//! Signs that a whole pack of cards is not in dealing order, where no recogniser could make out
//! another shape. Programs print in too many ways to read them all, but none may be played wrongly.

use super::slot::{self, Gap, Slot};
use super::{MOST_SPARE, fault};
use crate::cards::{Card, Deck};
use crate::format::old::lines::{Kind, Label, Line, Phrase, Topics};
use crate::games::Variant;
use crate::{Error, Message};

/// What has stood in the text since the card before, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// Nothing that says anything.
    #[default]
    None,
    /// A bar, a comma or a wide blank.
    Cell,
    /// Some words.
    Words,
    /// The order of the players, with no title after it.
    Order,
    /// A title that does not speak of a deck.
    Title,
    /// Words that speak of somebody at the table.
    Player,
    /// A title that speaks of hands.
    Hands,
    /// A line whose cards are numbered as the heads of columns.
    Columns,
}

impl Cue {
    /// What some words beside cards are a sign of.
    pub(super) fn of(label: &Label) -> Self {
        if label.topics.contains(Topics::DEAL) || label.is_sentence {
            Self::Words
        } else if label.topics.contains(Topics::HANDS) {
            Self::Hands
        } else if label.topics.intersects(Topics::PLAYER | Topics::ROLE) {
            Self::Player
        } else {
            Self::Words
        }
    }

    /// What the same is after a line of words.
    pub(super) fn under(self, line: &Line, label: &Label) -> Self {
        let is_deck = label.topics.contains(Topics::DEAL);
        let is_title = !(is_deck || label.is_sentence) || introduces_hands(line, label);
        let own = Self::of(label).max(if is_title { Self::Title } else { Self::Words });
        // A title over a deck is the last word on what follows it.
        if is_deck || self <= Self::Title { own } else { own.max(self) }
    }
}

/// Whether a line speaks of hands, or leads up to what was dealt. A Chinese sentence has no topics.
fn introduces_hands(line: &Line, label: &Label) -> bool {
    let says_dealt = || {
        let text = String::from_utf8_lossy(line.bytes);
        ["deal", "Deal", "手牌", "手里", "手中", "发牌"].iter().any(|word| text.contains(word))
    };
    let has_colon = line.tokens.last().is_some_and(|last| last.kind == Kind::Colon);
    label.topics.contains(Topics::HANDS) || (has_colon && says_dealt())
}

/// Enough of what stands beside a card to tell when the same stands beside another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// A checksum of the words.
    words: u8,
    /// The first number, plus one.
    number: u8,
}

impl Mark {
    #[inline]
    pub(super) fn of(line: &Line, phrase: &Phrase) -> Self {
        let mut mark = Self::default();
        for token in if phrase.before.is_empty() { phrase.after } else { phrase.before } {
            if token.is_word() {
                let add = |sum: u8, byte: &u8| sum.rotate_left(3) ^ byte;
                mark.words = line.bytes_of(token).iter().fold(mark.words, add);
            } else if mark.number == 0 {
                mark.number = line.number_of(token).map_or(0, |it| (it as u8).wrapping_add(1));
            }
        }
        mark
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

/// Whether each hand's worth of a deck is sorted, though the deck as a whole is not.
pub(super) fn has_sorted_hands(game: Variant, deck: &Deck) -> bool {
    let pack = game.pack();
    let is_sorted = |hand: &[Card]| {
        let suits = hand.chunk_by(|&one, &next| pack.suit(one) == pack.suit(next));
        suits.count() <= 4
            || hand.is_sorted_by_key(|card| card.rank())
            || hand.iter().rev().is_sorted_by_key(|card| card.rank())
            || hand.is_sorted_by_key(|&card| pack.name(card))
    };
    deck.chunks_exact(game.hand_size()).all(is_sorted) && !slot::is_in_order(deck)
}

/// The slots of a pack that players would hold, seen as parts of one length.
#[derive(Clone, Copy)]
struct Parts<'s> {
    held: &'s [Slot],
    len: usize,
}

impl<'s> Parts<'s> {
    fn starts(self) -> impl Iterator<Item = &'s Slot> {
        self.held.iter().step_by(self.len)
    }

    /// Whether something is true at the start of each later part, and nowhere inside one.
    fn start_with(self, is_start: impl Fn(&Slot) -> bool) -> bool {
        self.starts().skip(1).all(&is_start)
            && !self.held.chunks(self.len).flat_map(|part| &part[1..]).any(is_start)
    }

    /// The weakest break between them, if every break inside them is weaker.
    fn gap(self) -> Option<Gap> {
        let weakest = self.starts().skip(1).map(|slot| slot.gap).min()?;
        (weakest > Gap::None && self.start_with(|slot| slot.gap >= weakest)).then_some(weakest)
    }

    /// Whether each has a `key` of its own beside all its cards, or counts them afresh.
    fn are_keyed(self, key: impl Fn(&Slot) -> u8) -> bool {
        let changes = |one: &Slot, next: &Slot| key(one) != key(next);
        let is_owner = || {
            let mut pairs = self.starts().zip(self.starts().skip(1));
            let is_even = |part: &[Slot]| !part.iter().any(|slot| changes(slot, &part[0]));
            pairs.all(|(one, next)| changes(one, next)) && self.held.chunks(self.len).all(is_even)
        };
        let is_count = || {
            let (first, later) = self.held.split_at(self.len);
            first.is_sorted_by(|one, next| key(one) < key(next))
                && self.held.iter().zip(later).all(|(one, next)| !changes(one, next))
        };
        is_owner() || is_count()
    }
}

/// Refuses a whole `deck`, if the cues of its `slots` belie the order in which they stand.
pub(super) fn check(game: Variant, deck: &Deck, slots: &[Slot]) -> Result<(), Error> {
    let (seats, size) = (game.seats(), game.hand_size());
    let (held, spare) = slots.split_at(seats * size);
    let (tricks, hands) = (Parts { held, len: seats }, Parts { held, len: size });
    let (first, is_worded) = (&held[0], |slot: &Slot| slot.cue >= Cue::Words);
    // What stands before the last line too, as a prompt does, belongs to no hand or trick.
    let has_prefix = |parts: Parts| {
        let is_alike = |slot: &Slot| slot.mark.words == first.mark.words;
        first.mark.words != 0 && parts.starts().chain(spare.first()).all(is_alike)
    };
    let are_worded = |parts: Parts| parts.start_with(is_worded) && !has_prefix(parts);
    let sets_spare_apart = spare.len() == MOST_SPARE && is_worded(&spare[0]) && !has_prefix(tricks);
    let are_counted = || {
        let is_alike = |slot: &Slot| slot.mark == first.mark;
        hands.start_with(is_alike) && first.mark.number > 0 && !spare.iter().any(is_alike)
    };
    // Numbers that go on past the last player count lines.
    let counts_on = spare.first().is_some_and(|last| {
        first.mark.number > 0
            && usize::from(last.mark.number) == usize::from(first.mark.number) + seats
    });
    // Where a hand is as long as a deck's usual line, it takes more to set hands apart.
    let are_set_apart = |gap| match size {
        Deck::LINE => matches!(first.cue, Cue::Order | Cue::Hands),
        _ => first.cue >= Cue::Order || gap > Gap::Line || has_sorted_hands(game, deck),
    };
    let code = if first.cue == Cue::Columns {
        "down-columns"
    } else if are_worded(tricks)
        || (sets_spare_apart && game.is_played_at_random() && tricks.gap().is_some())
    {
        "play-or-deck"
    } else if held.iter().filter(|slot| slot.cue >= Cue::Player).count() >= seats - 1
        || are_worded(hands)
        || are_counted()
        || (hands.gap().is_some_and(are_set_apart) && !has_prefix(hands) && !counts_on)
        || (size != Deck::LINE && hands.start_with(|slot| slot.cue == Cue::Cell))
        || hands.are_keyed(|slot| slot.mark.words)
        || hands.are_keyed(|slot| slot.mark.number)
        || (first.cue >= Cue::Hands && Parts { held, len: 1 }.gap().is_some())
    {
        "whose-cards"
    } else {
        return Ok(());
    };
    Err(Error { offers: vec![fault::deck_offer()], ..fault::at(first.span, Message::new(code)) })
}
