//! The cards that have been read but not yet settled, and what can be said about them.

use super::token::{Kind, Span, Token};
use super::{Fault, ReadError, Spelling};
use crate::cards::{Card, CardSet, Deck};
use crate::games::GameKind;

/// Marks the first card of a run.
#[derive(Clone, Copy)]
pub struct RunStart {
    /// The one player of High Card who is named before it.
    pub player: Option<u8>,
}

/// A card as it was written.
#[derive(Clone, Copy)]
pub struct Slot {
    pub spelling: Spelling,
    pub token: Token,
    pub start: Option<RunStart>,
    /// Whether it is one of a few cards amid prose, which count only as part of a deck.
    pub may_be_prose: bool,
    /// A word next to it that may be a mistyped card.
    pub suspect: Option<Token>,
    /// Whether that word looks like a card and has cards on both sides, so that it is one.
    pub is_suspect_certain: bool,
}

impl Slot {
    pub fn player(&self) -> Option<u8> {
        self.start?.player
    }
}

/// Slots, read as the cards of one game.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub game: GameKind,
    pub slots: &'a [Slot],
}

impl Window<'_> {
    /// The first `count` slots, or all if there are fewer.
    pub fn first(self, count: usize) -> Self {
        Self { slots: &self.slots[..count.min(self.slots.len())], ..self }
    }

    /// The different cards.
    pub fn cards(self) -> CardSet {
        self.slots.iter().filter_map(|slot| slot.spelling.card(self.game)).collect()
    }

    /// The complete deck that starts at a slot.
    pub fn deck_at(self, start: usize) -> Option<Deck> {
        let mut deck = Deck::ordered(self.game.pack());
        let mut seen = CardSet::EMPTY;
        let slots = self.slots.get(start..start + deck.len())?;
        for (card, slot) in deck.iter_mut().zip(slots) {
            *card = slot.spelling.card(self.game).filter(|&card| seen.insert(card))?;
        }
        Some(deck)
    }

    pub fn span(self, index: usize) -> Span {
        self.slots[index].token.span
    }

    pub const fn error(self, span: Span, fault: Fault) -> ReadError {
        ReadError { game: self.game, span, fault, ..ReadError::NO_DECK }
    }

    /// The first word that should be a card and is not. With cards lacking, any suspect is one.
    pub fn unknown_card(self, wanted: usize) -> Option<ReadError> {
        let blame = |token: &Token| self.error(token.span, Fault::Unknown(token.word));
        let mut first_suspect = None;
        for (index, slot) in self.slots.iter().enumerate() {
            if slot.spelling.card(self.game).is_none() {
                return Some(blame(&slot.token));
            }
            if slot.is_suspect_certain && index + 1 < self.slots.len() {
                return slot.suspect.as_ref().map(blame);
            }
            first_suspect = first_suspect.or(slot.suspect.as_ref());
        }
        first_suspect.filter(|_| self.slots.len() < wanted).map(blame)
    }

    /// The first card that was there before, with its two places, if every card is known.
    pub fn repeat(self) -> Option<(Card, usize, usize)> {
        let mut places = [usize::MAX; 64];
        for (place, slot) in self.slots.iter().enumerate() {
            let card = slot.spelling.card(self.game)?;
            let first = std::mem::replace(&mut places[card.index()], place);
            if first < place {
                return Some((card, first, place));
            }
        }
        None
    }

    /// Why these slots are not a deck. `hash` is the `#` that follows them, if one does.
    pub fn fault(self, hash: Option<Span>) -> ReadError {
        let pack = self.game.pack();
        let missing = pack.cards() - self.cards();
        self.unknown_card(pack.size).unwrap_or_else(|| match self.repeat() {
            Some((card, first, second)) => {
                let fault = Fault::Repeated { card, first: self.span(first), missing };
                self.error(self.span(second), fault)
            }
            None => self
                .error(hash.unwrap_or(self.span(self.slots.len() - 1)), Fault::Short { missing }),
        })
    }
}

/// Whether a word at the edge of a run could be blamed for a missing card.
pub fn is_blameable(token: &Token) -> bool {
    token.kind != Kind::Number
}
