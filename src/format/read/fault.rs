//! Errors and questions, with their places.

use super::Mention;
use super::text::Text;
use crate::cards::{Card, CardSet, Pack};
use crate::{Arg, Error, Message, Offer, Span};

/// The most cards that a message lists.
const MOST_LISTED: usize = 13;

/// An error at a place.
pub fn at(span: Span, message: Message) -> Error {
    Error { span: Some(span), ..message.with("place", Message::from(span)).into() }
}

/// A way to go on, whose button has the template `offer.CODE`.
pub fn offer(code: &str, option: &'static str, value: &str) -> Offer {
    Offer { label: Message::of("offer.", code), option, value: value.into() }
}

/// A question, with a value of `as` for each reading.
pub fn question(span: Span, message: Message, readings: &[(&str, &str)]) -> Error {
    let offers = readings.iter().map(|(code, value)| offer(code, "as", value)).collect();
    Error { offers, ..at(span, message) }
}

impl Error {
    /// The error for bytes that are not text in the encoding that they were read in.
    pub fn garbled(span: Span) -> Self {
        Self { offers: vec![offer("gbk", "encoding", "gbk")], ..at(span, Message::new("encoding")) }
    }
}

/// The error for a word among cards that is no card of the game.
pub fn unknown_card(text: &Text, span: Span) -> Error {
    at(span, Message::new("unknown-card").with("text", text.quote(span)))
}

/// The cards that were written, unless one is no card of the game.
pub fn known(text: &Text, mentions: &[Mention]) -> Result<Vec<Card>, Error> {
    mentions.iter().map(|it| it.card.ok_or_else(|| unknown_card(text, it.span))).collect()
}

/// The places of the first card that comes twice.
pub fn repeat(cards: &[Card]) -> Option<(usize, usize)> {
    let mut seen = CardSet::EMPTY;
    let second = cards.iter().position(|&card| !seen.insert(card))?;
    Some((cards.iter().position(|&card| card == cards[second])?, second))
}

/// An error for a card that is in two places.
pub fn repeated(message: Message, card: &'static str, one: Span, other: Span) -> Error {
    let (first, second) = (one.min(other), one.max(other));
    let message = message.with("card", card).with("first", Message::from(first));
    Error { also: Some(first), ..at(second, message) }
}

/// Refuses cards of which one comes twice. `message` is given the places of the two.
pub fn check_repeats(
    pack: &Pack,
    cards: &[Card],
    mentions: &[Mention],
    message: impl FnOnce(usize, usize) -> Message,
) -> Result<(), Error> {
    let Some((one, other)) = repeat(cards) else { return Ok(()) };
    Err(repeated(
        message(one, other),
        pack.name(cards[one]),
        mentions[one].span,
        mentions[other].span,
    ))
}

/// The error for a field whose value is not what the template `expected.NAME` says.
pub fn bad_value(span: Span, value: &str, name: &str) -> Error {
    const LONGEST_QUOTE: usize = 60;
    let quote: String = value.chars().take(LONGEST_QUOTE).collect();
    at(
        span,
        Message::new("bad-field")
            .with("text", quote)
            .with("expected", Message::of("expected.", name)),
    )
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
