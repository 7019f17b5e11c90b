//! Lines that may be rounds or the start of a deck. They are taken for rounds, and given back if
//! the lines after them say otherwise.

use std::mem::take;

use super::slot::{self, Gap, Slot};
use super::{Round, Run, Shapes};
use crate::cards::{Card, CardSet};
use crate::games::Variant;

/// So many lines that take a card from each hand in one order are no chance.
pub(super) const SURE_ROUNDS: usize = 3;

/// Whether the `cards` of some tricks come from the `hands` in turn, in any one order.
pub(super) fn are_tricks(cards: &[Card], hands: impl Iterator<Item = CardSet>) -> bool {
    let hands: Vec<_> = hands.collect();
    let column = |turn| cards.iter().skip(turn).step_by(hands.len()).copied().collect::<CardSet>();
    let is_played = |&hand: &CardSet| (0..hands.len()).any(|turn| (column(turn) - hand).is_empty());
    !hands.is_empty() && cards.len().is_multiple_of(hands.len()) && hands.iter().all(is_played)
}

impl Round {
    /// Whether nothing but its cards says that it is one.
    const fn is_guessed(&self) -> bool {
        self.is_doubtful && self.id.is_none()
    }
}

impl Shapes {
    /// Takes a line with a card from each hand of a game that is played at random, though nothing
    /// calls it a round.
    pub(super) fn take_trick(&mut self, run: &mut Run) -> bool {
        let (game, rounds) = (Variant::HighCard, &self.sheet.rounds);
        let is_open = self.decks.is_empty()
            && self.results.game.is_none_or(|settled| settled == game)
            && rounds.len() < game.hand_size()
            && rounds.iter().all(Round::is_guessed);
        let is_named = run.label.who.as_ref().is_some_and(|who| who.is_player);
        if run.slots.len() != game.seats() || !is_open || is_named || run.is_sentence {
            return false;
        }
        let earlier = rounds.iter().flat_map(|round| &round.plays).map(|(_, slot)| slot);
        let cards: Vec<_> = earlier.chain(&run.slots).filter_map(|slot| slot.card(game)).collect();
        let is_trick = if rounds.len() >= SURE_ROUNDS {
            true
        } else if cards.len() < game.seats() * (rounds.len() + 1) {
            false
        } else if self.sheet.hands.is_empty() && !self.has_rows_of_hands() {
            let is_same_deck = self.results.last_deck.is_some_and(|deck| deck.starts_with(&cards));
            self.rows.is_empty() && !is_same_deck && are_tricks(&cards, self.results.last_hands())
        } else {
            let rows = self.sheet.hands.iter().chain(self.rows.list()).take(game.seats());
            are_tricks(&cards, rows.map(|row| slot::cards(game, &row.slots)))
        };
        if is_trick {
            self.end_rows();
            let plays = run.slots.iter().map(|&slot| (None, slot)).collect();
            self.sheet.rounds.push(Round { id: None, plays, is_doubtful: true });
        }
        is_trick
    }

    /// Takes back the cards of the first rounds, if they were the start of a deck that goes on with
    /// `next`.
    pub(super) fn take_false_rounds(&mut self, next: &[Slot]) -> Vec<Slot> {
        let rounds =
            if self.has_false_rounds(next) { take(&mut self.sheet.rounds) } else { Vec::new() };
        rounds.into_iter().flat_map(|round| round.plays).map(|(_, slot)| slot).collect()
    }

    pub(super) fn has_false_rounds(&self, next: &[Slot]) -> bool {
        let (rounds, Some(first)) = (&self.sheet.rounds, next.first()) else { return false };
        match &rounds[..] {
            [] => false,
            [only] if only.id.is_some() => only.is_doubtful && first.gap == Gap::Line,
            [earlier, ..] => {
                let goes_on = first.is_firm || next.len() >= earlier.plays.len();
                goes_on && rounds.len() < SURE_ROUNDS && rounds.iter().all(Round::is_guessed)
            }
        }
    }
}
