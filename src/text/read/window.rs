//! The cards that have been read but not yet settled, and what can be said about them.

use super::lexer::{Kind, Span, Token};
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
    /// Whether it is one of a few cards with prose on both sides.
    pub is_in_sentence: bool,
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

    pub const fn error(self, span: Span, fault: Fault) -> ReadError {
        ReadError { game: self.game, span, fault, ..ReadError::NO_DECK }
    }

    /// The first word that should be a card and is not. With cards lacking, any suspect is one.
    pub fn unknown_card(self, wanted: usize) -> Option<ReadError> {
        let unknown = |is_short: bool| {
            self.slots.iter().enumerate().find_map(|(index, slot)| {
                let is_certain = slot.is_suspect_certain && index + 1 < self.slots.len();
                let foreign = slot.spelling.card(self.game).is_none().then_some(slot.token);
                foreign.or(slot.suspect.filter(|_| is_certain || is_short))
            })
        };
        let token = unknown(false).or_else(|| unknown(self.slots.len() < wanted))?;
        Some(self.error(token.span, Fault::Unknown(token.word)))
    }

    /// The first card that was there before, with its two places.
    pub fn repeat(self) -> Option<(Card, usize, usize)> {
        let card_at = |index: usize| self.slots[index].spelling.card(self.game);
        let mut seen = CardSet::EMPTY;
        let second =
            (0..self.slots.len()).find(|&at| card_at(at).is_some_and(|card| !seen.insert(card)))?;
        let first = (0..second).find(|&at| card_at(at) == card_at(second))?;
        Some((card_at(second)?, first, second))
    }

    /// Why these slots are not a deck. `hash` is the `#` that follows them, if one does.
    pub fn fault(self, hash: Option<Span>) -> ReadError {
        let pack = self.game.pack();
        let missing = pack.cards() - self.cards();
        self.unknown_card(pack.size).unwrap_or_else(|| match self.repeat() {
            Some((card, first, second)) => {
                let fault = Fault::Repeated { card, first: self.slots[first].token.span, missing };
                self.error(self.slots[second].token.span, fault)
            }
            None => {
                let end = hash.or(self.slots.last().map(|slot| slot.token.span));
                self.error(end.unwrap_or_default(), Fault::Short { missing })
            }
        })
    }
}

/// Whether a word at the edge of a run could be blamed for a missing card.
pub fn is_blameable(token: &Token) -> bool {
    token.kind != Kind::Number
}
