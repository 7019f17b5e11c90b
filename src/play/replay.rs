use super::{Duty, Observer, Players, Reason, Strategy, Table, Taken, WinReason, play_out};
use crate::cards::{Card, CardSet};
use crate::games::{Deal, Game, Scores, Seat};

/// One card, and why it was played.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
    /// The cards that the rules allowed.
    pub legal: CardSet,
    /// The rule that allowed just those.
    pub duty: Duty,
    /// The rule that chose among them.
    pub reason: Reason,
    /// The card that is winning the trick once this one is down.
    pub winning: Card,
}

/// One trick.
#[derive(Clone, Debug)]
pub struct TrickRecord {
    /// Its cards, from the lead on.
    pub plays: Vec<Play>,
    /// How it ended.
    pub taken: Taken,
    /// Why that card won.
    pub reason: WinReason,
    /// The cards in it that score.
    pub scoring: CardSet,
    /// The totals after it.
    pub scores: Scores,
}

/// A whole game with its reasons, or as much of one as was played before a halt.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The hands as dealt.
    pub deal: Deal,
    /// Every card of the trump suit.
    pub trumps: CardSet,
    /// The finished tricks.
    pub tricks: Vec<TrickRecord>,
    /// The cards of a trick that was halted.
    pub unfinished: Vec<Play>,
}

impl Replay {
    /// Plays on from a fresh `table`. Every play is explained as [`Highest`](super::Highest)
    /// would explain it, until [`plays_mut`](Self::plays_mut) says otherwise.
    pub fn record<P: Players<dyn Game>>(
        table: &mut Table,
        players: &mut P,
    ) -> (Self, Result<(), P::Halt>) {
        let (deal, trumps) = (*table.deal, table.trumps);
        let mut replay = Self { deal, trumps, tricks: Vec::new(), unfinished: Vec::new() };
        let outcome = play_out(table, players, &mut replay);
        (replay, outcome)
    }

    /// Every play, in order.
    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.tricks.iter().flat_map(|trick| &trick.plays).chain(&self.unfinished)
    }

    /// Every play, in order, to change its reason.
    pub fn plays_mut(&mut self) -> impl Iterator<Item = &mut Play> {
        self.tricks.iter_mut().flat_map(|trick| &mut trick.plays).chain(&mut self.unfinished)
    }

    /// The totals so far.
    pub fn scores(&self) -> Scores {
        self.tricks.last().map_or_else(Scores::default, |trick| trick.scores)
    }
}

impl Observer<dyn Game> for Replay {
    fn playing(&mut self, table: &Table, card: Card) {
        let mut trick = table.trick;
        trick.push(card);
        self.unfinished.push(Play {
            seat: table.turn(),
            card,
            legal: table.legal(),
            duty: Duty::at(table),
            reason: Reason::of(Strategy::Highest, table, card),
            winning: table.game.winner(&trick, table.trumps),
        });
    }

    fn taken(&mut self, table: &Table, taken: Taken) {
        let mut scores = table.scores;
        scores.add(taken.winner, taken.points);
        self.tricks.push(TrickRecord {
            plays: std::mem::take(&mut self.unfinished),
            taken,
            reason: WinReason::of(table, taken.card),
            scoring: table.trick.set().iter().filter(|&card| table.game.points(card) > 0).collect(),
            scores,
        });
    }
}
