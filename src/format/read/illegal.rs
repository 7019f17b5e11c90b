//! The error for a card that may not be played.

use super::fault;
use crate::games::IllegalCard;
use crate::{Error, Message, Span};

/// It names the rule, and the house rule that would allow the card. It keeps the game, to show.
pub fn error(illegal: IllegalCard, span: Span) -> Error {
    let (_, table) = illegal.replay(&*illegal.game);
    let message = Message::new("illegal-card")
        .with("card", illegal.game.pack().name(illegal.card))
        .with("rule", illegal.rule(&table))
        .with("trick", usize::from(table.tricks_done) + 1)
        .with("turn", table.trick.cards().len() + 1)
        .with("seat", illegal.narrator().seat(table.turn()));
    let mut error = fault::at(span, message);
    error.say.extend(illegal.excuse());
    Error { illegal: Some(Box::new(illegal)), ..error }
}
