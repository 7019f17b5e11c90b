//! Ordinary Hearts: its rules against a literal model, the pass, the moon, and those who play it.

mod common;

use tricktable::cards::{Card, Suit};
use tricktable::games::{Scores, Seat, Setup, Variant};
use tricktable::play::{Solver, Strategy, Table};
use tricktable::scenario::{Options, Scenario};
use tricktable::study::{Ladder, Question, Simulation, Study};
use tricktable::view::{Show, StepKind};

const GAME: Variant = Variant::ORDINARY_HEARTS;

fn under(rules: &str) -> Variant {
    GAME.under(rules.parse::<tricktable::games::HouseRules>().unwrap()).unwrap()
}

fn show(values: &[(&str, &str)]) -> Show {
    let options = common::options(&[&[("game", "ordinary-hearts")], values].concat());
    options.scenario().unwrap().show(None).unwrap()
}

/// Hands of any size, from North on, with no pass.
fn position(hands: [&str; 4], options: &Options) -> Scenario {
    let hands = hands.map(|hand| common::cards(GAME, hand));
    let held: Vec<Card> =
        (0..hands[0].len()).flat_map(|at| hands.each_ref().map(|it| it[at])).collect();
    let setup = Setup { pass: Default::default(), ..Setup::holding(&*GAME, &held, &[]) };
    options.scenario_of(GAME.boxed(), setup).unwrap()
}

/// The rules as a book states them, on the cards' spellings.
fn legal_by_the_book<'a>(
    hand: &[&'a str],
    trick: &[&str],
    earlier: &[&str],
    rules: &str,
) -> Vec<&'a str> {
    let is_point = |card: &str| card.ends_with('H') || card == "QS";
    let breaks = |card: &&str| card.ends_with('H') || (*card == "QS" && !rules.contains("breaks"));
    let only = |test: &dyn Fn(&str) -> bool| {
        hand.iter().copied().filter(|card| test(card)).collect::<Vec<_>>()
    };
    let choices = match trick.first() {
        None if earlier.is_empty() => vec![vec!["2C"]],
        None if earlier.iter().any(breaks) => vec![],
        None => vec![only(&|card| !card.ends_with('H'))],
        Some(lead) => {
            let is_safe = earlier.is_empty() && !rules.contains("first-trick");
            vec![only(&|card| card.ends_with(&lead[1..])), only(&|card| is_safe && !is_point(card))]
        }
    };
    choices.into_iter().find(|cards| !cards.is_empty()).unwrap_or(hand.to_vec())
}

#[test]
fn every_legal_set_and_score_is_the_books() {
    let (mut moons, names) = (0, |cards| GAME.pack().names_of(cards));
    for rules in ["", "breaks:hearts", "first-trick:any"] {
        for seed in 0..512 {
            let scenario = common::mixed(under(rules), seed).scenario().unwrap();
            let (replay, mut earlier, mut taken) =
                (scenario.play(None).unwrap().0, Vec::new(), [0; 4]);
            for trick in &replay.tricks {
                let cards: Vec<_> =
                    trick.plays.iter().map(|it| GAME.pack().name(it.card)).collect();
                for (turn, play) in trick.plays.iter().enumerate() {
                    let mut hand = names(scenario.setup.hands.of(play.seat));
                    hand.retain(|card| !earlier.contains(card));
                    assert_eq!(
                        names(play.legal),
                        legal_by_the_book(&hand, &cards[..turn], &earlier, rules)
                    );
                }
                let points =
                    |card: &&str| if *card == "QS" { 13 } else { card.ends_with('H').into() };
                taken[trick.taken.winner.index()] += cards.iter().map(points).sum::<u16>();
                earlier.extend(cards);
            }
            let is_moon = taken.contains(&26);
            moons += usize::from(is_moon);
            assert_eq!(
                replay.scores().to_vec(4),
                taken.map(|it| if is_moon { 26 - it } else { it })
            );
        }
    }
    assert!(moons > 10, "{moons}");
}

#[test]
fn a_shuffled_game_passes_left() {
    let Show { replay, steps, .. } = show(&[("seed", "3")]);
    let pass = replay.pass.unwrap();
    let after = steps.iter().find(|step| step.id == "pass").unwrap();
    for (seat, given) in pass.cards.iter().enumerate() {
        assert_eq!(given.len(), 3);
        assert!(given.iter().all(|card| replay.hands[seat].contains(card)));
        assert!(given.iter().all(|card| after.hands[(seat + 1) % 4].contains(card)));
    }
    let ids: Vec<_> = steps[52..59].iter().map(|step| &*step.id).collect();
    assert_eq!(ids, ["deal.52", "pass.1", "pass.2", "pass.3", "pass.4", "pass", "1.1"]);
    assert_eq!((steps[58].card, &*steps[58].say[0].code), (Some("2C"), "play.opening"));
}

#[test]
fn the_reader_chooses_three_cards_before_anything_is_played() {
    let hand = show(&[]).replay.hands[2].clone();
    let after = |count: usize| show(&[("seat", "2"), ("passes", &hand[..count].join(","))]);
    for count in 0..3 {
        let Show { steps, later, passes, .. } = after(count);
        let turn = steps.last().unwrap();
        assert_eq!(
            (turn.kind, turn.lit.len(), &*later[0], passes.len()),
            (StepKind::Turn, count, "pass.1", 0)
        );
    }
    assert_eq!(after(3).replay.pass.unwrap().cards[2], hand[..3]);
    let refusal = |values: &[(&str, &str)]| {
        common::options(values).scenario().err().unwrap().code().to_owned()
    };
    assert_eq!(refusal(&[("game", "ordinary-hearts"), ("passes", hand[0])]), "passes-count");
    assert_eq!(refusal(&[("passes", "2C")]), "no-pass");
}

#[test]
fn a_function_is_asked_for_its_pass_a_card_at_a_time() {
    let values = [("game", "ordinary-hearts"), ("strategies", "custom,lowest,lowest,lowest")];
    let mut scenario = common::options(&values).scenario().unwrap();
    assert_eq!(scenario.play(None).err().unwrap().code(), "no-function");
    let (hand, mut sizes) = (scenario.setup.hands.of(Seat::new(0)), Vec::new());
    let mut highest = |sight: &tricktable::play::Sight| {
        sizes.push(sight.legal().len());
        Some(sight.legal().highest())
    };
    scenario.pass(Some(&mut highest)).unwrap();
    assert_eq!(sizes, [13, 12, 11]);
    assert_eq!(scenario.setup.pass.cards & hand, hand.iter().take(3).collect());
}

#[test]
fn a_hand_of_nothing_but_points_is_excused() {
    let suit = |suit| GAME.pack().names_of(GAME.pack().of_suit(suit)).join(" ");
    let hands = [Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Diamonds].map(suit);
    let show =
        position(hands.each_ref().map(String::as_str), &Options::default()).show(None).unwrap();
    let said = |id| {
        show.steps
            .iter()
            .find(|step| step.id == id)
            .unwrap()
            .say
            .iter()
            .map(|it| &*it.code)
            .collect::<Vec<_>>()
    };
    assert_eq!(said("1.2"), ["play.only-points", "broken.heart"]);
    assert_eq!(said("1.3"), ["play.first-trick"]);
    assert_eq!(said("end"), ["end.ordinary", "end.moon"]);
    assert_eq!(show.line, "  0 26 26 26");
    assert_eq!(show.steps[show.steps.len() - 2].scores, [26, 0, 0, 0]);
}

#[test]
fn a_position_is_past_the_first_trick() {
    let show =
        position(["AH 2C", "QS 3D", "4D 5D", "6D 7D"], &Options::default()).show(None).unwrap();
    assert_eq!((&show.plays[..2], &*show.line), (&["AH", "QS"][..], " 14  0  0  0"));
}

/// Every final score that seat 0 can reach, with no memory of positions.
fn reachable(mut table: Table, scenario: &Scenario, finals: &mut Vec<u16>) {
    use tricktable::play::Players;
    while !table.is_over() && table.turn() != Seat::new(0) {
        table.play(scenario.lineup().card(&table));
    }
    if table.is_over() {
        return finals.push(table.rules.settle(table.scores).of(Seat::new(0)));
    }
    for card in table.legal().iter() {
        let mut next = table;
        next.play(card);
        reachable(next, scenario, finals);
    }
}

#[test]
fn the_solver_is_exact_with_the_moon() {
    let mut open_moons = 0;
    for seed in 0..400 {
        let scenario = common::mixed(GAME, seed).scenario().unwrap();
        let (mut table, mut finals) = (scenario.table(), Vec::new());
        (0..6).for_each(|_| _ = table.play_trick(&scenario.lineup()));
        reachable(table, &scenario, &mut finals);
        let reach =
            Solver::new(&table, scenario.lineup(), Seat::new(0)).unwrap().reach(&table).unwrap();
        assert_eq!(
            (Some(&reach.fewest), Some(&reach.most)),
            (finals.iter().min(), finals.iter().max())
        );
        open_moons += usize::from(reach.most == 26);
    }
    assert!(open_moons > 5, "{open_moons}");
    let before_the_pass = common::options(&[("game", "ordinary-hearts"), ("seat", "0")]);
    assert_eq!(before_the_pass.solve().unwrap_err().code(), "out-of-reach");
}

#[test]
fn a_simulation_plays_each_deal_as_the_table_does() {
    for strategies in [
        "highest,highest,highest,highest",
        "random,lowest,cheapest-win,highest",
        "fair-fewest,random,lowest,highest",
    ] {
        let options = common::options(&[("game", "ordinary-hearts"), ("strategies", strategies)]);
        let mut simulation = Simulation::new(options.clone(), &Question::default()).unwrap();
        simulation.run(0..64, None).unwrap();
        let alone: Vec<Scores> = (0..64)
            .map(|index| common::replay(&Options { index, ..options.clone() }).scores())
            .collect();
        for (seat, report) in Seat::all(4).zip(simulation.report().seats) {
            assert_eq!(
                report.mean,
                alone.iter().map(|it| f64::from(it.of(seat))).sum::<f64>() / 64.0
            );
        }
    }
}

#[test]
fn the_expert_beats_every_simple_strategy() {
    let values = [("game", "ordinary-hearts"), ("strategies", "lowest,lowest,random,cheapest-win")];
    let mut ladder = Ladder::new(common::options(&values), "fewest", 0).unwrap();
    ladder.run(0..150, None).unwrap();
    let rungs = ladder.report().rungs;
    assert!(rungs.iter().all(|rung| !rung.is_bound));
    let best = &rungs[0];
    assert_eq!(best.strategy, Strategy::FairFewest);
    assert!(best.lead.as_ref().unwrap().real);
}

#[test]
fn what_a_seed_passes_and_plays_never_changes() {
    let Show { passes, plays, .. } =
        show(&[("seed", "1"), ("strategies", "random,random,random,random")]);
    assert_eq!(
        (passes.join(" "), plays[..8].join(" ")),
        ("AH AD KS KD JS JD JC 8S 8D 7H 7D 4S".into(), "2C 4C 7C 6C TS 4S 7S JS".into())
    );
}
