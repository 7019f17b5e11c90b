//! Where one deck stops and the next starts.
//!
//! A deck seldom spans a stronger break than the one that ends it. That is what keeps a short deck
//! from borrowing a card from the next, and what ends a bad deck in the right place.

use super::slot::{self, Gap, Slot};
use crate::cards::{Card, CardSet, Deck};
use crate::games::Variant;

/// A deck with a fault is within this many cards of its proper size.
const NEARLY: usize = 3;

/// The cards that are waiting, read as those of one game.
#[derive(Clone, Copy)]
pub struct Window<'s> {
    pub game: Variant,
    pub slots: &'s [Slot],
    /// The break after the last, as far as it is known.
    pub end: Gap,
}

impl Window<'_> {
    /// How many slots settle what the first ones are: a deck half as long again, and the next.
    pub const ENOUGH: usize = Deck::CAPACITY * 5 / 2 + 1;

    fn size(self) -> usize {
        self.game.pack().size
    }

    fn gap(self, place: usize) -> Gap {
        self.slots.get(place).map_or(self.end, |slot| slot.gap)
    }

    /// The whole deck that starts at a place.
    pub fn deck_at(self, start: usize) -> Option<Deck> {
        let (slots, mut cards) =
            (self.slots.get(start..start + self.size())?, [Card::default(); Deck::CAPACITY]);
        let mut seen = CardSet::EMPTY;
        for (card, slot) in cards.iter_mut().zip(slots) {
            *card = slot.card(self.game).filter(|&card| seen.insert(card))?;
        }
        Deck::from_cards(self.game.pack(), &cards[..slots.len()]).ok()
    }

    fn strongest_inside(self) -> Gap {
        self.slots[1..self.size()].iter().fold(Gap::None, |strongest, slot| strongest.max(slot.gap))
    }

    /// The deck at the start, if nothing that follows could cast doubt on it.
    pub fn sure_deck(self) -> Option<Deck> {
        let end = self.gap(self.size());
        let is_set_off =
            self.slots.len() >= self.size() && end >= Gap::Line && end >= self.strongest_inside();
        is_set_off.then(|| self.deck_at(0))?
    }

    /// The deck at the start, unless what follows reads better without it.
    pub fn likely_deck(self) -> Option<Deck> {
        let (deck, size) = (self.deck_at(0)?, self.size());
        let (inside, end) = (self.strongest_inside(), self.gap(size));
        let is_wrapped = inside <= Gap::Line && self.is_wrapped();
        // Its first few cards are no prose if the next deck is whole without lending any.
        let has_rival = || {
            let is_next_whole = self.deck_at(size).is_some();
            let first = if is_next_whole { size / 2 } else { 1 };
            (first..size).filter(|&place| self.gap(place) > end).any(|place| {
                let is_deck_sized =
                    || self.next_break(place, self.gap(place)).abs_diff(place + size) <= NEARLY;
                self.deck_at(place).is_some()
                    || (!is_next_whole && self.gap(place) > Gap::Line && is_deck_sized())
            })
        };
        // Cards that go on after it on the same line must be enough to be another deck.
        let least = if is_wrapped { Gap::Bracket } else { Gap::Line };
        let has_extra = end == Gap::None
            && self.deck_at(size).is_none()
            && self.next_break(size, least) < size + Deck::LINE;
        ((!has_extra && (is_wrapped || !has_rival())) || self.bad_stretch() == size).then_some(deck)
    }

    /// The first place after `place` with at least such a break, or else the end.
    fn next_break(self, place: usize, least: Gap) -> usize {
        (place + 1..self.slots.len()).find(|&at| self.gap(at) >= least).unwrap_or(self.slots.len())
    }

    /// Whether lines end after the same number of cards, wherever the decks do.
    fn is_wrapped(self) -> bool {
        let mut starts = (0..self.slots.len()).filter(|&place| self.gap(place) >= Gap::Line);
        let (Some(first), Some(second)) = (starts.next(), starts.next()) else { return true };
        let width = second - first;
        first < width && starts.eq((second + width..self.slots.len()).step_by(width))
    }

    /// How many slots at the start, which are no deck, go together.
    pub fn bad_stretch(self) -> usize {
        let size = self.size();
        // A whole deck with its first cards again at the end is not another that starts later.
        let is_whole = self.deck_at(0).is_some();
        let starts_deck = |place: usize| {
            !(is_whole && place < size && self.gap(place) == Gap::None)
                && self.deck_at(place).is_some()
        };
        let soon = (1..size / 2).find(|&place| starts_deck(place));
        let is_set_off =
            |&place: &usize| (1..size / 2).contains(&place) && self.gap(place) >= Gap::Blank;
        let first_firm = self.slots.iter().position(|slot| slot.is_firm);
        let after_prose = soon.filter(|&place| first_firm.is_none_or(|firm| firm >= place));
        if let Some(place) = after_prose.or(first_firm.filter(is_set_off)) {
            return place;
        }
        // It must not swallow a deck that starts soon after it.
        let places = 1..=self.slots.len().min(soon.map_or(size * 3 / 2, |_| size));
        let fit = |&place: &usize| {
            let gap = if place == self.slots.len() { Gap::Title } else { self.gap(place) };
            let has_next = starts_deck(place);
            let next_ends_line = has_next && self.gap(place + size) >= Gap::Line;
            (has_next, gap, next_ends_line, usize::MAX - place.abs_diff(size))
        };
        places.max_by_key(fit).unwrap_or(self.slots.len())
    }

    /// Whether a stretch that is no deck was surely meant as one. Otherwise it is prose.
    pub fn was_meant(self, len: usize) -> bool {
        let (slots, size) = (&self.slots[..len], self.size());
        let mut passages = slots.chunk_by(|_, next| next.gap < Gap::Title);
        let looks_like_deck = passages.any(|passage| passage.len() >= size / 2)
            || slot::cards(self.game, slots).len() + NEARLY >= size;
        slots.iter().any(|slot| slot.is_firm)
            || (looks_like_deck && !slot::is_listing(self.game, slots))
    }
}
