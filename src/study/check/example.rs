//! Chooses the deck to show, and the program that stands for the user's.

use super::comparison::{self, Comparison};
use super::{Check, Misplay};
use crate::play::Setup;
use crate::study::mistakes::{Program, Slip};
use crate::text::{Error, Message};

impl Check {
    /// The clearest wrong deck of a finished check, played by the rules and as the user's program
    /// plays it. `finding` picks among several causes, or several suspects.
    pub fn comparison(&self, finding: usize) -> Result<Option<Comparison>, Error> {
        let cause = self.distinct_causes().get(finding).copied();
        let suspect = self.inquiry.suspects().get(finding).and_then(|evidence| evidence.example);
        let (deck, program, source) = match (cause, &self.misplay, suspect) {
            (Some(cause), ..) => {
                let decks = self.marks.sample.iter().map(|&(deck, _)| deck);
                let examples = decks.zip(&cause.history);
                let clearest = examples.min_by_key(|&(deck, p)| clutter(&self.decks[deck], p));
                let Some((deck, program)) = clearest else { return Ok(None) };
                (deck, *program, "cause")
            }
            (_, Some(misplay), _) => return self.misplayed(misplay).map(Some),
            (.., Some((deck, slip))) => {
                (deck, Program::correct(self.game()).slipping(slip), "suspect")
            }
            _ => {
                let Some(&(deck, _)) = self.marks.sample.first() else { return Ok(None) };
                return self.right_alone(deck, "trump".into()).map(Some);
            }
        };
        let (yours, first) = comparison::yours(&self.decks[deck], &program)?;
        let step = yours.steps[first].id.clone();
        let source = Message::of("source.", source);
        Ok(Some(Comparison { source, yours: Some(yours), ..self.right_alone(deck, step)? }))
    }

    fn right_alone(&self, deck: usize, step: String) -> Result<Comparison, Error> {
        let right = comparison::right(&self.decks[deck])?;
        let is_known = right.steps.iter().any(|known| known.id == step);
        let step = if is_known { step } else { "start".into() };
        Ok(Comparison { deck, step, source: Message::new("source.none"), right, yours: None })
    }

    /// The user's game ends at the wrong card: the print does not say who took later tricks.
    fn misplayed(&self, misplay: &Misplay) -> Result<Comparison, Error> {
        let step = format!("{}.{}", misplay.trick + 1, misplay.turn + 1);
        let mut comparison = self.right_alone(misplay.deck, step)?;
        if let Some(slip) = misplay.slip.filter(|_| comparison.right.replay.trump.is_some()) {
            let program = Program::correct(self.game()).slipping(slip);
            let (mut yours, first) = comparison::yours(&self.decks[misplay.deck], &program)?;
            yours.steps.truncate(first + 1);
            let source = if matches!(slip, Slip::Wins(_)) { "leader" } else { "print" };
            comparison.step.clone_from(&yours.steps[first].id);
            (comparison.yours, comparison.source) = (Some(yours), Message::of("source.", source));
        }
        Ok(comparison)
    }
}

/// How hard a mistake is to see in a deck: first by how late the games part, while the hands are
/// full and easy to compare, then by how little the scores differ.
fn clutter(setup: &Setup, program: &Program) -> (usize, i64) {
    let (right, expected) = Program::correct(setup.game).replay(setup);
    let (yours, printed) = program.replay(setup);
    let alike = right.tricks.iter().zip(&yours.tricks).take_while(|(right, yours)| {
        right.taken == yours.taken
            && right.plays.iter().zip(&yours.plays).all(|(right, yours)| right.card == yours.card)
    });
    let gap: i64 = expected.0.iter().zip(printed.0).map(|(one, other)| (one - other).abs()).sum();
    (alike.count(), if program.carried == Default::default() { -gap } else { gap })
}
