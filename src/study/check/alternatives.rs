//! Every way to change one decision of a correct game.

use super::scoring;
use crate::cards::{Card, CardSet, Suit};
use crate::games::{Duty, Setup, Variant};
use crate::play::{Replay, Table};
use crate::study::mistakes::{Area, Flaw, Slip, Totals, overlooking};

/// A faulty search ends on the second-best card this many times as often as on any other.
const SECOND_BEST_ODDS: u32 = 4;

/// Takes a change, its kind, and its odds against the others of that kind, and tells whether it
/// gives the user's line.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Area, Slip, u32) -> bool;

/// Visits the changes that are made once. Those to the scoring are fitted to `printed`.
#[inline(never)]
pub(super) fn once(
    game: Variant,
    setup: &Setup,
    replay: &Replay,
    printed: Option<Totals>,
    visit: Visit,
) {
    let is_hearts = game.house().is_some();
    let mut table = Table::of(&*game, setup);
    for trick in &replay.tricks {
        for play in &trick.plays {
            visit(Area::Winner, Slip::Wins(play.card), 1);
            if is_hearts {
                other_cards(&table, play.card, visit);
            }
            table.play(play.card);
        }
    }
    if is_hearts {
        for cards in Suit::ALL.map(suit) {
            visit(Area::Trump, Slip::Trump(cards.lowest()), 1);
            visit(Area::Score, Slip::Counts(cards), 1);
        }
        visit(Area::Score, Slip::Counts(CardSet::ALL), 1);
        visit(Area::Score, Slip::Counts(CardSet::ALL - suit(Suit::Hearts)), 1);
    }
    if let Some(slip) = printed.and_then(|printed| scoring::repricing(game, replay, &printed)) {
        visit(Area::Score, slip, 1);
    }
}

fn other_cards(table: &Table, right: Card, visit: Visit) {
    let duty = table.duty();
    // Failing to trump at all is as common as trumping with the wrong card.
    let choice = if duty == Duty::Ruff { table.hand() } else { table.legal() };
    let second_best = overlooking(table, right.into()).map_or(CardSet::EMPTY, CardSet::from);
    for card in ((choice | second_best) - right.into()).iter() {
        let odds = if second_best.contains(card) { SECOND_BEST_ODDS } else { 1 };
        visit(Area::of_play(duty, right, card), Slip::Play(table.tricks_done, card), odds);
    }
}

const fn suit(suit: Suit) -> CardSet {
    CardSet::suit_of(Card::new(0, suit as u8))
}

const fn rank(rank: u8) -> CardSet {
    CardSet::rank_of(Card::new(rank, 0))
}

const SEARCHES: &[Area] =
    &[Area::LeadTie, Area::Lead, Area::Follow, Area::Ruff, Area::Discard, Area::Winner];
const PLAYS: &[Area] = &[Area::Lead, Area::Follow, Area::Ruff, Area::Discard];

/// The changes that are made all through a deck: each flaw, and the decisions that may have it.
pub(super) const HABITS: &[(Flaw, &[Area])] = &[
    (Flaw::TakesLowest, SEARCHES),
    (Flaw::TakesFirst, SEARCHES),
    (Flaw::TakesLast, SEARCHES),
    (Flaw::MissesFirst, PLAYS),
    (Flaw::MissesLast, PLAYS),
    (Flaw::MissesHighest, PLAYS),
    (Flaw::MissesLowest, PLAYS),
    (Flaw::Misses(rank(0)), PLAYS),
    (Flaw::Misses(rank(12)), PLAYS),
    (Flaw::Misses(suit(Suit::Clubs)), &[Area::Lead, Area::Discard]),
    (Flaw::Misses(suit(Suit::Spades)), &[Area::Lead, Area::Discard]),
    (Flaw::IgnoresSuit, &[Area::Follow, Area::Ruff, Area::Winner]),
    (Flaw::TrumpsAre(CardSet::EMPTY), &[Area::LeadTie, Area::Winner]),
    (Flaw::TrumpsAre(suit(Suit::Hearts)), &[Area::LeadTie, Area::Winner]),
    (Flaw::FollowsWinner, &[Area::Follow]),
    (Flaw::TrumpsFirst, &[Area::Ruff]),
];
