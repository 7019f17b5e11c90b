//! Turns a replay into steps.

use super::{Narrator, Phase, Step};
use crate::cards::{Card, CardSet, Deck};
use crate::games::{BySeat, Scores, Seat};
use crate::play::{Play, Replay, Table};
use crate::text::{Arg, Message, ascii, list};

/// Keeps the picture of the table up to date, and takes a copy at each step.
struct Teller<'a> {
    narrator: &'a Narrator<'a>,
    steps: Vec<Step>,
    hands: BySeat<CardSet>,
    scores: Scores,
    played: usize,
    /// The present part of the game: the last word of its title's code, and its number if any.
    title: (&'static str, Option<usize>),
    mark: Option<Arg>,
}

/// The steps of `replay`, which stopped at `table`.
pub(super) fn tell(narrator: &Narrator, replay: &Replay, table: &Table) -> Vec<Step> {
    let mut teller = Teller {
        narrator,
        steps: Vec::new(),
        hands: BySeat::default(),
        scores: Scores::default(),
        played: 0,
        title: ("deal", None),
        mark: Some(Message::new("mark.deal").into()),
    };
    teller.open();
    teller.deal(replay);
    teller.leftover(replay);
    for (index, trick) in replay.tricks.iter().enumerate() {
        teller.trick(index + 1, &trick.plays, replay);
        teller.scores = trick.scores;
        let step = teller.trick_step(id("", index + 1), Phase::Taken, &trick.plays);
        step.say = narrator.taken(trick);
        step.lit = narrator.pack.names_of(trick.scoring);
        (step.seat, step.gain) = (Some(trick.taken.winner), trick.taken.points);
    }
    if table.is_over() {
        teller.end(replay);
    } else {
        teller.trick(replay.tricks.len() + 1, &replay.unfinished, replay);
        let step = teller.trick_step("turn".into(), Phase::Trick, &replay.unfinished);
        step.say.push(narrator.duty("turn.", table));
        step.refusal = (table.legal() != table.hand()).then(|| narrator.duty("refuse.", table));
        (step.lit, step.seat) = (narrator.pack.names_of(table.legal()), Some(table.turn()));
    }
    teller.steps
}

/// A prefix and a number below 100. The formatting machinery would cost the embed more.
fn id(prefix: &str, number: usize) -> String {
    let digits = [b'0' + (number / 10) as u8, b'0' + (number % 10) as u8];
    String::from(prefix) + &ascii(&digits[usize::from(number < 10)..])
}

impl Teller<'_> {
    fn step(&mut self, id: String, phase: Phase, middle: &[Card]) -> &mut Step {
        let (pack, seats) = (self.narrator.pack, self.narrator.stage.setup.game.rules().seats());
        let mut title = Message::of("title.", self.title.0);
        if let Some(number) = self.title.1 {
            title = title.with("number", number);
        }
        let index = self.steps.len();
        self.steps.push(Step {
            id,
            phase,
            title: Some(title),
            mark: self.mark.take(),
            middle: pack.names(middle),
            hands: list(Seat::all(seats).map(|seat| pack.sorted(self.hands[seat]))),
            scores: self.scores.to_vec(seats),
            played: self.played,
            ..Step::default()
        });
        &mut self.steps[index]
    }

    fn open(&mut self) {
        let narrator = self.narrator;
        let setup = &narrator.stage.setup;
        let start = Message::of("start.", setup.game.name());
        if narrator.seating.is_none() {
            return self.step("start".into(), Phase::Deck, &setup.deck).say.push(start);
        }
        let source = if setup.record.is_some() { "record" } else { "deck" };
        let seats =
            Arg::list(Seat::all(setup.game.rules().seats()).map(|seat| narrator.seat(seat)));
        for (id, deck, message) in [
            ("start", &Deck::ordered(narrator.pack), start),
            ("shuffle", &setup.deck, Message::of("shuffle.", source)),
            ("seats", &setup.deck, Message::of("seats.", source).with("seats", seats)),
        ] {
            let step = self.step(id.into(), Phase::Deck, deck);
            step.say.push(message);
            step.unseated = id != "seats";
        }
    }

    fn deal(&mut self, replay: &Replay) {
        let narrator = self.narrator;
        let deck = &narrator.stage.setup.deck;
        for (index, &card) in deck[..deck.len() - replay.deal.leftover.len()].iter().enumerate() {
            let seat = replay.deal.holder(card);
            self.hands[seat].insert(card);
            let step = self.step(id("deal.", index + 1), Phase::Deck, deck);
            step.say.push(narrator.about("deal", "", seat, card).with("number", index + 1));
            (step.dealt, step.seat) = (index + 1, Some(seat));
            step.lit.push(narrator.pack.name(card));
        }
    }

    fn leftover(&mut self, replay: &Replay) {
        let (narrator, cards) = (self.narrator, replay.deal.leftover);
        let has_trump = !replay.trumps.is_empty();
        let id = if has_trump { "trump" } else { "leftover" };
        self.title = (id, None);
        let sign =
            if has_trump { narrator.pack.suit(replay.trumps.highest()).symbol() } else { "" };
        self.mark = Some(sign.into());
        let step = self.step(id.into(), Phase::Leftover, &cards);
        step.say.push(narrator.leftover(replay.trumps));
        let decider = narrator.stage.setup.game.rules().trump(cards);
        step.best = decider
            .filter(|_| narrator.stage.scenario.trump.is_none())
            .map(|card| narrator.pack.name(card));
    }

    fn trick(&mut self, number: usize, plays: &[Play], replay: &Replay) {
        let (narrator, prefix) = (self.narrator, id("", number) + ".");
        self.title = (narrator.stage.setup.game.name(), Some(number));
        self.mark = Some(number.into());
        for (turn, play) in plays.iter().enumerate() {
            self.hands[play.seat] = self.hands[play.seat] - play.card.into();
            self.played += 1;
            let step = self.trick_step(id(&prefix, turn + 1), Phase::Trick, &plays[..=turn]);
            step.say.push(narrator.play(&plays[..turn], play, replay.trumps));
            (step.lit, step.seat) = (narrator.pack.names_of(play.legal), Some(play.seat));
        }
    }

    fn trick_step(&mut self, id: String, phase: Phase, plays: &[Play]) -> &mut Step {
        let pack = self.narrator.pack;
        let step = self.step(id, phase, &[]);
        for play in plays {
            step.middle.push(pack.name(play.card));
            (step.leader, step.best) = (plays[0].seat, Some(pack.name(play.winning)));
        }
        step
    }

    fn end(&mut self, replay: &Replay) {
        let (narrator, scores) = (self.narrator, self.scores);
        let has_winner = narrator.seating.is_some();
        for trick in &replay.tricks {
            // Every card of High Card scores, and a hand has room only for those that won.
            self.hands[trick.taken.winner] |=
                if has_winner { trick.taken.card.into() } else { trick.scoring };
        }
        self.title = ("end", None);
        let step = self.step("end".into(), Phase::End, &[]);
        step.say = narrator.end(scores);
        if has_winner {
            step.winners = crate::games::HighCard::winners(scores);
        }
    }
}
