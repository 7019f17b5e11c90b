//! Seeded randomness is fair, and never changes.

mod common;

use std::collections::HashMap;
use std::hash::Hash;

use common::{options, replay};
use tricktable::cards::{Card, Deck, Pack, random};
use tricktable::games::{Game, HighCard, Seat, Variant};
use tricktable::scenario::Options;

/// Whether the `samples` fall evenly on `kinds` values: chi-squared is within five deviations.
fn is_even<T: Eq + Hash>(kinds: usize, samples: impl IntoIterator<Item = T>) -> bool {
    let mut counts = HashMap::new();
    samples.into_iter().for_each(|sample| *counts.entry(sample).or_insert(0.0) += 1.0);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (kinds - 1) as f64;
    counts.len() == kinds && chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt()
}

/// Whether every card is as likely in every place.
fn is_fair(size: usize, deck: impl Fn(u64) -> Vec<Card>) -> bool {
    is_even(size * size, (0..20_000).flat_map(|index| deck(index).into_iter().enumerate()))
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    for pack in Variant::ALL.map(|game| game.pack()) {
        assert!(is_fair(pack.size, |index| Deck::shuffled(pack, 7, index).to_vec()));
        assert!(is_fair(pack.size, |seed| Deck::shuffled(pack, seed, 0).to_vec()));
    }
}

#[test]
fn that_test_would_catch_the_usual_mistakes() {
    let swapping = |choices: fn(u64) -> u64| {
        move |index| {
            let mut deck = Deck::ordered(&Pack::STANDARD).to_vec();
            for end in 1..52 {
                deck.swap(
                    end as usize,
                    random::below(random::derive(index, end), choices(end)) as usize,
                );
            }
            deck
        }
    };
    assert!(is_fair(52, swapping(|end| end + 1)));
    assert!(!is_fair(52, swapping(|end| end)), "no card stays in its place");
    assert!(!is_fair(52, swapping(|_| 52)), "every card swaps with any other");
}

#[test]
fn every_order_of_a_few_cards_is_as_likely() {
    // With seven, two of the shuffle's fractions serve twice.
    let order = |key| {
        let mut cards = [Card::default(); Deck::CAPACITY];
        random::shuffle(&mut cards, 7, random::mix(key));
        cards
    };
    assert!(is_even(5040, (0..200_000).map(order)));
}

#[test]
fn neighbouring_seeds_and_deals_are_unrelated() {
    let top = |seed, index| Deck::shuffled(&Pack::STANDARD, seed, index)[0];
    assert!(is_even(52 * 52, (0..100_000).map(|seed| (top(seed, 0), top(seed + 1, 0)))));
    assert!(is_even(52 * 52, (0..100_000).map(|index| (top(1, index), top(1, index + 1)))));
    assert!(is_even(52 * 52, (0..100_000).map(|index| (top(1, index + 1), top(2, index)))));
}

#[test]
fn every_seating_is_as_likely() {
    let deck = |index| Deck::shuffled(&Pack::WITH_JOKERS, 0, index);
    assert!(is_even(24, (0..5000).map(|index| HighCard.draw_seats(0, &deck(index)))));
    assert!(is_even(24, (0..5000).map(|seed| HighCard.draw_seats(seed, &deck(0)))));
}

#[test]
fn random_plays_are_even_and_unrelated() {
    // Where each card of a game of High Card stood among those that its player held.
    let picks = |deal: Option<&str>, seed, index| -> Vec<usize> {
        let (deal, game) = (deal.map(String::from), Variant::HighCard);
        let replay = replay(&Options { deal, ..common::deal_of(game, seed, index) });
        replay
            .plays()
            .map(|play| play.legal.iter().position(|card| card == play.card).unwrap())
            .collect()
    };
    let one_deck = common::shuffled(Variant::HighCard, 0, 0).to_string();
    let by_deal: Vec<_> = (0..8000).map(|index| picks(None, 0, index)).collect();
    let by_seed: Vec<_> = (0..8000).map(|seed| picks(Some(&one_deck), seed, 0)).collect();
    let held = |play: usize| 13 - play / 4;
    for games in [by_deal, by_seed] {
        for (one, other) in
            (0..36).flat_map(|play| [(play, play + 1), (play, play + 4), (play, play + 8)])
        {
            let pairs = games.iter().map(|picks| (picks[one], picks[other]));
            assert!(is_even(held(one) * held(other), pairs), "plays {one} and {other}");
        }
    }
}

/// People store seeds, so these may never change.
#[test]
fn seeds_give_what_they_always_gave() {
    let dealt = |game: Variant, seed, index| {
        game.pack().names(&common::shuffled(game, seed, index)[..13]).join(" ")
    };
    let played = |scenario: Options| {
        let replay = replay(&scenario);
        let own = replay.plays().filter(|play| play.seat == Seat::new(1));
        own.map(|play| scenario.game().unwrap().pack().name(play.card))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let at_random = ("strategies", "random,random,random,random,random");
    let found = [
        dealt(Variant::HEARTS, 0, 0),
        dealt(Variant::HEARTS, random::MAX_SEED, 999_999_999),
        dealt(Variant::HighCard, 1, 2),
        played(options(&[("seed", "3"), at_random])),
        played(options(&[("seed", "4"), ("game", "high-card")])),
        common::deal_of(Variant::HighCard, 5, 0).scenario().unwrap().setup.names.concat(),
    ];
    assert_eq!(
        found,
        [
            "JH AS 9H 2S 6C 6H JS TH 9C 5C 9S 7C JC",
            "3H AC 7D KD 9D 7S QH 5S 4H 7C TS 4C 9C",
            "3D 5A 9B 3B 5D 11C 2C 8A 13B 11A 2D 8D 12D",
            "9S KH KD 8H TC 5D 4S 8C 4D 4H",
            "13A 13B 20Q 9A 3A 10A 2D 8B 6D 12A 12C 10D 13D",
            "乙丁甲丙"
        ]
    );

    // One deal in a few hundred is drawn twice, so this covers that too.
    let digests = Variant::ALL.map(|game| {
        let cards = (0..5000).flat_map(|index| common::shuffled(game, 6, index).to_vec());
        cards.fold(0, |digest, card| random::derive(digest, card.index() as u64))
    });
    assert_eq!(digests, [13_242_009_831_642_944_937, 3_014_521_978_468_284_457]);
}
