//! Numbers the games as they are read, and keeps what holds from one to the next.

use super::{Entry, Found, Hints, Record, Summary};
use crate::games::Hands;
use crate::{Error, Message};

/// What a reader has found so far.
#[derive(Default)]
pub struct Results {
    pub summary: Summary,
    /// What the text has said that holds for every later game.
    pub said: Hints,
    /// Whether the `#` that ends the input has been read.
    pub has_ended: bool,
    /// The hands of the last game before it.
    pub last_hands: Option<Hands>,
    /// Each record with the index of its game, if they are kept.
    pub records: Vec<(usize, Record)>,
    has_failed: bool,
    /// The codes of the questions that have been asked.
    pub questions: Vec<String>,
}

impl Results {
    #[inline(always)]
    pub fn add(&mut self, found: Found, sink: &mut dyn FnMut(Entry)) {
        if self.has_ended {
            // A transcript shows its hands again under its deal.
            self.summary.unread += usize::from(
                self.last_hands.take() != Some(found.setup().hands)
                    || matches!(found.cards, super::Cards::Deck(_)),
            );
            return;
        }
        self.summary.decks += 1;
        sink(Ok(found));
    }

    pub fn fail(&mut self, mut error: Error, sink: &mut dyn FnMut(Entry)) {
        if self.has_ended {
            return;
        }
        let before = self.summary.decks;
        self.summary.decks += 1;
        error.say[0] = error.say[0].clone().with("deck", before + 1);
        if !std::mem::replace(&mut self.has_failed, true) && before > 0 {
            error.say.push(Message::counted("kept", before));
        }
        if !error.offers.is_empty() {
            error.is_repeat = self.questions.iter().any(|code| code == error.code());
            self.questions.extend((!error.is_repeat).then(|| error.code().into()));
        }
        sink(Err(Box::new(error)));
    }
}
