//! The engine's sentences about a game.

use crate::cards::{Card, CardSet, Face};
use crate::games::{Duty, Game, Pass, Scores, Seat, Setup};
use crate::message::figures;
use crate::play::{Gift, Halt, Play, Reason, Strategy, Table, TrickRecord};
use crate::{Arg, Message};

/// Names the seats and cards of one game, and says why things happen in it.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The game.
    pub game: &'a dyn Game,
    /// Its hands and names.
    pub setup: &'a Setup,
}

impl Narrator<'_> {
    /// A seat's name or role.
    fn call(&self, seat: Seat) -> Arg {
        let name = self.setup.names.get(seat.index()).filter(|name| !name.is_empty());
        name.map_or_else(|| self.game.role(seat).into(), |name| name.as_str().into())
    }

    /// A seat in a sentence.
    pub fn seat(&self, seat: Seat) -> Message {
        Message::new("seat").with("text", self.call(seat)).with("number", self.game.badge(seat))
    }

    /// How a card reads, such as `10♠`, and its suit letter or kind of joker.
    pub(super) fn face(&self, card: Card) -> (Arg, &'static str) {
        let joker = |size| (Message::of("joker.", size).into(), size);
        match self.game.pack().face(card) {
            Face::Suited(index, suit) => {
                ((String::from(index) + suit.symbol()).into(), suit.name())
            }
            Face::SmallJoker => joker("small"),
            Face::BigJoker => joker("big"),
        }
    }

    /// A card in a sentence.
    pub fn card(&self, card: Card) -> Message {
        let ((text, suit), name) = (self.face(card), self.game.pack().name(card));
        Message::new("card").with("text", text).with("suit", suit).with("name", name)
    }

    /// A list of cards, highest first.
    pub fn cards(&self, cards: CardSet) -> Arg {
        Arg::list(cards.iter().map(|card| self.card(card)))
    }

    /// The name of a card's suit.
    pub fn suit(&self, card: Card) -> Message {
        Message::of("suit.", self.game.pack().suit(card).name())
    }

    /// A message about a seat and a card.
    pub fn about(&self, family: &str, member: &str, seat: Seat, card: Card) -> Message {
        Message::of(family, member).with("seat", self.seat(seat)).with("card", self.card(card))
    }

    fn trumps(&self) -> CardSet {
        self.setup.trumps(self.game)
    }

    /// What the first step shows.
    pub(super) fn start(&self) -> Vec<Message> {
        if let Some(board) = &self.setup.board {
            let mut say = vec![Message::of("start.", self.game.name())];
            say.extend(board.conditions(&|seat| self.seat(seat).into()));
            return say;
        }
        let (setup, seats) = (self.setup, Message::of("players.", &figures(self.game.seats())));
        let code = if setup.deck.is_some() { self.game.name() } else { "position" };
        let start = Message::of("start.", code)
            .with("players", seats)
            .with("size", Message::counted("read.size", setup.hands.size()))
            .with("seat", self.seat(setup.leader));
        vec![start]
    }

    /// What the cards that are turned up decide, or that those left over decide nothing.
    pub(super) fn trump(&self) -> Message {
        let setup = self.setup;
        let shown = CardSet::from(&setup.turned_up[..]) | setup.leftover[..].into();
        let is_pair = shown.len() > 1;
        let code = match setup.trump_card {
            _ if !self.game.has_trump() => "leftover",
            _ if self.trumps().is_empty() => "trump.none",
            None if shown.is_empty() => {
                return Message::new("trump.named")
                    .with("trump", self.suit(self.trumps().highest()));
            }
            None if is_pair => "trump.forced",
            None => "trump.forced-one",
            Some(_) if setup.leftover.is_empty() => "trump.dealer",
            Some(_) if !is_pair => "trump.one",
            Some(_) if shown.highest().rank() == shown.lowest().rank() => "trump.tie",
            Some(_) => "trump.rank",
        };
        let message = Message::new(code).with("trump", Message::of("suit.", setup.trump.name()));
        if shown.is_empty() {
            return message;
        }
        message.with("high", self.card(shown.highest())).with("low", self.card(shown.lowest()))
    }

    /// What the reader is asked for, once they have `picked` some cards to pass.
    pub(super) fn pass_turn(&self, seat: Seat, picked: CardSet) -> Message {
        Message::counted("turn.pass", Pass::SIZE - picked.len())
            .with("seat", self.seat(seat))
            .with("to", self.seat(self.setup.pass.direction.receiver(seat)))
    }

    /// What each seat passed, if the setup says so.
    pub(super) fn recorded_gifts(&self) -> Vec<Gift> {
        let (dealt, pass) = (self.setup.dealt_hands(), self.setup.pass);
        let reason = Reason::Strategy(Strategy::Recorded);
        let gifts = Seat::all(self.game.seats())
            .map(|seat| Gift { cards: dealt.of(seat) & pass.cards, reason });
        gifts.filter(|gift| !gift.cards.is_empty()).collect()
    }

    /// What a seat passes, and why.
    pub(super) fn gift(&self, seat: Seat, gift: &Gift) -> Message {
        let why = match gift.reason {
            Reason::Strategy(Strategy::Highest) => "pass.highest",
            Reason::Strategy(Strategy::Fewest | Strategy::FairFewest) => "pass.risky",
            Reason::Strategy(by @ (Strategy::Random | Strategy::Recorded | Strategy::Custom)) => {
                by.name()
            }
            Reason::Strategy(_) => "pass.lowest",
            Reason::Given => "given",
            reason => reason.name(),
        };
        // The name of one card tells the table whether they all lie face down.
        let name = self.game.pack().name(gift.cards.highest());
        Message::new("give")
            .with("seat", self.seat(seat))
            .with(
                "cards",
                Message::new("gift").with("cards", self.cards(gift.cards)).with("name", name),
            )
            .with("to", self.seat(self.setup.pass.direction.receiver(seat)))
            .with("why", Message::of("why.", why))
    }

    /// Why a card was played, after the `earlier` ones of its trick, and what follows from it.
    pub(super) fn play(&self, earlier: &[Play], play: &Play, is_first: bool) -> Vec<Message> {
        let (best, trumps) = (earlier.last().map_or(play.card, |last| last.winning), self.trumps());
        let act = match play.duty {
            Duty::Ruff if trumps.contains(best) && play.winning == play.card => "overruff",
            Duty::Discard if trumps.contains(play.card) => "trump",
            duty => self.game.duty_wording(duty, play.position),
        };
        let why = match play.reason {
            _ if play.legal.len() == 1 => "only",
            Reason::Given => "given",
            Reason::LeadHighest | Reason::Discard if play.legal != play.position.hand => {
                "highest-legal"
            }
            Reason::LeadTieSuit if trumps.is_empty() => Reason::DiscardTie.name(),
            reason => reason.name(),
        };
        let played = self
            .about("play.", act, play.seat, play.card)
            .with("led", self.suit(earlier.first().unwrap_or(play).card))
            .with("best", self.card(best))
            .with("why", Message::of("why.", why));
        let gone = play.position.gone | earlier.iter().map(|play| play.card).collect();
        let contract =
            self.setup.board.as_ref().and_then(|board| board.contract).filter(|_| is_first);
        let dummy =
            contract.map(|it| Message::new("dummy.shown").with("seat", self.seat(it.dummy())));
        [played].into_iter().chain(self.game.consequence(play.card, gone)).chain(dummy).collect()
    }

    /// The rule that kept a seat from playing its other cards, if one did.
    pub(super) fn limit(&self, lead: Card, play: &Play) -> Option<Message> {
        let rule = Message::of("refuse.", self.game.duty_wording(play.duty, play.position));
        (play.legal != play.position.hand)
            .then(|| rule.with("seat", self.seat(play.seat)).with("led", self.suit(lead)))
    }

    /// What becomes of the tricks that a record leaves unplayed, given the final `scores`.
    pub(super) fn claim(&self, table: &Table, scores: Scores) -> Message {
        let left = Message::counted("tricks", table.hands.size() - usize::from(table.tricks_done));
        let contract = self.setup.board.as_ref().and_then(|board| board.contract);
        let Some(contract) = contract.filter(|_| self.setup.result().is_some()) else {
            return Message::new("claim.none").with("left", left);
        };
        let is_unplayed = table.tricks_done == 0 && table.trick.cards().is_empty();
        Message::of("claim.", if is_unplayed { "unplayed" } else { "rest" })
            .with("left", left)
            .with("seat", self.seat(contract.declarer))
            .with("count", scores.of(contract.declarer) - table.scores.of(contract.declarer))
    }

    /// How the game came out.
    pub(super) fn ending(&self, scores: Scores) -> Vec<Message> {
        let call = |seat| self.seat(seat).into();
        let mut say = self.game.ending(scores, &call);
        match &self.setup.board {
            Some(board) if board.contract.is_none() && scores == Scores::default() => {
                say = vec![board.task(self.setup.hands.size(), &call)];
            }
            Some(board) => say.extend(board.verdict(scores).map(|verdict| {
                Message::new("end.contract").with("label", board.label()).with("result", verdict)
            })),
            None => {}
        }
        say
    }

    /// Why the caller's function gave no pass.
    pub fn failed_pass(&self, seat: Seat, halt: Halt) -> Message {
        let message = match halt {
            Halt::Custom(Some(card)) => {
                Message::new("pass-illegal").with("card", self.game.pack().name(card))
            }
            _ => Message::new("pass-failed"),
        };
        message.with("seat", self.seat(seat))
    }

    /// Why a trick was won, and what it scored.
    pub(super) fn taken(&self, trick: &TrickRecord) -> Vec<Message> {
        let taken = trick.taken;
        let reason = self.game.win_wording(trick.reason, taken.card, self.trumps());
        let won =
            self.about("win.", reason, taken.winner, taken.card).with("led", self.suit(taken.card));
        let fill = |gain: Message| {
            gain.with("cards", self.cards(trick.scoring)).with("points", taken.points)
        };
        [won].into_iter().chain(self.game.gain(trick.scoring).map(fill)).collect()
    }

    /// What the rules ask of the seat whose turn it is.
    pub(super) fn duty(&self, family: &str, table: &Table) -> Message {
        Message::of(family, self.game.duty_wording(table.duty(), table.position()))
            .with("seat", self.seat(table.turn()))
            .with("led", self.suit(table.trick.led_suit().highest()))
    }

    /// The rule that forbids a card at `table`.
    pub fn refusal(&self, table: &Table, card: Card) -> Message {
        if table.hand().contains(card) {
            return self.duty("refuse.", table);
        }
        Message::new("refuse.not-held").with("seat", self.seat(table.turn()))
    }

    /// Why play could not go on from `table`.
    pub fn halt(&self, table: &Table, halt: Halt) -> Message {
        let refusal = |code, card: Card| {
            let rule = self.refusal(table, card);
            Message::new(code).with("card", self.game.pack().name(card)).with("rule", rule)
        };
        let message = match halt {
            Halt::Illegal(card) => refusal("illegal-play", card),
            Halt::Custom(Some(card)) => refusal("strategy-illegal", card),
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
