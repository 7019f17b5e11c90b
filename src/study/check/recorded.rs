//! Referees games that are written with their play. The reader finds the card that may not be played.

use super::{Diagnosis, Finding, FindingKind, Misplay, Tone, Verdict};
use crate::format::read::Entry;
use crate::games::{Seat, Variant};
use crate::{Arg, Error, Message};

const ILLEGAL: &str = "illegal-card";

/// Whether a game comes with some of its play.
pub(super) fn has_play(entry: &Entry) -> bool {
    match entry {
        Ok(found) => !found.setup().plays.is_empty(),
        Err(error) => error.code() == ILLEGAL,
    }
}

fn slot<'m>(message: &'m Message, name: &str) -> Option<&'m Arg> {
    message.args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1)
}

fn number(message: &Message, name: &str) -> Option<usize> {
    if let Arg::Number(number) = slot(message, name)? { Some(*number) } else { None }
}

/// The card that an `illegal-card` message is about.
fn misplay(deck: usize, message: &Message) -> Option<Misplay> {
    let (Arg::Message(seat), Arg::Text(card)) = (slot(message, "seat")?, slot(message, "card")?)
    else {
        return None;
    };
    let [trick, turn] =
        [number(message, "trick")?, number(message, "turn")?].map(|it| it.saturating_sub(1));
    Some(Misplay::illegal(deck, trick, turn, Seat::new(number(seat, "number")?), card.clone()))
}

/// The diagnosis of some recorded games. Any other fault than an illegal card is an error.
pub(super) fn referee(game: Variant, entries: &[Entry]) -> Result<Diagnosis, Error> {
    let errors =
        || entries.iter().enumerate().filter_map(|(at, entry)| Some((at, entry.as_ref().err()?)));
    if let Some((_, error)) = errors().find(|(_, error)| error.code() != ILLEGAL) {
        return Err(Error::clone(error));
    }
    let (decks, wrong) = (entries.len(), errors().map(|(at, _)| at).collect::<Vec<_>>());
    let Some((deck, error)) = errors().next() else {
        let cards: usize = entries.iter().flatten().map(|found| found.setup().plays.len()).sum();
        let summary = (Message::new("verdict.legal").with("count", cards), Tone::Right);
        return Ok(Diagnosis {
            decks,
            checked: vec!["held"],
            ..Diagnosis::new(game, Verdict::Match, summary)
        });
    };
    let number = (decks > 1).then(|| Message::new("claim.game").with("number", deck + 1));
    let say = number.into_iter().chain(error.say.iter().cloned()).collect();
    let summary =
        (Message::counted("verdict.claims", decks).with("wrong", wrong.len()), Tone::Wrong);
    Ok(Diagnosis {
        decks,
        wrong,
        misplay: misplay(deck, &error.say[0]),
        findings: vec![Finding::new(FindingKind::Misplay, say)],
        checked: vec!["held"],
        ..Diagnosis::new(game, Verdict::Wrong, summary)
    })
}
