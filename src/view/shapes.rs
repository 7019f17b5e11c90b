//! The shapes that the API and `--json` promise. `docs/api.md` describes their fields.

use serde::Serialize;
use tsify::Tsify;

use super::{Moment, Name, Narrator};
use crate::Message;
use crate::cards::{Card, CardSet, Face, Suit};
use crate::games::{Direction, Duty, Seat, WinReason};
use crate::message::figures;
use crate::play::{Play, Replay, TrickRecord};

/// What `replay` returns.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(missing_docs)]
#[tsify(missing_as_null)]
pub struct ReplayView {
    #[tsify(type = r#""hearts" | "high-card" | "ordinary-hearts" | "bridge""#)]
    pub game: &'static str,
    pub trump: Option<Suit>,
    pub names: Option<Vec<String>>,
    pub hands: Vec<Vec<Name>>,
    pub leftover: Vec<Name>,
    pub scores: Vec<u16>,
    pub tricks: Vec<TrickView>,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass: Option<PassView>,
    #[tsify(optional, type = "string | null")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contract: Option<Option<String>>,
    #[tsify(optional, type = "Seat | null")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declarer: Option<Option<Seat>>,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auction: Option<Vec<String>>,
}

/// The pass of a replay, with the cards that each seat gave.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct PassView {
    pub direction: Direction,
    pub cards: Vec<Vec<Name>>,
}

/// One trick of a replay.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct TrickView {
    pub leader: Seat,
    pub plays: Vec<PlayView>,
    pub winner: Seat,
    pub reason: WinReason,
    pub scoring: Vec<Name>,
    pub points: u16,
}

/// One play of a trick.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct PlayView {
    pub seat: Seat,
    pub card: Name,
    pub legal: Vec<Name>,
    pub duty: Duty,
    pub reason: &'static str,
}

/// How to draw a card, and where it ends up.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct CardView {
    /// Its spelling.
    pub name: Name,
    /// The same, if its face does not give that away.
    pub spelling: Option<Name>,
    /// Its corner index. A joker's is its value.
    pub index: String,
    /// A suit letter, `big` or `small`.
    pub suit: &'static str,
    /// How it reads in a sentence.
    pub label: Message,
    /// Whether it is a trump.
    pub is_trump: bool,
    /// The id of the step at which it is played.
    pub played_at: Option<String>,
    /// Who takes it.
    pub taker: Option<Seat>,
}

impl ReplayView {
    /// The public form of `replay`.
    pub fn new(&Narrator { game, setup }: &Narrator, replay: &Replay) -> Self {
        let pack = game.pack();
        let play = |play: &Play| PlayView {
            seat: play.seat,
            card: pack.name(play.card),
            legal: pack.names_of(play.legal),
            duty: play.duty,
            reason: play.reason.name(),
        };
        let trick = |trick: &TrickRecord| TrickView {
            leader: trick.plays[0].seat,
            plays: trick.plays.iter().map(play).collect(),
            winner: trick.taken.winner,
            reason: trick.reason,
            scoring: pack.names_of(trick.scoring),
            points: trick.taken.points,
        };
        let (dealt, board) = (setup.dealt_hands(), setup.board.as_deref());
        let of_seats = |cards| {
            Seat::all(game.seats()).map(|seat| pack.sorted(dealt.of(seat) & cards)).collect()
        };
        Self {
            game: game.name(),
            trump: setup.trump.0,
            names: (!setup.names.is_empty()).then(|| setup.names.clone()),
            hands: of_seats(CardSet::ALL),
            leftover: pack.names(&setup.leftover),
            scores: replay.scores().to_vec(game.seats()),
            tricks: replay.tricks.iter().map(trick).collect(),
            pass: (game.pass() != Direction::None).then(|| PassView {
                direction: setup.pass.direction,
                cards: of_seats(setup.pass.cards),
            }),
            contract: board.map(|board| board.contract_name()),
            declarer: board.map(|board| board.contract.map(|contract| contract.declarer)),
            auction: board
                .map(|it| it.auction.calls().iter().map(|said| said.call.to_string()).collect()),
        }
    }
}

impl CardView {
    pub(super) fn new(narrator: &Narrator, replay: &Replay, plays: &[Card], card: Card) -> Self {
        let Narrator { game, setup } = *narrator;
        let ((_, suit), name) = (narrator.face(card), game.pack().name(card));
        let index = match game.pack().face(card) {
            Face::Suited(index, _) => index.into(),
            Face::SmallJoker | Face::BigJoker => figures(game.points(card).into()),
        };
        let place = plays.iter().position(|&played| played == card);
        let place = place.map(|place| (place / game.seats(), place % game.seats()));
        Self {
            name,
            spelling: game.prints_spelling().then_some(name),
            index,
            suit,
            label: narrator.card(card),
            is_trump: setup.trumps(game).contains(card),
            played_at: place.map(|(trick, turn)| Moment::Play(trick, turn).id()),
            taker: place.and_then(|(trick, _)| Some(replay.tricks.get(trick)?.taken.winner)),
        }
    }
}
