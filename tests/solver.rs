//! The solver, against trying every way to play.

mod common;

use common::{mixed, options, replay};
use tricktable::games::{Seat, Variant};
use tricktable::play::{Lineup, Players, Strategy, Table};
use tricktable::scenario::Options;

/// The fewest and the most points that `seat` ends with, over every line of play.
fn brute_force(table: Table, lineup: &Lineup, seat: Seat) -> (u16, u16) {
    if table.is_over() {
        return (table.scores.of(seat), table.scores.of(seat));
    }
    let choices = if table.turn() == seat { table.legal() } else { lineup.card(&table).into() };
    choices.iter().fold((u16::MAX, 0), |(fewest, most), card| {
        let mut next = table;
        next.play(card);
        let (low, high) = brute_force(next, lineup, seat);
        (fewest.min(low), most.max(high))
    })
}

/// Solves a mixed line-up from its last few tricks. It tells whether that was in reach.
fn check(game: Variant, seed: u64, tricks_left: usize) -> bool {
    let (mut scenario, rules) = (mixed(game, seed), game);
    let seat = Seat::new(seed as usize % rules.seats());
    let played = (rules.hand_size() - tricks_left) * rules.seats();
    scenario.plays = replay(&scenario)
        .plays()
        .take(played)
        .map(|play| game.pack().name(play.card).into())
        .collect();
    scenario.seat = Some(seat);
    let Ok(solution) = scenario.solve() else { return false };
    let checked = scenario.scenario().unwrap();
    let (_, table) = checked.play(None).unwrap();
    assert_eq!((solution.fewest, solution.most), brute_force(table, &checked.lineup(), seat));
    assert_eq!(solution.cards.len(), table.legal().len());
    for (reach, card) in solution.cards.iter().zip(table.legal().iter()) {
        let mut next = table;
        next.play(card);
        assert_eq!(reach.card, game.pack().name(card));
        assert_eq!((reach.fewest, reach.most), brute_force(next, &checked.lineup(), seat));
    }
    true
}

#[test]
fn it_agrees_with_brute_force_at_hearts() {
    assert!((0..200).all(|seed| check(Variant::HEARTS, seed * 7, 7)));
    assert!((0..10).all(|seed| check(Variant::HEARTS, seed * 101, 10)));
}

#[test]
fn it_agrees_with_brute_force_at_high_card() {
    assert!((0..256).filter(|&seed| check(Variant::HighCard, seed, 5)).count() > 90);
}

#[test]
fn it_agrees_with_brute_force_under_every_set_of_rules() {
    for (seed, game) in (0..).zip(common::rule_sets()) {
        assert!((0..3).all(|round| check(game, seed * 37 + round * 341, 5)), "{game:?}");
    }
}

#[test]
fn a_search_that_is_too_large_is_given_up_in_bounded_memory() {
    let strategies = ("strategies", "random,cheapest-win,cheapest-win");
    let asked = options(&[("rules", "players:3,follow:suit"), strategies, ("seat", "0")]);
    let solve = || assert_eq!(asked.solve().unwrap_err().code(), "out-of-reach");
    assert!(allocation_counter::measure(solve).bytes_max < 40 << 20);
}

#[test]
fn most_and_fewest_reach_what_it_promises() {
    for (game, seed) in
        Variant::ALL.into_iter().flat_map(|game| (0..5).map(move |seed| (game, seed)))
    {
        let seat = Seat::new(seed as usize % 4);
        let strategies = vec![Strategy::Random; game.seats()];
        let base = Options { strategies, ..common::deal_of(game, seed, 0) };
        let solution = Options { seat: Some(seat), ..base.clone() }.solve().unwrap();
        for (aim, promised) in
            [(Strategy::Most, solution.most), (Strategy::Fewest, solution.fewest)]
        {
            let mut scenario = base.clone();
            scenario.strategies[seat.index()] = aim;
            let replay = replay(&scenario);
            assert_eq!(replay.scores().of(seat), promised);

            let first = replay.plays().find(|play| play.seat == seat).unwrap().card;
            let mut reaches = solution.cards.iter();
            let highest_best = reaches.find(|reach| {
                promised == if aim == Strategy::Most { reach.most } else { reach.fewest }
            });
            assert_eq!(game.pack().name(first), highest_best.unwrap().card);
        }
    }
}

#[test]
fn it_refuses_where_no_exact_answer_is_in_reach() {
    for (game, strategies) in [
        ("hearts", "highest,custom,highest,highest,highest"),
        ("hearts", "highest,highest,most,highest,highest"),
    ] {
        let asked = options(&[("game", game), ("strategies", strategies), ("seat", "0")]);
        assert!(format!("{:?}", asked.solve().unwrap_err()).contains("reach"), "{strategies}");
    }
    assert!(
        options(&[("strategies", "most,fewest,lowest,lowest,lowest")])
            .scenario()
            .and_then(|scenario| scenario.show(None))
            .is_err()
    );
}
