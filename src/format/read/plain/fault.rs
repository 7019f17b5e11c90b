//! What is wrong with some cards, in the whole reader's words.

use super::words::Word;
use crate::cards::Card;
pub use crate::format::read::shapes::fault::{missing, repeat};
use crate::games::Variant;
use crate::{Error, Message, Span};

/// More mistakes than this are some other way of writing cards.
const MOST_TYPOS: usize = 3;

/// A boxed error takes less code to pass on.
pub type Result<T> = std::result::Result<T, Box<Error>>;

/// The error for a text that only the whole reader can read.
pub fn refusal() -> Box<Error> {
    Box::new(Message::new("not-plain").into())
}

pub fn at(span: Span, message: Message) -> Box<Error> {
    let message = message.with("place", Message::from(span)).with("deck", 1usize);
    Box::new(Error { span: Some(span), ..message.into() })
}

/// The cards that `words` are, unless one is no card of the game.
pub fn known(game: Variant, words: &[Word]) -> Result<Vec<Card>> {
    let (mut cards, mut typo) = (Vec::new(), None);
    for word in words {
        match word.card(game) {
            Some(card) => cards.push(card),
            None => typo = typo.or(Some(word)),
        }
    }
    match typo {
        None => Ok(cards),
        Some(_) if cards.len() + MOST_TYPOS < words.len() => Err(refusal()),
        Some(word) => Err(at(word.span, Message::new("unknown-card").with("text", word.text))),
    }
}

pub fn repeated(message: Message, card: &str, first: &Word, second: &Word) -> Box<Error> {
    at(second.span, message.with("card", card).with("first", Message::from(first.span)))
}
