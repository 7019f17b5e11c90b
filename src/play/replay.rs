use super::{Reason, Table, Taken};
use crate::cards::{Card, CardSet};
use crate::games::{Duty, Position, Scores, Seat, WinReason};

/// One card, and why it was played.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
    /// What the rules saw.
    pub position: Position,
    /// The cards that the rules allowed.
    pub legal: CardSet,
    /// The rule that allowed just those.
    pub duty: Duty,
    /// The rule that chose among them.
    pub reason: Reason,
    /// The card that is winning the trick once this one is down.
    pub winning: Card,
}

/// The cards that one seat passes, and why.
#[derive(Clone, Copy, Debug)]
pub struct Gift {
    /// The cards. The reader may have chosen only some so far.
    pub cards: CardSet,
    /// The rule that chose them.
    pub reason: Reason,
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
#[derive(Clone, Debug, Default)]
pub struct Replay {
    /// The totals before the first trick.
    pub opening: Scores,
    /// What each seat passed, if there is a pass.
    pub gifts: Vec<Gift>,
    /// The finished tricks.
    pub tricks: Vec<TrickRecord>,
    /// The cards of a trick that was halted.
    pub unfinished: Vec<Play>,
    /// The final scores, once the game is over.
    pub settled: Option<Scores>,
}

impl Replay {
    /// Plays from a fresh `table` until the game ends or `choose` halts it, and says which.
    pub fn record<Halt>(
        table: &mut Table,
        mut choose: impl FnMut(&Table) -> Result<(Card, Reason), Halt>,
    ) -> (Self, Option<Halt>) {
        let mut replay = Self { opening: table.scores, ..Self::default() };
        while !table.is_over() {
            match choose(table) {
                Ok((card, reason)) => replay.play(table, card, reason),
                Err(halt) => return (replay, Some(halt)),
            }
        }
        replay.settled = Some(table.rules.settle(table.scores));
        (replay, None)
    }

    fn play(&mut self, table: &mut Table, card: Card, reason: Reason) {
        let Table { rules, trumps, mut trick, .. } = *table;
        trick.push(card);
        let (seat, legal, duty) = (table.turn(), table.legal(), table.duty());
        let winning = rules.winning(&trick, trumps);
        self.unfinished.push(Play {
            seat,
            card,
            position: table.position(),
            legal,
            duty,
            reason,
            winning,
        });
        if let Some(taken) = table.play(card) {
            self.tricks.push(TrickRecord {
                plays: std::mem::take(&mut self.unfinished),
                taken,
                reason: rules.win_reason(&trick, trumps),
                scoring: trick.set().iter().filter(|&card| rules.points(card) > 0).collect(),
                scores: table.scores,
            });
        }
    }

    /// Every play, in order.
    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.tricks.iter().flat_map(|trick| &trick.plays).chain(&self.unfinished)
    }

    /// The final scores, or else the totals so far.
    pub fn scores(&self) -> Scores {
        self.settled.or(self.tricks.last().map(|trick| trick.scores)).unwrap_or(self.opening)
    }
}
