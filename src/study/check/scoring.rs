//! What a wrong line says about the scoring. No play changes the sum of the scores.

use crate::cards::{Card, CardSet};
use crate::games::{BySeat, Rules, Seat, Variant};
use crate::play::Replay;
use crate::study::mistakes::{Price, Program, Slip, Totals};

const RANKS: u8 = 14;
/// Keeps every total well inside what a score can hold.
const LARGEST_SUM: i64 = 2000;

/// How much more `printed` adds up to than it should. A line of zeros never got as far as scoring.
pub(super) fn excess(replay: &Replay, printed: &Totals) -> Option<i64> {
    let (mut sum, mut due) = (0i64, 0);
    for seat in Seat::all(Seat::MAX) {
        sum = sum.checked_add(printed[seat])?;
        due += i64::from(replay.scores().of(seat));
    }
    (sum > 0 && sum < LARGEST_SUM).then(|| sum - due)
}

/// For the seats that take no trick: how many there are, if every one of them prints 0.
pub(super) fn idle_zeros(game: Variant, replay: &Replay, printed: &Totals) -> Option<usize> {
    let mut is_idle = BySeat([true; Seat::MAX]);
    for trick in &replay.tricks {
        is_idle[trick.taken.winner] = false;
    }
    let mut idle = Seat::all(game.seats()).filter(|&seat| is_idle[seat]);
    idle.try_fold(0, |count, seat| (printed[seat] == 0).then_some(count + 1))
}

/// The simplest wrong price, for some tricks' cards or a run of ranks, that gives `printed`.
pub(super) fn repricing(game: Variant, replay: &Replay, printed: &Totals) -> Option<Slip> {
    let excess = excess(replay, printed).filter(|&excess| excess != 0)?;
    let correct = Program::correct(game);
    let mut prices = Vec::new();
    let mut scoring = CardSet::EMPTY;
    // Scores that are set, and not added to, keep the last trick scored in, or its last card.
    let mut kept = BySeat([[CardSet::EMPTY; 2]; Seat::MAX]);
    for trick in &replay.tricks {
        scoring |= trick.scoring;
        prices.push((trick.scoring, Price::Flat(0)));
        for play in trick.plays.iter().filter(|play| trick.scoring.contains(play.card)) {
            kept[trick.taken.winner] = [trick.scoring, play.card.into()];
        }
    }
    for way in 0..2 {
        prices.push((kept.0.iter().fold(scoring, |lost, kept| lost - kept[way]), Price::Flat(0)));
    }
    let from_rank = |rank| CardSet::ALL - CardSet::lowest_cards(Card::new(rank, 0).index());
    for len in 1..=RANKS {
        for low in 0..=RANKS - len {
            let cards = scoring & (from_rank(low) - from_rank(low + len));
            let each = |points: i64| i8::try_from(points.checked_div(cards.len() as i64)?).ok();
            let flat = each(excess + i64::from(correct.worth(cards))).map(Price::Flat);
            for price in [each(excess).map(Price::Plus), flat].into_iter().flatten() {
                prices.push((cards, price));
            }
        }
    }
    let fits = prices.iter().find(|&&(cards, price)| {
        let program = correct.slipping(Slip::Worth(cards, price));
        let mut totals = Totals::default();
        for trick in &replay.tricks {
            totals[trick.taken.winner] += i64::from(program.worth(trick.scoring));
        }
        totals == *printed
    });
    fits.map(|&(cards, price)| Slip::Worth(cards, price))
}
