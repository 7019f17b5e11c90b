//! Every way to change one decision of a correct game.

use crate::cards::{Card, CardSet, Suit};
use crate::games::{BySeat, GameKind, Seat};
use crate::play::{Duty, Replay};
use crate::study::mistakes::{Area, Pick, Price, Program, Slip, Totals};

/// The changes to `replay`, each with its kind. Changes to the scoring are fitted to `printed`.
pub(super) fn all(game: GameKind, replay: &Replay, printed: Option<Totals>) -> Vec<(Area, Slip)> {
    let mut slips = Vec::new();
    for trick in &replay.tricks {
        let losers = trick.plays.iter().filter(|play| play.card != trick.taken.card);
        slips.extend(losers.map(|play| (Area::Winner, Slip::Wins(play.card))));
    }
    slips.extend(Pick::ALL.map(|pick| (Area::Winner, Slip::Habit(Area::Winner, pick))));
    if !replay.trumps.is_empty() {
        slips.extend((0..4).map(|suit| (Area::Trump, Slip::Trump(Card::new(0, suit)))));
        slips.push((Area::Winner, Slip::WeakTrumps));
        slips.push((Area::Winner, Slip::IgnoresSuit(Area::Winner)));
        plays(replay, &mut slips);
        slips.extend(wrong_suits(game, replay, printed).map(|slip| (Area::Score, slip)));
    }
    let prices = printed.and_then(|printed| price(game, replay, &printed));
    slips.extend(prices.map(|slip| (Area::Score, slip)));
    slips
}

fn plays(replay: &Replay, slips: &mut Vec<(Area, Slip)>) {
    let mut played = CardSet::EMPTY;
    for (index, trick) in (0..).zip(&replay.tricks) {
        for play in &trick.plays {
            played.insert(play.card);
            // Failing to trump at all is as common as trumping with the wrong card.
            let choice =
                if play.duty == Duty::Ruff { replay.deal.hand(play.seat) } else { play.legal };
            for card in (choice - played).iter() {
                slips.push((Area::of_play(play.duty, play.card, card), Slip::Play(index, card)));
            }
        }
    }
    for area in [Area::LeadTie, Area::Lead, Area::Follow, Area::Ruff, Area::Discard] {
        slips.extend(Pick::ALL.map(|pick| (area, Slip::Habit(area, pick))));
    }
    for area in [Area::Lead, Area::Follow, Area::Ruff, Area::Discard] {
        slips.extend([Pick::First, Pick::Last].map(|end| (area, Slip::Overlooks(area, end))));
    }
    slips.extend([Area::Follow, Area::Ruff].map(|area| (area, Slip::IgnoresSuit(area))));
}

/// Other suits to score in place of hearts, unless the line has the hearts' sum.
fn wrong_suits(
    game: GameKind,
    replay: &Replay,
    printed: Option<Totals>,
) -> impl Iterator<Item = Slip> {
    let sum = |totals: Totals| totals.0.into_iter().fold(0, i64::saturating_add);
    let is_off = printed.map(sum) != Some(sum(Program::correct(game).printed(replay.scores())));
    let [clubs, diamonds, hearts, spades] = Suit::ALL.map(|suit| game.pack().of_suit(suit));
    let suits = [clubs, diamonds, spades, replay.trumps, CardSet::ALL - hearts, CardSet::ALL];
    suits.into_iter().filter(move |_| is_off).map(Slip::Counts)
}

/// The cards that would count if each seat's score were set, and not added to: those of the last
/// trick that it scored in, or only the last of them.
fn last_scored(replay: &Replay) -> [CardSet; 2] {
    let mut last = BySeat([[CardSet::EMPTY; 2]; Seat::MAX]);
    for trick in &replay.tricks {
        if let Some(play) = trick.plays.iter().rfind(|play| trick.scoring.contains(play.card)) {
            last[trick.taken.winner] = [trick.scoring, play.card.into()];
        }
    }
    [0, 1].map(|way| last.0.iter().fold(CardSet::EMPTY, |all, cards| all | cards[way]))
}

/// The simplest wrong price, for some tricks' cards or a run of ranks, that gives `printed`.
///
/// No play changes the sum of the scores, so the difference in the sum tells the price.
fn price(game: GameKind, replay: &Replay, printed: &Totals) -> Option<Slip> {
    const RANKS: u8 = 14;
    let rules = game.rules();
    let sum = printed.0.iter().try_fold(0, |sum: i64, &score| sum.checked_add(score))?;
    let scoring = replay.tricks.iter().fold(CardSet::EMPTY, |all, trick| all | trick.scoring);
    let worth =
        |cards: CardSet| cards.iter().map(|card| i64::from(rules.points(card))).sum::<i64>();
    // A line of zeros is a program that never got as far as scoring.
    let excess = sum.checked_sub(worth(scoring)).filter(|_| sum > 0)?;
    let gives_line = |cards: CardSet, price: Price| {
        let mut totals = Totals::default();
        for trick in &replay.tricks {
            let repriced = (trick.scoring & cards).iter().map(|card| price.of(rules.points(card)));
            totals[trick.taken.winner] +=
                worth(trick.scoring - cards) + i64::from(repriced.sum::<u16>());
        }
        Seat::all(rules.seats()).all(|seat| totals[seat] == printed[seat])
    };
    let overwritten = last_scored(replay).map(|kept| scoring - kept);
    let lost = replay.tricks.iter().map(|trick| trick.scoring).chain(overwritten);
    let tricks = lost.map(|cards| (cards, Price::Flat(0)));
    let runs = (1..=RANKS).flat_map(|len| (0..=RANKS - len).map(move |low| low..low + len));
    let ranks = runs.flat_map(|ranks| {
        let cards: CardSet = scoring.iter().filter(|card| ranks.contains(&card.rank())).collect();
        let each = |points: i64| i8::try_from(points.checked_div(cards.len() as i64)?).ok();
        let flat = each(excess.saturating_add(worth(cards)));
        [each(excess).map(Price::Plus), flat.map(Price::Flat)].map(|price| Some((cards, price?)))
    });
    // Keeps every total well inside what a score can hold.
    const LARGEST_SUM: i64 = 2000;
    let mut prices = tricks.chain(ranks.flatten()).filter(|_| excess != 0 && sum < LARGEST_SUM);
    prices
        .find(|&(cards, price)| gives_line(cards, price))
        .map(|(cards, price)| Slip::Worth(cards, price))
}
