//! What is wrong with some cards, in words.

use super::slot::{self, Slot};
use crate::cards::{Card, CardSet, Pack};
use crate::games::Variant;
use crate::{Arg, Error, Message, Offer, Span};

/// The most cards that a message lists.
const MOST_LISTED: usize = 13;

/// An error at a place.
pub fn at(span: Span, message: Message) -> Error {
    Error { span: Some(span), ..message.with("place", Message::from(span)).into() }
}

/// The way to go on that takes every card as part of a deck.
pub fn deck_offer() -> Offer {
    Offer { label: Message::new("offer.deck"), option: "labels", value: "ignore".into() }
}

/// The cards that some runs of slots are, unless one is no card of the game.
pub fn known<'s>(
    game: Variant,
    runs: impl IntoIterator<Item = &'s [Slot], IntoIter: Clone>,
) -> Result<Vec<Card>, Error> {
    let runs = runs.into_iter();
    let mut cards = Vec::with_capacity(runs.clone().map(<[_]>::len).sum());
    for slots in runs {
        if let Some(slot) = slots.iter().find(|slot| slot.card(game).is_none()) {
            return Err(unknown(slot));
        }
        cards.extend(slots.iter().map(|slot| slot.card(game).unwrap_or_default()));
    }
    Ok(cards)
}

fn unknown(slot: &Slot) -> Error {
    let text = slot.quote();
    let is_garbled = text.starts_with(char::REPLACEMENT_CHARACTER);
    at(
        slot.span,
        Message::new(if is_garbled { "encoding" } else { "unknown-card" }).with("text", text),
    )
}

/// The places of the first card that comes twice.
pub fn repeat(cards: &[Card]) -> Option<(usize, usize)> {
    let mut seen = CardSet::EMPTY;
    let second = cards.iter().position(|&card| !seen.insert(card))?;
    Some((cards.iter().position(|&card| card == cards[second])?, second))
}

/// An error for a card that is in two places.
pub fn repeated(message: Message, card: &'static str, one: &Slot, other: &Slot) -> Error {
    let (first, second) = if one.span < other.span { (one, other) } else { (other, one) };
    let message = message.with("card", card).with("first", Message::from(first.span));
    Error { also: Some(first.span), ..at(second.span, message) }
}

/// Which cards a deck lacks.
pub fn missing(pack: &Pack, cards: CardSet) -> Message {
    let mut names = pack.names_of(cards);
    names.reverse();
    match names.len() {
        count @ ..=MOST_LISTED => {
            Message::counted("missing", count).with("cards", Arg::list(names))
        }
        count => Message::new("missing.lots").with("count", count),
    }
}

/// The error for hands by suit that nobody is said to hold, if `slots` have any.
pub fn by_suit(slots: &[Slot]) -> Option<Error> {
    slots.iter().find(|slot| slot.is_by_suit).map(|slot| at(slot.span, Message::new("by-suit")))
}

/// Why `slots` are not a deck. A short one is marked at the `hash` after it, if there is one.
pub fn of_deck(game: Variant, slots: &[Slot], hash: Option<Span>) -> Error {
    let cards = match by_suit(slots).map_or_else(|| known(game, [slots]), Err) {
        Ok(cards) => cards,
        Err(error) => return error,
    };
    let (pack, last) = (game.pack(), slots[slots.len() - 1].span);
    let lacking = pack.cards() - slot::cards(game, slots);
    if let Some((first, second)) = repeat(&cards) {
        let message = Message::new(if lacking.is_empty() { "extra-card" } else { "repeated-card" });
        let message = message.with("missing", missing(pack, lacking));
        return repeated(message, pack.name(cards[first]), &slots[first], &slots[second]);
    }
    let span = hash.unwrap_or(last);
    let message = Message::new("short-deck").with("line", span.line as usize);
    let message = message.with("count", cards.len()).with("size", pack.size);
    at(span, message.with("missing", missing(pack, lacking)))
}
