//! Referees games that are written with their play. The reader finds the card that may not be played.

use super::{Diagnosis, Finding, FindingKind, Misplay, Tone, Verdict};
use crate::format::read::Entry;
use crate::games::{IllegalCard, Variant};
use crate::play::Table;
use crate::{Error, Message};

/// Whether a game comes with some of its play.
pub(super) fn has_play(entry: &Entry) -> bool {
    match entry {
        Ok(found) => !found.setup().plays.is_empty(),
        Err(error) => error.illegal.is_some(),
    }
}

/// The illegal card of game number `deck`, and whose turn it was.
pub(super) fn misplay(deck: usize, IllegalCard { game, setup, card, .. }: &IllegalCard) -> Misplay {
    let mut table = Table::of(&**game, setup);
    for &card in &setup.plays {
        table.play(card);
    }
    let (trick, turn) = (table.tricks_done.into(), table.trick.cards().len());
    Misplay::illegal(deck, trick, turn, table.turn(), game.pack().name(*card).into())
}

/// The diagnosis of some recorded games. Any other fault than an illegal card is an error.
pub(super) fn referee(game: Variant, entries: &[Entry]) -> Result<Diagnosis, Error> {
    let mut faults = Vec::new();
    for (deck, entry) in entries.iter().enumerate() {
        if let Err(error) = entry {
            faults.push((
                deck,
                &error.say,
                error.illegal.as_ref().ok_or_else(|| Error::clone(error))?,
            ));
        }
    }
    let (decks, checked) = (entries.len(), vec!["held"]);
    let Some(&(deck, say, illegal)) = faults.first() else {
        let cards: usize = entries.iter().flatten().map(|found| found.setup().plays.len()).sum();
        let summary = (Message::new("verdict.legal").with("count", cards), Tone::Right);
        return Ok(Diagnosis { decks, checked, ..Diagnosis::new(game, Verdict::Match, summary) });
    };
    let summary = Message::counted("verdict.claims", decks).with("wrong", faults.len());
    Ok(Diagnosis {
        decks,
        checked,
        wrong: faults.iter().map(|fault| fault.0).collect(),
        misplay: Some(misplay(deck, illegal)),
        findings: vec![Finding::new(FindingKind::Misplay, say.clone())],
        ..Diagnosis::new(illegal.game, Verdict::Wrong, (summary, Tone::Wrong))
    })
}
