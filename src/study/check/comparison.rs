//! The correct game beside the user's, with captions that are true of each.

use serde::Serialize;

use super::numbers::width;
use crate::cards::{Card, CardSet};
use crate::games::{Game, Seat, Trick};
use crate::play::{Highest, Replay, Setup, Table};
use crate::study::mistakes::{Program, Totals};
use crate::text::show::{Narrator, Show, Step};
use crate::text::{Arg, Error, Message, Scenario};

/// One deck, played twice.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The index of the deck.
    pub deck: usize,
    /// The id of the first step that differs.
    pub step: String,
    /// How the user's game is known.
    pub source: Message,
    /// The correct game.
    pub right: Show,
    /// The user's, as far as it is known. Its steps have the same ids.
    pub yours: Option<Show>,
}

/// The correct game of a deck.
pub(super) fn right(setup: &Setup) -> Result<Show, Error> {
    let scenario = Scenario::default();
    let stage = scenario.stage_with(*setup)?;
    let (replay, table) = stage.play(None)?;
    Ok(Show::new(&stage, &replay, &table))
}

/// The game of a deck as `program` plays it, and the index of the first step that breaks a rule.
pub(super) fn yours(setup: &Setup, program: &Program) -> Result<(Show, usize), Error> {
    let scenario = Scenario::default();
    let stage = scenario.stage_with(*setup)?;
    let ((mut replay, printed), (right, finished)) = (program.replay(setup), stage.play(None)?);
    if replay.trumps.is_empty() {
        // The plays of High Card are given, and so are their reasons.
        replay.plays_mut().zip(right.plays()).for_each(|(play, given)| play.reason = given.reason);
    }
    // A program decides a trick when it is full. Until then, say who is really winning.
    for record in &mut replay.tricks {
        let mut trick = Trick::new(record.plays[0].seat);
        for play in &mut record.plays {
            trick.push(play.card);
            play.winning = finished.game.winner(&trick, replay.trumps);
        }
    }
    let mut show = Show::new(&stage, &replay, &finished);
    let (seats, width) = (setup.game.rules().seats(), width(setup.game));
    show.line = printed.0[..seats].iter().map(|score| format!("{score:width$}")).collect();
    let narrator = Narrator::new(&stage);
    let mut editor =
        Editor { narrator, replay: &replay, steps: &mut show.steps, first: usize::MAX };
    editor.opening(program, &right);
    editor.tricks();
    editor.ending(&printed, &Program::correct(setup.game).printed(right.scores()));
    let first = editor.first;
    Ok((show, first))
}

/// Rewrites the captions that would pass a mistake off as the rule.
struct Editor<'a> {
    narrator: Narrator<'a>,
    replay: &'a Replay,
    steps: &'a mut [Step],
    first: usize,
}

impl Editor<'_> {
    /// A step at which the user's game breaks a rule.
    fn faulty(&mut self, id: &str) -> &mut Step {
        let index = self.steps.iter().position(|step| step.id == id).unwrap_or(0);
        self.first = self.first.min(index);
        &mut self.steps[index]
    }

    fn opening(&mut self, program: &Program, right: &Replay) {
        let (replay, narrator) = (self.replay, &self.narrator);
        let card = program.trump(replay.deal.leftover).filter(|c| replay.deal.leftover.contains(c));
        let best = card.map(|card| narrator.pack.name(card));
        if replay.trumps != right.trumps {
            let say = Message::new("yours.trump")
                .with("trump", narrator.suit(replay.trumps.highest()))
                .with("right", narrator.suit(right.trumps.highest()));
            let step = self.faulty("trump");
            (step.say, step.best) = (vec![say], best);
        }
        if replay.deal != right.deal {
            self.steps[0].say = vec![Message::new("yours.start")];
            self.faulty("deal.1").say.push(Message::new("yours.deal"));
        }
        if program.carried != Totals::default() {
            self.faulty("start").say = vec![Message::new("yours.carried")];
            for step in self.steps.iter_mut() {
                for (score, carried) in step.scores.iter_mut().zip(program.carried.0) {
                    *score = score.saturating_add(carried.try_into().unwrap_or(u16::MAX));
                }
            }
        }
    }

    /// Follows the user's game at a table that has the correct rules, to ask them at each turn.
    fn tricks(&mut self) {
        let (replay, rules) = (self.replay, self.narrator.stage.setup.game.rules());
        let mut table = Table::new(rules, &replay.deal);
        table.trumps = replay.trumps;
        let mut last_winner = None;
        for (number, trick) in (1..).zip(&replay.tricks) {
            let (leader, due) = (trick.plays[0].seat, rules.leader(last_winner));
            table.trick = Trick::new(leader);
            for (turn, play) in (1..).zip(&trick.plays) {
                let right = Highest::card(&table);
                if !table.trumps.is_empty() && play.card != right {
                    let say = self.instead("play", play.seat, play.card, right);
                    self.faulty(&format!("{number}.{turn}")).say = vec![say];
                }
                table.trick.push(play.card);
            }
            if leader != due {
                let say = Message::new("yours.leader")
                    .with("seat", self.narrator.seat(leader))
                    .with("right", self.narrator.seat(due));
                self.faulty(&format!("{number}.1")).say.insert(0, say);
            }
            let right = table.gather();
            if trick.taken.card != right.card {
                let say = self.instead("winner", trick.taken.winner, trick.taken.card, right.card);
                let best = Some(self.narrator.pack.name(trick.taken.card));
                let step = self.faulty(&format!("{number}"));
                (step.say[0], step.best) = (say, best);
            }
            let cards: CardSet = trick.plays.iter().map(|play| play.card).collect();
            let scoring = cards.iter().filter(|&card| rules.points(card) > 0).collect();
            if trick.taken.points != right.points || trick.scoring != scoring {
                let say = Message::new("yours.points")
                    .with("points", trick.taken.points)
                    .with("right", right.points);
                self.faulty(&format!("{number}")).say.splice(1.., [say]);
            }
            last_winner = Some(trick.taken.winner);
        }
    }

    fn instead(&self, what: &str, seat: Seat, card: Card, right: Card) -> Message {
        self.narrator.about("yours.", what, seat, card).with("right", self.narrator.card(right))
    }

    fn ending(&mut self, printed: &Totals, right: &Totals) {
        let seats = self.narrator.stage.setup.game.rules().seats();
        let list = |totals: &Totals| Arg::list(totals.0[..seats].iter().map(i64::to_string));
        let say = Message::new("yours.end").with("line", list(printed)).with("right", list(right));
        self.faulty("end").say = vec![say];
    }
}
