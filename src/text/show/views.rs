//! The shapes that the API and `--json` promise.

use serde::Serialize;

use super::{Name, Narrator};
use crate::cards::{Card, CardSet, Face, Pack};
use crate::games::Seat;
use crate::play::{Play, Replay, Table, TrickRecord};
use crate::text::{Arg, list};

/// What `replay` returns. `docs/api.md` describes the fields.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct ReplayView {
    pub game: &'static str,
    pub trump: Option<&'static str>,
    pub names: Option<Vec<String>>,
    pub hands: Vec<Vec<Name>>,
    pub leftover: Vec<Name>,
    pub scores: Vec<u16>,
    pub tricks: Vec<TrickView>,
}

/// One trick of a [`ReplayView`].
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct TrickView {
    pub leader: Seat,
    pub plays: Vec<PlayView>,
    pub winner: Seat,
    pub reason: &'static str,
    pub scoring: Vec<Name>,
    pub points: u16,
}

/// One play of a [`TrickView`].
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct PlayView {
    pub seat: Seat,
    pub card: Name,
    pub legal: Vec<Name>,
    pub duty: &'static str,
    pub reason: &'static str,
}

/// What a strategy function is shown: only what that seat could know.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct SeatView {
    pub game: &'static str,
    pub seat: Seat,
    pub hand: Vec<Name>,
    pub legal: Vec<Name>,
    pub winning: Vec<Name>,
    pub trick: Vec<Name>,
    pub tricks: u8,
    pub leader: Seat,
    pub trump: Option<&'static str>,
    pub seen: Vec<Name>,
    pub scores: Vec<u16>,
}

/// How to draw a card, and where it ends up.
#[derive(Clone, Debug, Serialize)]
pub struct CardView {
    /// Its spelling.
    pub name: Name,
    /// Its corner index. A joker has none.
    pub index: &'static str,
    /// A suit letter, `big` or `small`.
    pub suit: &'static str,
    /// How it reads in a sentence.
    pub label: Arg,
    /// Who takes it.
    pub taker: Option<Seat>,
}

pub(super) fn trump_letter(pack: &Pack, trumps: CardSet) -> Option<&'static str> {
    (!trumps.is_empty()).then(|| pack.suit(trumps.highest()).letter())
}

impl ReplayView {
    /// The public form of `replay`.
    pub fn new(narrator: &Narrator, replay: &Replay) -> Self {
        let (pack, game) = (narrator.pack, narrator.stage.setup.game);
        let seats = || Seat::all(game.rules().seats());
        let play = |play: &Play| PlayView {
            seat: play.seat,
            card: pack.name(play.card),
            legal: pack.names_of(play.legal),
            duty: play.duty.name(),
            reason: play.reason.name(),
        };
        let trick = |trick: &TrickRecord| TrickView {
            leader: trick.plays[0].seat,
            plays: list(trick.plays.iter().map(play)),
            winner: trick.taken.winner,
            reason: trick.reason.name(),
            scoring: pack.names_of(trick.scoring),
            points: trick.taken.points,
        };
        let names: Vec<String> =
            list(seats().filter_map(|seat| narrator.name(seat)).map(String::from));
        Self {
            game: game.name(),
            trump: trump_letter(pack, replay.trumps),
            names: (!names.is_empty()).then_some(names),
            hands: list(seats().map(|seat| pack.sorted(replay.deal.hand(seat)))),
            leftover: pack.names(&replay.deal.leftover),
            scores: replay.scores().to_vec(game.rules().seats()),
            tricks: list(replay.tricks.iter().map(trick)),
        }
    }
}

impl SeatView {
    /// The view from the seat whose turn it is. Sets of cards are listed highest first.
    pub fn new(game: crate::games::GameKind, table: &Table) -> Self {
        let pack = game.pack();
        let turned_up = table.deal.leftover.into_iter().filter(|_| !table.trumps.is_empty());
        Self {
            game: game.name(),
            seat: table.turn(),
            hand: pack.names_of(table.hand()),
            legal: pack.names_of(table.legal()),
            winning: pack.names_of(table.legal() & table.would_win()),
            trick: pack.names(table.trick.cards()),
            tricks: table.tricks_done,
            leader: table.trick.leader,
            trump: trump_letter(pack, table.trumps),
            seen: pack.names_of(table.gathered | table.trick.set() | turned_up.collect()),
            scores: table.scores.to_vec(table.game.seats()),
        }
    }
}

impl CardView {
    pub(super) fn new(narrator: &Narrator, replay: &Replay, card: Card) -> Self {
        let (index, suit) = match narrator.pack.face(card) {
            Face::Suited(index, suit) => (index, suit.letter()),
            Face::SmallJoker => ("", "small"),
            Face::BigJoker => ("", "big"),
        };
        let trick =
            replay.tricks.iter().find(|trick| trick.plays.iter().any(|play| play.card == card));
        let taker = trick.map(|trick| trick.taken.winner);
        Self { name: narrator.pack.name(card), index, suit, label: narrator.card(card), taker }
    }
}
