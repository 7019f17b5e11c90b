//! The correct game beside the user's, with captions that are true of each.

use serde::Serialize;

use super::numbers::width;
use crate::cards::{Card, CardSet};
use crate::games::{Game, Seat, Trick};
use crate::play::{Highest, Replay, Table};
use crate::study::mistakes::{Program, Totals};
use crate::text::show::{Narrator, Show, Step};
use crate::text::{Arg, Error, Message, Stage};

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

/// The correct game.
#[inline(never)]
pub(super) fn right(stage: &Stage) -> Result<Show, Error> {
    let (replay, table) = stage.play(None)?;
    Ok(Show::new(stage, &replay, &table))
}

/// The index of the step with this id, or of the first.
#[inline(never)]
pub(super) fn step_index(steps: &[Step], id: &str) -> usize {
    steps.iter().position(|step| step.id == id).unwrap_or(0)
}

/// The index of the step in which a card is played. Each trick has one more, to take it.
pub(super) fn play_step(show: &Show, trick: usize, turn: usize) -> usize {
    step_index(&show.steps, "1.1") + trick * (show.seats.len() + 1) + turn
}

/// The game as `program` plays it, and the index of the first step that breaks a rule.
pub(super) fn yours(stage: &Stage, program: &Program) -> Result<(Show, usize), Error> {
    let setup = &stage.setup;
    let ((mut replay, printed), (right, finished)) = (program.replay(setup), stage.play(None)?);
    for (record, right) in replay.tricks.iter_mut().zip(&right.tricks) {
        let mut trick = Trick::new(record.plays[0].seat);
        for (play, right) in record.plays.iter_mut().zip(&right.plays) {
            // A program decides a trick when it is full. Until then, say who is really winning.
            trick.push(play.card);
            play.winning = finished.game.winner(&trick, replay.trumps);
            // The plays of High Card are given, and so are their reasons.
            if replay.trumps.is_empty() {
                play.reason = right.reason;
            }
        }
    }
    let mut show = Show::new(stage, &replay, &finished);
    let (seats, width) = (setup.game.rules().seats(), width(setup.game));
    show.line = printed.0[..seats].iter().map(|score| format!("{score:width$}")).collect();
    let narrator = Narrator::new(stage);
    let mut editor = Editor { narrator, replay: &replay, show: &mut show, first: usize::MAX };
    editor.opening(program, &right);
    editor.tricks();
    editor.ending(&printed, &Program::correct(setup.game).printed(right.scores()));
    let first = editor.first;
    Ok((show, first))
}

/// As a count of sentences to keep.
const ALL: usize = usize::MAX;

/// Rewrites the captions that would pass a mistake off as the rule.
struct Editor<'a> {
    narrator: Narrator<'a>,
    replay: &'a Replay,
    show: &'a mut Show,
    first: usize,
}

impl Editor<'_> {
    /// Marks a step as one that breaks a rule, and puts `say` after the first `kept` sentences.
    #[inline(never)]
    fn fault(&mut self, index: usize, kept: usize, say: Message) -> &mut Step {
        self.first = self.first.min(index);
        let step = &mut self.show.steps[index];
        step.say.truncate(kept);
        step.say.push(say);
        step
    }

    fn opening(&mut self, program: &Program, right: &Replay) {
        let (replay, narrator) = (self.replay, &self.narrator);
        let card = program.trump(replay.deal.leftover).filter(|c| replay.deal.leftover.contains(c));
        let best = card.map(|card| narrator.pack.name(card));
        if replay.trumps != right.trumps {
            let say = Message::new("yours.trump")
                .with("trump", narrator.suit(replay.trumps.highest()))
                .with("right", narrator.suit(right.trumps.highest()));
            self.fault(step_index(&self.show.steps, "trump"), 0, say).best = best;
        }
        if replay.deal != right.deal {
            self.show.steps[0].say = vec![Message::new("yours.start")];
            self.fault(step_index(&self.show.steps, "deal.1"), ALL, Message::new("yours.deal"));
        }
        if program.carried != Totals::default() {
            self.fault(0, 0, Message::new("yours.carried"));
            for step in &mut self.show.steps {
                for (score, &carried) in step.scores.iter_mut().zip(&program.carried.0) {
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
        for (index, trick) in replay.tricks.iter().enumerate() {
            let lead = play_step(self.show, index, 0);
            let (leader, due) = (trick.plays[0].seat, rules.leader(last_winner));
            table.trick = Trick::new(leader);
            let mut scoring = CardSet::EMPTY;
            for (step, play) in (lead..).zip(&trick.plays) {
                let right = Highest::card(&table);
                if !table.trumps.is_empty() && play.card != right {
                    self.fault(step, 0, self.instead("play", play.seat, play.card, right));
                }
                if rules.points(play.card) > 0 {
                    scoring.insert(play.card);
                }
                table.trick.push(play.card);
            }
            if leader != due {
                let say = Message::new("yours.leader")
                    .with("seat", self.narrator.seat(leader))
                    .with("right", self.narrator.seat(due));
                self.first = self.first.min(lead);
                self.show.steps[lead].say.insert(0, say);
            }
            let (taken, right, step) = (trick.taken, table.gather(), lead + trick.plays.len());
            if taken.card != right.card {
                let say = self.instead("winner", taken.winner, taken.card, right.card);
                self.first = self.first.min(step);
                let step = &mut self.show.steps[step];
                (step.say[0], step.best) = (say, Some(self.narrator.pack.name(taken.card)));
            }
            if taken.points != right.points || trick.scoring != scoring {
                let say = Message::new("yours.points").with("points", taken.points);
                self.fault(step, 1, say.with("right", right.points));
            }
            last_winner = Some(trick.taken.winner);
        }
    }

    #[inline(never)]
    fn instead(&self, what: &str, seat: Seat, card: Card, right: Card) -> Message {
        self.narrator.about("yours.", what, seat, card).with("right", self.narrator.card(right))
    }

    fn ending(&mut self, printed: &Totals, right: &Totals) {
        let seats = self.narrator.stage.setup.game.rules().seats();
        let mut say = Message::new("yours.end");
        for (name, totals) in [("line", printed), ("right", right)] {
            say = say.with(name, Arg::list(totals.0[..seats].iter().map(i64::to_string)));
        }
        self.fault(self.show.steps.len() - 1, 0, say);
    }
}
