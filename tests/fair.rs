//! The fair experts: what they may know, and how well they play.

mod common;

use common::{deal_of, options, replay, rule_sets};
use tricktable::cards::{Card, CardSet};
use tricktable::games::{Seat, Setup, Variant};
use tricktable::play::Strategy;
use tricktable::scenario::Options;
use tricktable::study::{Question, Simulation, Study};

/// The first `count` cards of a game with this deck, and the seats that played them.
fn opening(options: &Options, game: Variant, deck: &[Card], count: usize) -> Vec<(Seat, Card)> {
    let setup = Setup::holding(
        &*game,
        &deck[..game.seats() * game.hand_size()],
        &deck[game.seats() * game.hand_size()..],
    );
    let scenario = options.scenario_of(game.boxed(), setup).unwrap();
    scenario.play(None).unwrap().0.plays().take(count).map(|play| (play.seat, play.card)).collect()
}

#[test]
fn unseen_cards_cannot_change_a_choice() {
    let games = rule_sets().into_iter().step_by(7).chain([Variant::HighCard]);
    let mut compared = 0;
    for (index, game) in (0..).zip(games.cycle().take(48)) {
        let mut options = deal_of(game, 3, index);
        let others =
            [Strategy::Highest, Strategy::Lowest, Strategy::CheapestWin, Strategy::Recorded];
        options.strategies = vec![others[index as usize / 12]; game.seats()];
        options.strategies[0] = [Strategy::FairFewest, Strategy::FairMost][index as usize % 2];
        let setup = options.setup().unwrap().1;
        let (mut deck, count) =
            (setup.deck.unwrap().to_vec(), game.seats() * (1 + index as usize % 5));
        let before = opening(&options, game, &deck, count);
        let turn = before.iter().rposition(|(seat, _)| seat.index() == 0).unwrap();
        let played: CardSet = before[..turn].iter().map(|&(_, card)| card).collect();
        let seen = played | setup.hands.of(Seat::new(0)) | setup.turned_up[..].into();
        let unseen: Vec<_> = (0..deck.len()).filter(|&at| !seen.contains(deck[at])).collect();
        for pair in unseen.windows(2).step_by(3) {
            deck.swap(pair[0], pair[1]);
            let after = opening(&options, game, &deck, count);
            if after[..turn] == before[..turn] {
                assert_eq!(after[turn], before[turn], "{game:?}, deal {index}");
                compared += 1;
            } else {
                deck.swap(pair[0], pair[1]);
            }
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn it_does_far_better_than_any_rule_of_thumb() {
    let mean = |strategy: &str| {
        let lineup = [strategy, "highest", "highest", "highest", "highest"].join(",");
        let mut simulation =
            Simulation::new(options(&[("strategies", &lineup)]), &Question::default()).unwrap();
        simulation.run(0..600, None).unwrap();
        simulation.report().seats[0].mean
    };
    assert!(mean("fair-fewest") < 11.0);
    assert!(mean("fair-most") > 29.5);
}

#[test]
fn it_plays_on_when_picked_cards_belie_the_others_strategies() {
    for index in 0..20 {
        let mut options = options(&[("strategies", "fair-most,lowest,lowest,lowest,lowest")]);
        options.index = index;
        let pack = Variant::HEARTS.pack();
        options.plays =
            replay(&options).plays().take(30).map(|play| pack.name(play.card).into()).collect();
        options.strategies[1..].fill(Strategy::Highest);
        assert_eq!(replay(&options).tricks.len(), 10);
    }
}

#[test]
fn the_cards_that_a_link_carries_go_before_its_own() {
    let names = |options: &Options| options.scenario().unwrap().show(None).unwrap().plays.join(",");
    let cards = names(&options(&[("strategies", "lowest,highest,highest,highest,highest")]));
    let expert = ("strategies", "fair-most,highest,highest,highest,highest");
    assert_ne!(names(&options(&[expert])), cards);
    assert_eq!(names(&options(&[expert, ("choices", &cards)])), cards);
}
