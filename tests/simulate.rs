//! Simulations: known means, any split of the work, and paired comparisons.

mod common;

use common::{SIMPLE_STRATEGIES, mixed, options, replay};
use tricktable::games::Variant;
use tricktable::scenario::Options;
use tricktable::study::{Question, Report, SeatReport, Simulation, Study};

const LOWEST_FIRST: &str = "highest,lowest,highest,highest,highest";

fn simulation(scenario: &Options, versus: Option<&str>) -> Simulation {
    let question = Question { versus: versus.map(String::from), ..Question::default() };
    Simulation::new(scenario.clone(), &question).unwrap()
}

fn report(scenario: &Options, versus: Option<&str>, deals: u32) -> Report {
    let mut simulation = simulation(scenario, versus);
    simulation.run(0..deals, None).unwrap();
    simulation.report()
}

/// Nine means are checked, so each gets half as much again as its 95% interval.
fn assert_near(seat: &SeatReport, mean: f64) {
    assert!((seat.mean - mean).abs() < 1.5 * seat.ci95, "{} is not {mean}", seat.mean);
    assert!(seat.ci95 < 0.4);
}

#[test]
fn leading_first_is_worth_a_little_at_hearts() {
    let seats = report(&Options::default(), None, 200_000).seats;
    seats
        .iter()
        .zip([19.86, 20.55, 19.86, 19.86, 19.86])
        .for_each(|(seat, mean)| assert_near(seat, mean));
    // 104 points, and each heart is dealt 50 times in 52.
    assert!((seats.iter().map(|seat| seat.mean).sum::<f64>() - 100.0).abs() < 0.04);
}

#[test]
fn every_seat_is_alike_at_high_card() {
    for seat in report(&options(&[("game", "high-card")]), None, 100_000).seats {
        assert_near(&seat, 404.0 * 52.0 / 54.0 / 4.0);
    }
}

#[test]
fn it_counts_the_games_that_a_replay_shows() {
    const DEALS: u32 = 75;
    let mut scenarios = vec![options(&[("strategies", "random,most,lowest,highest,highest")])];
    for game in Variant::ALL {
        scenarios.extend([27, 228, 577].map(|seed| mixed(game, seed)));
        scenarios.extend(SIMPLE_STRATEGIES.map(|strategy| {
            let strategies = vec![strategy; game.seats()].join(",");
            options(&[("game", game.name()), ("seed", "9"), ("strategies", &strategies)])
        }));
    }
    for scenario in scenarios {
        let seats = report(&scenario, None, DEALS).seats;
        let scores = |index: u32| {
            replay(&Options { index: index.into(), ..scenario.clone() })
                .scores()
                .to_vec(seats.len())
        };
        let games: Vec<_> = (0..DEALS).map(scores).collect();
        for (place, seat) in seats.iter().enumerate() {
            for (score, (&count, &example)) in (0..).zip(seat.histogram.iter().zip(&seat.examples))
            {
                let mut deals = (0..DEALS).filter(|&index| games[index as usize][place] == score);
                assert_eq!((count as usize, example), (deals.clone().count(), deals.next()));
            }
        }
    }
}

#[test]
fn the_split_of_the_work_does_not_matter() {
    let scenario = mixed(Variant::HEARTS, 42);
    let [mut merged, mut part, mut shared] =
        [(); 3].map(|()| simulation(&scenario, Some(LOWEST_FIRST)));
    for deals in [700..3000, 0..1, 258..700, 1..258] {
        part.run(deals.clone(), None).unwrap();
        merged.merge(&part.take());
        shared.run(deals, None).unwrap();
    }
    assert_eq!(merged.report(), report(&scenario, Some(LOWEST_FIRST), 3000));
    assert_eq!(shared.report(), merged.report());
}

#[test]
fn a_rival_plays_the_same_deals() {
    let lowest_first = options(&[("strategies", LOWEST_FIRST)]);
    let both = report(&Options::default(), Some(LOWEST_FIRST), 5000);
    let versus = both.rivalry.versus.unwrap();
    assert_eq!(versus, report(&lowest_first, None, 5000).seats);
    let differences = both.rivalry.differences.unwrap();
    for ((own, rival), difference) in both.seats.iter().zip(&versus).zip(&differences) {
        assert!((difference.mean - (own.mean - rival.mean)).abs() < 1e-9);
        assert!(difference.ci95 < own.ci95.hypot(rival.ci95), "pairing narrows the interval");
    }
    assert!(differences[1].real);

    let itself = report(&lowest_first, Some(LOWEST_FIRST), 500).rivalry.differences.unwrap();
    assert!(itself.iter().all(|seat| seat.mean == 0.0 && seat.ci95 == 0.0 && !seat.real));
}

#[test]
fn few_deals_get_wide_intervals() {
    assert!(report(&Options::default(), None, 1).seats.iter().all(|seat| seat.ci95.is_infinite()));
    let two = report(&Options::default(), None, 2).seats;
    let score = |index, seat| {
        f64::from(replay(&Options { index, ..Options::default() }).scores().to_vec(5)[seat])
    };
    for (seat, report) in two.iter().enumerate() {
        let gap = f64::abs(score(0, seat) - score(1, seat));
        assert!(if gap == 0.0 {
            report.ci95.is_infinite()
        } else {
            (report.ci95 - 12.706 * gap / 2.0).abs() < 1e-9
        });
    }
}
