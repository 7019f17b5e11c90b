//! The recogniser of decks.

use super::results::Results;
use super::slot::{Gap, Slot};
use super::window::Window;
use super::{cues, fault};
use crate::Span;
use crate::cards::Deck;
use crate::games::Variant;

/// The cards that have yet to be settled as a deck, an error or prose.
#[derive(Default)]
pub struct Decks {
    slots: Vec<Slot>,
}

impl Decks {
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Whether the last card is surely part of a deck.
    pub fn is_firm(&self) -> bool {
        self.slots.last().is_some_and(|slot| slot.is_firm)
    }

    /// How many cards there are since the last title, if none of them is surely part of a deck.
    pub fn doubtful_streak(&self) -> Option<usize> {
        let passage = self.slots.chunk_by(|_, next| next.gap < Gap::Title).next_back()?;
        passage.iter().all(|slot| !slot.is_firm).then_some(passage.len())
    }

    /// Whether cards that come after such a `gap` would be the rest of a deck.
    pub fn is_unfinished(&self, gap: Gap) -> bool {
        let is_spare = self.slots.len() <= super::MOST_SPARE && self.is_firm();
        !self.is_empty() && gap < Gap::Blank && !is_spare
    }

    /// Whether so many more cards might finish a deck.
    pub fn lacks(&self, count: usize) -> bool {
        self.slots.len() + count >= Deck::CAPACITY / 2
    }

    /// Takes away the cards, if they are few enough to be those left over from some hands.
    pub fn take_spare(&mut self) -> Vec<Slot> {
        let is_spare = self.slots.len() <= super::MOST_SPARE && self.is_firm();
        if is_spare { std::mem::take(&mut self.slots) } else { Vec::new() }
    }

    pub fn extend(&mut self, slots: &[Slot], results: &mut Results) {
        for slots in slots.chunks(Deck::CAPACITY) {
            self.append(|all| all.extend_from_slice(slots), results);
        }
    }

    /// Takes the slots that `add` appends, which are no more than a deck has.
    #[inline]
    pub fn append(&mut self, add: impl FnOnce(&mut Vec<Slot>), results: &mut Results) {
        add(&mut self.slots);
        if self.slots.len() >= Window::ENOUGH {
            self.settle(Gap::None, results);
        }
    }

    /// Reports what no later card can change, given the `gap` after the last.
    pub fn settle(&mut self, gap: Gap, results: &mut Results) {
        while self.slots.len() >= Deck::CAPACITY - super::MOST_SPARE
            && self.step(gap, None, results)
        {}
    }

    /// Reports everything. The `hash` that ended the input is where a short deck stops.
    pub fn close(&mut self, hash: Option<Span>, results: &mut Results) {
        while !self.is_empty() {
            self.step(Gap::Title, Some(hash), results);
        }
    }

    /// Settles the first slots, if there are enough to tell or the text is `closing`.
    fn step(&mut self, end: Gap, closing: Option<Option<Span>>, results: &mut Results) -> bool {
        let slots = &self.slots[..self.slots.len().min(Window::ENOUGH)];
        let end = self.slots.get(slots.len()).map_or(end, |next| next.gap);
        let game = results.game_of(slots.iter().take(Deck::CAPACITY));
        let window = Window { game, slots, end };
        let sure = window.sure_deck();
        if sure.is_none() && closing.is_none() && slots.len() < Window::ENOUGH {
            return false;
        }
        let spare = std::mem::take(&mut results.spare_above);
        let len = if let Some(deck) = sure.or_else(|| window.likely_deck()) {
            report(game, deck, &slots[..deck.len()], results);
            deck.len()
        } else {
            let len = window.bad_stretch();
            let whole = [&slots[..len], &spare].concat();
            let finished = Window { game, slots: &whole, end }.deck_at(0);
            if let Some(deck) =
                finished.filter(|deck| !spare.is_empty() && deck.len() == whole.len())
            {
                report(game, deck, &whole, results);
            } else if window.was_meant(len) {
                let game = results.game_of(slots[..len].iter());
                let hash = closing.flatten().filter(|_| len == self.slots.len());
                results.error(fault::of_deck(game, &slots[..len], hash));
            }
            len
        };
        self.slots.drain(..len);
        true
    }
}

/// Gives a whole pack as a deck, unless the way that its `slots` are written says otherwise.
fn report(game: Variant, deck: Deck, slots: &[Slot], results: &mut Results) {
    let doubt = || cues::check(game, &deck, slots).err().filter(|_| !results.hints.ignores_labels);
    match fault::by_suit(slots).or_else(doubt) {
        Some(error) => results.error(error),
        None => results.deck(game, deck, &slots[0]),
    }
}
