//! The solver, against trying every way to play.

mod common;

use common::{mixed_scenario, replay, scenario};
use tricktable::games::{GameKind, Seat};
use tricktable::play::{Lineup, Strategy, Table};
use tricktable::text::Scenario;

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
fn check(game: GameKind, seed: u64, tricks_left: usize) -> bool {
    let (mut scenario, rules) = (mixed_scenario(game, seed), game.rules());
    let seat = Seat::new(seed as usize % rules.seats());
    let played = (rules.tricks() - tricks_left) * rules.seats();
    scenario.plays = replay(&scenario)
        .plays()
        .take(played)
        .map(|play| game.pack().name(play.card).into())
        .collect();
    scenario.seat = Some(seat);
    let Ok(solution) = scenario.solve() else { return false };
    let stage = scenario.stage().unwrap();
    let (_, table) = stage.play(None).unwrap();
    assert_eq!((solution.fewest, solution.most), brute_force(table, &stage.lineup(), seat));
    assert_eq!(solution.cards.len(), table.legal().len());
    for (reach, card) in solution.cards.iter().zip(table.legal().iter()) {
        let mut next = table;
        next.play(card);
        assert_eq!(reach.card, game.pack().name(card));
        assert_eq!((reach.fewest, reach.most), brute_force(next, &stage.lineup(), seat));
    }
    true
}

#[test]
fn it_agrees_with_brute_force_at_hearts() {
    assert!((0..200).all(|seed| check(GameKind::Hearts, seed * 7, 7)));
    assert!((0..10).all(|seed| check(GameKind::Hearts, seed * 101, 10)));
}

#[test]
fn it_agrees_with_brute_force_at_high_card() {
    assert!((0..256).filter(|&seed| check(GameKind::HighCard, seed, 5)).count() > 90);
}

#[test]
fn most_and_fewest_reach_what_it_promises() {
    for (game, seed) in
        GameKind::ALL.into_iter().flat_map(|game| (0..5).map(move |seed| (game, seed)))
    {
        let seat = Seat::new(seed as usize % 4);
        let strategies = vec![Strategy::Random; game.rules().seats()];
        let base = Scenario { game, seed, strategies, ..Scenario::default() };
        let solution = Scenario { seat: Some(seat), ..base.clone() }.solve().unwrap();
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
        ("high-card", "random,random,cheapest-win,random"),
    ] {
        let asked = scenario(&[("game", game), ("strategies", strategies), ("seat", "0")]);
        assert!(format!("{:?}", asked.solve().unwrap_err()).contains("reach"), "{strategies}");
    }
    assert!(scenario(&[("strategies", "most,fewest,lowest,lowest,lowest")]).show(None).is_err());
}
