//! Turns a replay into steps.

use super::{Narrator, Phase, Step, StepKind};
use crate::cards::{Card, CardSet, Deck};
use crate::games::{BySeat, Scores, Seat};
use crate::message::figures;
use crate::play::{Play, Replay, Table, TrickRecord};
use crate::{Arg, Message};

/// What a step is about. Indexes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Nothing has happened.
    Start,
    /// The deck has been shuffled.
    Shuffle,
    /// The players have drawn for seats.
    Seats,
    /// This card of the deck has been dealt.
    Deal(usize),
    /// The trump is known.
    Trump,
    /// The cards left over are shown, in a game without a trump.
    Leftover,
    /// This seat has put out the cards that it passes.
    Give(usize),
    /// The cards have changed hands.
    Pass,
    /// This call has been made.
    Call(usize),
    /// The contract is known.
    Contract,
    /// This trick has had this card.
    Play(usize, usize),
    /// This trick has been taken.
    Taken(usize),
    /// The reader must choose a card.
    Turn,
    /// The record stops before the last card.
    Claim,
    /// The game is over.
    End,
}

impl Moment {
    /// The public name of its step.
    pub fn id(self) -> String {
        let number = |index: usize| figures(index + 1);
        match self {
            Self::Deal(card) => String::from("deal.") + &number(card),
            Self::Give(seat) => String::from("pass.") + &number(seat),
            Self::Call(call) => String::from("call.") + &number(call),
            Self::Play(trick, turn) => number(trick) + "." + &number(turn),
            Self::Taken(trick) => number(trick),
            _ => self.kind().name().into(),
        }
    }

    const fn kind(self) -> StepKind {
        match self {
            Self::Start => StepKind::Start,
            Self::Shuffle => StepKind::Shuffle,
            Self::Seats => StepKind::Seats,
            Self::Deal(_) => StepKind::Deal,
            Self::Trump => StepKind::Trump,
            Self::Leftover => StepKind::Leftover,
            Self::Give(_) => StepKind::Give,
            Self::Pass => StepKind::Pass,
            Self::Call(_) => StepKind::Call,
            Self::Contract => StepKind::Contract,
            Self::Claim => StepKind::Claim,
            Self::Play(..) => StepKind::Free,
            Self::Taken(_) => StepKind::Taken,
            Self::Turn => StepKind::Turn,
            Self::End => StepKind::End,
        }
    }
}

/// Gives each moment its caption, and is offered the narrator's.
pub type Commentary<'a> = &'a mut dyn FnMut(Moment, Vec<Message>) -> Vec<Message>;

/// The picture of the table as it stands. Each step is a copy of it.
pub(super) struct Picture<'a> {
    pub narrator: &'a Narrator<'a>,
    commentary: Commentary<'a>,
    steps: Vec<Step>,
    pub hands: BySeat<CardSet>,
    won: BySeat<CardSet>,
    scores: Scores,
    pub calls: usize,
    played: usize,
    /// The present part of the game: its heading, its first step, and its trick if it is one.
    pub title: Message,
    opens: usize,
    trick: Option<usize>,
    mark: Option<Arg>,
}

/// The steps of `replay`.
pub(super) fn tell(
    narrator: &Narrator,
    replay: &Replay,
    turn: Option<&Table>,
    commentary: Commentary,
) -> Vec<Step> {
    let mut picture = Picture {
        narrator,
        commentary,
        steps: Vec::new(),
        hands: BySeat::default(),
        won: BySeat::default(),
        scores: replay.opening,
        calls: 0,
        played: 0,
        title: Message::new("title.deal"),
        opens: 0,
        trick: None,
        mark: Some(Message::new("mark.deal").into()),
    };
    match &narrator.setup.deck {
        Some(deck) => picture.deal(deck),
        None => picture.lay_out(),
    }
    match &narrator.setup.board {
        Some(board) => picture.auction(board),
        None if !replay.gifts.is_empty() => picture.pass(&replay.gifts),
        None => picture.turn_up(),
    }
    if narrator.setup.pass.is_due() {
        return picture.steps;
    }
    for (index, trick) in replay.tricks.iter().enumerate() {
        picture.play(index, &trick.plays);
        picture.take(index, trick);
    }
    if replay.tricks.len() < narrator.setup.hands.size() {
        picture.play(replay.tricks.len(), &replay.unfinished);
    }
    match (turn, replay.settled) {
        (Some(table), None) => picture.ask(table, &replay.unfinished),
        (Some(table), Some(scores)) => picture.claim(table, &replay.unfinished, scores),
        (None, _) => {}
    }
    if let Some(scores) = replay.settled {
        picture.end(scores);
    }
    picture.steps
}

/// The ids of the steps that `replay` stops short of.
pub(super) fn later(narrator: &Narrator, replay: &Replay) -> Vec<String> {
    let (mut ids, mut turn) = (Vec::new(), replay.unfinished.len());
    if replay.settled.is_some() {
        return ids;
    }
    if narrator.setup.pass.is_due() {
        let gifts = (0..narrator.game.seats()).map(Moment::Give);
        ids.extend(gifts.chain([Moment::Pass]).map(Moment::id));
    }
    for trick in replay.tricks.len()..narrator.setup.hands.size() {
        ids.extend((turn..narrator.game.seats()).map(|turn| Moment::Play(trick, turn).id()));
        ids.push(Moment::Taken(trick).id());
        turn = 0;
    }
    if !ids.is_empty() {
        ids.push(Moment::End.id());
    }
    ids
}

impl Picture<'_> {
    /// Begins a part of the game.
    pub fn open(&mut self, title: Message, mark: Arg) {
        (self.title, self.mark, self.opens) = (title, Some(mark), self.steps.len());
    }

    pub fn step(
        &mut self,
        moment: Moment,
        phase: Phase,
        middle: &[Card],
        say: Vec<Message>,
    ) -> &mut Step {
        let (pack, seats) = (self.narrator.game.pack(), self.narrator.game.seats());
        let sorted = |cards: &BySeat<CardSet>| {
            Seat::all(seats).map(|seat| pack.sorted(cards[seat])).collect()
        };
        let index = self.steps.len();
        self.steps.push(Step {
            id: moment.id(),
            kind: moment.kind(),
            phase,
            title: self.title.clone(),
            mark: self.mark.take(),
            opens: if phase == Phase::Taken || moment == Moment::Pass { self.opens } else { index },
            trick: self.trick,
            say: (self.commentary)(moment, say),
            middle: pack.names(middle),
            dealt: 0,
            leader: self.narrator.setup.leader,
            hands: sorted(&self.hands),
            won: sorted(&self.won),
            lit: Vec::new(),
            best: None,
            seat: None,
            card: None,
            reason: None,
            gain: 0,
            scores: self.scores.to_vec(seats),
            winners: Vec::new(),
            unseated: false,
            calls: self.calls,
            played: self.played,
            refusal: None,
        });
        &mut self.steps[index]
    }

    fn lay_out(&mut self) {
        let setup = self.narrator.setup;
        self.hands = BySeat::from_fn(|seat| setup.hands.of(seat));
        self.open(Message::new("title.hands"), Message::new("title.hands").into());
        self.step(Moment::Start, Phase::Hands, &[], self.narrator.start());
    }

    fn deal(&mut self, deck: &Deck) {
        let narrator = self.narrator;
        let Narrator { game, setup } = *narrator;
        if game.players().is_empty() {
            self.step(Moment::Start, Phase::Deck, deck, narrator.start());
        } else {
            let source = |is_record| if is_record { "record" } else { "deck" };
            let seats = Arg::list(Seat::all(game.seats()).map(|seat| narrator.seat(seat)));
            let drawn = Message::of("seats.", source(!setup.plays.is_empty())).with("seats", seats);
            for (moment, deck, say) in [
                (Moment::Start, &Deck::ordered(game.pack()), narrator.start()),
                (
                    Moment::Shuffle,
                    deck,
                    vec![Message::of("shuffle.", source(setup.is_bare_record()))],
                ),
                (Moment::Seats, deck, vec![drawn]),
            ] {
                self.step(moment, Phase::Deck, deck, say).unseated = moment != Moment::Seats;
            }
        }
        let dealt = setup.dealt_hands();
        for (index, &card) in deck[..deck.len() - setup.leftover.len()].iter().enumerate() {
            let (seat, name) = (dealt.holder(card), game.pack().name(card));
            self.hands[seat].insert(card);
            let say = narrator.about("deal", "", seat, card).with("number", index + 1);
            let step = self.step(Moment::Deal(index), Phase::Deck, deck, vec![say]);
            (step.dealt, step.seat, step.card, step.lit) =
                (index + 1, Some(seat), Some(name), vec![name]);
        }
    }

    fn turn_up(&mut self) {
        let Narrator { game, setup } = *self.narrator;
        let (moment, cards) = match game.has_trump() {
            false if setup.leftover.is_empty() => return,
            false => (Moment::Leftover, &setup.leftover),
            true => (Moment::Trump, &setup.turned_up),
        };
        let mark = setup.trump.0.map_or("", |suit| suit.symbol());
        self.open(Message::of("title.", moment.kind().name()), mark.into());
        // A card that is shown from a hand goes back to it.
        let hands = self.hands;
        self.hands = BySeat::from_fn(|seat| hands[seat] - cards[..].into());
        let step = self.step(moment, Phase::Leftover, cards, vec![self.narrator.trump()]);
        step.best = setup.trump_card.map(|card| game.pack().name(card));
        step.card = step.best;
        self.hands = hands;
    }

    fn play(&mut self, trick: usize, plays: &[Play]) {
        let (narrator, pack) = (self.narrator, self.narrator.game.pack());
        let title = Message::of("title.", narrator.game.name()).with("number", trick + 1);
        self.open(title, (trick + 1).into());
        self.trick = Some(trick);
        for (turn, play) in plays.iter().enumerate() {
            self.hands[play.seat] = self.hands[play.seat] - play.card.into();
            self.played += 1;
            let say = narrator.play(&plays[..turn], play, self.played == 1);
            let step =
                self.trick_step(Moment::Play(trick, turn), Phase::Trick, &plays[..=turn], say);
            (step.kind, step.reason) = (play.duty.into(), Some(play.reason.name()));
            (step.seat, step.card) = (Some(play.seat), Some(pack.name(play.card)));
            step.lit = pack.names_of(play.legal);
            step.refusal = narrator.limit(plays[0].card, play);
        }
    }

    fn take(&mut self, index: usize, trick: &TrickRecord) {
        let (game, taken) = (self.narrator.game, trick.taken);
        self.scores = trick.scores;
        self.won[taken.winner] |= game.trophies(taken.card, trick.scoring);
        let say = self.narrator.taken(trick);
        let step = self.trick_step(Moment::Taken(index), Phase::Taken, &trick.plays, say);
        step.best = Some(game.pack().name(taken.card));
        (step.seat, step.card, step.reason) =
            (Some(taken.winner), step.best, Some(trick.reason.name()));
        (step.lit, step.gain) = (game.pack().names_of(trick.scoring), taken.points);
    }

    fn ask(&mut self, table: &Table, plays: &[Play]) {
        let narrator = self.narrator;
        let step =
            self.trick_step(Moment::Turn, Phase::Trick, plays, vec![narrator.duty("turn.", table)]);
        step.refusal = (table.legal() != table.hand()).then(|| narrator.duty("refuse.", table));
        (step.lit, step.seat) = (narrator.game.pack().names_of(table.legal()), Some(table.turn()));
        step.leader = table.trick.leader;
    }

    /// The place where a record stops. A board without a contract has no play to stop.
    fn claim(&mut self, table: &Table, plays: &[Play], scores: Scores) {
        let narrator = self.narrator;
        if narrator.setup.board.as_ref().is_some_and(|board| board.contract.is_none())
            && self.played == 0
        {
            self.mark = None;
            return;
        }
        let say = vec![narrator.claim(table, scores)];
        let step = self.trick_step(Moment::Claim, Phase::Trick, plays, say);
        (step.lit, step.seat) = (narrator.game.pack().names_of(table.legal()), Some(table.turn()));
        step.leader = table.trick.leader;
    }

    fn trick_step(
        &mut self,
        moment: Moment,
        phase: Phase,
        plays: &[Play],
        say: Vec<Message>,
    ) -> &mut Step {
        let pack = self.narrator.game.pack();
        let step = self.step(moment, phase, &[], say);
        for play in plays {
            step.middle.push(pack.name(play.card));
            (step.leader, step.best) = (plays[0].seat, Some(pack.name(play.winning)));
        }
        step
    }

    fn end(&mut self, scores: Scores) {
        let Narrator { game, setup } = *self.narrator;
        // Where tricks are turned face down, the whole deal is shown again instead.
        let has_trophies = !game.trophies(Card::default(), CardSet::ALL).is_empty();
        self.hands =
            if has_trophies { self.won } else { BySeat::from_fn(|seat| setup.hands.of(seat)) };
        (self.scores, self.title, self.trick) = (scores, Message::new("title.end"), None);
        let say = self.narrator.ending(scores);
        self.step(Moment::End, Phase::End, &[], say).winners = game.winners(scores);
    }
}
