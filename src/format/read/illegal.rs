//! The error for a card that may not be played.

use super::fault;
use crate::games::Misplay;
use crate::{Error, Message, Span};

/// It names the rule, and the house rule that would allow the card. It keeps the game, to show.
pub fn error(misplay: Misplay, span: Span) -> Error {
    let (_, table) = misplay.replay(&*misplay.game);
    let message = Message::new("illegal-card")
        .with("card", misplay.game.pack().name(misplay.card))
        .with("rule", misplay.rule(&table))
        .with("trick", usize::from(table.tricks_done) + 1)
        .with("turn", table.trick.cards().len() + 1)
        .with("seat", misplay.narrator().seat(table.turn()));
    let mut error = fault::at(span, message);
    error.say.extend(misplay.excuse());
    Error { misplay: Some(Box::new(misplay)), ..error }
}
