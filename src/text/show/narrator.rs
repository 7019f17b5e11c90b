//! The engine's sentences about a game.

use crate::cards::{Card, CardSet, Face, Pack};
use crate::games::{HighCard, Scores, Seat, Seating};
use crate::play::{Duty, Halt, Play, Strategy, Table, TrickRecord, WinReason};
use crate::text::{Arg, Message, Stage};

/// Names the seats and cards of one game, and says why things happen in it.
pub struct Narrator<'a> {
    /// The game.
    pub stage: &'a Stage<'a>,
    /// Its cards.
    pub pack: &'static Pack,
    /// Who sits where, if its players have names of their own.
    pub seating: Option<Seating>,
}

const ROLES: [&str; Seat::MAX] = ["dealer", "left", "second-left", "second-right", "right"];

impl<'a> Narrator<'a> {
    /// The narrator of `stage`.
    pub fn new(stage: &'a Stage<'a>) -> Self {
        Self {
            stage,
            pack: stage.setup.game.pack(),
            seating: stage.setup.seating(stage.scenario.seed),
        }
    }

    /// A seat's own name, if it has one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        let given = self.stage.scenario.names.get(seat.index()).map(String::as_str);
        given.or(self.seating.map(|seating| seating[seat.index()]))
    }

    /// A seat's name or role.
    pub fn seat(&self, seat: Seat) -> Arg {
        self.name(seat).map_or_else(|| self.role(seat).into(), Arg::from)
    }

    /// A seat's role, which is the same in every deal.
    pub fn role(&self, seat: Seat) -> Message {
        let role = if self.seating.is_some() { "number" } else { ROLES[seat.index()] };
        Message::of("seat.", role).with("number", seat.index() + 1)
    }

    /// A card as it reads in a sentence, such as `10♠`.
    pub fn card(&self, card: Card) -> Arg {
        match self.pack.face(card) {
            Face::Suited(index, suit) => (String::from(index) + suit.symbol()).into(),
            Face::SmallJoker => Message::new("joker.small").into(),
            Face::BigJoker => Message::new("joker.big").into(),
        }
    }

    /// A list of cards, highest first.
    pub fn cards(&self, cards: CardSet) -> Arg {
        Arg::list(cards.iter().map(|card| self.card(card)))
    }

    /// The name of a card's suit.
    pub fn suit(&self, card: Card) -> Message {
        Message::of("suit.", self.pack.suit(card).letter())
    }

    /// A message about a seat and a card.
    pub fn about(&self, family: &str, member: &str, seat: Seat, card: Card) -> Message {
        Message::of(family, member).with("seat", self.seat(seat)).with("card", self.card(card))
    }

    /// What the two cards left over decide.
    pub(super) fn leftover(&self, trumps: CardSet) -> Message {
        let [first, second] = self.stage.deal.leftover;
        let code = match self.stage.scenario.trump {
            _ if trumps.is_empty() => "leftover",
            Some(_) => "trump.forced",
            None if first.rank() == second.rank() => "trump.tie",
            None => "trump.rank",
        };
        Message::new(code)
            .with("high", self.card(first.max(second)))
            .with("low", self.card(first.min(second)))
            .with("trump", self.suit(trumps.highest()))
    }

    /// Why a card was played, after the `earlier` ones of its trick.
    pub(super) fn play(&self, earlier: &[Play], play: &Play, trumps: CardSet) -> Message {
        let best = earlier.last().map_or(play.card, |last| last.winning);
        let is_overruff =
            play.duty == Duty::Ruff && trumps.contains(best) && play.winning == play.card;
        self.about(
            "play.",
            if is_overruff { "overruff" } else { play.duty.name() },
            play.seat,
            play.card,
        )
        .with("led", self.suit(earlier.first().unwrap_or(play).card))
        .with("best", self.card(best))
        .with(
            "why",
            Message::of("why.", if play.legal.len() == 1 { "only" } else { play.reason.name() }),
        )
    }

    /// Why a trick was won, and what it scored.
    pub(super) fn taken(&self, trick: &TrickRecord) -> Vec<Message> {
        let (taken, is_joker) = (trick.taken, !Pack::STANDARD.cards().contains(trick.taken.card));
        let reason =
            if trick.reason == WinReason::Tie && is_joker { "jokers" } else { trick.reason.name() };
        let gain = match trick.scoring.len() {
            0 => "none",
            1 => "one",
            _ if self.seating.is_some() => "all",
            _ => "many",
        };
        vec![
            self.about("win.", reason, taken.winner, taken.card).with("led", self.suit(taken.card)),
            Message::of("gain.", gain)
                .with("cards", self.cards(trick.scoring))
                .with("points", taken.points),
        ]
    }

    /// How the game came out.
    pub(super) fn end(&self, scores: Scores) -> Vec<Message> {
        if self.seating.is_none() {
            return vec![Message::new("end.hearts")];
        }
        let seats = |seats: &[Seat]| Arg::list(seats.iter().map(|&seat| self.seat(seat)));
        let team = |[one, other]: [Seat; 2]| {
            Message::new("team")
                .with("seats", seats(&[one, other]))
                .with("points", scores.of(one) + scores.of(other))
        };
        let winners = HighCard::winners(scores);
        vec![
            Message::new(if winners.len() == 1 { "end.winner" } else { "end.shared" })
                .with("seats", seats(&winners))
                .with("points", scores.of(winners[0])),
            Message::new("end.teams")
                .with("one", team(HighCard::TEAMS[0]))
                .with("other", team(HighCard::TEAMS[1])),
        ]
    }

    /// What the rules ask of the seat whose turn it is.
    pub(super) fn duty(&self, family: &str, table: &Table) -> Message {
        Message::of(family, Duty::at(table).name())
            .with("seat", self.seat(table.turn()))
            .with("led", self.suit(table.trick.led_suit().highest()))
    }

    /// Why play could not go on from `table`.
    pub fn halt(&self, table: &Table, halt: Halt) -> Message {
        let refusal = |card: Card| {
            let rule = if table.hand().contains(card) {
                self.duty("refuse.", table)
            } else {
                Message::new("refuse.not-held").with("seat", self.seat(table.turn()))
            };
            (self.pack.name(card), rule)
        };
        let message = match halt {
            Halt::Illegal(card) | Halt::Custom(Some(card)) => {
                let (name, rule) = refusal(card);
                let code =
                    if halt == Halt::Illegal(card) { "illegal-play" } else { "strategy-illegal" };
                Message::new(code).with("card", name).with("rule", rule)
            }
            Halt::Unavailable(Strategy::Custom) => Message::new("no-function"),
            Halt::Unavailable(_) if cfg!(feature = "full") => Message::new("out-of-reach"),
            Halt::Unavailable(_) => Message::new("no-solver"),
            Halt::Custom(None) | Halt::Reader => Message::new("strategy-failed"),
        };
        message
            .with("trick", usize::from(table.tricks_done) + 1)
            .with("seat", self.seat(table.turn()))
    }
}
